// What the 3DS's GPU is told, put through a model of that GPU and set beside the game's formulas.
#include <stdlib.h>
#include <string.h>

#include "platform/pica/pica.h"
#include "scene/picture/lighting.h"
#include "support/test.h"

static pp_painter painter;

// The GPU's floats keep 16 bits after the point.
static float in_24_bits(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    bits &= ~UINT32_C(0x7F);
    memcpy(&value, &bits, sizeof value);
    return value;
}

static float through(pp_pica_row row, pp_vec3 place) {
    return in_24_bits(in_24_bits(in_24_bits(row.x) * in_24_bits(place.x)) +
                      in_24_bits(in_24_bits(row.y) * in_24_bits(place.y)) +
                      in_24_bits(in_24_bits(row.z) * in_24_bits(place.z)) + in_24_bits(row.w));
}

static double within(double value, double low, double high) {
    return fmin(fmax(value, low), high);
}

// Filtered between two texels, with the edges clamped.
static double sample(uint8_t (*row)[4], double u) {
    double at = within(u * PP_PICA_FOG_WIDTH - 0.5, 0, PP_PICA_FOG_WIDTH - 1),
           share = at - floor(at);
    return (row[(int)at][0] * (1 - share) + row[(int)ceil(at)][0] * share) / 255;
}

static double worst_fog(pp_pack_lights record, double start, double end, double first,
                        double last) {
    static uint8_t texels[PP_PICA_FOG_BYTES], rows[PP_TILE_SIDE][PP_PICA_FOG_WIDTH][4];
    pp_pica_row lens[PP_PICA_LENS_ROWS];
    pp_painter_look(&painter, (pp_vec3){0}, 0.7F, 0.2F, 448, 400.0F / 240);
    pp_light_frame(&painter, &record, true, PP_FLASHLIGHT_OFF, (pp_vec3){0}, (pp_vec3){0});
    const pp_render_frame *frame = &painter.frame;
    pp_pica_make_lens(frame, PP_PICA_UPPER_WIDTH, 0, pp_pica_make_fog(frame->fog, texels), lens);
    pp_tiled_decode(PP_L8, texels, PP_PICA_FOG_WIDTH, PP_TILE_SIDE, (uint8_t *)rows);
    double a = (last * end - first * start) / (255 * (end - start)),
           b = (first - last) * end * start / (255 * (end - start)), worst = 0;
    for (int depth = 100; depth < 1000000; depth += 1 + depth / 1000) {
        pp_vec3 place =
            pp_step(pp_times(frame->forward, (float)depth), frame->right, 0.6F * (float)depth);
        double kept = sample(rows[depth % PP_TILE_SIDE], through(lens[4], place));
        worst = fmax(worst, fabs(kept - within(a + b / depth, 0, 1)));
    }
    return worst;
}

TEST(fog_is_within_half_a_per_cent_for_the_games_records) {
    assert_true(worst_fog((pp_pack_lights){0}, 3000, 5500, 235, 20) < 0.005);
    assert_true(worst_fog((pp_pack_lights){.dark = 1}, 3000, 7500, 255, 0) < 0.005);
    assert_true(worst_fog((pp_pack_lights){.fog = {5525, 1675, 23, 240}}, 1675, 5525, 240, 23) <
                0.005);
}

TEST(fog_is_within_two_per_cent_for_any_record) {
    uint64_t seed = 1;
    for (int i = 0; i < 300; i++) {
        float start = (float)test_random_in(&seed, 100, 8000),
              end = start + (float)test_random_in(&seed, 200, 30000),
              first = (float)test_random_in(&seed, 0, 255),
              last = i % 10 ? (float)test_random_in(&seed, 0, 255) : first;
        assert_true(worst_fog((pp_pack_lights){.fog = {end, start, last, first}}, start, end, first,
                              last) < 0.02);
    }
}

// As citro3d packs a channel, and as much of it as the GPU keeps.
static double as_kept(float channel) {
    assert_true(channel >= 0 && channel <= 1);
    return (double)((uint32_t)(255 * channel) & 255) / 255;
}

static pp_pica_plan plan_for(pp_material material, pp_vec3 sun) {
    pp_render_mesh mesh = {.kind = PP_MESH_SKIN};
    pp_pica_plan plan;
    pp_pica_plan_draw(
        &(pp_render_frame){.lamp.spread = 1},
        &(pp_draw){&mesh, .material = material, .lights = &(pp_light_set){.colours = {sun}}},
        &plan);
    return plan;
}

// The red of a pixel that has this share of the beam.
static double combined(const pp_pica_plan *plan, double texel, double light, double lit) {
    const pp_pica_combiners *it = &plan->combiners;
    double beam = fmin(as_kept(plan->lights.beam.x) * lit * (1 << it->doublings), 1);
    double sum = fmin(beam + fmin(light * plan->surface[3].w, 1), 1);
    return fmin(sum * texel * (1 + it->doubles), 1) * it->dimmed / 255;
}

TEST(the_flashlight_is_as_bright_as_the_formula_however_strong_it_is) {
    static const float ceilings[] = {0.5F, 1, 2}, beams[] = {0.2F, 1, 1.2F, 1.75F, 4};
    for (size_t i = 0; i < PP_COUNT(ceilings) * PP_COUNT(beams); i++) {
        float ceiling = ceilings[i % PP_COUNT(ceilings)], beam = beams[i / PP_COUNT(ceilings)];
        pp_pica_plan plan =
            plan_for((pp_material){.beam = pp_grey(beam), .ceiling = ceiling}, (pp_vec3){0});
        for (int lit = 0; lit <= 20; lit++)
            assert_float_equal(combined(&plan, 0.4, 0.3, lit / 20.0),
                               0.4 * fmin(0.3 + beam * lit / 20.0, ceiling), 0.01);
    }
}

TEST(a_maps_light_goes_in_at_half_strength_and_is_doubled) {
    pp_pica_plan plan = plan_for((pp_material){.beam = pp_grey(1.2F), .ceiling = 2}, (pp_vec3){0});
    assert_float_equal(plan.lights.beam.x, 0.6, 1e-6);
    assert_true(plan.combiners.doubles);
}

TEST(no_light_value_can_wrap) {
    static const float values[] = {-1,   0, 0.5F, 1,    1.004F,   1.2F, 2,
                                   4.9F, 7, 9,    1e9F, INFINITY, NAN};
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        float picked[11];
        for (size_t j = 0; j < PP_COUNT(picked); j++)
            picked[j] = values[test_random(&seed) % PP_COUNT(values)];
        pp_pica_lights it = plan_for((pp_material){.beam = pp_vec(picked),
                                                   .highlight = pp_vec(picked + 3),
                                                   .ceiling = picked[9],
                                                   .power = picked[10]},
                                     pp_vec(picked + 6))
                                .lights;
        const pp_vec3 colours[] = {it.beam, it.lamp_gleam, it.sun_gleam};
        for (size_t j = 0; j < PP_COUNT(colours); j++)
            assert_float_equal(as_kept(colours[j].x) + as_kept(colours[j].y) +
                                   as_kept(colours[j].z),
                               colours[j].x + colours[j].y + colours[j].z, 3.0 / 255);
        assert_in_range(it.gleam, 0, PP_PICA_GLEAMS - 1);
    }
}

static double look_up(const float *table, double place) {
    int index = (int)floor(place) & (PP_PICA_TABLE - 1);
    return table[index] + table[PP_PICA_TABLE + index] * (place - floor(place));
}

TEST(the_cone_and_the_gleams_follow_their_formulas) {
    float table[2 * PP_PICA_TABLE];
    pp_pica_make_cone(1, table);
    for (int degrees = 1; degrees < 180; degrees++) {
        double angle = degrees * (double)PP_PI / 180,
               left = degrees < 45 ? 1 - pow(tan(angle), 2) : 0;
        assert_float_equal(look_up(table, 128 * cos(angle)), left * left, 0.005);
    }
    for (int power = 1; power <= 60; power++) {
        pp_pica_make_gleam(pp_pica_gleam_for((float)power), table);
        for (int i = 0; i < 1000; i++)
            assert_float_equal(look_up(table, i * 0.256), pow(i / 1000.0, power), 0.02);
    }
}

TEST(the_lens_turns_the_picture_for_the_panel_and_parts_the_eyes_beyond_the_screen) {
    pp_pica_row left[PP_PICA_LENS_ROWS], right[PP_PICA_LENS_ROWS], both[PP_PICA_LENS_ROWS];
    pp_painter_look(&painter, (pp_vec3){0}, 0, 0, 224,
                    400.0F / 240); // 90 degrees, along +Z with -Y up
    pp_pica_make_lens(&painter.frame, 400, 0, (pp_pica_fog){0}, both);
    pp_pica_make_lens(&painter.frame, 400, -1, (pp_pica_fog){0}, left);
    pp_pica_make_lens(&painter.frame, 400, 1, (pp_pica_fog){0}, right);
    pp_vec3 top_right = pp_step((pp_vec3){0, -100, 100}, painter.frame.right, 100 * 400 / 240.0F);
    const float wanted[] = {100, -100, -100, 100}; // at the near plane, z over w is -1
    for (int i = 0; i < 4; i++)
        assert_float_equal(through(both[i], top_right), wanted[i], 0.05);
    assert_true(through(left[1], (pp_vec3){0, 0, 9000}) > through(right[1], (pp_vec3){0, 0, 9000}));
    assert_true(through(left[1], (pp_vec3){0, 0, 500}) < through(right[1], (pp_vec3){0, 0, 500}));
}

TEST(the_fullest_frame_and_a_movie_have_room_for_their_vertices) {
    static _Alignas(16) uint8_t bytes[PP_PICA_FRESH_SIZE];
    pp_pica_fresh fresh = {bytes, 0};
    pp_pica_screen screen;
    pp_render_mesh full = {PP_MESH_PLAIN,   painter.vertices, painter.indices,
                           PP_MAX_VERTICES, PP_MAX_INDICES,   {0}};
    assert_true(
        pp_pica_make_screen(&(pp_film){.width = 320, .height = 240, .stride = 320}, &screen));
    assert_float_equal(screen.corners[3].position.x, 0.8, 1e-6);
    assert_float_equal(screen.corners[3].uv[0], 320.0 / 512, 1e-6);
    assert_memory_equal(pp_pica_copy_mesh(&fresh, &screen.mesh).vertices, screen.corners,
                        sizeof screen.corners);
    assert_non_null(pp_pica_copy_mesh(&fresh, &full).vertices);
    assert_null(pp_pica_copy_mesh(&fresh, &full).vertices);
    assert_false(
        pp_pica_make_screen(&(pp_film){.width = 2000, .height = 16, .stride = 2000}, &screen));
}

TEST(as_the_commands_run_out_the_world_is_dropped_before_the_words) {
    const pp_draw wall = {0}, words = {.flags = PP_DRAW_ON_SCREEN};
    assert_true(pp_pica_has_room(PP_PICA_COMMANDS_SIZE / 4, &wall));
    assert_false(pp_pica_has_room(100000, &wall));
    assert_true(pp_pica_has_room(100000, &words));
    assert_false(pp_pica_has_room(8000, &words));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_is_within_half_a_per_cent_for_the_games_records),
        cmocka_unit_test(fog_is_within_two_per_cent_for_any_record),
        cmocka_unit_test(the_flashlight_is_as_bright_as_the_formula_however_strong_it_is),
        cmocka_unit_test(a_maps_light_goes_in_at_half_strength_and_is_doubled),
        cmocka_unit_test(no_light_value_can_wrap),
        cmocka_unit_test(the_cone_and_the_gleams_follow_their_formulas),
        cmocka_unit_test(
            the_lens_turns_the_picture_for_the_panel_and_parts_the_eyes_beyond_the_screen),
        cmocka_unit_test(the_fullest_frame_and_a_movie_have_room_for_their_vertices),
        cmocka_unit_test(as_the_commands_run_out_the_world_is_dropped_before_the_words),
    };
    pp_painter_start(&painter);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Pixels that OpenGL ES draws, beside the game's formulas worked out here in doubles. The camera is
// at the origin and looks along +Z, at a wall whose texture is grey.
#include <stdlib.h>
#include <string.h>

#include "made.h"
#include "platform/opengl/opengl.h"
#include "scene/picture/rooms.h"
#include "scene/picture/shadows.h"
#include "scene/picture/weather.h"

enum { WIDTH = 400, HEIGHT = 240, TEXEL = 200, PROJECTION = 448, DIFFUSE = 0xB2 };
enum { X = WIDTH / 2, Y = HEIGHT / 2 };

static pp_painter painter;
static pp_sighted sighted;
static pp_pack_lights record;
static uint8_t pixels[HEIGHT][WIDTH][3];

typedef struct wall {
    int mode;
    float depth;
    pp_vec3 normal; // towards the camera if it is left out
    uint8_t red;    // of its vertices
    pp_flashlight flashlight;
    pp_vec3 lamp;
} wall;

static int start_record(void **state) {
    (void)state;
    record = (pp_pack_lights){.flashlight_colour = {7, 7, 7},
                              .flashlight = {1500, 0, 6000, 0.785F},
                              .base_colour = {22.4F, 22.4F, 22.4F},
                              .vertex_ambient = {4, 4, 4}};
    return 0;
}

static pp_pack_file build(wall it) {
    pp_pack_writer out = {0};
    pp_vec3 normal = pp_length(it.normal) > 0 ? it.normal : (pp_vec3){0, 0, -1};
    pp_pack_box box = {{-9000, -9000, it.depth}, {9000, 9000, it.depth}};
    for (int i = 0; i < 4; i++) {
        pp_pack_vertex vertex = {{i % 2 ? 9000.0F : -9000.0F, i / 2 ? 9000.0F : -9000.0F, it.depth},
                                 {(int8_t)lrintf(127 * normal.x), (int8_t)lrintf(127 * normal.y),
                                  (int8_t)lrintf(127 * normal.z)},
                                 {it.red, 0, 0, 255},
                                 {0}};
        PP_PACK_ADD(&out, "VERT", vertex);
    }
    pp_pack_draw draw = {.mode = (uint8_t)it.mode,
                         .texture_id = 1,
                         .diffuse = {DIFFUSE, DIFFUSE, DIFFUSE},
                         .highlight = {0, 0, 100},
                         .highlight_power = 30,
                         .index_count = 6,
                         .box = box};
    pp_pack_place place = {.box = box};
    pp_pack_add(&out, "INDX", (uint16_t[]){0, 2, 1, 1, 2, 3}, 2, 6);
    PP_PACK_ADD(&out, "DRAW", draw);
    PP_PACK_ADD(&out, "PLAC", place);
    return made_file(&out);
}

static void paint(wall it) {
    static uint8_t texels[64];
    static pp_held_texture grey = {.texture = {texels, PP_L8, 8, 8, 1, 0}};
    static pp_bound_texture bound = {1, &grey};
    static pp_asset room = {.textures = &bound, .texture_count = 1};
    memset(texels, TEXEL, sizeof texels);
    pp_render_forget_mesh(&room.mesh);
    room.holding.read.file = build(it);
    pp_painter_look(&painter, (pp_vec3){0}, 0, 0, PROJECTION, (float)WIDTH / HEIGHT);
    pp_lighting lighting =
        pp_light_frame(&painter, &record, false, it.flashlight, it.lamp, (pp_vec3){0, 0, 1});
    sighted.count = 0;
    pp_sight_room(&sighted, &painter, &room);
    pp_sighted_sort(&sighted);
    pp_paint_rooms(&painter, &sighted, &lighting, PP_PACK_OPAQUE);
}

static void read_back(void) {
    pp_error error;
    uint8_t *rgb = pp_opengl_read(&painter.frame, WIDTH, HEIGHT, false, &error);
    assert_ok(rgb, &error);
    if (rgb)
        memcpy(pixels, rgb, sizeof pixels);
    free(rgb);
}

static const uint8_t *middle_of(wall it) {
    paint(it);
    read_back();
    return pixels[Y][X];
}

// Across the wall, where a column of pixels looks.
static double place_of(int column, double depth) {
    return (column + 0.5 - X) / Y * 224 / PROJECTION * depth;
}

TEST(a_dark_wall_shows_4_percent_and_its_vertex_colour_is_added) {
    record.dark = 1;
    record.base_ambient[0] = record.base_ambient[1] = 0.03F;
    record.directional[0][0][2] = record.directional[0][1][1] = 1; // a dark room leaves light 0 out
    double level = 0.3, sum = 0.5 * 0.3 * level / 4, ambient = 0.03 * (1 + 2 * level) / 16;
    double light = 2 * 22.4 / 16 * (sum + ambient);
    const uint8_t *pixel =
        middle_of((wall){4, 1000, {0.866F, 0, -0.5F}, 64, PP_FLASHLIGHT_OFF, {0, 0, 0}});
    assert_near(light, 0.04, 0.001);
    assert_near(pixel[1], TEXEL * light, 1);
    assert_near(pixel[0], TEXEL * (light + 2 * 4.0 / 4 * 64 / 255), 1.5);
}

TEST(a_lit_wall_takes_the_lights_that_reach_maps) {
    static const float lights[3][2][4] = {
        {{0, 0, 5}, {0.8F}}, {{0, 3, 4}, {0.5F}}, {{4, 0, 3}, {0.6F}}};
    static const double sums[] = {0.8 + 0.8 * 0.5 + 0.6 * 0.6, 0.8 + 0.8 * 0.5, 0.8};
    memcpy(record.directional, lights, sizeof lights);
    record.ambient[0] = 0.3F;
    for (int limit = 0; limit < 3; limit++) {
        record.map_lights = (int8_t)limit;
        double light = 2.0 * DIFFUSE / 255 * (sums[limit] / 4 + 0.3 * (0.5 + 0.25 * 1));
        assert_near(middle_of((wall){1, 1000, .flashlight = PP_FLASHLIGHT_NOT_FOUND})[0],
                    TEXEL * light, 1.5);
    }
}

TEST(fog_is_linear_in_1_over_depth_from_its_start_to_its_end) {
    static const struct {
        bool dark, given;
        double start, end, first, last, colour;
    } airs[] = {{false, false, 3000, 5500, 235, 20, 70},
                {true, false, 3000, 7500, 255, 0, 0},
                {false, true, 1675, 5525, 240, 23, 124}};
    for (size_t i = 0; i < PP_COUNT(airs); i++) {
        double s = airs[i].start, e = airs[i].end, v0 = airs[i].first / 255,
               v1 = airs[i].last / 255;
        const double depths[] = {s, e, (s + e) / 2, 500};
        const double kept[] = {v0, v1, (v1 * e - v0 * s + (v0 - v1) * e * s / depths[2]) / (e - s),
                               1};
        record.dark = (int8_t)airs[i].dark;
        if (airs[i].given) {
            memcpy(record.fog, (float[]){(float)e, (float)s, 23, 240}, sizeof record.fog);
            record.view[3] = 0.5F;
            record.fog_colour[0] = 249;
        }
        for (size_t j = 0; j < PP_COUNT(depths); j++)
            assert_near(middle_of((wall){0, (float)depths[j], .flashlight = PP_FLASHLIGHT_OFF})[0],
                        kept[j] * TEXEL + (1 - kept[j]) * airs[i].colour, 1);
    }
}

static double beam_at(double across, double away) {
    double distance = hypot(across, away), radius = across / away / tan(0.785);
    double cone = radius * radius < 1 ? pow(1 - radius * radius, 2) : 0;
    return cone * fmin((6000 - distance) / (6000 - 1500), 1) * away / distance;
}

// The lamp is to the right, so the beam must be too.
TEST(the_beam_is_its_cone_times_its_falloff_times_the_slant) {
    record.dark = 1;
    for (int depth = 1200; depth <= 2800; depth += 1600) {
        middle_of((wall){1, (float)depth, .lamp = {400, 0, 0}});
        for (int column = 0; column < WIDTH; column += 7)
            assert_near(pixels[Y][column][0], TEXEL * beam_at(place_of(column, depth) - 400, depth),
                        1.5);
    }
    assert_in_range(middle_of((wall){1, 1200, .flashlight = PP_FLASHLIGHT_OFF})[0], 0, 7);
}

TEST(only_mode_2_gleams_in_the_beam) {
    record.dark = 1;
    double beam = beam_at(0, 2800);
    assert_near(middle_of((wall){1, 2800, .red = 0})[2], TEXEL * beam, 1.5);
    assert_near(middle_of((wall){2, 2800, .red = 0})[2], (TEXEL + 100) * beam, 1.5);
    assert_near(pixels[Y][X + 150][2], pixels[Y][X + 150][0], 1);
}

// A square of side 200 at that depth, which faces away from the lamp.
static void cast(float depth) {
    static const int16_t square[] = {-100, -100, 0, 100, -100, 0, -100, 100, 0,
                                     -100, 100,  0, 100, -100, 0, 100,  100, 0};
    pp_affine place = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, depth}}};
    pp_paint_volumes(&painter);
    pp_paint_hull(&painter,
                  &(pp_pack_hull){.type = 5, .sphere = {0, 0, 0, 150}, .triangle_count = 2}, square,
                  &place);
    pp_paint_shade(&painter);
    read_back();
}

// In the first the camera is between the square and the wall, and so within the shadow's volume.
TEST(a_shadow_halves_the_picture_even_with_the_camera_inside_it) {
    static const float cases[][2] = {{-1000, -500},
                                     {100, 500}}; // the depths of the lamp and the square
    record.dark = 1;
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        double away = 1500 - cases[i][0], edge = 100 * away / (cases[i][1] - cases[i][0]);
        int shaded = 0;
        paint((wall){1, 1500, .lamp = {0, 0, cases[i][0]}});
        cast(cases[i][1]);
        for (int column = 0; column < WIDTH; column++) {
            double across = place_of(column, 1500);
            shaded += fabs(across) < edge;
            if (fabs(fabs(across) - edge) > 8)
                assert_near(pixels[Y][column][0],
                            TEXEL * beam_at(across, away) * (fabs(across) < edge ? 0.5 : 1), 2);
        }
        assert_in_range(shaded, 50, WIDTH - 50);
    }
}

TEST(blood_takes_all_but_red_from_the_picture) {
    pp_splashes splashes = {.drops = {{{0, 0, 500}, .floor = 1000, .size = 200, .left = 500}}};
    paint((wall){0, 1000, .red = 0});
    pp_paint_splashes(&painter, &splashes);
    read_back();
    assert_memory_equal(pixels[Y][X], ((uint8_t[]){TEXEL - 40, 0, 0}), 3);
}

TEST(up_is_minus_y_and_blur_spreads_an_edge_evenly) {
    pp_painter_look(&painter, (pp_vec3){0}, 0, 0, PROJECTION, (float)WIDTH / HEIGHT);
    pp_paint_plain(&painter, NULL, PP_RENDER_SOLID, 0);
    pp_paint_quad(&painter, (pp_vec3){500, -500, 1000}, (pp_vec3){500, 0, 0}, (pp_vec3){0, 500, 0},
                  pp_blob, (pp_colour){240, 0, 0, 255});
    pp_paint_blur(&painter, 4);
    read_back();
    assert_near(pixels[10][X + 20][0], 240, 1);
    assert_near(pixels[HEIGHT - 10][X + 20][0] + pixels[10][X - 20][0], 0, 0);
    assert_near(pixels[10][X - 2][0], 60, 2);
    assert_near(pixels[10][X + 1][0], 180, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_dark_wall_shows_4_percent_and_its_vertex_colour_is_added,
                               start_record),
        cmocka_unit_test_setup(a_lit_wall_takes_the_lights_that_reach_maps, start_record),
        cmocka_unit_test_setup(fog_is_linear_in_1_over_depth_from_its_start_to_its_end,
                               start_record),
        cmocka_unit_test_setup(the_beam_is_its_cone_times_its_falloff_times_the_slant,
                               start_record),
        cmocka_unit_test_setup(only_mode_2_gleams_in_the_beam, start_record),
        cmocka_unit_test_setup(a_shadow_halves_the_picture_even_with_the_camera_inside_it,
                               start_record),
        cmocka_unit_test_setup(blood_takes_all_but_red_from_the_picture, start_record),
        cmocka_unit_test(up_is_minus_y_and_blur_spreads_an_edge_evenly),
    };
    pp_painter_start(&painter);
    return cmocka_run_group_tests(tests, NULL, NULL);
}

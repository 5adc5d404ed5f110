// The banded kernel against the reference one, on batches that reach its limits.
#include <pthread.h>

#include "psx/gpu/banded/batch.h"
#include "rig.h"
#include "side_by_side.h"
#include "stream.h"
#include "support/test.h"

#define TO_ALL(...)                                                                                \
    write_to_all((const uint32_t[]){__VA_ARGS__}, PP_COUNT(((const uint32_t[]){__VA_ARGS__})))

static pp_banded_work *banded(void) {
    assert_ptr_equal(gpus[1].kernel, pp_kernel_named("banded"));
    return gpus[1].canvas.banded;
}

// Textures and palettes are in the lower half of VRAM, so the area keeps to the upper.
static stream stream_in(uint64_t seed, pp_box area) {
    TO_ALL(0xE3000000 | area.top << 10 | area.left, 0xE4000000 | area.bottom << 10 | area.right,
           0xE1000010);
    return (stream){.seed = seed, .kind = STREAM_APART, .area = area};
}

// One command in `blended` keeps its bit for blending.
static void draw_some(stream *commands, int count, int blended) {
    for (int i = 0; i < count; i++) {
        stream_add_drawing(commands);
        uint32_t *command = &commands->words[0];
        if (*command >> 31 == 0 && i % blended != 0)
            *command &= ~(uint32_t)PP_GP0_BLENDED;
        write_to_all(commands->words, commands->count);
    }
}

// A new window and new mask settings, which are mostly none.
static void change_settings(uint64_t *dice) {
    uint32_t window = test_random(dice), masks = test_random(dice);
    TO_ALL(0xE2000000 | (window % 3 ? 0 : window >> 12),
           0xE6000000 | (masks % 3 ? 0 : masks >> 30));
}

// Gives the textures patches of entry 0, as sheets of sprites have, and makes that mostly clear.
static void clear_patches(uint64_t *dice) {
    for (int i = 0; i < 120; i++) {
        int32_t x = test_random_in(dice, 0, 1023), y = test_random_in(dice, 260, 470);
        TO_ALL(0x02000000, xy(x, y), xy(16, test_random_in(dice, 1, 40)));
    }
    for (int y = 256; y <= 257; y++)
        TO_ALL(0xA0000000, xy(0, y), xy(1, 1), 0, 0xA0000000, xy(16, y), xy(1, 1), 0);
}

static void check_layered_scenes(pp_share *share) {
    for (uint64_t seed = 1; seed <= seed_count(); seed++) {
        side_by_side_start(seed);
        pp_banded_share(banded(), share);
        uint64_t dice = seed;
        clear_patches(&dice);
        int deep = 0;
        for (int scene = 0; scene < 12; scene++) {
            int32_t left = scene % 3 * 470 + test_random_in(&dice, 0, scene % 2 * 40);
            int32_t top = test_random_in(&dice, 0, 40);
            pp_box area = {left, top, pp_min(left + 99, 1023), top + 69};
            stream commands = stream_in(test_random(&dice), area);
            for (int part = 0; part < 10; part++) {
                if (scene % 2)
                    change_settings(&dice);
                if (part == scene / 2)
                    TO_ALL(0x02123456, xy((left + 15) & ~15, top), xy(32, 60));
                draw_some(&commands, 5 + 3 * scene, 1 + scene % 5);
            }
            deep += banded()->batch.opaque_pixels > 2 * 100 * 70;
            assert_all_agree(seed, scene);
        }
        assert_true(deep >= 4);
    }
}

TEST(hiding_is_exact_with_blended_primitives_and_clear_texels_among_the_layers) {
    check_layered_scenes(NULL);
}

typedef struct shared_work {
    pp_chore *chore;
    void *argument;
    int count;
} shared_work;

static int chores_shared;

static void *do_odd_chores(void *argument) {
    const shared_work *work = argument;
    for (int index = 1; index < work->count; index += 2, chores_shared++)
        work->chore(work->argument, index, 1);
    return NULL;
}

static void share_with_a_thread(pp_chore *chore, void *argument, int count) {
    pthread_t thread;
    shared_work work = {chore, argument, count};
    assert_int_equal(pthread_create(&thread, NULL, do_odd_chores, &work), 0);
    for (int index = 0; index < count; index += 2)
        chore(argument, index, 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
}

TEST(a_second_core_that_takes_every_other_band_changes_no_pixel) {
    check_layered_scenes(share_with_a_thread);
    assert_true(chores_shared >= 4);
}

TEST(a_batch_runs_on_into_the_spill_and_is_drawn_when_that_is_full) {
    side_by_side_start(1);
    stream_in(1, (pp_box){0, 0, 159, 119});
    uint64_t dice = 1;
    uint32_t most = 0;
    for (int i = 0; i < 6000; i++) {
        int32_t x = test_random_in(&dice, 0, 159), y = test_random_in(&dice, 0, 119);
        uint32_t command = (i % 9 ? 0x30000000 : 0x32000000) | test_random(&dice) >> 8;
        TO_ALL(command, xy(x, y), 0xFF, xy(x + 5, y + 1), 0xFF00, xy(x + 2, y + (i % 50 ? 5 : 90)));
        most = pp_max(most, banded()->batch.used);
    }
    assert_in_range(most, PP_BATCH_BYTES - 128, PP_BATCH_BYTES);
    assert_in_range(banded()->batch.used, PP_ARENA_BYTES + 1, most - 1024);
    assert_all_agree(1, 0);
}

TEST(a_batch_goes_on_through_new_windows_until_it_has_no_room_for_another) {
    side_by_side_start(4);
    stream commands = stream_in(4, (pp_box){0, 0, 99, 69});
    for (uint32_t window = 1; window <= PP_BATCH_CANVASES + 5; window++) {
        TO_ALL(0xE2000000 | window * 0x1235 % 0x100000, 0x65000000, xy(2 * window, window),
               0x40000000 | window, xy(30, 30));
        assert_int_equal(banded()->batch.canvas_count, (window - 1) % PP_BATCH_CANVASES + 1);
    }
    draw_some(&commands, 10, 2);
    assert_all_agree(4, 0);
}

TEST(a_tinted_palette_follows_vram_and_keeps_an_entry_that_turns_black) {
    side_by_side_start(5);
    stream_in(5, (pp_box){0, 0, 63, 63});
    for (uint32_t entry = 1; entry <= 3; entry++) {
        TO_ALL(0xA0000000, xy(0, 300), xy(2, 1), xy(entry * 0x0421, 0x7FFF - entry), 0x01000000);
        TO_ALL(0x60FFFFFF, xy(0, 0), xy(64, 64));
        TO_ALL(0x64404040, xy(0, 0), 300 << 22, xy(64, 32), 0x66404040, xy(0, 32), 300 << 22,
               xy(64, 32));
        assert_all_agree(5, entry);
    }
}

// Lines on every other column cut each row behind them into as many spans as there can be.
TEST(layers_behind_a_comb_as_wide_as_vram_are_exact) {
    for (int blended = 1; blended <= 9; blended += 8) {
        side_by_side_start(blended);
        stream commands = stream_in(blended, (pp_box){0, 28, 1023, 37});
        TO_ALL(0x38000000, xy(0, 0), 0xFF, xy(1023, 0), 0xFF00, xy(0, 60), 0xFF0000, xy(1023, 60));
        draw_some(&commands, 40, blended);
        TO_ALL(0xE1000110, 0x66808080, xy(1, 30), 0, xy(1023, 5));
        TO_ALL(0x64405060, xy(1, 33), 0x1000, xy(1023, 2));
        draw_some(&commands, 40, blended);
        for (int x = blended / 2 % 2; x < 1024; x += 2)
            TO_ALL(0x40000000 | x, xy(x, 0), xy(x, 60));
        assert_all_agree(blended, 0);
    }
}

TEST(more_blended_layers_than_a_band_can_keep_are_exact) {
    side_by_side_start(2);
    stream commands = stream_in(2, (pp_box){3, 0, 66, 39});
    for (int layer = 0; layer < 2 * PP_KEPT_SPANS / PP_BAND_ROWS; layer++) {
        TO_ALL(0xE1000010 | (1 + layer % 2) << 5, 0x62080808, xy(0, 0), xy(64, 40));
        if (layer % 16 == 0)
            draw_some(&commands, 3, 3);
        if (layer == 4)
            TO_ALL(0x60406080, xy(0, 0), xy(40, 40), 0x60806040, xy(0, 0), xy(64, 30), 0x60608040,
                   xy(0, 0), xy(64, 20));
    }
    assert_true(banded()->batch.opaque_pixels > 64 * 40 * 3 / 2);
    assert_all_agree(2, 0);
}

// Their palette is NULL, so looking a texel up would crash.
TEST(a_tile_or_a_polygon_that_an_opaque_layer_hides_is_never_sampled) {
    side_by_side_start(3);
    stream_in(3, (pp_box){0, 0, 63, 63});
    pp_canvas *canvas = &gpus[1].canvas;
    const pp_brush unreadable = {.source = PP_SOURCE_TEXEL, .blend = PP_BLEND_NONE, .page = 16};
    const pp_vertex corners[3] = {{0, 0, {0}}, {63, 5, {0}}, {9, 63, {0}}};
    pp_kernel_banded.rectangle(canvas, &unreadable, &(pp_rectangle){corners[0], 64, 64, 1, 1});
    pp_kernel_banded.polygon(canvas, &unreadable, corners, 3);
    TO_ALL(0x62102030, xy(0, 0), xy(64, 64), 0x60405060, xy(0, 0), xy(64, 64), 0x62708090, xy(8, 8),
           xy(40, 40));
    assert_all_agree(3, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hiding_is_exact_with_blended_primitives_and_clear_texels_among_the_layers),
        cmocka_unit_test(a_second_core_that_takes_every_other_band_changes_no_pixel),
        cmocka_unit_test(a_batch_runs_on_into_the_spill_and_is_drawn_when_that_is_full),
        cmocka_unit_test(a_batch_goes_on_through_new_windows_until_it_has_no_room_for_another),
        cmocka_unit_test(a_tinted_palette_follows_vram_and_keeps_an_entry_that_turns_black),
        cmocka_unit_test(layers_behind_a_comb_as_wide_as_vram_are_exact),
        cmocka_unit_test(more_blended_layers_than_a_band_can_keep_are_exact),
        cmocka_unit_test(a_tile_or_a_polygon_that_an_opaque_layer_hides_is_never_sampled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

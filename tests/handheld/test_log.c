#include <string.h>

#include "handheld/frames.h"
#include "handheld/hash.h"
#include "platform/run/snapshot.h"
#include "rig.h"
#include "support/test.h"

static pp_log the_log;
static char text[8192];

static bool append(void *room, const char *line, size_t size) {
    if (strlen(text) + size > *(size_t *)room)
        return false;
    strncat(text, line, size);
    return true;
}

static const char *drain(size_t room) {
    text[0] = '\0';
    pp_log_drain(&the_log, append, &room);
    return text;
}

TEST(a_line_that_the_console_refuses_is_kept_for_later) {
    pp_log_print(&the_log, "one %d", 1);
    pp_log_print(&the_log, "two\n");
    pp_log_print(&the_log, "%s", "");
    assert_string_equal(drain(8), "one 1\n");
    assert_string_equal(drain(100), "two\n\n");
}

TEST(with_no_reader_lines_are_dropped_whole_and_counted) {
    for (int i = 0; i < 100; i++)
        pp_log_print(&the_log, "%039d", i);
    drain(8000);
    assert_int_equal(strspn(text, "0123456789\n"), 32 * 40);
    assert_string_equal(text + 32 * 40, "log: 68 lines dropped\n");
    assert_string_equal(drain(8000), "");
}

TEST(a_long_line_is_cut_to_fit_the_usb_consoles_ring) {
    pp_log_print(&the_log, "%01000d", 0);
    assert_int_equal(strlen(drain(256)), PP_LOG_MAX_LINE + 1);
    assert_int_equal(text[PP_LOG_MAX_LINE], '\n');
}

TEST(the_boards_hash_is_the_one_that_xxhash_gives_on_a_desktop) {
    rig *it = rig_start("xiao", (pp_scanout_options){0});
    uint64_t seed = 3, hash;
    for (int i = 0; i < PP_VRAM_HEIGHT * PP_VRAM_WIDTH; i++)
        it->vram[i / PP_VRAM_WIDTH][i % PP_VRAM_WIDTH] = test_random(&seed);
    for (int i = 0; i < 700; i++) { // every length of the last stripe and block comes up
        pp_picture picture = rig_picture(it, i * 37 % 1024, i % 512, 80 + i, i % 100 ? 1 : 240);
        picture.true_colour = i % 3 == 1;
        picture.blank = i % 50 == 7;
        assert_true(pp_picture_hash(&picture, &hash));
        assert_int_equal(hash, pp_snapshot_hash(&picture));
    }
    pp_picture tiny = rig_picture(it, 0, 0, 4, 1);
    assert_false(pp_picture_hash(&tiny, &hash));

    pp_frames frames = {.log = &the_log, .scanout = &it->scanout, .hashes = true};
    pp_picture picture = rig_picture(it, 0, 0, 256, 240);
    char line[64];
    snprintf(line, sizeof line, "hash 1 %016llx\n", (unsigned long long)pp_snapshot_hash(&picture));
    pp_frames_finish(&frames, &picture, 0);
    assert_string_equal(drain(100), line);
}

TEST(each_second_the_log_has_the_frames_timings) {
    rig *it = rig_start("waveshare", (pp_scanout_options){0});
    pp_frames frames = {.log = &the_log, .scanout = &it->scanout};
    pp_picture picture = rig_picture(it, 0, 0, 256, 240);
    uint32_t now = UINT32_MAX - 5000;
    for (int frame = 1; frame <= 51; frame++) {
        pp_frames_finish(&frames, &picture, now);
        if (frame % 2)
            rig_offer(it, &picture);
        rig_run(it, PP_PAL_PERIOD_US);
        now += pp_frames_wait(&frames, PP_PAL_PERIOD_US, now);
        pp_frames_begin(&frames, now);
        now += frame == 9 ? 15000 : 0;
    }
    assert_non_null(strstr(drain(300), "frame 51: game 50.0 fps, 0.3 ms, worst 15.0, saving 0.0; "
                                       "panel 25.0 fps, "));
}

TEST(a_short_delay_is_made_up_for_and_a_long_one_forgiven) {
    pp_frames frames = {.due = 1000};
    assert_int_equal(pp_frames_wait(&frames, 20000, 6000), 15000);
    assert_int_equal(pp_frames_wait(&frames, 20000, 45000), 0);
    assert_int_equal(pp_frames_wait(&frames, 20000, 50000), 11000);
    assert_int_equal(pp_frames_wait(&frames, 20000, 900000), 0);
    assert_int_equal(pp_frames_wait(&frames, 20000, 905000), 15000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_that_the_console_refuses_is_kept_for_later),
        cmocka_unit_test(with_no_reader_lines_are_dropped_whole_and_counted),
        cmocka_unit_test(a_long_line_is_cut_to_fit_the_usb_consoles_ring),
        cmocka_unit_test(the_boards_hash_is_the_one_that_xxhash_gives_on_a_desktop),
        cmocka_unit_test(each_second_the_log_has_the_frames_timings),
        cmocka_unit_test(a_short_delay_is_made_up_for_and_a_long_one_forgiven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

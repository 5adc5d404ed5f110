// The vertical blank, its callbacks and the scratchpad. The pads are tested with libpad.
#include <libetc.h>
#include <libgpu.h>
#include <pocketport/pocketport.h>
#include <string.h>

#include "psyq/console/console.h"
#include "support/apart.h"

enum { NTSC_FRAME = PP_CLOCK_HZ / 60 };

static int calls;

static void count(void) {
    calls++;
}

static void use_standard(int mode) {
    SetVideoMode(mode);
    PutDispEnv(&(DISPENV){.disp = {0, 0, 320, 240}});
    VSync(0);
}

#define FRESH_TEST(sentence) cmocka_unit_test_setup(sentence, begin_at_a_blank)

static int begin_at_a_blank(void **state) {
    (void)state;
    StopCallback();
    ResetCallback();
    use_standard(MODE_NTSC);
    calls = 0;
    return 0;
}

static pp_cycles cycles_of_blanks(int blanks) {
    pp_cycles start = pp_console_now();
    VSync(blanks);
    return pp_console_now() - start;
}

TEST(blanks_come_at_59_94_hz_or_in_pal_at_50) {
    assert_int_equal(cycles_of_blanks(600) / 10, PP_CLOCK_HZ * 1001ULL / 1000);
    assert_int_equal(SetVideoMode(MODE_PAL), MODE_NTSC);
    assert_int_equal(GetVideoMode(), MODE_PAL);
    assert_true(cycles_of_blanks(50) < PP_CLOCK_HZ * 0.9); // until a PutDispEnv
    use_standard(MODE_PAL);
    assert_int_equal(cycles_of_blanks(50), PP_CLOCK_HZ);
}

TEST(mode_0_waits_for_the_next_blank_and_gives_the_scanlines_that_the_frame_took) {
    int start = VSync(-1);
    pp_console_wait(NTSC_FRAME / 2);
    assert_in_range(VSync(0), 131, 132);
    assert_int_equal(VSync(-1), start + 1);
    pp_console_wait(NTSC_FRAME * 3 / 2);
    assert_in_range(VSync(0), 394, 395);
    assert_int_equal(VSync(-1), start + 3);
}

TEST(mode_1_counts_scanlines_since_the_last_wait_and_does_not_wait) {
    for (int mode = MODE_NTSC; mode <= MODE_PAL; mode++) {
        use_standard(mode);
        assert_int_equal(VSync(1), 0);
        for (int start = VSync(-1); VSync(-1) < start + 2;)
            continue;
        assert_int_equal(VSync(1), 2 * (mode == MODE_PAL ? 314 : 263));
    }
}

TEST(a_higher_mode_keeps_its_pace_however_long_the_frame_took_unless_it_is_late) {
    for (int work = 0; work < 5; work++) {
        int start = VSync(-1);
        pp_console_wait(work * NTSC_FRAME + NTSC_FRAME / 2);
        VSync(3);
        assert_int_equal(VSync(-1) - start, pp_max(3, work + 1));
    }
}

static void expect_to_be_a_callback(void) {
    calls += CheckCallback();
}

TEST(the_callback_runs_once_a_blank_until_it_is_taken_away) {
    assert_int_equal(VSyncCallback(expect_to_be_a_callback), 0);
    VSync(0);
    assert_int_equal(calls, 1);
    VSync(4);
    assert_int_equal(calls, 5);
    assert_false(CheckCallback());
    assert_int_equal(VSyncCallback(NULL), (intptr_t)expect_to_be_a_callback);
    VSync(0);
    assert_int_equal(calls, 5);
}

static void double_the_count(void) {
    calls *= 2;
}

static void use_a_ninth_slot(void) {
    VSyncCallbacks(8, count);
}

TEST(the_slots_are_called_in_order) {
    VSyncCallbacks(5, double_the_count);
    VSyncCallback(count);
    VSyncCallbacks(0, count);
    VSync(0);
    assert_int_equal(calls, 4);
    assert_says_once(use_a_ninth_slot, 0, "slot 8");
}

TEST(a_loop_on_any_polling_call_sees_the_callback_come) {
    VSyncCallback(count);
    for (int turn = 0; turn < 10000 && calls < 1; turn++)
        pp_yield();
    for (int turn = 0; turn < 10000 && calls == 1; turn++)
        DrawSync(1);
    for (int turn = 0; turn < 10000 && calls == 2; turn++)
        PadRead(0);
    assert_int_equal(calls, 3);
}

TEST(stopped_callbacks_are_restarted_or_forgotten) {
    VSyncCallback(count);
    ResetCallback(); // which has nothing to do while they run
    assert_int_equal(StopCallback(), 1);
    VSync(3);
    assert_int_equal(calls, 0);
    assert_int_equal(RestartCallback(), 1);
    assert_int_equal(calls, 1);
    StopCallback();
    ResetCallback();
    VSync(0);
    assert_int_equal(calls, 1);
}

TEST(the_scratchpad_is_a_kilobyte_that_is_counted_in_32_bit_words) {
    memset(getScratchAddr(0), 0, 1024);
    memcpy(getScratchAddr(255), "last", 4);
    assert_memory_equal((char *)getScratchAddr(0) + 1020, "last", 4);
    assert_int_equal((uintptr_t)getScratchAddr(0) % 16, 0);
#ifdef PP_LAYOUT_CONSOLE
    assert_memory_equal((char *)0x1F8003FC, "last", 4);
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH_TEST(blanks_come_at_59_94_hz_or_in_pal_at_50),
        FRESH_TEST(mode_0_waits_for_the_next_blank_and_gives_the_scanlines_that_the_frame_took),
        FRESH_TEST(mode_1_counts_scanlines_since_the_last_wait_and_does_not_wait),
        FRESH_TEST(a_higher_mode_keeps_its_pace_however_long_the_frame_took_unless_it_is_late),
        FRESH_TEST(the_callback_runs_once_a_blank_until_it_is_taken_away),
        FRESH_TEST(the_slots_are_called_in_order),
        FRESH_TEST(a_loop_on_any_polling_call_sees_the_callback_come),
        FRESH_TEST(stopped_callbacks_are_restarted_or_forgotten),
        FRESH_TEST(the_scratchpad_is_a_kilobyte_that_is_counted_in_32_bit_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

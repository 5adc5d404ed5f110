// The kernel's threads.
#include <libapi.h>
#include <libetc.h>
#include <libgpu.h>
#include <stdio.h>
#include <string.h>

#include "support/apart.h"

static char story[64];
static long first, second;

static void note(const char *name, int number) {
    size_t length = strlen(story);
    snprintf(story + length, sizeof story - length, "%s%d ", name, number);
}

#define FRESH_TEST(sentence) cmocka_unit_test_setup(sentence, begin_alone)

static int begin_alone(void **state) {
    (void)state;
    SetConf(16, 4, 0);
    VSyncCallback(NULL);
    story[0] = '\0';
    return 0;
}

static _Noreturn long count_up(void) {
    for (int n = 0;; n++) {
        note("up", n);
        ChangeTh(second);
    }
}

static _Noreturn long count_down(void) {
    for (int n = 9;; n--) {
        note("down", n);
        ChangeTh(DescTH);
    }
}

TEST(threads_take_turns_and_each_keeps_its_variables) {
    first = OpenTh(count_up, 0x801FF000, GetGp());
    second = OpenTh(count_down, 0x801FE000, GetGp());
    assert_int_equal((uint32_t)first, 0xFF000001);
    assert_int_equal(ChangeTh(DescTH), 1);
    assert_string_equal(story, "");
    ChangeTh(first);
    ChangeTh(second);
    assert_int_equal(ChangeTh(first), 1);
    assert_string_equal(story, "up0 down9 down8 up1 down7 ");
}

TEST(threads_run_out_at_16_and_a_closed_one_starts_afresh) {
    for (int n = 1; n < 16; n++)
        assert_int_equal((uint32_t)OpenTh(count_down, 0, 0), DescTH | n);
    assert_int_equal(OpenTh(count_down, 0, 0), -1);
    for (int round = 0; round < 2; round++) {
        ChangeTh(DescTH | 5);
        assert_int_equal(CloseTh(DescTH | 5), 1);
        assert_int_equal((uint32_t)OpenTh(count_down, 0, 0), DescTH | 5);
    }
    assert_string_equal(story, "down9 down9 ");
}

static long hand_over_for_good(void) {
    CloseTh(first);
    second = OpenTh(count_down, 0, 0);
    return ChangeTh(second);
}

TEST(a_thread_may_close_itself_and_open_another) {
    first = OpenTh(hand_over_for_good, 0, 0);
    ChangeTh(first);
    assert_string_equal(story, "down9 ");
}

static _Noreturn long note_interrupts(void) {
    for (;;) {
        note("on", (int)(GetSr() & 1));
        ChangeTh(DescTH);
    }
}

TEST(a_critical_section_stays_with_its_thread) {
    first = OpenTh(note_interrupts, 0, 0);
    EnterCriticalSection();
    ChangeTh(first);
    assert_int_equal(EnterCriticalSection(), 0);
    ExitCriticalSection();
    assert_string_equal(story, "on1 ");
}

static void wake_the_thread(void) {
    ChangeTh(first);
}

// Metal Gear Solid's scheduler does this.
TEST(a_callback_may_change_the_thread) {
    first = OpenTh(count_down, 0, 0);
    VSync(0);
    VSyncCallback(wake_the_thread);
    VSync(3);
    assert_string_equal(story, "down9 down8 down7 ");
}

static long draw_from_the_stack(void) {
    OT_TYPE table[1];
    TILE tile = {.r0 = 255, .w = 1, .h = 1};
    setTile(&tile);
    ClearOTag(table, 1);
    addPrim(table, &tile);
    DrawOTagEnv(table, &(DRAWENV){.clip = {0, 0, 8, 8}});
    VSync(0);
    return ChangeTh(DescTH);
}

TEST(a_threads_stack_can_hold_primitives) {
    uint32_t pixel = 0;
    ChangeTh(OpenTh(draw_from_the_stack, 0, 0));
    StoreImage(&(RECT){0, 0, 1, 1}, (u_long *)&pixel);
    assert_int_equal(pixel, 31);
}

static long just_return(void) {
    return 0;
}

static void fall_off_a_thread(void) {
    ChangeTh(OpenTh(just_return, 0, 0));
}

static void change_to_a_closed_thread(void) {
    ChangeTh(DescTH | 3);
}

TEST(what_would_crash_a_console_ends_the_game_with_the_reason) {
    assert_says_once(fall_off_a_thread, 1, "thread ff000001 returned");
    assert_says_once(change_to_a_closed_thread, 1, "ff000003 is not an open thread");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH_TEST(threads_take_turns_and_each_keeps_its_variables),
        FRESH_TEST(threads_run_out_at_16_and_a_closed_one_starts_afresh),
        FRESH_TEST(a_thread_may_close_itself_and_open_another),
        FRESH_TEST(a_critical_section_stays_with_its_thread),
        FRESH_TEST(a_callback_may_change_the_thread),
        FRESH_TEST(a_threads_stack_can_hold_primitives),
        FRESH_TEST(what_would_crash_a_console_ends_the_game_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

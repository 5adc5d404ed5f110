// Events, critical sections and root counters.
#include <libapi.h>
#include <libetc.h>
#include <libgpu.h>

#include "psyq/console/console.h"
#include "support/apart.h"

#define MINE (DescUEV | 1)

static int calls;

static long count(void) {
    calls++;
    return 0;
}

static long open_enabled(unsigned long source, long spec, long (*handler)(void)) {
    long event = OpenEvent(source, spec, handler ? EvMdINTR : EvMdNOINTR, handler);
    assert_int_equal(EnableEvent(event), 1);
    return event;
}

#define FRESH_TEST(sentence) cmocka_unit_test_setup(sentence, begin_with_no_events)

static int begin_with_no_events(void **state) {
    (void)state;
    SetConf(16, 4, 0);
    for (int n = 0; n < 3; n++)
        StopRCnt(DescRC | n);
    PutDispEnv(&(DISPENV){.disp = {0, 0, 320, 240}});
    VSync(0);
    calls = 0;
    return 0;
}

TEST(an_event_is_marked_only_while_enabled_and_for_its_own_cause) {
    long event = OpenEvent(MINE, EvSpIOE, EvMdNOINTR, NULL);
    assert_int_equal((uint32_t)event, 0xF1000000);
    DeliverEvent(MINE, EvSpIOE);
    EnableEvent(event);
    DeliverEvent(MINE, EvSpERROR);
    DeliverEvent(MINE + 1, EvSpIOE);
    assert_int_equal(TestEvent(event), 0);

    DeliverEvent(MINE, EvSpIOE);
    DeliverEvent(MINE, EvSpIOE);
    assert_int_equal(TestEvent(event), 1);
    assert_int_equal(TestEvent(event), 0);

    DeliverEvent(MINE, EvSpIOE);
    UnDeliverEvent(MINE, EvSpIOE);
    assert_int_equal(TestEvent(event), 0);
    assert_int_equal(DisableEvent(event), 1);
    DeliverEvent(MINE, EvSpIOE);
    assert_int_equal(WaitEvent(event), 0);
}

TEST(every_handler_of_a_cause_is_called_and_its_event_is_never_marked) {
    long first = open_enabled(MINE, EvSpIOE, count);
    open_enabled(MINE, EvSpIOE, count);
    DeliverEvent(MINE, EvSpIOE);
    assert_int_equal(calls, 2);
    assert_int_equal(TestEvent(first), 0);
    CloseEvent(first);
    EnableEvent(first);
    DeliverEvent(MINE, EvSpIOE);
    assert_int_equal(calls, 3);
}

TEST(a_descriptor_works_from_a_variable_of_either_sign_and_a_wrong_one_does_nothing) {
    uint32_t event = open_enabled(MINE, EvSpIOE, NULL);
    DeliverEvent((long)(int32_t)MINE, EvSpIOE);
    assert_int_equal(TestEvent(0) + TestEvent(-1) + WaitEvent(DescEV | 0xFFFF), 0);
    assert_int_equal(CloseEvent(-1), 1);
    assert_int_equal(TestEvent(event), 1);
}

TEST(events_run_out_at_64_and_a_closed_one_is_used_again) {
    for (int n = 0; n < 64; n++)
        assert_int_equal((uint32_t)open_enabled(MINE, n, NULL), DescEV | n);
    assert_int_equal(OpenEvent(MINE, 0, EvMdNOINTR, NULL), -1);
    CloseEvent(DescEV | 9);
    assert_int_equal((uint32_t)open_enabled(MINE, 0, NULL), DescEV | 9);
}

TEST(waiting_for_an_event_or_polling_it_lets_it_come) {
    long blank = open_enabled(RCntCNT3, EvSpINT, NULL);
    int start = VSync(-1);
    assert_int_equal(WaitEvent(blank), 1);
    assert_int_equal(VSync(-1), start + 1);
    for (int turn = 0; turn < 10000 && !TestEvent(blank); turn++)
        continue;
    assert_int_equal(VSync(-1), start + 2);
}

TEST(the_fourth_counter_is_the_blank) {
    open_enabled(RCntCNT3, EvSpINT, count);
    VSync(5);
    StopRCnt(RCntCNT3);
    VSync(2);
    StartRCnt(RCntCNT3);
    VSync(0);
    assert_int_equal(calls, 6);
    assert_int_equal(SetRCnt(RCntCNT3, 1, RCntMdINTR), 0);
}

TEST(callbacks_wait_for_the_end_of_a_critical_section_which_does_not_nest) {
    open_enabled(RCntCNT3, EvSpINT, count);
    open_enabled(MINE, EvSpIOE, count);
    assert_int_equal(EnterCriticalSection(), 1);
    assert_int_equal(EnterCriticalSection(), 0);
    pp_event_post(MINE, EvSpIOE);
    VSync(3);
    assert_int_equal(calls, 0);
    ExitCriticalSection();
    assert_int_equal(calls, 2); // three blanks are one interrupt

    SwEnterCriticalSection();
    assert_int_equal(GetSr() & 1, 0);
    VSync(0);
    assert_int_equal(calls, 2);
    SwExitCriticalSection();
    assert_int_equal(GetSr() & 1, 1);
    assert_int_equal(calls, 3);
}

// GetRCnt takes a turn of a polling loop itself.
static long count_after(unsigned long counter, pp_cycles cycles) {
    assert_int_equal(ResetRCnt(counter), 1);
    pp_console_wait(cycles - PP_POLL_CYCLES);
    return GetRCnt(counter);
}

TEST(each_counter_counts_its_own_source_or_the_system_clock) {
    for (int n = 0; n < 3; n++) {
        assert_int_equal(SetRCnt(DescRC | n, 0xFFFF, RCntMdNOINTR | RCntMdSC), 1);
        assert_int_equal(count_after(DescRC | n, 12345), 12345);
        SetRCnt(DescRC | n, 0xFFFF, RCntMdNOINTR);
    }
    // By psx-spx, NTSC has 15734 scanlines a second, and the 320-pixel mode's clock is 6.711 MHz.
    assert_in_range(count_after(RCntCNT0, PP_CLOCK_HZ / 1000), 6711 - 20, 6711 + 20);
    assert_in_range(count_after(RCntCNT1, PP_CLOCK_HZ), 15734 - 50, 15734 + 50);
    assert_int_equal(count_after(RCntCNT2, 80000), 10000);
}

TEST(a_counter_starts_again_at_its_target) {
    SetRCnt(RCntCNT2, 1000, RCntMdNOINTR);
    assert_int_equal(count_after(RCntCNT2, 8 * 2500), 500);
    SetRCnt(RCntCNT2, 0, RCntMdNOINTR);
    assert_int_equal(count_after(RCntCNT2, 8 * 0x10005), 5);
}

TEST(a_counter_interrupts_without_drift_between_start_and_stop) {
    open_enabled(RCntCNT2, EvSpINT, count);
    SetRCnt(RCntCNT2, 17640, RCntMdINTR); // the 240 Hz that music is played at
    pp_console_wait(PP_CLOCK_HZ);
    assert_int_equal(calls, 0);
    assert_int_equal(StartRCnt(RCntCNT2), 1);
    pp_console_wait(10ULL * PP_CLOCK_HZ - 1);
    assert_int_equal(calls, 2399);
    pp_console_wait(1);
    assert_int_equal(calls, 2400);
    StopRCnt(RCntCNT2);
    pp_console_wait(PP_CLOCK_HZ);
    assert_int_equal(calls, 2400);
}

TEST(a_counter_can_interrupt_at_every_scanline) {
    open_enabled(RCntCNT1, EvSpINT, count);
    SetRCnt(RCntCNT1, 1, RCntMdINTR);
    StartRCnt(RCntCNT1);
    VSync(10);
    assert_int_equal(calls, 2630);
}

// No header has this.
intptr_t InterruptCallback(int line, void (*callback)(void));

static void count_directly(void) {
    calls++;
}

static void hook_the_discs_line(void) {
    InterruptCallback(2, count_directly);
}

TEST(a_counters_interrupt_line_can_be_hooked_with_no_event) {
    SetRCnt(RCntCNT1, 263, RCntMdINTR);
    assert_int_equal(InterruptCallback(5, count_directly), 0);
    StartRCnt(RCntCNT1);
    VSync(10);
    assert_int_equal(InterruptCallback(5, NULL), (intptr_t)count_directly);
    VSync(10);
    assert_int_equal(calls, 10);
    assert_says_once(hook_the_discs_line, 0, "not supported: interrupt 2");
}

static void ask_for_a_gate(void) {
    SetRCnt(RCntCNT1, 100, RCntMdGATE);
}

TEST(a_gated_counter_says_that_it_is_not) {
    assert_says_once(ask_for_a_gate, 0, "SetRCnt: not supported: RCntMdGATE");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH_TEST(an_event_is_marked_only_while_enabled_and_for_its_own_cause),
        FRESH_TEST(every_handler_of_a_cause_is_called_and_its_event_is_never_marked),
        FRESH_TEST(a_descriptor_works_from_a_variable_of_either_sign_and_a_wrong_one_does_nothing),
        FRESH_TEST(events_run_out_at_64_and_a_closed_one_is_used_again),
        FRESH_TEST(waiting_for_an_event_or_polling_it_lets_it_come),
        FRESH_TEST(the_fourth_counter_is_the_blank),
        FRESH_TEST(callbacks_wait_for_the_end_of_a_critical_section_which_does_not_nest),
        FRESH_TEST(each_counter_counts_its_own_source_or_the_system_clock),
        FRESH_TEST(a_counter_starts_again_at_its_target),
        FRESH_TEST(a_counter_interrupts_without_drift_between_start_and_stop),
        FRESH_TEST(a_counter_can_interrupt_at_every_scanline),
        FRESH_TEST(a_counters_interrupt_line_can_be_hooked_with_no_event),
        FRESH_TEST(a_gated_counter_says_that_it_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

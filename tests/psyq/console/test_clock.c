// The clock, its alarms and interrupts, which every library is built on.
#include <pocketport/pocketport.h>
#include <string.h>

#include "psyq/console/console.h"
#include "support/apart.h"

// What happened, a letter each.
static char story[32];

static void note(char letter) {
    story[strlen(story)] = letter;
}

static void assert_story(const char *wanted) {
    assert_string_equal(story, wanted);
    memset(story, 0, sizeof story);
}

typedef struct named_alarm {
    pp_alarm alarm;
    char name;
    pp_cycles rang_at;
} named_alarm;

static void ring(pp_alarm *alarm) {
    named_alarm *it = (named_alarm *)alarm;
    it->rang_at = pp_console_now();
    note(it->name);
}

TEST(alarms_ring_at_their_own_cycle_and_ties_in_the_order_of_setting) {
    static named_alarm a = {{.ring = ring}, 'a', 0}, b = {{.ring = ring}, 'b', 0},
                       c = {{.ring = ring}, 'c', 0}, d = {{.ring = ring}, 'd', 0};
    pp_cycles start = pp_console_now();
    pp_alarm_after(&a.alarm, 5);
    pp_alarm_after(&b.alarm, 100);
    pp_alarm_after(&c.alarm, 101);
    pp_alarm_after(&d.alarm, 50);
    pp_alarm_after(&a.alarm, 100);
    pp_alarm_cancel(&d.alarm);
    pp_console_wait(100);
    assert_story("ba");
    pp_console_wait(1000);
    assert_story("c");
    assert_int_equal(c.rang_at, start + 101);
    assert_int_equal(pp_console_now(), start + 1100);

    pp_alarm_at(&d.alarm, start);
    pp_console_idle();
    assert_story("d");
    assert_int_equal(d.rang_at, start + 1100);
}

static void handle_second(pp_interrupt *interrupt) {
    (void)interrupt;
    note('2');
}

static pp_interrupt second = {.handle = handle_second};

static void handle_first(pp_interrupt *interrupt) {
    (void)interrupt;
    note('(');
    pp_interrupt_raise(&second);
    pp_console_hold_interrupts(false);
    pp_console_poll();
    pp_console_hold_interrupts(true);
    note(')');
}

TEST(a_handler_is_never_interrupted_and_cannot_leave_interrupts_held) {
    static pp_interrupt first = {.handle = handle_first};
    pp_interrupt_raise(&first);
    assert_story("");
    pp_yield();
    assert_story("()2");
    assert_true(pp_console_interrupts_allowed());
}

TEST(an_interrupt_waits_once_for_a_critical_section_while_alarms_go_on) {
    static named_alarm a = {{.ring = ring}, 'a', 0};
    pp_console_hold_interrupts(true);
    pp_interrupt_raise(&second);
    pp_interrupt_raise(&second);
    pp_alarm_after(&a.alarm, 10);
    pp_yield();
    assert_story("a");
    pp_console_hold_interrupts(false);
    assert_story("2");
    pp_interrupt_raise(&second);
    pp_interrupt_cancel(&second);
    pp_yield();
    assert_story("");
}

static void ask_for_too_much(void) {
    for (int mode = 3; mode < 6; mode++)
        PP_UNSUPPORTED("mode %d", mode);
}

TEST(what_is_not_supported_is_said_once_in_the_name_of_the_call) {
    assert_says_once(ask_for_too_much, 0, "ask_for_too_much: not supported: mode ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alarms_ring_at_their_own_cycle_and_ties_in_the_order_of_setting),
        cmocka_unit_test(a_handler_is_never_interrupted_and_cannot_leave_interrupts_held),
        cmocka_unit_test(an_interrupt_waits_once_for_a_critical_section_while_alarms_go_on),
        cmocka_unit_test(what_is_not_supported_is_said_once_in_the_name_of_the_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

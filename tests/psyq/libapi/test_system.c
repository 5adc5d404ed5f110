// The kernel's calls about the machine itself.
#include <libapi.h>
#include <libetc.h>
#include <stdlib.h>

#include "support/apart.h"

TEST(the_configuration_starts_as_the_bioss_and_is_kept) {
    unsigned long events, threads, stack;
    GetConf(&events, &threads, &stack);
    assert_true(events == 16 && threads == 4 && stack == 0x801FFF00);
    SetConf(32, 12, 0x801FF000);
    GetConf(&events, &threads, &stack);
    assert_true(events == 32 && threads == 12 && stack == 0x801FF000);
}

TEST(moving_the_stack_to_the_scratchpad_and_back_leaves_it_where_it_is) {
    u_long before = GetSp(), frame = (uintptr_t)__builtin_frame_address(0);
    assert_in_range(before, frame - 4096, frame);
    u_long saved = SetSp(0x1F8003FC);
    assert_in_range(saved, frame - 4096, frame);
    assert_in_range(GetSp(), frame - 4096, frame);
    assert_in_range(SetSp(saved), frame - 4096, frame);
}

static int blanks;

static void count_blank(void) {
    blanks++;
}

TEST(the_usual_start_up_calls_leave_the_game_running) {
    VSyncCallback(count_blank);
    SetMem(2);
    EnterCriticalSection();
    FlushCache();
    _96_remove();
    _96_init();
    ExitCriticalSection();
    ChangeClearPAD(0);
    assert_int_equal(ChangeClearRCnt(3, 0), 1);
    assert_int_equal(ChangeClearRCnt(3, 1), 0);
    VSync(2);
    assert_int_equal(blanks, 2);
}

static void load(void) {
    struct EXEC header;
    assert_int_equal(Load("cdrom:\\MENU.EXE;1", &header), 0);
    assert_int_equal(LoadTest("cdrom:\\MENU.EXE;1", &header), 0);
}

static void execute(void) {
    Exec(&(struct EXEC){0}, 0, NULL);
}

static void load_and_execute(void) {
    LoadExec("cdrom:\\GAME.EXE;1", 0x801FFF00, 0);
}

TEST(a_console_executable_is_refused_with_what_to_do_instead) {
    assert_says_once(load, 0, "MENU.EXE;1 is MIPS code: build its source as a stage");
    assert_says_once(execute, 1, "Exec: a console executable is MIPS code");
    assert_says_once(load_and_execute, 1, "LoadExec: cdrom:\\GAME.EXE;1 is MIPS code");
}

static void give_up(void) {
    SystemError('C', 42);
}

TEST(a_system_error_or_a_restart_ends_the_game_and_says_so) {
    assert_says_once(give_up, 1, "error C 42");
    assert_says_once(_boot, 1, "restart");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_configuration_starts_as_the_bioss_and_is_kept),
        cmocka_unit_test(moving_the_stack_to_the_scratchpad_and_back_leaves_it_where_it_is),
        cmocka_unit_test(the_usual_start_up_calls_leave_the_game_running),
        cmocka_unit_test(a_console_executable_is_refused_with_what_to_do_instead),
        cmocka_unit_test(a_system_error_or_a_restart_ends_the_game_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

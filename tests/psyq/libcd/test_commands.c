// The drive's commands and state. Responses and timings are those of psx-spx.
#include <libapi.h>
#include <pocketport/disc.h>

#include "disc_fixture.h"
#include "psyq/console/console.h"

static u_char result[8];

TEST(places_are_in_bcd_and_start_at_two_seconds) {
    CdlLOC place;
    assert_ptr_equal(CdIntToPos(0, &place), &place);
    assert_memory_equal(&place, "\x00\x02\x00", 3);
    CdIntToPos((73 * 60 + 57) * 75 + 74, &place);
    assert_memory_equal(&place, "\x73\x59\x74", 3);
    for (int i = 0; i < 400000; i += 37)
        assert_int_equal(CdPosToInt(CdIntToPos(i, &place)), i);
    assert_int_equal(btoi(0x59), 59);
    assert_int_equal(itob(59), 0x59);
}

TEST(the_drive_remembers_its_mode_and_filter) {
    assert_int_equal(CdControl(CdlSetmode, &(u_char){0xc8}, NULL), 1);
    assert_int_equal(CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){1, 5, 0}, NULL), 1);
    assert_int_equal(CdControl(CdlGetparam, NULL, result), 1);
    assert_memory_equal(result, "\x02\xc8\x00\x01\x05", 5);
    assert_int_equal(CdMode(), 0xc8);
    assert_int_equal(CdLastCom(), CdlGetparam);
    assert_int_equal(CdStatus(), CdlStatStandby);
}

TEST(the_three_control_calls_return_at_three_moments) {
    CdSyncCallback(tell);
    assert_int_equal(CdControlF(CdlNop, NULL), 1);
    assert_int_equal(CdSync(1, NULL), CdlNoIntr);
    assert_int_equal(CdSync(0, result), CdlComplete);
    assert_int_equal(result[0], CdlStatStandby);

    assert_int_equal(CdSeekL(&file_place), 1);
    assert_int_equal(CdSync(1, NULL), CdlNoIntr);
    assert_int_equal(told[CdlComplete], 1);
    while (CdSync(1, NULL) != CdlComplete)
        continue;
    assert_int_equal(told[CdlComplete], 2);

    assert_int_equal(CdControlB(CdlSeekL, (u_char *)&music_place, NULL), 1);
    assert_int_equal(told[CdlComplete], 3);
    assert_memory_equal(CdLastPos(), &music_place, 3);
    CdControl(CdlGetlocL, NULL, result);
    assert_memory_equal(result, &music_place, 3);
    assert_true(CdSyncCallback(NULL) == tell);
}

TEST(an_audio_seek_moves_the_head) {
    assert_int_equal(CdSeekP(place_after((CdlLOC){0, 2, 0, 0}, 80)), 1);
    CdControl(CdlGetlocP, NULL, result);
    assert_memory_equal(result, "\1\1\0\1\5\0\3\5", 8);
}

TEST(the_motor_stops_and_starts) {
    assert_int_equal(CdStop(), 1);
    assert_int_equal(CdSync(0, result), CdlComplete);
    assert_int_equal(result[0], 0);
    assert_int_equal(CdStandby(), 1);
    CdSync(0, result);
    assert_int_equal(result[0], CdlStatStandby);
}

TEST(a_wrong_command_fails_with_its_cause) {
    CdSyncCallback(tell);
    assert_int_equal(CdControl(CdlSetloc, (u_char[]){0x00, 0x60, 0x00}, result), 0);
    assert_memory_equal(result, "\x03\x10", 2);
    assert_int_equal(CdControl(0x17, NULL, result), 0);
    assert_memory_equal(result, "\x03\x40", 2);
    assert_int_equal(CdControlB(CdlSeekL, (u_char[]){0x70, 0x00, 0x00}, result), 0);
    assert_memory_equal(result, "\x06\x04", 2);
    assert_int_equal(CdControl(CdlSetmode, NULL, NULL), 0);
    assert_true(told[CdlDiskError] >= 3 && told[CdlComplete] == 0);
}

TEST(the_table_of_contents_is_given_to_the_second) {
    CdlLOC toc[CdlMAXTOC];
    assert_int_equal(CdGetToc(toc), 3);
    int data_end = CdPosToInt(&movie_place) + 2 * MOVIE_FRAMES * FRAME_SECTORS + 1000;
    assert_int_equal(CdPosToInt(&toc[1]), 0);
    assert_int_equal(CdPosToInt(&toc[2]), (data_end + 150) / 75 * 75);
    assert_int_equal(CdPosToInt(&toc[0]), (data_end + 2 * (150 + TRACK_SECTORS)) / 75 * 75);
    CdControl(CdlGetTN, NULL, result);
    assert_memory_equal(result + 1, "\1\3", 2);
    CdControl(CdlGetTD, &(u_char){3}, result);
    assert_memory_equal(result + 1, &toc[3], 2);
    assert_int_equal(CdControl(CdlGetTD, &(u_char){4}, NULL), 0);
}

TEST(a_change_of_disc_opens_the_lid_for_a_while) {
    assert_int_equal(pp_disc_insert("absent.cue"), 0);
    assert_int_equal(CdDiskReady(0), CdlComplete);
    assert_int_equal(CdGetDiskType(), CdlCdromFormat);

    assert_int_equal(pp_disc_insert(NULL), 1);
    assert_int_equal(CdGetDiskType(), CdlStatShellOpen);
    assert_true(CdStatus() & CdlStatShellOpen);
    wait_ms(1100);
    assert_int_equal(CdGetDiskType(), CdlStatNoDisk);
    assert_int_equal(CdDiskReady(1), CdlDiskError);
    assert_null(CdSearchFile(&(CdlFILE){0}, "\\MUSIC.XA;1"));
    assert_int_equal(CdRead(1, buffer, 0), 0);

    FILE *sheet = fopen("music.cue", "w");
    assert_non_null(sheet);
    fputs("FILE 2.wav WAVE\nTRACK 1 AUDIO\nINDEX 1 0:0:0\n", sheet);
    fclose(sheet);
    assert_int_equal(pp_disc_insert("music.cue"), 1);
    assert_int_equal(CdGetDiskType(), CdlOtherFormat);
    assert_int_equal(CdDiskReady(0), CdlComplete);
}

TEST(a_flush_forgets_the_command_and_a_reset_the_callbacks_too) {
    CdSyncCallback(tell);
    CdControlF(CdlSetmode, &(u_char){CdlModeSpeed});
    CdFlush();
    assert_int_equal(CdSync(1, NULL), CdlComplete);
    wait_ms(100);
    assert_int_equal(told[CdlComplete], 0);
    assert_int_equal(CdMode(), 0);

    CdControl(CdlReadN, (u_char *)&file_place, NULL);
    assert_int_equal(CdReset(0), 1);
    assert_true(CdSyncCallback(NULL) == NULL);
    wait_ms(100);
    assert_int_equal(CdReady(1, NULL), CdlNoIntr);
}

TEST(callbacks_wait_for_a_critical_section_but_commands_do_not) {
    CdSyncCallback(tell);
    EnterCriticalSection();
    assert_int_equal(CdControlB(CdlNop, NULL, NULL), 1);
    assert_int_equal(told[CdlComplete], 0);
    ExitCriticalSection();
    assert_int_equal(told[CdlComplete], 1);
}

TEST(with_no_callback_of_the_games_a_command_delivers_an_event) {
    long event = OpenEvent(HwCdRom, EvSpCOMP, EvMdNOINTR, NULL);
    EnableEvent(event);
    assert_int_equal(TestEvent(event), 0);
    CdControlB(CdlNop, NULL, NULL);
    assert_int_equal(TestEvent(event), 1);
    CloseEvent(event);
}

TEST(commands_and_interrupts_have_names_for_debugging) {
    assert_string_equal(CdComstr(CdlReadS), "CdlReadS");
    assert_string_equal(CdComstr(200), "none");
    assert_string_equal(CdIntstr(CdlDiskError), "DiskError");
    assert_int_equal(CdSetDebug(2), 0);
    assert_int_equal(CdSetDebug(0), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DISC_TEST(places_are_in_bcd_and_start_at_two_seconds),
        DISC_TEST(the_drive_remembers_its_mode_and_filter),
        DISC_TEST(the_three_control_calls_return_at_three_moments),
        DISC_TEST(an_audio_seek_moves_the_head),
        DISC_TEST(the_motor_stops_and_starts),
        DISC_TEST(a_wrong_command_fails_with_its_cause),
        DISC_TEST(the_table_of_contents_is_given_to_the_second),
        DISC_TEST(a_change_of_disc_opens_the_lid_for_a_while),
        DISC_TEST(a_flush_forgets_the_command_and_a_reset_the_callbacks_too),
        DISC_TEST(callbacks_wait_for_a_critical_section_but_commands_do_not),
        DISC_TEST(with_no_callback_of_the_games_a_command_delivers_an_event),
        DISC_TEST(commands_and_interrupts_have_names_for_debugging),
    };
    return cmocka_run_group_tests(tests, make_disc, NULL);
}

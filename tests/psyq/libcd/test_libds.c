// libds, which drives the same drive through a queue.
#include <libds.h>
#include <pocketport/disc.h>

#include "disc_fixture.h"

static u_char result[8];

TEST(commands_run_in_order_in_the_background) {
    assert_int_equal(DsInit(), 1);
    assert_int_equal(DsSystemStatus(), DslReady);
    int first = DsCommand(DslSetmode, &(u_char){0x80}, NULL, 0);
    int second = DsCommand(DslGetparam, NULL, tell, 0);
    assert_true(first > 0 && second > first);
    assert_int_equal(DsQueueLen(), 2);
    assert_int_equal(DsSystemStatus(), DslBusy);
    assert_int_equal(DsSync(second, NULL), DslNoIntr);
    wait_ms(20);
    assert_int_equal(told[DslComplete], 1);
    assert_int_equal(last_told[1], 0x80);
    assert_int_equal(DsSync(first, result), DslComplete);
    assert_int_equal(DsLastCom(), DslGetparam);
    assert_int_equal(DsStatus(), DslStatStandby);
    for (int i = 0; i < DslMaxRESULTS; i++)
        assert_int_equal(DsControl(DslNop, NULL, NULL), 1);
    assert_int_equal(DsSync(first, NULL), DslNoResult);
}

TEST(a_full_queue_refuses_and_a_flush_empties_it) {
    for (int i = 0; i < DslMaxCOMMANDS; i++)
        assert_true(DsCommand(DslNop, NULL, tell, 0) > 0);
    assert_int_equal(DsControlF(DslNop, NULL), 0);
    DsFlush();
    assert_int_equal(DsQueueLen(), 0);
    assert_int_equal(DsControlB(DslGetTN, NULL, result), 1);
    assert_int_equal(result[2], 3);
    assert_int_equal(told[DslComplete], 0);
}

TEST(a_failing_command_is_tried_as_often_as_asked) {
    DsSyncCallback(tell);
    int id = DsCommand(DslGetTD, &(u_char){9}, NULL, 2);
    wait_ms(50);
    assert_int_equal(DsSync(id, NULL), DslDiskError);
    assert_int_equal(told[DslDiskError], 3);
    assert_int_equal(DsControl(DslGetTD, &(u_char){9}, NULL), 0);
    DsClose();
    assert_true(DsSyncCallback(NULL) == NULL);
}

static int copies;

static void count_copy(void) {
    copies++;
}

TEST(a_packet_sets_the_mode_and_the_place_and_reads) {
    DslLOC place;
    DsReadyCallback(tell);
    DsDataCallback(count_copy);
    assert_true(DsPacket(DslModeSpeed, &file_place, DslReadN, tell, 0) > 0);
    while (DsReady(NULL) != DslDataReady)
        continue;
    assert_int_equal(told[DslComplete], 1);
    assert_int_equal(told[DslDataReady], 1);
    DsGetSector(buffer, 256);
    DsGetSector2((uint8_t *)buffer + 1024, 256);
    assert_int_equal(DsDataSync(0), 0);
    assert_int_equal(copies, 2);
    assert_file_data(buffer, 0, SECTOR);
    assert_memory_equal(DsLastPos(&place), &file_place, 3);
    assert_int_equal(DsReset(), 1);
    assert_int_equal(DsStatus(), DslStatStandby);
}

TEST(a_file_is_found_and_read) {
    DslFILE file;
    DslLOC place;
    DsReadCallback(tell);
    assert_non_null(DsSearchFile(&file, "\\DATA\\FILE.BIN;1"));
    DsIntToPos(DsPosToInt(&file.pos) + 1, &place);
    assert_true(DsRead(&place, 5, buffer, DslModeSpeed) > 0);
    assert_int_equal(DsRead(&place, 5, buffer, DslModeSpeed), 0);
    while (DsReadSync(NULL) > 0)
        continue;
    assert_file_data(buffer, SECTOR, 5 * SECTOR);
    assert_int_equal(DsReadFile("\\DATA\\FILE.BIN;1", buffer, 0), FILE_SIZE);
    wait_ms(500);
    assert_int_equal(DsReadSync(NULL), 0);
    assert_file_data(buffer, 0, FILE_SIZE);
    assert_int_equal(told[DslComplete], 2);
}

TEST(a_read_can_be_broken_off) {
    DsRead(&file_place, 30, buffer, 0);
    while (DsReadSync(NULL) > 28)
        continue;
    DsReadBreak();
    wait_ms(500);
    assert_int_equal(((uint8_t *)buffer)[2 * SECTOR], 0xee);
    assert_int_equal(DsStatus(), DslStatStandby);
}

static int taken, dawdle_at;

static void take(u_char interrupt, u_char *status, u_long *header) {
    tell(interrupt, status);
    if (interrupt != DslDataReady)
        return;
    assert_memory_equal(header, place_after(file_place, taken), 3);
    DsGetSector((uint8_t *)buffer + taken * SECTOR, SECTOR / 4);
    if (++taken == dawdle_at)
        wait_ms(30);
    if (taken == 20)
        DsEndReadySystem();
}

static void start_taking(int retries, int dawdle) {
    taken = 0;
    dawdle_at = dawdle;
    DsPacket(DslModeSpeed | DslModeSize1, &file_place, DslReadN, NULL, 0);
    assert_int_equal(DsStartReadySystem(take, retries), 1);
    assert_int_equal(DsStartReadySystem(take, retries), 0);
}

TEST(the_ready_system_reads_again_what_a_slow_callback_missed) {
    start_taking(-1, 5);
    wait_ms(1000);
    assert_int_equal(taken, 20);
    assert_file_data(buffer, 0, 20 * SECTOR);
    assert_int_equal(DsStatus(), DslStatStandby);
    start_taking(0, 5);
    wait_ms(1000);
    assert_int_equal(taken, 5);
    assert_int_equal(told[DslDiskError], 1);
}

TEST(the_ready_system_can_outlast_an_open_lid) {
    int openings = DsShellOpen();
    assert_int_equal(DsReadySystemMode(1), 0);
    start_taking(-1, 0);
    wait_ms(80);
    assert_in_range(taken, 1, 19);
    pp_disc_insert("disc.xml");
    assert_int_equal(DsSystemStatus(), DslNoCD);
    assert_int_equal(DsShellOpen(), openings + 1);
    wait_ms(1500);
    assert_file_data(buffer, 0, 20 * SECTOR);
    assert_int_equal(DsGetDiskType(), DslCdromFormat);
}

TEST(a_movie_streams) {
    u_long *data, *header;
    StSetRing(buffer, 32);
    StSetStream(0, 1, 0xffffffff, NULL, NULL);
    assert_true(DsRead2(&movie_place, DslModeStream | DslModeSpeed | DslModeRT) > 0);
    wait_ms(100);
    assert_int_equal(StGetNext(&data, &header), 0);
    assert_int_equal(*(uint8_t *)data, movie_byte(0, 1, 0));
}

TEST(a_track_plays_through_the_mixer) {
    DslLOC toc[DslMAXTOC];
    assert_int_equal(DsGetToc(toc), 3);
    DsMix(&(DslATV){.val1 = 128});
    assert_int_equal(DsPlay(2, (int[]){3, 0}, 0), 0);
    wait_ms(1500);
    assert_hears(0, track_level(3));
}

TEST(debugging_is_shared_with_libcd) {
    assert_string_equal(DsComstr(DslPause), "CdlPause");
    assert_string_equal(DsIntstr(DslDataEnd), "DataEnd");
    assert_int_equal(DsSetDebug(1), 0);
    assert_int_equal(CdSetDebug(0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DISC_TEST(commands_run_in_order_in_the_background),
        DISC_TEST(a_full_queue_refuses_and_a_flush_empties_it),
        DISC_TEST(a_failing_command_is_tried_as_often_as_asked),
        DISC_TEST(a_packet_sets_the_mode_and_the_place_and_reads),
        DISC_TEST(a_file_is_found_and_read),
        DISC_TEST(a_read_can_be_broken_off),
        DISC_TEST(the_ready_system_reads_again_what_a_slow_callback_missed),
        DISC_TEST(the_ready_system_can_outlast_an_open_lid),
        DISC_TEST(a_movie_streams),
        DISC_TEST(a_track_plays_through_the_mixer),
        DISC_TEST(debugging_is_shared_with_libcd),
    };
    return cmocka_run_group_tests(tests, make_disc, NULL);
}

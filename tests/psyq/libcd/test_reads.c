// Reading data: by name, by run of sectors, a sector at a time, and beside the drive.
#include <pocketport/disc.h>
#include <unistd.h>

#include "disc_fixture.h"
#include "psyq/console/console.h"

static const uint8_t *const bytes = (const uint8_t *)buffer;

TEST(a_file_is_found_with_its_name_and_size) {
    CdlFILE file;
    assert_ptr_equal(CdSearchFile(&file, "data/File.bin"), &file);
    assert_string_equal(file.name, "FILE.BIN;1");
    assert_int_equal(file.size, FILE_SIZE);
    assert_null(CdSearchFile(&file, "\\FILE.BIN;1"));
}

TEST(a_read_goes_on_in_the_background_and_writes_only_its_sectors) {
    CdReadCallback(tell);
    CdControl(CdlSetloc, (u_char *)place_after(file_place, 2), NULL);
    assert_int_equal(CdRead(30, buffer, CdlModeSpeed), 1);
    assert_int_equal(CdReadSync(1, NULL), 30);
    wait_ms(100);
    assert_in_range(CdReadSync(1, NULL), 15, 20);
    assert_int_equal(CdReadSync(0, NULL), 0);
    assert_file_data(buffer, 2 * SECTOR, 30 * SECTOR);
    assert_int_equal(bytes[30 * SECTOR], 0xee);
    assert_int_equal(told[CdlComplete], 1);
    CdControl(CdlNop, NULL, NULL);
    assert_int_equal(CdStatus(), CdlStatStandby);
}

TEST(sectors_come_75_or_150_a_second) {
    for (int speed = 1; speed <= 2; speed++) {
        CdControl(CdlSetmode, &(u_char){speed == 2 ? CdlModeSpeed : 0}, NULL);
        CdControl(CdlReadN, (u_char *)&file_place, NULL);
        assert_int_equal(CdReady(0, NULL), CdlDataReady);
        pp_cycles first = pp_console_now();
        for (int i = 0; i < 75 * speed; i++)
            assert_int_equal(CdReady(0, NULL), CdlDataReady);
        assert_int_equal(pp_console_now() - first, SECOND);
    }
}

TEST(sectors_of_2340_bytes_start_with_their_address_and_subheader) {
    CdControl(CdlSetloc, (u_char *)&music_place, NULL);
    CdRead(3, buffer, CdlModeSize1);
    assert_int_equal(CdReadSync(0, NULL), 0);
    const uint8_t *third = bytes + 2 * 2340;
    assert_memory_equal(third, place_after(music_place, 2), 3);
    assert_memory_equal(third + 3, "\2\1\2\x64\1\1\2\x64\1", 9);
    assert_int_equal(third[12 + 2303], 0x12);
    assert_int_equal(third[2340], 0xee);
}

static int taken, copies;

static void count_copy(void) {
    copies++;
}

static void take_in_two_parts(u_char interrupt, u_char *result) {
    assert_int_equal(interrupt, CdlDataReady);
    assert_true(result[0] & CdlStatRead);
    CdlLOC header[3];
    assert_int_equal(CdGetSector(header, 3), 1);
    assert_memory_equal(header, place_after(file_place, taken), 3);
    assert_int_equal(CdGetSector2((uint8_t *)buffer + taken * SECTOR, SECTOR / 4), 1);
    assert_int_equal(CdDataSync(0), 0);
    if (++taken == 10)
        CdControlF(CdlPause, NULL);
}

TEST(a_ready_callback_takes_each_sector_and_can_pause_the_drive) {
    CdReadyCallback(take_in_two_parts);
    CdDataCallback(count_copy);
    CdControl(CdlSetmode, &(u_char){CdlModeSpeed | CdlModeSize1}, NULL);
    CdControl(CdlReadN, (u_char *)&file_place, NULL);
    wait_ms(500);
    assert_int_equal(taken, 10);
    assert_int_equal(copies, 10);
    assert_file_data(buffer, 0, 10 * SECTOR);
    assert_true(CdReadyCallback(NULL) == take_in_two_parts);
}

TEST(a_file_is_read_by_name_whole_or_in_parts) {
    assert_int_equal(CdReadFile("\\DATA\\FILE.BIN;1", buffer, 0), FILE_SIZE);
    assert_int_equal(CdReadSync(0, NULL), 0);
    assert_file_data(buffer, 0, FILE_SIZE);
    assert_int_equal(CdReadFile("\\DATA\\FILE.BIN;1", buffer, 3 * SECTOR), 3 * SECTOR);
    CdReadSync(0, NULL);
    assert_int_equal(CdReadFile(NULL, buffer, SECTOR), SECTOR);
    CdReadSync(0, NULL);
    assert_file_data(buffer, 3 * SECTOR, SECTOR);
    assert_int_equal(CdReadFile("\\NONE;1", buffer, 0), 0);
}

TEST(a_read_that_is_broken_off_writes_no_more) {
    assert_int_equal(CdReadMode(1), 0);
    CdReadFile("\\DATA\\FILE.BIN;1", buffer, 0);
    while (CdReadSync(1, NULL) > FILE_SECTORS - 5)
        continue;
    CdReadBreak();
    wait_ms(500);
    assert_int_equal(CdReadSync(0, NULL), 0);
    assert_file_data(buffer, 0, 5 * SECTOR);
    assert_int_equal(bytes[5 * SECTOR], 0xee);
    assert_int_equal(CdReadMode(0), 1);
}

TEST(a_read_fails_past_the_end_in_an_audio_track_and_when_the_lid_opens) {
    CdlLOC toc[CdlMAXTOC];
    CdGetToc(toc);
    CdReadCallback(tell);
    for (int track = 0; track <= 2; track += 2) {
        CdControl(CdlSetloc, (u_char *)place_after(toc[track], 75), NULL);
        CdRead(1, buffer, 0);
        assert_int_equal(CdReadSync(0, NULL), -1);
    }
    CdReadFile("\\DATA\\FILE.BIN;1", buffer, 0);
    wait_ms(100);
    pp_disc_insert(NULL);
    assert_int_equal(CdReadSync(0, NULL), -1);
    assert_int_equal(told[CdlDiskError], 3);
}

TEST(a_load_brings_exactly_its_bytes_and_leaves_the_music_playing) {
    CdControl(CdlSetmode, &(u_char){CdlModeSpeed | CdlModeRT | CdlModeSF}, NULL);
    CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){1, 0, 0}, NULL);
    CdControl(CdlReadS, (u_char *)&music_place, NULL);
    assert_int_equal(pp_disc_load(&file_place, FILE_SIZE, buffer), 1);
    assert_int_equal(pp_disc_load_sync(1), FILE_SIZE);
    assert_int_equal(pp_disc_load_sync(0), 0);
    assert_file_data(buffer, 0, FILE_SIZE);
    assert_int_equal(bytes[FILE_SIZE], 0xee);
    wait_ms(300);
    assert_hears(channel_level(0), channel_level(0) / 2);
    assert_int_equal(pp_disc_load(place_after(file_place, 100000), 1, buffer), 0);
    assert_int_equal(pp_disc_load_sync(0), -1);
}

TEST(a_file_that_shrinks_under_the_game_is_a_disc_error) {
    assert_int_equal(truncate("file.bin", 10 * SECTOR), 0);
    CdReadFile("\\DATA\\FILE.BIN;1", buffer, 0);
    assert_int_equal(CdReadSync(0, NULL), -1);
    assert_file_data(buffer, 0, 10 * SECTOR);
    assert_int_equal(pp_disc_load(&file_place, FILE_SIZE, buffer), 1);
    assert_int_equal(pp_disc_load_sync(0), -1);
    make_disc(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DISC_TEST(a_file_is_found_with_its_name_and_size),
        DISC_TEST(a_read_goes_on_in_the_background_and_writes_only_its_sectors),
        DISC_TEST(sectors_come_75_or_150_a_second),
        DISC_TEST(sectors_of_2340_bytes_start_with_their_address_and_subheader),
        DISC_TEST(a_ready_callback_takes_each_sector_and_can_pause_the_drive),
        DISC_TEST(a_file_is_read_by_name_whole_or_in_parts),
        DISC_TEST(a_read_that_is_broken_off_writes_no_more),
        DISC_TEST(a_read_fails_past_the_end_in_an_audio_track_and_when_the_lid_opens),
        DISC_TEST(a_load_brings_exactly_its_bytes_and_leaves_the_music_playing),
        DISC_TEST(a_file_that_shrinks_under_the_game_is_a_disc_error),
    };
    return cmocka_run_group_tests(tests, make_disc, NULL);
}

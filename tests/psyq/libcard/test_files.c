#include "card_fixture.h"

#include <libapi.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "platform/platform.h"

static uint8_t data[3 * BLOCK];

// The names that a search finds, each followed by a space.
static const char *found_by(char *pattern) {
    static char names[15 * 21 + 1];
    size_t length = 0;
    names[0] = 0;
    struct DIRENTRY entry;
    for (bool more = firstfile(pattern, &entry) == &entry; more; more = nextfile(&entry) == &entry)
        length += (size_t)snprintf(names + length, sizeof names - length, "%.20s ", entry.name);
    return names;
}

static void assert_refused(long result, long failure, int number) {
    assert_int_equal(result, failure);
    assert_int_equal(_get_errno(), number);
}

TEST(a_save_is_one_raw_file_in_its_cards_folder) {
    make_save("bu00:BASLUS-12345678SLOT1", 2, 'a');
    make_save("bu10:B", 1, 'b');
    assert_int_equal(filling_of("bu00/BASLUS-12345678SLOT1", 2 * BLOCK), 'a');
    assert_int_equal(filling_of("bu10/B", BLOCK), 'b');

    struct DIRENTRY entry;
    assert_non_null(firstfile("bu00:*", &entry));
    assert_memory_equal(entry.name, "BASLUS-12345678SLOT1", 20);
    assert_int_equal(entry.size, 2 * BLOCK);
    assert_int_equal(entry.attr, 0x50);
    assert_int_equal(entry.head, 64);
    assert_null(nextfile(&entry));
}

TEST(reads_and_writes_follow_the_position_and_stop_at_the_end) {
    make_save("bu00:A", 1, 'a');
    int fd = open("bu00:A", O_RDWR);
    assert_int_equal(lseek(fd, 256, SEEK_SET), 256);
    assert_int_equal(write(fd, memset(data, 'x', 128), 128), 128);
    assert_int_equal(lseek(fd, -129, SEEK_CUR), 255);
    assert_int_equal(read(fd, data, 130), 130);
    assert_true(data[0] == 'a' && data[1] == 'x' && data[128] == 'x' && data[129] == 'a');

    assert_int_equal(lseek(fd, -128, SEEK_END), BLOCK - 128);
    assert_int_equal(write(fd, data, sizeof data), 128);
    assert_refused(read(fd, data, 128), -1, 0x16);
    assert_int_equal(_get_error(fd), 0x16);
    assert_refused(lseek(fd, -1, SEEK_SET), -1, 0x16);
    assert_refused(ioctl(fd, 0, NULL), -1, 0x16);
    close(fd);
    assert_refused(close(fd), -1, 0x09);
    assert_int_equal(_get_error(fd), -1);
    struct stat status;
    assert_true(stat("bu00/A", &status) == 0 && status.st_size == BLOCK);
}

TEST(an_asynchronous_transfer_ends_with_an_event) {
    close(open("bu00:A", O_CREAT | 2 << 16));
    int fd = open("bu00:A", O_WRONLY | O_NOWAIT);
    assert_int_equal(write(fd, memset(data, 'a', 2 * BLOCK), 2 * BLOCK), 0);
    assert_int_equal(_card_status(0), 4);
    assert_int_equal(await_event(SwCARD), EvSpIOE);
    assert_int_equal(_card_status(0), 1);

    lseek(fd, BLOCK, SEEK_SET);
    assert_int_equal(read(fd, memset(data, 0, BLOCK), 0x2B8), 0);
    assert_int_equal(await_event(SwCARD), EvSpIOE);
    assert_true(data[0x2B7] == 'a' && data[0x2B8] == 0);
    assert_int_equal(await_event(SwCARD), 0);
    close(fd);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'a');
}

TEST(failures_have_the_bioss_numbers) {
    make_save("bu00:A", 14, 'a');
    assert_refused(open("bu00:B", FREAD), -1, 0x02);
    assert_refused(open("bu00:A", FCREAT | 1 << 16), -1, 0x11);
    assert_refused(open("bu00:B", FCREAT | 2 << 16), -1, 0x1C);
    assert_refused(open("bu00:B", FCREAT), -1, 0x16);
    assert_refused(open("bu01:A", FREAD), -1, 0x10);
    assert_refused(rename("bu00:A", "bu10:A"), 0, 0x12);
    assert_refused(open("sio:", FREAD), -1, 0x13);
    assert_refused(erase("bu99999999999:A"), 0, 0x10);
    int fds[14];
    for (int i = 0; i < 14; i++)
        fds[i] = open("bu00:A", FREAD);
    assert_refused(open("bu00:A", FREAD), -1, 0x18);
    for (int i = 0; i < 14; i++)
        assert_int_equal(close(fds[i]), fds[i]);
    assert_int_equal(filling_of("bu00/A", 14 * BLOCK), 'a');
}

TEST(patterns_match_as_the_bioss_do) {
    make_save("bu00:FILE2", 1, 2);
    make_save("bu00:FILE", 1, 1);
    make_save("bu00:OTHER", 1, 3);
    assert_string_equal(found_by("bu00:"), "FILE FILE2 OTHER ");
    assert_string_equal(found_by("bu00:F*ignored"), "FILE FILE2 ");
    assert_string_equal(found_by("bu00:FILE"), "FILE ");
    assert_string_equal(found_by("bu00:FILE?.DAT"), "FILE ");
    assert_string_equal(found_by("bu00:?????"), "FILE FILE2 OTHER ");
    assert_string_equal(found_by("bu10:*"), "");
    assert_int_equal(erase("bu00:O????"), 1);
    assert_string_equal(found_by("bu00:*"), "FILE FILE2 ");
}

TEST(saves_are_erased_restored_renamed_and_formatted_away) {
    make_save("bu00:A", 1, 'a');
    make_save("bu00:B", 1, 'b');
    assert_true(delete ("bu00:A") && !erase("bu00:A") && undelete("bu00:A"));
    assert_refused(rename("bu00:A", "bu00:B"), 0, 0x11);
    assert_true(erase("bu00:B") && rename("bu00:A", "bu00:B"));
    wait_seconds(2);
    assert_string_equal(found_by("bu00:*"), "B ");
    assert_int_equal(filling_of("bu00/B", BLOCK), 'a');

    put_file("bu00/a name too long for a save.txt", 'n', 2);
    assert_int_equal(format("bu00:"), 1);
    wait_seconds(2);
    assert_int_equal(filling_of("bu00/B", BLOCK), NO_FILE);
    assert_int_equal(undelete("bu00:B"), 0);
    assert_int_equal(filling_of("bu00/a name too long for a save.txt", 2), 'n');
}

TEST(any_name_stays_inside_the_folder_and_comes_back) {
    static const char *const names[] = {"..", "../OUT", "A%2FB", "A/B", "C:\\\"|", "\x01\xE9 ."};
    for (size_t i = 0; i < PP_COUNT(names); i++) {
        char path[32];
        snprintf(path, sizeof path, "bu00:%s", names[i]);
        make_save(path, 1, (int)i);
    }
    assert_string_equal(found_by("bu00:*"), "\x01\xE9 . .. ../OUT A%2FB A/B C:\\\"| ");
    assert_int_equal(filling_of("bu00/%2E.%2FOUT", BLOCK), 1);
    assert_int_equal(filling_of("bu00/A%252FB", BLOCK), 2);
    assert_int_equal(filling_of("OUT", BLOCK), NO_FILE);
}

TEST(what_psyz_left_in_the_folder_opens) {
    mkdir("bu00", 0777);
    put_file("bu00/BASLUS-12345678SLOT", 's', 300); // its name cut, and only what was written
    put_file("bu00/EMPTY", 0, 0);
    put_file("bu00/A:B", 'c', BLOCK);
    pp_error error;
    assert_ok(pp_file_write("bu00/THREE", "SC\x11\x03", 4, &error), &error);

    assert_string_equal(found_by("bu00:*"), "A:B BASLUS-12345678SLOT THREE ");
    assert_string_equal(found_by("bu00:BASLUS-12345678SLOT1"), "BASLUS-12345678SLOT1 ");
    struct DIRENTRY entry;
    assert_int_equal(firstfile("bu00:THREE", &entry)->size, 3 * BLOCK);

    int fd = open("bu00:BASLUS-12345678SLOT1", O_RDWR);
    assert_int_equal(read(fd, memset(data, 1, BLOCK), BLOCK), BLOCK);
    assert_true(data[299] == 's' && data[300] == 0 && data[BLOCK - 1] == 0);
    lseek(fd, 0, SEEK_SET);
    write(fd, memset(data, 'n', BLOCK), BLOCK);
    close(fd);
    assert_int_equal(filling_of("bu00/BASLUS-12345678SLOT", BLOCK), 'n');
    make_save("bu00:EMPTY", 1, 'e');
}

TEST(a_folder_past_fifteen_blocks_lists_what_fits_and_opens_all) {
    mkdir("bu00", 0777);
    for (int i = 'T'; i >= 'A'; i--)
        put_file((char[]){'b', 'u', '0', '0', '/', (char)i, 0}, i, BLOCK);
    assert_string_equal(found_by("bu00:*"), "A B C D E F G H I J K L M N O ");
    assert_refused(open("bu00:Z", FCREAT | 1 << 16), -1, 0x1C);
    int fd = open("bu00:T", FREAD);
    assert_true(read(fd, data, 128) == 128 && data[0] == 'T');
    close(fd);
}

TEST(a_full_disk_is_told_by_the_event_and_spares_the_old_save) {
    make_save("bu00:A", 2, 'o');
    fill_the_disk(true);
    int fd = open("bu00:A", FWRITE | FASYNC);
    write(fd, memset(data, 'n', 2 * BLOCK), 2 * BLOCK);
    fill_the_disk(false);
    assert_int_equal(await_event(SwCARD), EvSpERROR);
    close(fd);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'o');
}

TEST(the_rest_of_a_save_is_refused_once_the_disk_has_lost_a_piece) {
    make_save("bu00:A", 2, 'o');
    int fd = open("bu00:A", FWRITE);
    fill_the_disk(true);
    assert_int_equal(write(fd, memset(data, 'n', BLOCK), BLOCK), -1);
    fill_the_disk(false);
    wait_seconds(2);
    lseek(fd, BLOCK, SEEK_SET);
    assert_int_equal(write(fd, data, BLOCK), -1);
    assert_int_equal(close(fd), -1);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'o');

    fd = open("bu00:A", FWRITE);
    assert_int_equal(write(fd, data, BLOCK) + write(fd, data, BLOCK), 2 * BLOCK);
    close(fd);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'n');
}

typedef enum ending { POWER_CUT, WINDOW_CLOSED, GAME_EXITS } ending;

#ifdef _WIN32
#define filling_after(steps, how) (skip(), 0) // there is no fork
#else
static void step(int *steps_left, ending how) {
    if ((*steps_left)-- > 0)
        return;
    if (how == POWER_CUT)
        _exit(0);
    if (how == WINDOW_CLOSED)
        pp_platform_quit(0);
    exit(0);
}

// In another process, saves afresh as many games do, and ends after so many steps.
static int filling_after(int steps, ending how) {
    empty_the_cards(NULL);
    make_save("bu00:A", 2, 'o');
    fflush(NULL);
    if (fork() == 0) {
        erase("bu00:A");
        step(&steps, how);
        close(open("bu00:A", FCREAT | 2 << 16));
        step(&steps, how);
        int fd = open("bu00:A", FWRITE);
        write(fd, memset(data, 'n', BLOCK), BLOCK);
        wait_seconds(2);
        step(&steps, how);
        write(fd, data, BLOCK);
        step(&steps, how);
        close(fd);
        step(&steps, how);
    }
    int status;
    assert_true(wait(&status) > 0 && status == 0);
    if (how != GAME_EXITS)
        assert_string_equal(found_by("bu00:*"), "A ");
    return filling_of("bu00/A", 2 * BLOCK);
}
#endif

TEST(an_interrupted_save_leaves_the_old_one_until_it_is_closed) {
    for (int steps = 0; steps < 5; steps++) {
        assert_int_equal(filling_after(steps, POWER_CUT), steps < 4 ? 'o' : 'n');
        assert_int_equal(filling_after(steps, WINDOW_CLOSED), steps < 4 ? 'o' : 'n');
    }
}

TEST(a_game_that_ends_itself_keeps_all_but_a_half_written_save) {
    static const int expected[] = {NO_FILE, 0, 'o', 'n', 'n'};
    for (int steps = 0; steps < 5; steps++)
        assert_int_equal(filling_after(steps, GAME_EXITS), expected[steps]);
}

TEST(other_paths_and_descriptors_are_the_hosts) {
    int fd = open("host", O_RDWR | O_CREAT | O_TRUNC, 0640);
    assert_int_equal(write(fd, "hhh", 3), 3);
    assert_int_equal(lseek(fd, -1, SEEK_END), 2);
    assert_int_equal(read(fd, data, 9), 1);
    assert_int_equal(close(fd), 0);
    assert_int_equal(rename("host", "moved"), 0);
    assert_int_equal(filling_of("moved", 3), 'h');
    assert_int_equal(rename("host", "moved"), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(a_save_is_one_raw_file_in_its_cards_folder),
        CARD_TEST(reads_and_writes_follow_the_position_and_stop_at_the_end),
        CARD_TEST(an_asynchronous_transfer_ends_with_an_event),
        CARD_TEST(failures_have_the_bioss_numbers),
        CARD_TEST(patterns_match_as_the_bioss_do),
        CARD_TEST(saves_are_erased_restored_renamed_and_formatted_away),
        CARD_TEST(any_name_stays_inside_the_folder_and_comes_back),
        CARD_TEST(what_psyz_left_in_the_folder_opens),
        CARD_TEST(a_folder_past_fifteen_blocks_lists_what_fits_and_opens_all),
        CARD_TEST(a_full_disk_is_told_by_the_event_and_spares_the_old_save),
        CARD_TEST(the_rest_of_a_save_is_refused_once_the_disk_has_lost_a_piece),
        CARD_TEST(an_interrupted_save_leaves_the_old_one_until_it_is_closed),
        CARD_TEST(a_game_that_ends_itself_keeps_all_but_a_half_written_save),
        CARD_TEST(other_paths_and_descriptors_are_the_hosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

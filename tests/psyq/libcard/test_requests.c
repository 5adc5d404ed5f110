// libcard's requests and libmcrd's commands. The program is also built as a game is, with no large
// files, so that <romio.h> changes only the linker's names.
#undef _FILE_OFFSET_BITS
#include "card_fixture.h"

#include <libapi.h>
#include <libmcrd.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "psyq/libcard/cards.h"

static unsigned char sector[128];
static unsigned long words[2 * BLOCK / sizeof(unsigned long)];

static long answer_to(long request, unsigned long source) {
    assert_int_equal(request, 1);
    return await_event(source);
}

TEST(a_card_is_new_until_it_is_acknowledged) {
    pp_card_at(0)->is_new = true;
    assert_int_equal(answer_to(_card_info(0), SwCARD), EvSpNEW);
    assert_int_equal(answer_to(_card_read(0, 0, sector), HwCARD), EvSpNEW);
    _new_card();
    assert_int_equal(answer_to(_card_read(0, 0, sector), HwCARD), EvSpIOE);
    assert_int_equal(answer_to(_card_load(0), SwCARD), EvSpNEW);
    assert_int_equal(answer_to(_card_clear(0), HwCARD), EvSpIOE);
    assert_int_equal(answer_to(_card_info(0), SwCARD), EvSpIOE);
    assert_int_equal(answer_to(_card_load(0), SwCARD), EvSpIOE);
}

TEST(a_port_takes_one_request_at_a_time) {
    assert_int_equal(_card_info(0x10), 1);
    assert_int_equal(_card_status(1), 0x08);
    assert_int_equal(_card_load(0x10), 0);
    assert_int_equal(_card_wait(1), 0x01);
    assert_int_equal(_card_chan(), 0x10);
    assert_int_equal(_card_info(0x20), 0);
    assert_int_equal(_card_read(0, 1024, sector), 0);
    assert_int_equal(_card_write(0, -1, sector), 0);
}

TEST(a_multitaps_card_is_there_if_its_folder_is) {
    rmdir("bu02");
    assert_int_equal(answer_to(_card_info(0x02), SwCARD), EvSpTIMOUT);
    assert_int_equal(_card_status(0), 0x11);
    mkdir("bu02", 0777);
    assert_int_equal(answer_to(_card_info(0x02), SwCARD), EvSpNEW);
}

TEST(nothing_is_answered_while_the_driver_is_stopped) {
    StopCARD();
    assert_int_equal(answer_to(_card_info(0), SwCARD), 0);
    StartCARD();
    assert_int_equal(await_event(SwCARD), EvSpIOE);
}

TEST(sectors_show_the_directory_and_the_saves) {
    make_save("bu00:A", 2, 'a');
    answer_to(_card_read(0, 0, sector), HwCARD);
    assert_true(sector[0] == 'M' && sector[1] == 'C' && sector[127] == 0x0E);
    answer_to(_card_read(0, 1, sector), HwCARD);
    assert_memory_equal(sector, "\x51\0\0\0\0\x40\0\0\1\0A", 12);
    answer_to(_card_read(0, 191, sector), HwCARD);
    assert_int_equal(sector[127], 'a');
}

TEST(written_sectors_reach_the_saves) {
    make_save("bu00:A", 1, 'a');
    make_save("bu00:B", 1, 'b');
    for (int i = 64; i < 128; i++)
        answer_to(_card_write(0, i, memset(sector, 'n', 128)), HwCARD);
    answer_to(_card_read(0, 2, sector), HwCARD);
    sector[0] = 0xA1;
    answer_to(_card_write(0, 2, sector), HwCARD);
    assert_int_equal(filling_of("bu00/A", BLOCK), 'a');
    wait_seconds(2);
    assert_int_equal(filling_of("bu00/A", BLOCK), 'n');
    assert_int_equal(filling_of("bu00/B", BLOCK), NO_FILE);
}

TEST(an_unformatted_card_keeps_its_folder_until_it_is_formatted) {
    make_save("bu00:A", 1, 'a');
    answer_to(_card_write(0, 0, memset(sector, 0xFF, 128)), HwCARD);
    assert_int_equal(answer_to(_card_load(0), SwCARD), EvSpNEW);
    assert_int_equal(open("bu00:A", FREAD), -1);
    wait_seconds(2);
    assert_int_equal(filling_of("bu00/A", BLOCK), 'a');

    assert_int_equal(_card_auto(1), 0);
    assert_int_equal(answer_to(_card_load(0), SwCARD), EvSpIOE);
    make_save("bu00:B", 15, 'b');
    assert_int_equal(_card_format(0), 1);
    StopCARD();
    assert_int_equal(filling_of("bu00/A", BLOCK), NO_FILE);
    assert_int_equal(filling_of("bu00/B", 15 * BLOCK), NO_FILE);
}

typedef struct stream {
    int (*read)(int count);
    int close;
} stream;

static int twice(int count) {
    return 2 * count;
}

TEST(members_named_like_the_calls_keep_their_names) {
#if defined(read) && defined(__GLIBC__) && !(__USE_FORTIFY_LEVEL > 0)
    fail_msg("read is a macro");
#endif
    stream in = {.read = twice, .close = 1};
    assert_int_equal(in.read(in.close), 2);
    make_save("bu00:A", 1, 'a');
    int fd = open("bu00:A", O_RDONLY);
    assert_true(read(fd, sector, 128) == 128 && sector[0] == 'a');
    close(fd);
}

static long result_of(long accepted, long expected_command) {
    long command = 0, result = -1;
    assert_int_equal(accepted, 1);
    assert_int_equal(MemCardSync(1, &command, &result), 0);
    assert_int_equal(MemCardSync(0, &command, &result), 1);
    assert_int_equal(command, expected_command);
    assert_int_equal(MemCardSync(1, NULL, NULL), -1);
    return result;
}

TEST(libmcrd_tells_absent_new_and_unformatted_cards) {
    MemCardInit(1);
    MemCardStart();
    assert_int_equal(result_of(MemCardExist(0x00), McFuncExist), McErrNone);
    assert_int_equal(result_of(MemCardAccept(0x11), McFuncAccept), McErrCardNotExist);
    pp_card_at(0)->is_new = true;
    assert_int_equal(result_of(MemCardExist(0), McFuncExist), McErrNewCard);
    assert_int_equal(result_of(MemCardAccept(0), McFuncAccept), McErrNewCard);
    assert_int_equal(result_of(MemCardAccept(0), McFuncAccept), McErrNone);
    assert_int_equal(MemCardUnformat(0), 1);
    assert_int_equal(result_of(MemCardAccept(0), McFuncAccept), McErrNotFormat);
    assert_int_equal(MemCardCreateFile(0, "A", 1), McErrNotFormat);
    assert_int_equal(MemCardFormat(0), McErrNone);
    assert_int_equal(MemCardCreateFile(0, "A", 1), McErrNone);
    MemCardEnd();
    assert_int_equal(filling_of("bu00/A", BLOCK), 0);
}

TEST(libmcrd_keeps_files) {
    assert_int_equal(MemCardCreateFile(0, "A", 2), McErrNone);
    assert_int_equal(MemCardCreateFile(0, "A", 2), McErrAlreadyExist);
    assert_int_equal(MemCardCreateFile(0, "B", 14), McErrBlockFull);
    assert_int_equal(MemCardCreateFile(0, "B", 1), McErrNone);
    memset(words, 'a', sizeof words);
    assert_int_equal(result_of(MemCardWriteFile(0, "A", words, 0, 2 * BLOCK), McFuncWriteFile), 0);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'a');
    assert_int_equal(result_of(MemCardReadFile(0, "C", words, 0, 128), McFuncReadFile),
                     McErrFileNotExist);
    assert_int_equal(MemCardReadFile(0, "A", words, 0, 100), 0);

    assert_int_equal(MemCardOpen(0, "B", O_WRONLY), McErrNone);
    assert_int_equal(MemCardOpen(0, "A", O_RDONLY), -1);
    assert_int_equal(result_of(MemCardWriteData(words, 128, 128), McFuncWriteData), McErrNone);
    assert_int_equal(result_of(MemCardReadData(words, 0, 256), McFuncReadData), McErrNone);
    assert_memory_equal((char *)words + 127, "\0a", 2);
    MemCardClose();
    assert_int_equal(MemCardReadData(words, 0, 128), 0);

    struct DIRENTRY entries[2];
    long found = 0;
    assert_int_equal(MemCardGetDirentry(0, "*", entries, &found, 1, 2), McErrNone);
    assert_true(found == 1 && strcmp(entries[0].name, "B") == 0 && entries[0].size == BLOCK);
    assert_int_equal(MemCardDeleteFile(0, "B"), McErrNone);
    assert_int_equal(MemCardDeleteFile(0, "B"), McErrFileNotExist);
}

TEST(libmcrds_pieces_of_a_save_reach_the_folder_together) {
    make_save("bu00:A", 2, 'o');
    memset(words, 'n', BLOCK);
    for (long offset = 0; offset < 2 * BLOCK; offset += BLOCK) {
        result_of(MemCardWriteFile(0, "A", words, offset, BLOCK), McFuncWriteFile);
        assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'o');
    }
    MemCardStop();
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'n');
}

TEST(libmcrds_pieces_are_refused_after_a_lost_one_until_the_card_has_rested) {
    make_save("bu00:A", 2, 'o');
    memset(words, 'n', BLOCK);
    for (long offset = 0; offset < 2 * BLOCK; offset += BLOCK) {
        fill_the_disk(offset == 0);
        assert_int_equal(result_of(MemCardWriteFile(0, "A", words, offset, BLOCK), McFuncWriteFile),
                         McErrCardInvalid);
    }
    wait_seconds(2);
    assert_int_equal(filling_of("bu00/A", 2 * BLOCK), 'o');
    assert_int_equal(result_of(MemCardWriteFile(0, "A", words, 0, BLOCK), McFuncWriteFile),
                     McErrNone);
}

static unsigned long heard;

static void hear(unsigned long command, unsigned long result) {
    heard = heard * 100 + command * 10 + result;
}

TEST(libmcrds_callback_comes_once_and_waits_for_a_critical_section) {
    assert_null(MemCardCallback(hear));
    EnterCriticalSection();
    assert_int_equal(MemCardAccept(0x03), 1);
    assert_int_equal(MemCardExist(0), 0);
    assert_int_equal(MemCardFormat(0), -1);
    wait_seconds(1);
    assert_int_equal(heard, 0);
    ExitCriticalSection();
    wait_seconds(1);
    assert_int_equal(heard, McFuncAccept * 10 + McErrCardNotExist);
    assert_true(MemCardCallback(NULL) == hear);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CARD_TEST(a_card_is_new_until_it_is_acknowledged),
        CARD_TEST(a_port_takes_one_request_at_a_time),
        CARD_TEST(a_multitaps_card_is_there_if_its_folder_is),
        CARD_TEST(nothing_is_answered_while_the_driver_is_stopped),
        CARD_TEST(sectors_show_the_directory_and_the_saves),
        CARD_TEST(written_sectors_reach_the_saves),
        CARD_TEST(an_unformatted_card_keeps_its_folder_until_it_is_formatted),
        CARD_TEST(members_named_like_the_calls_keep_their_names),
        CARD_TEST(libmcrd_tells_absent_new_and_unformatted_cards),
        CARD_TEST(libmcrd_keeps_files),
        CARD_TEST(libmcrds_pieces_of_a_save_reach_the_folder_together),
        CARD_TEST(libmcrds_pieces_are_refused_after_a_lost_one_until_the_card_has_rested),
        CARD_TEST(libmcrds_callback_comes_once_and_waits_for_a_critical_section),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// psyz's calls for pads, files and the log.
#include <libapi.h>
#include <libetc.h>
#include <psyz.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "support/apart.h"

static u_long seen_by_the_game;

static void press_start(void) {
    static const char frame[PSYZ_PAD_BUF_LEN] = {0, PSYZ_CTRL_DIGITAL_PAD, ~0x08, ~0};
    Psyz_PadsSet(0, frame, sizeof frame);
}

static void look_at_the_pad(void) {
    seen_by_the_game = PadRead(0);
}

TEST(the_hook_sets_the_pad_ahead_of_the_games_callback_and_until_the_next_blank) {
    PadInit(0);
    VSyncCallback(look_at_the_pad);
    assert_null(Psyz_SetVSyncCb(press_start));
    Psyz_VideoVSync(0);
    assert_int_equal(seen_by_the_game, PADstart);
    assert_int_equal(PadRead(0), PADstart);
    assert_true(Psyz_SetVSyncCb(NULL) == press_start);
    VSync(0);
    assert_int_equal(PadRead(0), 0);
    assert_false(Psyz_QuitRequested());
}

TEST(a_port_has_the_kind_of_pad_that_is_asked_for) {
    char frame[PSYZ_PAD_BUF_LEN];
    assert_int_equal(Psyz_PadsSetKind(0, 0, PSYZ_CTRL_ANALOG_PAD), PSYZ_CTRL_DIGITAL_PAD);
    assert_int_equal(Psyz_PadsSetKind(0, 0, PSYZ_CTRL_MOUSE), PSYZ_CTRL_ERROR);
    assert_int_equal(Psyz_PadsSetKind(2, 0, PSYZ_CTRL_DIGITAL_PAD), PSYZ_CTRL_ERROR);
    assert_int_equal(Psyz_PadsSetKind(0, 0, PSYZ_CTRL_QUERY_KIND), PSYZ_CTRL_ANALOG_PAD);
    VSync(0);
    Psyz_PadsGet(0, frame, sizeof frame);
    assert_memory_equal(frame, "\0\x73\xFF\xFF\x80\x80\x80\x80", 8);
}

TEST(the_hosts_files_take_sonys_flags) {
    char text[8] = "";
    int fd = open("notes.txt", FWRITE | FCREAT);
    assert_int_equal(write(fd, "abcdef", 6), 6);
    assert_int_equal(close(fd), 0);
    fd = open("notes.txt", FREAD);
    assert_int_equal(lseek(fd, 4, SEEK_SET), 4);
    assert_int_equal(read(fd, text, sizeof text), 2);
    assert_int_equal(write(fd, text, 1), -1);
    assert_string_equal(text, "ef");
    assert_int_equal(close(fd), 0);
    assert_int_equal(close(fd), -1);
}

static int redirect(char *adjusted, const char *path, int size) {
    if (strncmp(path, "bu00:", 5) == 0)
        return snprintf(adjusted, (size_t)size, "profile");
    return strncmp(path, "sim:", 4) == 0 ? snprintf(adjusted, (size_t)size, "%s", path + 4) : -1;
}

TEST(a_games_callback_chooses_where_cards_and_files_are) {
    char path[64];
    struct stat status;
    remove("profile/SAVE");
    Psyz_AdjustPathCB(redirect);
    close(open("bu00:SAVE", FCREAT | 1 << 16));
    int fd = open("bu00:SAVE", FWRITE);
    assert_int_equal(write(fd, "SC", 2), 2);
    assert_int_equal(ioctl(fd, 0, 0), -1);
    close(fd);
    assert_true(stat("profile/SAVE", &status) == 0 && status.st_size == 8192);
    Psyz_AdjustPath(path, "bu00:SAVE", sizeof path);
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(close(open("sim:profile/SAVE", FREAD)), 0);
    Psyz_AdjustPath(path, "other", sizeof path);
    assert_string_equal(path, "other");
}

TEST(paths_are_joined_with_one_separator_if_they_fit) {
    char path[8] = "a";
    assert_string_equal(Psyz_JoinPath(path, "/b/", sizeof path), "a/b/");
    assert_null(Psyz_JoinPath(path, "cdef", sizeof path));
    assert_string_equal(Psyz_JoinPath(path, "cde", sizeof path), "a/b/cde");
}

static void log_at_each_level(void) {
    for (int i = 0; i < 2; i++)
        LOG_ONCE("turn %d", i);
    psyz_logLevel = LOG_LEVEL_W;
    INFOF("%s", NAMEOF(room));
    WARNF("%s", NAMEOF(room));
    assert_int_equal(Psyz_DebugServer(0), -1);
    Psyz_DebugServerStop();
}

TEST(the_log_keeps_to_its_level) {
    assert_says_once(log_at_each_level, 0, "[log_at_each_level] turn");
    assert_says_once(log_at_each_level, 0, "[log_at_each_level] room");
    assert_says_once(log_at_each_level, 0, "[W][");
    assert_says_once(log_at_each_level, 0, "Psyz_DebugServer: not supported");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_hook_sets_the_pad_ahead_of_the_games_callback_and_until_the_next_blank),
        cmocka_unit_test(a_port_has_the_kind_of_pad_that_is_asked_for),
        cmocka_unit_test(the_hosts_files_take_sonys_flags),
        cmocka_unit_test(a_games_callback_chooses_where_cards_and_files_are),
        cmocka_unit_test(paths_are_joined_with_one_separator_if_they_fit),
        cmocka_unit_test(the_log_keeps_to_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

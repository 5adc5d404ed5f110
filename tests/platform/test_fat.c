// Replacing a file where `rename` refuses a name that is taken, with the power cut at each step.
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/fat.h"
#include "support/test.h"

static int moves_left;

// After the power has gone, nothing more reaches the card.
static int move(const char *from, const char *to) {
    errno = moves_left-- <= 0 ? EIO : access(to, F_OK) == 0 ? EEXIST : 0;
    return errno ? -1 : rename(from, to);
}

static void put(const char *path, const char *text) {
    pp_error error;
    assert_ok(pp_file_write(path, text, 3, &error), &error);
}

static void assert_holds(const char *path, const char *text) {
    pp_bytes bytes = test_read_file(path);
    assert_string_equal((char *)bytes.data, text);
    free(bytes.data);
}

TEST(a_file_is_old_or_new_wherever_the_power_fails) {
    static const char *const expected[] = {"old", "old", "new", "new"};
    mkdir("saves", 0777);
    mkdir("saves/bu00", 0777);
    for (size_t cut = 0; cut < PP_COUNT(expected); cut++) {
        put("saves/bu00/GAME", "old");
        put("saves/bu00/draft", "new");
        moves_left = (int)cut;
        assert_int_equal(pp_fat_rename("saves/bu00/draft", "saves/bu00/GAME", move),
                         cut < 3 ? -1 : 0);
        moves_left = 99;
        pp_fat_recover("saves", move);
        assert_holds("saves/bu00/GAME", expected[cut]);
    }
}

// The name is the one that cards already hold.
TEST(a_whole_new_file_beside_the_old_one_takes_its_place) {
    put("GAME", "old");
    put("GAME.whole~", "new");
    moves_left = 99;
    pp_fat_recover(".", move);
    assert_holds("GAME", "new");
    assert_int_not_equal(access("GAME.whole~", F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_old_or_new_wherever_the_power_fails),
        cmocka_unit_test(a_whole_new_file_beside_the_old_one_takes_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

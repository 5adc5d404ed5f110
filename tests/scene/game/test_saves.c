// Saved games: their layout, damage to them, cuts while they are written, and New Game+.
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "formats/pack/saved.h"
#include "rig.h"

enum { SIZE = sizeof(pp_saved_header) + sizeof(pp_progress) };

static const pp_progress older = {.stage = 2, .health = 0.5F, .items[3] = 1},
                         newer = {.stage = 3, .health = 1, .killed.words[511] = 9};
static pp_progress read_back;
static const pp_shelf shelf = {"shelf"};

TEST(the_fields_are_where_the_manual_says) {
    const size_t at[] = {offsetof(pp_progress, feet),         offsetof(pp_progress, difficulty),
                         offsetof(pp_progress, health),       offsetof(pp_progress, has_companion),
                         offsetof(pp_progress, mapped_world), offsetof(pp_progress, counters),
                         offsetof(pp_progress, items),        offsetof(pp_progress, rounds),
                         offsetof(pp_progress, flags),        offsetof(pp_progress, killed)};
    assert_memory_equal(at, ((size_t[]){4, 20, 36, 44, 56, 72, 328, 840, 1352, 3400}), sizeof at);
}

TEST(a_file_that_is_cut_or_changed_at_any_byte_is_refused) {
    uint8_t file[SIZE];
    pp_error error;
    pp_saved_wrap(file, "PPSG", &newer, sizeof newer);
    for (size_t at = 0; at < SIZE; at++) {
        assert_false(pp_saved_unwrap(file, at, "PPSG", &read_back, sizeof read_back, &error));
        file[at] ^= 1 << at % 8;
        assert_false(pp_saved_unwrap(file, SIZE, "PPSG", &read_back, sizeof read_back, &error));
        file[at] ^= 1 << at % 8;
    }
    assert_ok(pp_saved_unwrap(file, SIZE, "PPSG", &read_back, sizeof read_back, &error), &error);
    assert_memory_equal(&read_back, &newer, sizeof newer);
}

// The system refuses each file's bytes past the limit.
TEST(a_write_that_stops_at_any_byte_leaves_the_older_game) {
    struct rlimit limit;
    pp_error error;
    assert_ok(pp_shelf_write_game(&shelf, 0, &older, &error), &error);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    for (rlim_t cut = 0; cut <= SIZE; cut++) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){cut, limit.rlim_max});
        bool written = pp_shelf_write_game(&shelf, 0, &newer, &error);
        setrlimit(RLIMIT_FSIZE, &limit);
        assert_int_equal(written, cut == SIZE);
        assert_int_equal(pp_shelf_read_game(&shelf, 0, &read_back, &error), PP_FOUND);
        assert_memory_equal(&read_back, written ? &newer : &older, sizeof read_back);
    }
}

TEST(a_record_may_gain_fields_and_a_version_may_shut_readers_out) {
    uint8_t file[64];
    uint32_t fields[3] = {9, 9, 9};
    pp_error error;
    size_t size = pp_saved_wrap(file, "TEST", (uint32_t[]){1, 2}, 8);
    assert_ok(pp_saved_unwrap(file, size, "TEST", fields, 4, &error), &error);
    assert_memory_equal(fields, ((uint32_t[]){1, 9, 9}), sizeof fields);
    assert_ok(pp_saved_unwrap(file, size, "TEST", fields, 12, &error), &error);
    assert_memory_equal(fields, ((uint32_t[]){1, 2, 0}), sizeof fields);
    file[offsetof(pp_saved_header, needs_version)] = PP_SAVED_VERSION + 1;
    memcpy(file + 4, &(uint32_t){pp_pack_checksum(file + 8, size - 8)}, 4);
    assert_fails_with(pp_saved_unwrap(file, size, "TEST", fields, 12, &error), &error, "newer");
}

TEST(a_value_out_of_range_is_refused_by_the_files_name) {
    const pp_progress wrong[] = {{.health = 1, .difficulty = 4},
                                 {.health = 1, .weapon = 256},
                                 {.health = NAN},
                                 {.health = 1, .feet.z = INFINITY},
                                 {.health = 1, .counters[63] = NAN}};
    for (size_t i = 0; i < PP_COUNT(wrong); i++) {
        pp_error error;
        assert_ok(pp_shelf_write_game(&shelf, 1, &wrong[i], &error), &error);
        assert_fails_with(pp_shelf_read_game(&shelf, 1, &read_back, &error) != PP_UNREADABLE,
                          &error, "shelf/2.save: it holds");
    }
}

TEST(a_saved_game_is_replaced_only_with_consent) {
    pp_error error;
    assert_ok(pp_shelf_write_game(&engine.shelf, 0, &older, &error), &error);
    pp_menu_open(&engine, &pp_save_screen);
    for (int agrees = 0; agrees < 2; agrees++) {
        tap(PP_BUTTON_CROSS);
        tap(agrees ? PP_BUTTON_LEFT : 0);
        tap(PP_BUTTON_CROSS);
        pp_shelf_read_game(&engine.shelf, 0, &read_back, &error);
        assert_int_equal(read_back.stage, agrees ? TOWN : older.stage);
    }
}

static bool end_at_once(pp_game *game) {
    pp_game_end(game, (int)pp_game_count(game, PP_GAMES_FINISHED) + 1);
    return true;
}

TEST(new_game_plus_keeps_what_the_story_says_and_nothing_else) {
    pp_game_give(&engine, REVOLVER, 1);
    for (int game = 1; game <= 2; game++) {
        pp_game_give(&engine, KEY, 1);
        pp_game_set_flag(&engine, MET_WREN, true);
        pp_game_start(&engine, end_at_once);
        play(0, 90);
        tap(PP_BUTTON_CROSS);
        tap(PP_BUTTON_DOWN);
        tap(PP_BUTTON_CROSS);
        assert_true(pp_engine_weapon(&engine) && !pp_game_has(&engine, KEY) &&
                    !pp_game_flag(&engine, MET_WREN));
        assert_near(pp_game_count(&engine, PP_GAMES_FINISHED), game, 0);
    }
    assert_int_equal(engine.progress.endings, 2 + 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fields_are_where_the_manual_says),
        cmocka_unit_test(a_file_that_is_cut_or_changed_at_any_byte_is_refused),
        cmocka_unit_test(a_write_that_stops_at_any_byte_leaves_the_older_game),
        cmocka_unit_test(a_record_may_gain_fields_and_a_version_may_shut_readers_out),
        cmocka_unit_test(a_value_out_of_range_is_refused_by_the_files_name),
        GAME_TEST(a_saved_game_is_replaced_only_with_consent),
        GAME_TEST(new_game_plus_keeps_what_the_story_says_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <stdlib.h>
#include <string.h>

#include "formats/hashes.h"
#include "formats/script.h"
#include "support/test.h"

static pp_error error;

static pp_script parse(const char *text) {
    pp_script script;
    assert_ok(pp_script_parse(&script, text, strlen(text), &error), &error);
    return script;
}

static void assert_same_pad(pp_pad a, pp_pad b) {
    assert_int_equal(a.connected, b.connected);
    assert_int_equal(a.buttons, b.buttons);
    assert_memory_equal(&a.left, &b.left, sizeof a.left);
    assert_memory_equal(&a.right, &b.right, sizeof a.right);
}

TEST(an_event_holds_from_its_frame_until_the_next) {
    pp_script script = parse("120 press right cross\n150 release cross\n150 stick left 0 255\n"
                             "160 pad2 press start\n170 pad2 disconnect\n170 release all\n"
                             "200 quit\n");
    pp_script_step step = pp_script_play(&script, 119);
    assert_same_pad(step.pads[0], (pp_pad){true, 0, {128, 128}, {128, 128}});
    assert_false(step.pads[1].connected);
    assert_int_equal(pp_script_play(&script, 120).pads[0].buttons, 0x4020);
    assert_int_equal(pp_script_play(&script, 149).pads[0].buttons, 0x4020);
    assert_same_pad(pp_script_play(&script, 150).pads[0],
                    (pp_pad){true, 0x0020, {0, 255}, {128, 128}});
    assert_same_pad(pp_script_play(&script, 160).pads[1],
                    (pp_pad){true, 0x0008, {128, 128}, {128, 128}});
    step = pp_script_play(&script, 199);
    assert_false(step.pads[1].connected || step.pads[0].buttons || step.quit);
    assert_true(pp_script_has_more(&script));
    assert_true(pp_script_play(&script, 200).quit);
    assert_false(pp_script_has_more(&script));
    pp_script_free(&script);
}

TEST(the_buttons_have_the_bits_that_the_pad_sends) {
    pp_script script = parse("0 press select\n1 press l3\n2 press r3\n3 press start\n4 press up\n"
                             "5 press right\n6 press down\n7 press left\n8 press l2\n9 press r2\n"
                             "10 press l1\n11 press r1\n12 press triangle\n13 press circle\n"
                             "14 press cross\n15 press square\n");
    for (uint32_t bit = 0; bit < 16; bit++)
        assert_int_equal(pp_script_play(&script, bit).pads[0].buttons, (2U << bit) - 1);
    pp_script_free(&script);
}

TEST(a_script_reads_the_same_however_it_was_saved) {
    static const char *const spellings[] = {
        "7 press up cross",
        "\xEF\xBB\xBF# caf\xC3\xA9\r\n\r\n7 press up cross\r\n",
        "# old Mac\r7 press up\r7 press cross\r",
        "  007\tPRESS  Up, Cross   # jump\n\n\n",
        "7;press;up;cross;;\n;;;\n",
        "7\xC2\xA0press up cross#\n",
    };
    for (size_t i = 0; i < PP_COUNT(spellings); i++) {
        pp_script script = parse(spellings[i]);
        assert_int_equal(pp_script_play(&script, 6).pads[0].buttons, 0);
        assert_int_equal(pp_script_play(&script, 7).pads[0].buttons, 0x4010);
        pp_script_free(&script);
    }
}

TEST(a_wrong_line_is_named_with_its_cause) {
    static const char *const cases[][2] = {
        {"# one\r\n\r\n3 press jump", "line 3: \"jump\" is not a button"},
        {"1 press up\n\n2 push up", "line 3: \"push\" is not an event"},
        {"5 press up\r4 release up", "line 2: frame 4 follows frame 5"},
        {"press up", "line 1: a line starts with a frame"},
        {"-1 press up", "not with \"-1\""},
        {"1.5 press up", "not with \"1.5\""},
        {"1,200 press up", "\"200\" is not an event"},
        {"99999999999999999999999 quit", "a line starts with a frame"},
        {"1", "an event is missing"},
        {"1 pad2", "an event is missing"},
        {"1 pad3 press up", "\"pad3\" is not an event"},
        {"1 release", "name the buttons to release"},
        {"1 stick left 256 0", "from 0 to 255"},
        {"1 stick left 0", "stick takes"},
        {"1 quit now", "\"now\" is one word too many"},
        {"\xFF\xFE\x31", "UTF-16"},
    };
    pp_script script;
    for (size_t i = 0; i < PP_COUNT(cases); i++)
        assert_fails_with(pp_script_parse(&script, cases[i][0], strlen(cases[i][0]), &error),
                          &error, cases[i][1]);
    assert_fails_with(pp_script_parse(&script, "1\0 quit", 7, &error), &error, "not a text file");
}

static pp_pad random_pad(uint64_t *seed) {
    uint32_t a = test_random(seed), b = test_random(seed);
    if (a % 5 == 0)
        return pp_pad_at_rest(a % 2);
    return (pp_pad){true, a >> 16, {b & 255, b >> 8 & 255}, {b >> 16 & 255, b >> 24}};
}

TEST(what_is_recorded_plays_back_the_same) {
    enum { FRAMES = 500 };
    static pp_script_step steps[FRAMES];
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    pp_script_step before = pp_script_start();
    uint64_t seed = 2;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        steps[frame] = before;
        steps[frame].frame = frame;
        steps[frame].pads[test_random(&seed) % 2] = random_pad(&seed);
        steps[frame].quit = frame == FRAMES - 1;
        pp_script_write(stream, &before, &steps[frame]);
        before = steps[frame];
    }
    fclose(stream);
    pp_script script = parse(text);
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        pp_script_step step = pp_script_play(&script, frame);
        assert_same_pad(step.pads[0], steps[frame].pads[0]);
        assert_same_pad(step.pads[1], steps[frame].pads[1]);
        assert_int_equal(step.quit, steps[frame].quit);
    }
    pp_script_free(&script);
    free(text);
}

static bool read_hashes(const char *text, pp_hashes *hashes) {
    assert_ok(pp_file_write("hashes.txt", text, strlen(text), &error), &error);
    return pp_hashes_read(hashes, "hashes.txt", &error);
}

TEST(hashes_are_read_whole_or_refused) {
    pp_hashes hashes;
    assert_ok(read_hashes("1 0123456789abcdef\r\n# note\r\n2 FFFFFFFFFFFFFFFF", &hashes), &error);
    assert_int_equal(hashes.count, 2);
    assert_int_equal(hashes.values[0], UINT64_C(0x0123456789abcdef));
    assert_int_equal(hashes.values[1], UINT64_MAX);
    free(hashes.values);
    assert_fails_with(read_hashes("\n", &hashes), &error, "hashes.txt: the file holds no frame");
    assert_fails_with(read_hashes("1 0123456789abcde", &hashes), &error, "line 1");
    assert_fails_with(read_hashes("1 0123456789abcdef\n3 0123456789abcdef", &hashes), &error,
                      "line 2: expected frame 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_event_holds_from_its_frame_until_the_next),
        cmocka_unit_test(the_buttons_have_the_bits_that_the_pad_sends),
        cmocka_unit_test(a_script_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_wrong_line_is_named_with_its_cause),
        cmocka_unit_test(what_is_recorded_plays_back_the_same),
        cmocka_unit_test(hashes_are_read_whole_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

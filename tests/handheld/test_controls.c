#include <math.h>

#include "handheld/controls.h"
#include "support/test.h"

enum { LADDER = 3, STICK_X = 1, STICK_Y = 2, OPEN = 4095 };

// The XIAO's ladder, with the counts that its builder published.
static const struct {
    double ohms;
    int count;
    uint16_t button;
} rungs[] = {{0, 0, PP_BUTTON_CIRCLE},         {2200, 738, PP_BUTTON_R1},
             {4700, 1310, PP_BUTTON_TRIANGLE}, {10000, 2048, PP_BUTTON_L1},
             {22000, 2816, PP_BUTTON_START},   {47000, 3376, PP_BUTTON_SELECT}};

static pp_controls controls;
static struct {
    uint64_t low, seed;
    double level[11], target[11]; // each conversion takes the one a share of the way to the other
    double pace;
    int noise, failure_odds;
} pins;

static bool is_low(void *context, pp_pin pin) {
    (void)context;
    return pins.low >> pin & 1;
}

static int convert(void *context, pp_pin pin) {
    (void)context;
    pins.level[pin] += (pins.target[pin] - pins.level[pin]) * pins.pace;
    if (pins.failure_odds && test_random_in(&pins.seed, 1, pins.failure_odds) == 1)
        return -1;
    return pp_clamp(lround(pins.level[pin]) + test_random_in(&pins.seed, -pins.noise, pins.noise),
                    0, OPEN);
}

static void start(const char *board, uint64_t low, int stick) {
    pins.low = low;
    pins.seed = 1;
    pins.pace = 1;
    pins.noise = pins.failure_odds = 0;
    pins.target[LADDER] = OPEN;
    pins.target[STICK_X] = pins.target[STICK_Y] = stick;
    pp_controls_init(&controls, pp_board_named(board), &(pp_pins){NULL, is_low, convert});
}

// Returns every button that was reported at any time.
static uint16_t sample(int times) {
    uint16_t seen = 0;
    while (times-- > 0) {
        pp_controls_sample(&controls);
        seen |= pp_controls_pad(&controls).buttons;
    }
    return seen;
}

static uint16_t held(void) {
    return pp_controls_pad(&controls).buttons;
}

TEST(nothing_is_pressed_before_the_first_sample) {
    start("xiao", 0, 2317);
    assert_int_equal(held(), 0);
    assert_int_equal(pp_controls_pad(&controls).left.x, PP_STICK_CENTRE);
}

TEST(each_rung_is_its_button_within_20_ms_though_the_adc_is_off_by_200) {
    for (size_t i = 0; i < PP_COUNT(rungs); i++) {
        for (int error = -200; error <= 200; error += 100) {
            start("xiao", 0, 2317);
            pins.noise = 30;
            pins.target[LADDER] = rungs[i].count + error;
            sample(2);
            assert_int_equal(held(), rungs[i].button);
        }
    }
}

TEST(no_other_button_shows_while_a_rung_closes_or_opens_however_it_bounces) {
    start("xiao", 0, 2317);
    pins.noise = 30;
    pins.failure_odds = 5;
    for (int round = 0; round < 3000; round++) {
        int rung = round % 6;
        uint16_t seen = 0;
        pins.pace = test_random_in(&pins.seed, 8, 100) / 100.0;
        for (int closed = 1; closed >= 0; closed--) {
            // A contact that is half made, for the length of one sample.
            pins.target[LADDER] = test_random_in(&pins.seed, rungs[rung].count, OPEN);
            seen |= sample(1);
            pins.target[LADDER] = closed ? rungs[rung].count : OPEN;
            seen |= sample(30);
            assert_int_equal(held(), closed ? rungs[rung].button : 0);
        }
        assert_int_equal(seen, rungs[rung].button);
    }
}

TEST(a_second_rung_on_top_of_a_first_never_shows_as_a_third) {
    for (int pair = 0; pair < 36; pair++) {
        int first = pair / 6, second = pair % 6;
        if (first == second)
            continue;
        double both =
            rungs[first].ohms * rungs[second].ohms / (rungs[first].ohms + rungs[second].ohms);
        start("xiao", 0, 2317);
        pins.noise = 30;
        const double levels[] = {rungs[first].count, OPEN * both / (both + 10000),
                                 rungs[second].count};
        uint16_t seen = 0;
        for (size_t i = 0; i < PP_COUNT(levels); i++) {
            pins.target[LADDER] = levels[i];
            seen |= sample(10);
        }
        assert_int_equal(seen, rungs[first].button | rungs[second].button);
        assert_int_equal(held(), rungs[second].button);
    }
}

TEST(an_adc_that_times_out_changes_nothing) {
    start("xiao", 0, 2317);
    pins.target[LADDER] = 2048;
    sample(2);
    pins.failure_odds = 1;
    assert_int_equal(sample(10), PP_BUTTON_L1);
    assert_int_equal(held(), PP_BUTTON_L1);
}

TEST(a_pin_that_is_low_at_boot_is_ignored_until_it_lets_go) {
    start("waveshare", 1 << 17, 0);
    pins.low |= 1 << 2 | 1 << 0;
    assert_int_equal(sample(3), PP_BUTTON_UP | PP_BUTTON_START);
    pins.low = 0;
    assert_int_equal(sample(1), 0);
    pins.low = 1 << 17;
    assert_int_equal(sample(1), PP_BUTTON_CROSS);
}

static pp_pad push(int x, int y) {
    pins.target[STICK_X] = 2317 + x;
    pins.target[STICK_Y] = 2317 + y;
    sample(1);
    return pp_controls_pad(&controls);
}

TEST(the_stick_rests_where_it_was_at_boot_and_learns_each_travel) {
    start("xiao", 0, 2317);
    assert_int_equal(push(60, -60).left.x, PP_STICK_CENTRE);
    assert_int_equal(push(60, -60).left.y, PP_STICK_CENTRE);
    assert_int_equal(push(0, 500).left.y, 255);
    assert_int_equal(push(0, 1660).left.y, 255);
    assert_int_equal(push(0, 860).left.y, 192);
    assert_int_equal(push(0, -500).left.y, 0);
    assert_int_equal(push(500, 0).left.x, 0); // this axis is wired the other way round
    assert_int_equal(push(500, -500).buttons, PP_BUTTON_LEFT | PP_BUTTON_UP);
    assert_int_equal(push(-500, 1660).buttons, PP_BUTTON_RIGHT | PP_BUTTON_DOWN);
}

TEST(a_stick_held_at_the_threshold_does_not_chatter) {
    start("xiao", 0, 2317);
    assert_int_equal(push(0, 270).buttons, 0);
    assert_int_equal(push(0, 290).buttons, PP_BUTTON_DOWN);
    assert_int_equal(push(0, 270).buttons, PP_BUTTON_DOWN);
    assert_int_equal(push(0, 200).buttons, 0);
}

TEST(a_stick_that_is_not_wired_presses_nothing) {
    start("xiao", 0, 40);
    assert_int_equal(push(1000, 1000).buttons, 0);
}

TEST(a_typed_key_holds_its_button_for_120_ms) {
    const struct {
        const char *text;
        uint16_t buttons;
    } cases[] = {{"x", PP_BUTTON_CROSS},
                 {"Dz", PP_BUTTON_RIGHT | PP_BUTTON_SQUARE},
                 {"\r\n", PP_BUTTON_START},
                 {"\033[A", PP_BUTTON_UP},
                 {"\033OD", PP_BUTTON_LEFT},
                 {"\033[1;3C", PP_BUTTON_RIGHT},
                 {"\033[3~", 0},
                 {"\033c", PP_BUTTON_CIRCLE},
                 {"\xC3\xA9", 0}};
    start("waveshare", 0, 0);
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        for (const char *byte = cases[i].text; *byte; byte++)
            pp_controls_type(&controls, (uint8_t)*byte);
        sample(12);
        assert_int_equal(held(), cases[i].buttons);
        assert_int_equal(sample(1), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_pressed_before_the_first_sample),
        cmocka_unit_test(each_rung_is_its_button_within_20_ms_though_the_adc_is_off_by_200),
        cmocka_unit_test(no_other_button_shows_while_a_rung_closes_or_opens_however_it_bounces),
        cmocka_unit_test(a_second_rung_on_top_of_a_first_never_shows_as_a_third),
        cmocka_unit_test(an_adc_that_times_out_changes_nothing),
        cmocka_unit_test(a_pin_that_is_low_at_boot_is_ignored_until_it_lets_go),
        cmocka_unit_test(the_stick_rests_where_it_was_at_boot_and_learns_each_travel),
        cmocka_unit_test(a_stick_held_at_the_threshold_does_not_chatter),
        cmocka_unit_test(a_stick_that_is_not_wired_presses_nothing),
        cmocka_unit_test(a_typed_key_holds_its_button_for_120_ms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

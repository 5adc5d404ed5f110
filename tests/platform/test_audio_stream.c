// The stream between a game's clock and a sound device's.
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

#include "platform/audio_stream.h"

enum { RATE = 44100, BURST = 735, PULL = 512, LEVEL = 10000 };
// The tone moves by at most this between two samples.
enum { STEEPEST = LEVEL / 16 + 20 };

typedef struct outcome {
    int largest_step, longest_silence; // once the sound has begun
} outcome;

// The game's clock runs at `speed`, and stands still for `stall` pulls half-way.
static outcome carry_tone(double speed, int stall) {
    enum { PULLS = 20 * RATE / PULL };
    static pp_audio_stream stream;
    stream = (pp_audio_stream){0};
    outcome result = {0};
    double owed = 0;
    int made = 0, last = 0, silence = 0;
    for (int pull = 0; pull < PULLS; pull++) {
        int16_t frames[2 * BURST];
        owed += pull >= PULLS / 2 && pull < PULLS / 2 + stall ? 0 : PULL * speed;
        for (; made + BURST <= owed; made += BURST) {
            for (int i = 0; i < BURST; i++)
                frames[2 * i] = frames[2 * i + 1] = (int16_t)(LEVEL * sin((made + i) / 16.0));
            pp_audio_stream_push(&stream, frames, BURST);
        }
        pp_audio_stream_pull(&stream, frames, PULL);
        for (int i = 0; i < PULL; last = frames[2 * i++]) {
            silence = frames[2 * i] || pull < 10 ? 0 : silence + 1;
            result.longest_silence = pp_max(result.longest_silence, silence);
            assert_true(abs(frames[2 * i]) <= LEVEL + 1);
            result.largest_step = pp_max(result.largest_step, abs(frames[2 * i] - last));
        }
        if (!stall && fabs(speed - 1) < 0.01 && pull > 10)
            assert_true(stream.playing);
    }
    return result;
}

TEST(clocks_that_differ_a_little_leave_no_gap) {
    for (int thousandths = -3; thousandths <= 3; thousandths += 3) {
        outcome result = carry_tone(1 + thousandths / 1000.0, 0);
        assert_in_range(result.longest_silence, 0, 1);
        assert_in_range(result.largest_step, LEVEL / 17, STEEPEST);
    }
}

TEST(a_stall_or_a_rush_makes_no_click) {
    outcome stalled = carry_tone(1, 30);
    assert_true(stalled.longest_silence > 20 * PULL);
    assert_in_range(stalled.largest_step, LEVEL / 17, STEEPEST + 2 * LEVEL / 128);
    assert_in_range(carry_tone(2, 0).largest_step, LEVEL / 17, STEEPEST + 2 * LEVEL / 128);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clocks_that_differ_a_little_leave_no_gap),
        cmocka_unit_test(a_stall_or_a_rush_makes_no_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

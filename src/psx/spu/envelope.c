// Envelopes and volume sweeps, which are one mechanism: a counter that now and then steps a level.
// Time goes by a step at once, and not a sample, since most levels rest for long.
#include "psx/spu/spu_internal.h"

enum { COUNTER_BITS = 15, COUNTER_FULL = 1 << COUNTER_BITS, NEVER = COUNTER_BITS + 1 };
// A rising "exponential" is two straight lines, which meet here.
enum { KNEE = 0x6000 };

// A rate as the registers have it, with the rest of what a phase or a sweep asks.
typedef struct motion {
    int rate; // five bits of shift above two of step
    bool exponential, down, inverted;
    bool frozen; // every bit of the rate's field is set
} motion;

// How a level moves, until it leaves the range from `low` to `high`.
typedef struct slope {
    int32_t step;
    int period_bits; // a step comes every 1 << period_bits samples
    bool proportional;
    int32_t floor, ceiling;
    int32_t low, high;
} slope;

static slope slope_of(motion asked, int32_t level) {
    int shift = asked.rate >> 2;
    bool proportional = asked.exponential && asked.down;
    bool negative = proportional || asked.down != asked.inverted;
    int32_t step = negative ? -8 + (asked.rate & 3) : 7 - (asked.rate & 3);
    slope made = {
        .step = step * (1 << pp_max(11 - shift, 0)),
        .period_bits = pp_max(shift - 11, 0),
        .proportional = proportional,
        .floor = asked.down && negative && !(proportional && asked.inverted) ? 0 : INT16_MIN,
        .ceiling = asked.down && !negative ? 0 : INT16_MAX,
        .low = INT16_MIN,
        .high = INT16_MAX,
    };
    if (asked.exponential && !asked.down && level > KNEE) {
        // Four times slower: by a smaller step where there is one, and else by a longer wait.
        int smaller = pp_clamp(11 - shift, 0, 2);
        made.step >>= smaller;
        made.period_bits += 2 - smaller;
        made.low = KNEE + 1;
    } else if (asked.exponential && !asked.down) {
        made.high = KNEE;
    }
    made.period_bits = asked.frozen ? NEVER : pp_min(made.period_bits, COUNTER_BITS);
    return made;
}

static inline void fill(int16_t *levels, int32_t level, int count) {
    for (int done = 0; done < count; done += PP_SPU_LANES / 2)
        for (int i = 0; i < PP_SPU_LANES / 2; i++)
            levels[done + i] = (int16_t)level;
}

// Returns the samples that went by: `*stepped_out` says that the last of them left the range.
static int follow_slope(pp_spu_ramp *ramp, slope way, int16_t *levels, int count,
                        bool *stepped_out) {
    int32_t increment = COUNTER_FULL >> way.period_bits;
    int32_t level = ramp->level;
    int wait = increment
                   ? ((COUNTER_FULL - 1 - ramp->counter) >> (COUNTER_BITS - way.period_bits)) + 1
                   : count + 1;
    int done = 0;
    *stepped_out = false;
    while (wait <= count - done) {
        fill(levels + done, level, wait);
        done += wait;
        wait = 1 << way.period_bits;
        int32_t before = level;
        level += way.proportional ? way.step * level >> 15 : way.step;
        level = pp_clamp(level, way.floor, way.ceiling);
        if (level < way.low || level > way.high) {
            *stepped_out = true;
            count = done;
        } else if (level == before) {
            break;
        }
    }
    fill(levels + done, level, count - done);
    ramp->level = level;
    ramp->counter = (ramp->counter + increment * count) % COUNTER_FULL;
    return count;
}

static motion motion_of(pp_spu_phase phase, uint16_t adsr1, uint16_t adsr2) {
    motion made = {.down = true};
    if (phase == PP_SPU_ATTACK)
        made = (motion){(int)pp_bits(adsr1, 8, 7), .exponential = pp_bits(adsr1, 15, 1)};
    else if (phase == PP_SPU_DECAY)
        made = (motion){(int)pp_bits(adsr1, 4, 4) << 2, .exponential = true, .down = true};
    else if (phase == PP_SPU_SUSTAIN)
        made = (motion){(int)pp_bits(adsr2, 6, 7), .exponential = pp_bits(adsr2, 15, 1),
                        .down = pp_bits(adsr2, 14, 1)};
    else
        made = (motion){(int)pp_bits(adsr2, 0, 5) << 2, .exponential = pp_bits(adsr2, 5, 1),
                        .down = true};
    made.frozen = made.rate == (phase == PP_SPU_RELEASE ? 0x7C : 0x7F);
    return made;
}

void pp_spu_run_envelope(pp_spu_voice *voice, uint16_t adsr1, uint16_t adsr2, int16_t *levels,
                         int count) {
    int done = 0;
    while (done < count && voice->phase != PP_SPU_OFF) {
        slope way = slope_of(motion_of(voice->phase, adsr1, adsr2), voice->envelope.level);
        // A phase ends only after a step, so a decay takes one even if it starts below its goal.
        if (voice->phase == PP_SPU_ATTACK)
            way.high = pp_min(way.high, PP_SPU_MAX_LEVEL - 1);
        else if (voice->phase == PP_SPU_DECAY)
            way.low = ((int32_t)pp_bits(adsr1, 0, 4) + 1) << 11;
        else if (voice->phase == PP_SPU_RELEASE)
            way.low = 1;
        bool stepped_out;
        done += follow_slope(&voice->envelope, way, levels + done, count - done, &stepped_out);
        if (!stepped_out)
            break;
        if (voice->phase == PP_SPU_ATTACK && voice->envelope.level == PP_SPU_MAX_LEVEL)
            voice->phase = PP_SPU_DECAY;
        else if (voice->phase == PP_SPU_DECAY)
            voice->phase = PP_SPU_SUSTAIN;
        else if (voice->phase == PP_SPU_RELEASE)
            voice->phase = PP_SPU_OFF;
    }
    fill(levels + done, 0, count - done);
}

void pp_spu_run_volume(pp_spu_ramp *volume, uint16_t setting, int16_t *levels, int count) {
    motion asked = {
        .rate = (int)pp_bits(setting, 0, 7),
        .exponential = setting & PP_SPU_SWEEP_EXPONENTIAL,
        .down = setting & PP_SPU_SWEEP_DOWN,
        .inverted = setting & PP_SPU_SWEEP_INVERTED,
        .frozen = !(setting & PP_SPU_SWEEP) || pp_bits(setting, 0, 7) == 0x7F,
    };
    bool stepped_out;
    for (int done = 0; done < count;)
        done += follow_slope(volume, slope_of(asked, volume->level), levels + done, count - done,
                             &stepped_out);
}

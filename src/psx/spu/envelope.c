// Envelopes and volume sweeps, which are one mechanism: a counter that now and then steps a level.
// Time goes by in runs of equal steps, so following a level costs nothing for each sample.
#include <string.h>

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

enum { GROUP_BITS = 3, GROUP = 1 << GROUP_BITS };

// Writes groups of levels, two to a word, with `change` added for each group after the first.
static inline void repeat(int16_t *levels, uint32_t *pairs, int32_t change, int count) {
    for (int groups = (count + GROUP - 1) >> GROUP_BITS; groups > 0; groups--, levels += GROUP) {
        PP_UNROLLED for (int i = 0; i < GROUP / 2; i++) {
            memcpy(__builtin_assume_aligned(levels + 2 * i, 4), &pairs[i], 4);
            pairs[i] += (uint32_t)change * 0x10001;
        }
    }
}

// Writes the first level, and returns 1 if the second is the one that starts a word.
static inline int lead_in(int16_t *levels, int32_t level) {
    levels[0] = (int16_t)level;
    return (int)((uintptr_t)levels / 2 % 2);
}

static inline void fill(int16_t *levels, int32_t level, int count) {
    uint32_t pair = (uint16_t)level * 0x10001U;
    int lead = lead_in(levels, level);
    repeat(levels + lead, (uint32_t[]){pair, pair, pair, pair}, 0, count - lead);
}

// Writes a level that moves by `change` after `wait` samples, and then after each period. It must
// keep its sign, or one half of a word would carry into the other.
static void fill_stairs(int16_t *levels, int32_t level, int32_t change, int wait, int period_bits,
                        int count) {
    if (period_bits > GROUP_BITS) {
        for (; wait < count;
             levels += wait, count -= wait, level += change, wait = 1 << period_bits)
            fill(levels, level, wait);
        fill(levels, level, count);
        return;
    }
    int lead = lead_in(levels, level);
    uint32_t pairs[GROUP / 2] = {0};
    PP_UNROLLED for (int i = 0; i < GROUP; i++) {
        int32_t steps = ((lead + i - wait) >> period_bits) + 1;
        pairs[i / 2] |= (uint32_t)(uint16_t)(level + change * steps) << i % 2 * 16;
    }
    repeat(levels + lead, pairs, change * (GROUP >> period_bits), count - lead);
}

// How many steps of `change` come next. Only the last may meet a limit or change the sign.
static int32_t equal_steps(const slope *way, int32_t level, int32_t change) {
    int32_t low = pp_max(way->low, way->floor), high = pp_min(way->high, way->ceiling);
    low = level < 0 ? low : pp_max(low, 0);
    high = level < 0 ? pp_min(high, -1) : high;
    if (level < low || level > high || (way->proportional && level < 0))
        return 1;
    if (change > 0)
        return (high - level) / change + 1;
    if (way->proportional) // below this level the product is rounded to a smaller change
        low = pp_max(low, (change + 1) * COUNTER_FULL / way->step + 1);
    return (low - level) / change + 1;
}

// Returns the samples that went by: `*stepped_out` says that the last of them left the range.
static int follow_slope(pp_spu_ramp *ramp, const slope *way, int16_t *levels, int count,
                        bool *stepped_out) {
    int bits = way->period_bits, done = 0;
    int32_t level = ramp->level, increment = COUNTER_FULL >> bits;
    int wait =
        increment ? ((COUNTER_FULL - 1 - ramp->counter) >> (COUNTER_BITS - bits)) + 1 : count + 1;
    *stepped_out = false;
    while (wait <= count - done) {
        int32_t change = way->proportional ? way->step * level >> 15 : way->step;
        int32_t steps = change ? equal_steps(way, level, change) : 1;
        steps = pp_min(steps, ((count - done - wait) >> bits) + 1);
        int span = wait + ((steps - 1) << bits);
        if (levels)
            fill_stairs(levels + done, level, change, wait, bits, span);
        done += span;
        wait = 1 << bits;
        int32_t before = level;
        level = pp_clamp(level + steps * change, way->floor, way->ceiling);
        if (level < way->low || level > way->high) {
            *stepped_out = true;
            count = done;
        } else if (level == before) {
            break;
        }
    }
    if (levels)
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
        done += follow_slope(&voice->envelope, &way, levels ? levels + done : NULL, count - done,
                             &stepped_out);
        if (!stepped_out)
            break;
        if (voice->phase == PP_SPU_ATTACK && voice->envelope.level == PP_SPU_MAX_LEVEL)
            voice->phase = PP_SPU_DECAY;
        else if (voice->phase == PP_SPU_DECAY)
            voice->phase = PP_SPU_SUSTAIN;
        else if (voice->phase == PP_SPU_RELEASE)
            voice->phase = PP_SPU_OFF;
    }
    if (levels && voice->phase == PP_SPU_OFF)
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
    for (int done = 0; done < count;) {
        slope way = slope_of(asked, volume->level);
        done +=
            follow_slope(volume, &way, levels ? levels + done : NULL, count - done, &stepped_out);
    }
}

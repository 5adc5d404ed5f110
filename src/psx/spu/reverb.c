// The reverb. It runs at half rate, the left on even samples and the right on odd ones, between
// two low-pass filters. All its state is in the work area, a ring at the top of the memory.
#include <string.h>

#include "psx/spu/spu_internal.h"

enum { REACH = PP_SPU_REVERB_REACH, SAMPLES_PER_UNIT = PP_SPU_ADDRESS_UNIT / 2 };

// The places in the ring that one side reads or writes at each of its turns.
enum {
    SAME_FROM,
    SAME_LAST,
    SAME_TO,
    CROSS_FROM,
    CROSS_LAST,
    CROSS_TO,
    COMB1,
    COMB2,
    COMB3,
    COMB4,
    ALLPASS1_FROM,
    ALLPASS1_TO,
    ALLPASS2_FROM,
    ALLPASS2_TO,
    TAPS,
};

typedef struct ring {
    uint32_t base, size; // in samples
} ring;

static int32_t offset_of(const uint16_t *settings, int which) {
    return settings[which] * SAMPLES_PER_UNIT;
}

// Points each tap at its sample. Returns the turns that can go by before any of them wraps.
static uint32_t place_taps(pp_spu *spu, ring area, int side, int16_t **taps) {
    const uint16_t *settings = spu->registers + PP_SPU_REVERB / 2;
    int32_t same = offset_of(settings, PP_REVERB_SAME_TO + side);
    int32_t cross = offset_of(settings, PP_REVERB_CROSS_TO + side);
    int32_t allpass1 = offset_of(settings, PP_REVERB_ALLPASS1 + side);
    int32_t allpass2 = offset_of(settings, PP_REVERB_ALLPASS2 + side);
    const int32_t offsets[TAPS] = {
        [SAME_FROM] = offset_of(settings, PP_REVERB_SAME_FROM + side),
        [SAME_LAST] = same - 1,
        [SAME_TO] = same,
        [CROSS_FROM] = offset_of(settings, PP_REVERB_CROSS_FROM + !side),
        [CROSS_LAST] = cross - 1,
        [CROSS_TO] = cross,
        [COMB1] = offset_of(settings, PP_REVERB_COMB1 + side),
        [COMB2] = offset_of(settings, PP_REVERB_COMB2 + side),
        [COMB3] = offset_of(settings, PP_REVERB_COMB3 + side),
        [COMB4] = offset_of(settings, PP_REVERB_COMB4 + side),
        [ALLPASS1_FROM] = allpass1 - offset_of(settings, PP_REVERB_ALLPASS1_DELAY),
        [ALLPASS1_TO] = allpass1,
        [ALLPASS2_FROM] = allpass2 - offset_of(settings, PP_REVERB_ALLPASS2_DELAY),
        [ALLPASS2_TO] = allpass2,
    };
    int32_t size = (int32_t)area.size;
    int32_t turns = size - (int32_t)spu->reverb.position;
    for (int tap = 0; tap < TAPS; tap++) {
        int32_t at = ((int32_t)spu->reverb.position + offsets[tap]) % size;
        at += at < 0 ? size : 0;
        taps[tap] = spu->ram->samples + area.base + at;
        turns = pp_min(turns, size - at);
    }
    return (uint32_t)turns;
}

// The chip's multiplier keeps one bit more than a sample, which each sum of products then drops.
static inline int32_t product(int32_t sample, int32_t gain) {
    return sample * gain >> 14;
}

static inline int32_t sum(int32_t products) {
    return pp_clamp_16(products >> 1);
}

typedef struct gains {
    int32_t input[2], wall, reflection, comb[4], allpass[2], against_allpass[2];
    int32_t retained; // what `reflection` leaves of a whole
} gains;

static gains gains_of(const pp_spu *spu) {
    const int16_t *settings = (const int16_t *)spu->registers + PP_SPU_REVERB / 2;
    gains made = {.wall = settings[PP_REVERB_WALL_GAIN],
                  .reflection = settings[PP_REVERB_REFLECTION_GAIN]};
    // The chip's subtraction overflows at the lowest gain, which inverts the echo.
    made.retained = made.reflection == INT16_MIN ? 2 * INT16_MIN : -INT16_MIN - made.reflection;
    for (int i = 0; i < 2; i++) {
        made.input[i] = settings[PP_REVERB_INPUT_GAIN + i];
        made.allpass[i] = settings[PP_REVERB_ALLPASS1_GAIN + i];
        made.against_allpass[i] = pp_spu_saturate(-made.allpass[i]);
    }
    for (int i = 0; i < 4; i++)
        made.comb[i] = settings[PP_REVERB_COMB_GAINS + i];
    return made;
}

static inline int16_t reflect(const gains *gain, int32_t input, int32_t from, int32_t last) {
    int32_t retained = (int32_t)((uint32_t)last * (uint32_t)gain->retained) >> 14;
    return (int16_t)sum(product(sum(input + product(from, gain->wall)), gain->reflection) +
                        retained);
}

// Reads and writes come in the chip's order, which shows where two taps meet.
PP_SPECIALISED int16_t take_turn(const gains *gain, int16_t *const *taps, uint32_t turn, int side,
                                 int32_t sample, bool writing) {
    int32_t combs = 0;
    if (writing) {
        int32_t input = product(sample, gain->input[side]);
        int32_t cross_from = taps[CROSS_FROM][turn];
        taps[SAME_TO][turn] = reflect(gain, input, taps[SAME_FROM][turn], taps[SAME_LAST][turn]);
        combs = product(taps[COMB1][turn], gain->comb[0]);
        taps[CROSS_TO][turn] = reflect(gain, input, cross_from, taps[CROSS_LAST][turn]);
    } else {
        combs = product(taps[COMB1][turn], gain->comb[0]);
    }
    combs += product(taps[COMB2][turn], gain->comb[1]) + product(taps[COMB3][turn], gain->comb[2]) +
             product(taps[COMB4][turn], gain->comb[3]);
    int32_t delayed1 = taps[ALLPASS1_FROM][turn];
    int32_t delayed2 = taps[ALLPASS2_FROM][turn];
    int32_t first = sum(combs + product(delayed1, gain->against_allpass[0]));
    int32_t second = sum(2 * delayed1 + product(first, gain->allpass[0]) +
                         product(delayed2, gain->against_allpass[1]));
    if (writing) {
        taps[ALLPASS1_TO][turn] = (int16_t)first;
        taps[ALLPASS2_TO][turn] = (int16_t)second;
    }
    return (int16_t)sum(2 * delayed2 + product(second, gain->allpass[1]));
}

typedef struct signals {
    int16_t sides[2][REACH + PP_SPU_PADDED];
} signals;

// Each sample of the chunk is one side's turn. The other side's output there stays 0.
PP_SPECIALISED void take_turns(pp_spu *spu, ring area, const signals *in, signals *out, int count,
                               bool writing) {
    const gains gain = gains_of(spu);
    for (int done = 0; done < count;) {
        int16_t *taps[2][TAPS];
        int turns = pp_min((int32_t)place_taps(spu, area, 0, taps[0]),
                           (int32_t)place_taps(spu, area, 1, taps[1]));
        int odd = (int)((spu->time + (uint32_t)done) % 2);
        int end = pp_min(count, done - odd + 2 * turns);
        uint32_t turn = 0;
        for (int i = done - odd; i < end; i += 2, turn++) {
            if (i >= done)
                out->sides[0][REACH + i] =
                    take_turn(&gain, taps[0], turn, 0, in->sides[0][i], writing);
            if (i + 1 < end)
                out->sides[1][REACH + i + 1] =
                    take_turn(&gain, taps[1], turn, 1, in->sides[1][i + 1], writing);
        }
        uint32_t whole = (uint32_t)(end - done + odd) / 2;
        for (int tap = 0; tap < TAPS && pp_spu_control_has(spu, PP_SPU_IRQ_ON); tap++) {
            pp_spu_touch(spu, (uint32_t)(taps[0][tap] + odd - spu->ram->samples) * 2,
                         (turn - (uint32_t)odd) * 2);
            pp_spu_touch(spu, (uint32_t)(taps[1][tap] - spu->ram->samples) * 2, whole * 2);
        }
        spu->reverb.position = (spu->reverb.position + whole) % area.size;
        done = end;
    }
}

static int first_turn(const pp_spu *spu, int side) {
    return (int)((spu->time + (uint32_t)side) % 2);
}

static void halve_rate(pp_spu *spu, int side, const pp_spu_bus *wet, int16_t *halved, int count) {
    int16_t full[REACH + PP_SPU_PADDED] = {0};
    memcpy(full, spu->reverb.in[side], sizeof spu->reverb.in[side]);
    for (int i = 0; i < count; i++)
        full[REACH + i] = pp_spu_saturate(wet->sums[i][side]);
    spu->kernel->filter(full, halved, first_turn(spu, side), count, 15);
    memcpy(spu->reverb.in[side], full + count, sizeof spu->reverb.in[side]);
}

// Between a side's turns the filter has only its middle tap on a sample, so it copies that one.
static void double_rate(pp_spu *spu, int side, int16_t *halved, pp_spu_bus *out, int count) {
    int32_t volume = (int16_t)pp_spu_register(spu, PP_SPU_REVERB_VOLUME + 2U * side);
    int first = first_turn(spu, side);
    int16_t full[PP_SPU_PADDED];
    memcpy(halved, spu->reverb.out[side], sizeof spu->reverb.out[side]);
    spu->kernel->filter(halved, full, first, count, 14);
    for (int i = first; i < count; i += 2)
        out->sums[i][side] += full[i] * volume >> 15;
    for (int i = !first; i < count; i += 2)
        out->sums[i][side] += halved[i + REACH / 2] * volume >> 15;
    memcpy(spu->reverb.out[side], halved + count, sizeof spu->reverb.out[side]);
}

void pp_spu_run_reverb(pp_spu *spu, const pp_spu_bus *wet, pp_spu_bus *out, int count) {
    ring area = {.base = pp_spu_address(spu, PP_SPU_REVERB_BASE) / 2};
    area.size = PP_SPU_RAM_SIZE / 2 - area.base;
    bool writing = pp_spu_control_has(spu, PP_SPU_REVERB_ON);
    if (!writing && !pp_spu_register(spu, PP_SPU_REVERB_VOLUME) &&
        !pp_spu_register(spu, PP_SPU_REVERB_VOLUME + 2)) {
        // Nothing that it did could be heard or kept, so it rests with its filters empty.
        uint32_t turns = ((uint32_t)count + spu->time % 2) / 2;
        spu->reverb = (pp_spu_reverb){.position = (spu->reverb.position + turns) % area.size};
        return;
    }
    signals in;
    signals echoes = {0};
    for (int side = 0; side < 2; side++)
        halve_rate(spu, side, wet, in.sides[side], count);
    if (writing)
        take_turns(spu, area, &in, &echoes, count, true);
    else
        take_turns(spu, area, &in, &echoes, count, false);
    for (int side = 0; side < 2; side++)
        double_rate(spu, side, echoes.sides[side], out, count);
}

// What the SPU's parts share. They work a chunk of time at once, one voice after another.
#ifndef PP_PSX_SPU_SPU_INTERNAL_H
#define PP_PSX_SPU_SPU_INTERNAL_H

#include "base/bits.h"
#include "psx/spu/spu.h"

// Loops over a chunk go on to a multiple of PP_SPU_LANES, so that they need no ragged end. What
// lies past the chunk's last sample means nothing.
enum { PP_SPU_CHUNK = 256, PP_SPU_LANES = 16, PP_SPU_PADDED = PP_SPU_CHUNK + PP_SPU_LANES };

// What needs no samples goes by longer stretches of time.
enum { PP_SPU_STRETCH = 4096 };

enum { PP_SPU_FRACTION_BITS = 12, PP_SPU_ALL_VOICES = (1 << PP_SPU_VOICES) - 1 };

// Left and right sums of voices.
typedef struct pp_spu_bus {
    int32_t sums[PP_SPU_CHUNK][2];
} pp_spu_bus;

// A voice's part of a chunk, at one pitch: sample i is taken at `position + i * step` in `samples`,
// and scaled by levels[i].
typedef struct pp_spu_passage {
    const int16_t *samples, *levels;
    uint32_t position, step;
    int count;
} pp_spu_passage;

struct pp_spu_kernel {
    const char *name;
    void (*decode)(const uint8_t *block, pp_adpcm_history *history, int16_t *samples);
    void (*interpolate)(const pp_spu_passage *passage, int16_t *wave);
    void (*add)(pp_spu_bus *bus, const int16_t *wave, int16_t left, int16_t right, int count);
    // Those two at once.
    void (*play)(const pp_spu_passage *passage, pp_spu_bus *bus, int16_t left, int16_t right);
    // The reverb's low-pass filter, of in[i] to in[i + PP_SPU_REVERB_REACH], shifted right into
    // out[i]. Only every other `i` from `first` is wanted.
    void (*filter)(const int16_t *in, int16_t *out, int first, int count, int shift);
};

extern const pp_spu_kernel pp_spu_plain_kernel;
// NULL if this processor cannot run it.
const pp_spu_kernel *pp_spu_avx2_kernel(void);
void pp_spu_play_lx7(const pp_spu_passage *passage, pp_spu_bus *bus, int16_t left, int16_t right);

// For each 256th of a sample, the weights of the four samples about it, oldest first.
extern const int16_t pp_spu_weights[256][4];
// Every other tap of the first half of the reverb's filter. The rest are 0, but the middle one.
enum { PP_SPU_FILTER_PAIRS = 10, PP_SPU_FILTER_MIDDLE = 0x4000 };
static const int16_t pp_spu_filter_taps[PP_SPU_FILTER_PAIRS] = {-1,  2,    -10,  35,    -103,
                                                                266, -616, 1332, -2960, 10246};

// As in the reverb, each product keeps one bit more than a sample, which their sum then drops.
static inline int32_t pp_spu_sample_at(const int16_t *samples, uint32_t position) {
    const int16_t *near = samples + (position >> PP_SPU_FRACTION_BITS);
    const int16_t *weight = pp_spu_weights[pp_bits(position, 4, 8)];
    return ((near[0] * weight[0] >> 14) + (near[1] * weight[1] >> 14) +
            (near[2] * weight[2] >> 14) + (near[3] * weight[3] >> 14)) >>
           1;
}

static inline int16_t pp_spu_saturate(int32_t value) {
    return (int16_t)pp_clamp(value, INT16_MIN, INT16_MAX);
}

static inline uint16_t pp_spu_register(const pp_spu *spu, unsigned offset) {
    return spu->registers[offset / 2];
}

static inline uint16_t pp_spu_of_voice(const pp_spu *spu, int voice, unsigned offset) {
    return pp_spu_register(spu, pp_spu_voice_register(voice, offset));
}

static inline uint32_t pp_spu_voice_bits(const pp_spu *spu, unsigned offset) {
    return pp_spu_register(spu, offset) | (pp_spu_register(spu, offset + 2) & 0xFFU) << 16;
}

static inline bool pp_spu_control_has(const pp_spu *spu, unsigned bits) {
    return (pp_spu_register(spu, PP_SPU_CONTROL) & bits) == bits;
}

static inline uint32_t pp_spu_address(const pp_spu *spu, unsigned offset) {
    return (uint32_t)pp_spu_register(spu, offset) * PP_SPU_ADDRESS_UNIT;
}

// Raises the interrupt if its address is among these bytes, which may wrap.
static inline void pp_spu_touch(pp_spu *spu, uint32_t address, size_t size) {
    if (pp_spu_control_has(spu, PP_SPU_ON | PP_SPU_IRQ_ON) &&
        (pp_spu_address(spu, PP_SPU_IRQ_ADDRESS) - address) % PP_SPU_RAM_SIZE < size)
        spu->irq_raised = true;
}

// These write each sample's level to `levels`, unless it is NULL, and may spoil PP_SPU_LANES more.
void pp_spu_run_envelope(pp_spu_voice *voice, uint16_t adsr1, uint16_t adsr2, int16_t *levels,
                         int count);
void pp_spu_run_volume(pp_spu_ramp *volume, uint16_t setting, int16_t *levels, int count);

void pp_spu_start_voices(pp_spu *spu, uint32_t voices);
// Writes a voice's wave, after its envelope and before its volume, over that of the voice before,
// which modulates it if so set.
void pp_spu_make_wave(pp_spu *spu, int number, const int16_t *noise, int16_t *wave, int count);
// The same straight onto a bus, for a voice with no modulation, noise or sweep.
void pp_spu_play_voice(pp_spu *spu, int number, pp_spu_bus *bus, int count);
// The same with no sound, for a voice that is not modulated. `count` is up to PP_SPU_STRETCH.
void pp_spu_follow_voice(pp_spu *spu, int number, int count);

// Adds the reverb of `wet` to `out`.
void pp_spu_run_reverb(pp_spu *spu, const pp_spu_bus *wet, pp_spu_bus *out, int count);

#endif

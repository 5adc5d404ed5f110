// One voice: its walk through the blocks of a sample, and its wave.
#include <string.h>

#include "psx/spu/spu_internal.h"

enum { BLOCK = PP_ADPCM_BLOCK_SAMPLES, BLOCK_SPAN = BLOCK << PP_SPU_FRACTION_BITS };
// The most that a chunk can decode, at four samples in for each one out.
enum { MAX_BLOCKS = (PP_SPU_CHUNK + 2) * 4 / BLOCK + 2 };

static uint32_t block_address(const pp_spu *spu, int number, unsigned offset) {
    uint32_t address = pp_spu_address(spu, pp_spu_voice_register(number, offset));
    return address - address % PP_ADPCM_BLOCK_BYTES;
}

void pp_spu_start_voices(pp_spu *spu, uint32_t voices) {
    for (int number = 0; voices >> number; number++) {
        if (!(voices >> number & 1))
            continue;
        pp_spu_voice *voice = &spu->voices[number];
        *voice = (pp_spu_voice){
            .volume = {voice->volume[0], voice->volume[1]},
            .phase = pp_spu_control_has(spu, PP_SPU_ON) ? PP_SPU_ATTACK : PP_SPU_OFF,
            .position = BLOCK_SPAN + (PP_SPU_OVERLAP << PP_SPU_FRACTION_BITS),
            .next_block = block_address(spu, number, PP_SPU_START),
        };
    }
    spu->ended &= ~voices;
    spu->keyed_on &= ~voices;
}

// Reads the blocks that are due by the position `last`, decoding them to `samples` unless it is
// NULL. Returns the position from which the end of the sample silences the voice, if one does.
PP_SPECIALISED uint32_t walk(pp_spu *spu, int number, uint32_t last, int16_t *samples) {
    pp_spu_voice *voice = &spu->voices[number];
    // Where the SPU itself writes, a silent voice often strays. What it would take for flags there
    // is ignored, so that its path depends on nothing that is mixed.
    uint32_t flags_end = pp_spu_control_has(spu, PP_SPU_REVERB_ON)
                             ? pp_spu_address(spu, PP_SPU_REVERB_BASE)
                             : PP_SPU_RAM_SIZE;
    bool watched = pp_spu_control_has(spu, PP_SPU_IRQ_ON);
    const uint8_t *ram = spu->ram->bytes;
    uint32_t silent_from = UINT32_MAX, address = voice->next_block, flags = voice->flags;
    for (uint32_t due = BLOCK_SPAN; due <= last; due += BLOCK_SPAN) {
        if (flags & PP_ADPCM_END) {
            address = block_address(spu, number, PP_SPU_REPEAT);
            spu->ended |= 1U << number;
            if (!(flags & PP_ADPCM_REPEAT) && due < silent_from &&
                !(pp_spu_voice_bits(spu, PP_SPU_NOISY) >> number & 1))
                silent_from = due;
        }
        if (watched)
            pp_spu_touch(spu, address, PP_ADPCM_BLOCK_BYTES);
        flags = address >= PP_SPU_CAPTURE_SIZE && address < flags_end ? ram[address + 1] : 0;
        if (flags & PP_ADPCM_LOOP_START && !voice->repeat_is_set)
            spu->registers[pp_spu_voice_register(number, PP_SPU_REPEAT) / 2] =
                (uint16_t)(address / PP_SPU_ADDRESS_UNIT);
        if (samples) {
            spu->kernel->decode(ram + address, &voice->history, samples);
            samples += BLOCK;
        }
        address = (address + PP_ADPCM_BLOCK_BYTES) % PP_SPU_RAM_SIZE;
    }
    voice->next_block = address;
    voice->flags = (uint8_t)flags;
    return silent_from;
}

// The envelope runs for `sounding` samples, and if those are not all, the sample has ended there.
static void run_envelope(pp_spu *spu, int number, int16_t *levels, int sounding, int count) {
    pp_spu_voice *voice = &spu->voices[number];
    pp_spu_run_envelope(voice, pp_spu_of_voice(spu, number, PP_SPU_ADSR1),
                        pp_spu_of_voice(spu, number, PP_SPU_ADSR2), levels, sounding);
    if (sounding < count) {
        voice->phase = PP_SPU_OFF;
        voice->envelope.level = 0;
    }
    for (int i = sounding; levels && (i < count || i % PP_SPU_LANES); i++)
        levels[i] = 0;
}

static uint32_t steady_step(const pp_spu *spu, int number) {
    return (uint32_t)pp_min(pp_spu_of_voice(spu, number, PP_SPU_PITCH), PP_SPU_MAX_PITCH);
}

void pp_spu_follow_voice(pp_spu *spu, int number, int count) {
    pp_spu_voice *voice = &spu->voices[number];
    uint32_t step = steady_step(spu, number);
    uint32_t last = voice->position + step * (uint32_t)(count - 1);
    bool ends = walk(spu, number, last, NULL) != UINT32_MAX;
    voice->position = last % BLOCK_SPAN + step;
    if (voice->phase != PP_SPU_OFF)
        run_envelope(spu, number, NULL, ends ? 0 : count, count);
}

// What a voice plays in a chunk. A kernel may read PP_SPU_LANES steps past the last position.
typedef struct material {
    _Alignas(4) int16_t samples[PP_SPU_WINDOW + MAX_BLOCKS * BLOCK + 4 * PP_SPU_LANES];
    int16_t levels[PP_SPU_PADDED];
} material;

static void copy_window(int16_t *to, const int16_t *from) {
    PP_UNROLLED for (int i = 0; i < PP_SPU_WINDOW; i += 2) {
        memcpy(__builtin_assume_aligned(to + i, 4), __builtin_assume_aligned(from + i, 4), 4);
    }
}

// Decodes up to the position `last`, and leaves the voice at `next`. Returns what `walk` does.
static uint32_t decode(pp_spu *spu, int number, uint32_t last, uint32_t next, material *made) {
    pp_spu_voice *voice = &spu->voices[number];
    uint32_t blocks = last / BLOCK_SPAN;
    copy_window(made->samples, voice->window);
    uint32_t silent_from = walk(spu, number, last, made->samples + PP_SPU_WINDOW);
    copy_window(voice->window, made->samples + blocks * BLOCK);
    voice->position = next - blocks * BLOCK_SPAN;
    return silent_from;
}

static pp_spu_passage steady_passage(pp_spu *spu, int number, material *made, int count) {
    uint32_t first = spu->voices[number].position, step = steady_step(spu, number);
    uint32_t last = first + step * (uint32_t)(count - 1);
    uint32_t silent_from = decode(spu, number, last, last + step, made);
    int sounding = silent_from > last     ? count
                   : silent_from <= first ? 0
                                          : (int)((silent_from - first - 1) / step) + 1;
    run_envelope(spu, number, made->levels, sounding, count);
    return (pp_spu_passage){made->samples, made->levels, first, step, count};
}

static void make_modulated_wave(pp_spu *spu, int number, material *made, int16_t *wave, int count) {
    uint32_t positions[PP_SPU_CHUNK + 1] = {spu->voices[number].position};
    int16_t pitch = (int16_t)pp_spu_of_voice(spu, number, PP_SPU_PITCH);
    for (int i = 0; i < count; i++) {
        // The chip takes the pitch as signed here, and then drops the product's sign.
        uint16_t step = (uint16_t)(pitch * (wave[i] - INT16_MIN) >> 15);
        positions[i + 1] = positions[i] + (uint32_t)pp_min(step, PP_SPU_MAX_PITCH);
    }
    uint32_t silent_from = decode(spu, number, positions[count - 1], positions[count], made);
    int sounding = count;
    while (sounding > 0 && positions[sounding - 1] >= silent_from)
        sounding--;
    run_envelope(spu, number, made->levels, sounding, count);
    for (int i = 0; i < count; i++)
        wave[i] = (int16_t)(pp_spu_sample_at(made->samples, positions[i]) * made->levels[i] >> 15);
}

void pp_spu_make_wave(pp_spu *spu, int number, const int16_t *noise, int16_t *wave, int count) {
    material made;
    if (number > 0 && pp_spu_voice_bits(spu, PP_SPU_MODULATED) >> number & 1) {
        make_modulated_wave(spu, number, &made, wave, count);
    } else {
        pp_spu_passage passage = steady_passage(spu, number, &made, count);
        spu->kernel->interpolate(&passage, wave);
    }
    if (pp_spu_voice_bits(spu, PP_SPU_NOISY) >> number & 1) {
        for (int i = 0; i < count; i++)
            wave[i] = (int16_t)(noise[i] * made.levels[i] >> 15);
    }
}

void pp_spu_play_voice(pp_spu *spu, int number, pp_spu_bus *bus, int count) {
    material made;
    const pp_spu_ramp *volume = spu->voices[number].volume;
    pp_spu_passage passage = steady_passage(spu, number, &made, count);
    spu->kernel->play(&passage, bus, (int16_t)volume[0].level, (int16_t)volume[1].level);
}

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

// Where the SPU itself writes, a silent voice often strays. What it would take for flags there is
// ignored, so that its path depends on nothing that is mixed.
static uint8_t flags_at(const pp_spu *spu, uint32_t address) {
    bool in_reverb = pp_spu_control_has(spu, PP_SPU_REVERB_ON) &&
                     address >= pp_spu_address(spu, PP_SPU_REVERB_BASE);
    return address < PP_SPU_CAPTURE_SIZE || in_reverb ? 0 : spu->ram->bytes[address + 1];
}

// Reads the blocks that are due by the position `last`, decoding them to `samples` unless it is
// NULL. Returns the position from which the end of the sample silences the voice, if one does.
static uint32_t walk(pp_spu *spu, int number, uint32_t last, int16_t *samples) {
    pp_spu_voice *voice = &spu->voices[number];
    bool noisy = pp_spu_voice_bits(spu, PP_SPU_NOISY) >> number & 1;
    uint32_t silent_from = UINT32_MAX;
    for (uint32_t due = BLOCK_SPAN; due <= last; due += BLOCK_SPAN) {
        uint32_t address = voice->next_block;
        if (voice->flags & PP_ADPCM_END) {
            address = block_address(spu, number, PP_SPU_REPEAT);
            spu->ended |= 1U << number;
            if (!(voice->flags & PP_ADPCM_REPEAT) && !noisy && due < silent_from)
                silent_from = due;
        }
        pp_spu_touch(spu, address, PP_ADPCM_BLOCK_BYTES);
        voice->flags = flags_at(spu, address);
        voice->next_block = (address + PP_ADPCM_BLOCK_BYTES) % PP_SPU_RAM_SIZE;
        if (voice->flags & PP_ADPCM_LOOP_START && !voice->repeat_is_set)
            spu->registers[pp_spu_voice_register(number, PP_SPU_REPEAT) / 2] =
                (uint16_t)(address / PP_SPU_ADDRESS_UNIT);
        if (samples) {
            spu->kernel->decode(spu->ram->bytes + address, &voice->history, samples);
            samples += BLOCK;
        }
    }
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
        memset(levels + sounding, 0, (size_t)(count - sounding) * sizeof *levels);
    }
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
    if (voice->phase != PP_SPU_OFF) {
        int16_t levels[PP_SPU_PADDED];
        run_envelope(spu, number, levels, ends ? 0 : count, count);
    }
}

// Writes each sample's position, and after them the next chunk's first.
static void steady_positions(uint32_t first, uint32_t step, uint32_t *positions, int count) {
    for (int done = 0; done <= count; done += PP_SPU_LANES)
        for (int i = 0; i < PP_SPU_LANES; i++)
            positions[done + i] = first + step * (uint32_t)(done + i);
}

static void modulated_positions(uint32_t first, uint16_t pitch, const int16_t *modulator,
                                uint32_t *positions, int count) {
    positions[0] = first;
    for (int i = 0; i < count; i++) {
        // The chip takes the pitch as signed here, and then drops the product's sign.
        uint16_t step = (uint16_t)((int16_t)pitch * (modulator[i] - INT16_MIN) >> 15);
        positions[i + 1] = positions[i] + (uint32_t)pp_min(step, PP_SPU_MAX_PITCH);
    }
}

bool pp_spu_play_voice(pp_spu *spu, int number, const int16_t *noise, int16_t *wave, int count) {
    pp_spu_voice *voice = &spu->voices[number];
    bool modulated = number > 0 && pp_spu_voice_bits(spu, PP_SPU_MODULATED) >> number & 1;
    if (voice->phase == PP_SPU_OFF && !modulated) {
        pp_spu_follow_voice(spu, number, count);
        memset(wave, 0, (size_t)count * sizeof *wave);
        return false;
    }
    uint32_t positions[PP_SPU_PADDED];
    if (modulated)
        modulated_positions(voice->position, pp_spu_of_voice(spu, number, PP_SPU_PITCH), wave,
                            positions, count);
    else
        steady_positions(voice->position, steady_step(spu, number), positions, count);

    int16_t samples[PP_SPU_WINDOW + MAX_BLOCKS * BLOCK + PP_SPU_LANES];
    uint32_t last = positions[count - 1];
    memcpy(samples, voice->window, sizeof voice->window);
    uint32_t silent_from = walk(spu, number, last, samples + PP_SPU_WINDOW);
    memcpy(voice->window, samples + last / BLOCK_SPAN * BLOCK, sizeof voice->window);
    voice->position = positions[count] - last / BLOCK_SPAN * BLOCK_SPAN;

    int sounding = count;
    while (sounding > 0 && positions[sounding - 1] >= silent_from)
        sounding--;
    int16_t levels[PP_SPU_PADDED];
    run_envelope(spu, number, levels, sounding, count);
    for (int i = count; i % PP_SPU_LANES; i++) {
        positions[i] = last;
        levels[i] = 0;
    }
    if (pp_spu_voice_bits(spu, PP_SPU_NOISY) >> number & 1) {
        for (int i = 0; i < count; i++)
            wave[i] = (int16_t)(noise[i] * levels[i] >> 15);
    } else {
        spu->kernel->interpolate(samples, positions, levels, wave, count);
    }
    return true;
}

// The way from the voices and the CD to the output: noise, volumes, the capture and the sums.
#include <string.h>

#include "psx/spu/spu_internal.h"

enum { CAPTURE_CD_LEFT, CAPTURE_CD_RIGHT, CAPTURE_VOICE_1, CAPTURE_VOICE_3 };
enum { CAPTURED_VOICES = 1 << 1 | 1 << 3 };

static const int16_t silence[PP_SPU_CHUNK];

static void make_noise(pp_spu *spu, int16_t *noise, int count) {
    enum { TAPS = 1 << 15 | 1 << 12 | 1 << 11 | 1 << 10, SLOWEST_PERIOD = 0x20000 };
    uint32_t clock = pp_bits(pp_spu_register(spu, PP_SPU_CONTROL), PP_SPU_NOISE_CLOCK_BIT,
                             PP_SPU_NOISE_CLOCK_BITS);
    int32_t period = SLOWEST_PERIOD >> (clock >> 2);
    int32_t step = 4 + (int32_t)(clock & 3);
    // A faster clock takes effect at once, and does not wait out the slower one's period.
    int32_t timer = pp_min(spu->noise_timer, period - 1);
    uint16_t level = spu->noise;
    if (timer >= step * count && !pp_spu_voice_bits(spu, PP_SPU_NOISY)) {
        spu->noise_timer = timer - step * count;
        return;
    }
    for (int i = 0; i < count; i++) {
        noise[i] = (int16_t)level;
        timer -= step;
        if (timer >= 0)
            continue;
        level = (uint16_t)(level << 1 | !__builtin_parity(level & TAPS));
        timer += period;
        timer += timer < 0 ? period : 0;
    }
    spu->noise_timer = timer;
    spu->noise = level;
}

// No chunk crosses the end of the rings.
static void capture(pp_spu *spu, int ring, const int16_t *samples, int count) {
    uint32_t at = (uint32_t)ring * PP_SPU_CAPTURE_SAMPLES + spu->time % PP_SPU_CAPTURE_SAMPLES;
    memcpy(spu->ram->samples + at, samples, (size_t)count * sizeof *samples);
    pp_spu_touch(spu, at * 2, (size_t)count * 2);
}

static bool is_sweeping(const pp_spu *spu, int number) {
    return (pp_spu_of_voice(spu, number, PP_SPU_VOLUME) |
            pp_spu_of_voice(spu, number, PP_SPU_VOLUME + 2)) &
           PP_SPU_SWEEP;
}

static void sweep(pp_spu *spu, int number, int side, int16_t *levels, int count) {
    pp_spu_run_volume(&spu->voices[number].volume[side],
                      pp_spu_of_voice(spu, number, PP_SPU_VOLUME + 2U * side), levels, count);
}

static void add_sweeping(pp_spu *spu, int number, pp_spu_bus *bus, const int16_t *wave, int count) {
    for (int side = 0; side < 2; side++) {
        int16_t levels[PP_SPU_PADDED];
        sweep(spu, number, side, levels, count);
        for (int i = 0; i < count; i++)
            bus->sums[i][side] += wave[i] * levels[i] >> 15;
    }
}

// How the voices are to be mixed, until a register is next written. Each is a set of them.
typedef struct cast {
    uint32_t heard; // any other is silent, and is only followed
    uint32_t waved; // those of them whose wave is needed by itself
    uint32_t sweeping;
} cast;

static cast cast_voices(const pp_spu *spu) {
    uint32_t modulated = pp_spu_voice_bits(spu, PP_SPU_MODULATED) & ~1U;
    cast made = {.heard = modulated | modulated >> 1};
    made.waved = made.heard | CAPTURED_VOICES | pp_spu_voice_bits(spu, PP_SPU_NOISY);
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        made.heard |= (uint32_t)(spu->voices[number].phase != PP_SPU_OFF) << number;
        made.sweeping |= (uint32_t)is_sweeping(spu, number) << number;
    }
    made.waved |= made.sweeping;
    return made;
}

// A voice is added to one bus only, since all that is sent to the reverb is also heard directly.
static void mix_voices(pp_spu *spu, cast parts, pp_spu_bus *dry, pp_spu_bus *wet, int count) {
    int16_t noise[PP_SPU_CHUNK];
    int16_t wave[PP_SPU_CHUNK] = {0};
    uint32_t reverberant = pp_spu_voice_bits(spu, PP_SPU_REVERBERANT);
    make_noise(spu, noise, count);
    for (uint32_t left = parts.heard | CAPTURED_VOICES; left; left &= left - 1) {
        int number = __builtin_ctz(left);
        const pp_spu_ramp *volume = spu->voices[number].volume;
        pp_spu_bus *bus = reverberant >> number & 1 ? wet : dry;
        bool heard = parts.heard >> number & 1;
        if (!(parts.waved >> number & 1)) {
            pp_spu_play_voice(spu, number, bus, count);
        } else if (heard) {
            pp_spu_make_wave(spu, number, noise, wave, count);
            if (parts.sweeping >> number & 1)
                add_sweeping(spu, number, bus, wave, count);
            else
                spu->kernel->add(bus, wave, (int16_t)volume[0].level, (int16_t)volume[1].level,
                                 count);
        }
        if (CAPTURED_VOICES >> number & 1)
            capture(spu, number == 1 ? CAPTURE_VOICE_1 : CAPTURE_VOICE_3, heard ? wave : silence,
                    count);
    }
    if (!pp_spu_control_has(spu, PP_SPU_UNMUTED)) {
        *dry = (pp_spu_bus){0};
        *wet = (pp_spu_bus){0};
    }
}

static void mix_cd(pp_spu *spu, const int16_t *cd, pp_spu_bus *bus, int count) {
    for (int side = 0; side < 2; side++) {
        int16_t wave[PP_SPU_CHUNK];
        int32_t volume = (int16_t)pp_spu_register(spu, PP_SPU_CD_VOLUME + 2U * side);
        volume = pp_spu_control_has(spu, PP_SPU_CD_ON) ? volume : 0;
        for (int i = 0; cd && i < count; i++) {
            wave[i] = cd[2 * i + side];
            bus->sums[i][side] += wave[i] * volume >> 15;
        }
        capture(spu, CAPTURE_CD_LEFT + side, cd ? wave : silence, count);
    }
}

static void run_master(pp_spu *spu, int side, int16_t *levels, int count) {
    pp_spu_run_volume(&spu->master[side], pp_spu_register(spu, PP_SPU_MASTER_VOLUME + 2U * side),
                      levels, count);
}

static void mix_chunk(pp_spu *spu, cast parts, const int16_t *cd, int16_t *out, int count) {
    pp_spu_bus dry = {0};
    pp_spu_bus wet = {0};
    mix_voices(spu, parts, &dry, &wet, count);
    mix_cd(spu, cd, pp_spu_control_has(spu, PP_SPU_CD_REVERB) ? &wet : &dry, count);
    pp_spu_run_reverb(spu, &wet, &dry, count);
    for (int side = 0; side < 2; side++) {
        int16_t levels[PP_SPU_PADDED];
        run_master(spu, side, levels, count);
        for (int i = 0; i < count; i++) {
            int32_t sum = pp_spu_saturate(dry.sums[i][side] + wet.sums[i][side]);
            out[2 * i + side] = pp_spu_saturate(sum * levels[i] >> 15);
        }
    }
}

static void follow_voices(pp_spu *spu, uint32_t voices, int count) {
    for (; voices; voices &= voices - 1) {
        int number = __builtin_ctz(voices);
        pp_spu_follow_voice(spu, number, count);
        for (int side = 0; side < 2 && is_sweeping(spu, number); side++)
            sweep(spu, number, side, NULL, count);
    }
}

static int begin_stretch(pp_spu *spu, size_t frames) {
    pp_spu_start_voices(spu, spu->keyed_on);
    return frames < PP_SPU_STRETCH ? (int)frames : PP_SPU_STRETCH;
}

void pp_spu_mix(pp_spu *spu, const int16_t *cd, int16_t *out, size_t frames) {
    for (size_t done = 0; done < frames;) {
        int left = begin_stretch(spu, frames - done);
        cast parts = cast_voices(spu);
        follow_voices(spu, PP_SPU_ALL_VOICES & ~parts.heard, left);
        while (left > 0) {
            // Chunks end where the time is a multiple of their length.
            int count = pp_min(left, PP_SPU_CHUNK - (int)(spu->time % PP_SPU_CHUNK));
            mix_chunk(spu, parts, cd ? cd + 2 * done : NULL, out + 2 * done, count);
            spu->time += (uint32_t)count;
            done += (size_t)count;
            left -= count;
        }
    }
}

bool pp_spu_can_follow(const pp_spu *spu) {
    return !pp_spu_control_has(spu, PP_SPU_IRQ_ON) && pp_spu_voice_bits(spu, PP_SPU_MODULATED) <= 1;
}

void pp_spu_follow(pp_spu *spu, size_t frames) {
    while (frames > 0) {
        int count = begin_stretch(spu, frames);
        follow_voices(spu, PP_SPU_ALL_VOICES, count);
        for (int side = 0; side < 2; side++)
            run_master(spu, side, NULL, count);
        spu->time += (uint32_t)count;
        frames -= (size_t)count;
    }
}

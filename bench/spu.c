// How many times faster than real time the SPU mixes, in the CPU time of one core. All 24 voices
// sound throughout, through the hall reverb, over CD audio. Each figure is the best of many runs.
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "formats/adpcm.h"
#include "psx/spu/presets.h"
#include "psx/spu/spu.h"

enum { FRAME = 735, FRAMES = 120, RUNS = 15, SAMPLE_LENGTH = 28 * 600, SAMPLE_STRIDE = 0x2800 };

typedef struct scene {
    const char *name;
    int lowest_pitch, highest_pitch;
    bool notes; // each voice is struck and released all the time, so its envelope never rests
} scene;

static const scene scenes[] = {
    {"music: notes at 11 to 44 kHz", 0x400, 0x1000, true},
    {"held notes at 44 kHz", 0x1000, 0x1000, false},
    {"worst: notes at 176 kHz", 0x3FFF, 0x3FFF, true},
};

static uint8_t bank[PP_SPU_VOICES * SAMPLE_STRIDE];
static int16_t cd[2 * FRAME];

static void make_sounds(void) {
    static int16_t wave[SAMPLE_LENGTH];
    for (int voice = 0; voice < PP_SPU_VOICES; voice++) {
        for (int i = 0; i < SAMPLE_LENGTH; i++) {
            double phase = i * (0.03 + voice * 0.007);
            wave[i] = (int16_t)(20000 * sin(phase + 2 * sin(phase * 2.01)));
        }
        pp_adpcm_encode(wave, SAMPLE_LENGTH, 0, bank + voice * SAMPLE_STRIDE);
    }
    for (int i = 0; i < 2 * FRAME; i++)
        cd[i] = wave[i];
}

static void write_pair(pp_spu *spu, unsigned offset, uint32_t value) {
    pp_spu_write(spu, offset, (uint16_t)value);
    pp_spu_write(spu, offset + 2, (uint16_t)(value >> 16));
}

static void set_up(pp_spu *spu, const scene *played) {
    const pp_reverb_preset *hall = &pp_reverb_presets[PP_PRESET_HALL];
    pp_spu_write(spu, PP_SPU_CONTROL, PP_SPU_ON | PP_SPU_UNMUTED | PP_SPU_REVERB_ON | PP_SPU_CD_ON);
    pp_spu_write(spu, PP_SPU_TRANSFER_ADDRESS, PP_SPU_CAPTURE_SIZE / PP_SPU_ADDRESS_UNIT);
    pp_spu_upload(spu, bank, sizeof bank);
    pp_spu_write(spu, PP_SPU_REVERB_BASE, (PP_SPU_RAM_SIZE - hall->size) / PP_SPU_ADDRESS_UNIT);
    for (unsigned i = 0; i < PP_REVERB_REGISTERS; i++)
        pp_spu_write(spu, PP_SPU_REVERB + 2 * i, hall->registers[i]);
    write_pair(spu, PP_SPU_MASTER_VOLUME, 0x3FFF3FFF);
    write_pair(spu, PP_SPU_REVERB_VOLUME, 0x30003000);
    write_pair(spu, PP_SPU_CD_VOLUME, 0x10001000);
    write_pair(spu, PP_SPU_REVERBERANT, 0xFFFFFF);
    for (int voice = 0; voice < PP_SPU_VOICES; voice++) {
        int pitch =
            played->lowest_pitch + (played->highest_pitch - played->lowest_pitch) * voice / 23;
        write_pair(spu, pp_spu_voice_register(voice, PP_SPU_VOLUME), 0x04000600);
        write_pair(spu, pp_spu_voice_register(voice, PP_SPU_ADSR1),
                   played->notes ? 0xCDAC20A8 : 0x1FC000FF);
        pp_spu_write(spu, pp_spu_voice_register(voice, PP_SPU_PITCH), (uint16_t)pitch);
        pp_spu_write(
            spu, pp_spu_voice_register(voice, PP_SPU_START),
            (uint16_t)((PP_SPU_CAPTURE_SIZE + voice * SAMPLE_STRIDE) / PP_SPU_ADDRESS_UNIT));
    }
    write_pair(spu, PP_SPU_KEY_ON, 0xFFFFFF);
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// With no kernel, it times the following that a game's thread does while another mixes.
static double times_real_time(const scene *played, const pp_spu_kernel *kernel) {
    static pp_spu_ram ram;
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        pp_spu spu;
        int16_t out[2 * FRAME];
        pp_spu_init(&spu, &ram, kernel);
        set_up(&spu, played);
        double start = cpu_seconds();
        for (int frame = 0; frame < FRAMES; frame++) {
            if (played->notes) {
                write_pair(&spu, PP_SPU_KEY_ON, 1U << frame % PP_SPU_VOICES);
                write_pair(&spu, PP_SPU_KEY_OFF, 1U << (frame + 8) % PP_SPU_VOICES);
            }
            if (kernel)
                pp_spu_mix(&spu, cd, out, FRAME);
            else
                pp_spu_follow(&spu, FRAME);
        }
        best = fmin(best, cpu_seconds() - start);
    }
    return (double)FRAMES * FRAME / PP_SPU_RATE / best;
}

int main(void) {
    make_sounds();
    printf("%-32s", "SPU, times real time");
    for (size_t kernel = 0; pp_spu_kernel_at(kernel); kernel++)
        printf("%10s", pp_spu_kernel_name(pp_spu_kernel_at(kernel)));
    printf("%10s\n", "following");
    for (const scene *played = scenes; played < scenes + PP_COUNT(scenes); played++) {
        printf("%-32s", played->name);
        for (size_t kernel = 0; pp_spu_kernel_at(kernel); kernel++)
            printf("%10.0f", times_real_time(played, pp_spu_kernel_at(kernel)));
        printf("%10.0f\n", times_real_time(played, NULL));
    }
    return 0;
}

// The SPU's inner loops in plain C: what the boards run, and what other forms are tested against.
#include "psx/spu/spu_internal.h"

static void interpolate(const pp_spu_passage *passage, int16_t *wave) {
    const pp_spu_passage p = *passage;
    for (int i = 0; i < p.count; i++) {
        int32_t sample = pp_spu_sample_at(p.samples, p.position + p.step * (uint32_t)i);
        wave[i] = (int16_t)(sample * p.levels[i] >> 15);
    }
}

static void add(pp_spu_bus *bus, const int16_t *wave, int16_t left, int16_t right, int count) {
    for (int done = 0; done < count; done += PP_SPU_LANES) {
        PP_UNROLLED for (int i = 0; i < PP_SPU_LANES; i++) {
            int32_t sample = wave[done + i];
            bus->sums[done + i][0] += sample * left >> 15;
            bus->sums[done + i][1] += sample * right >> 15;
        }
    }
}

static void play(const pp_spu_passage *passage, pp_spu_bus *bus, int16_t left, int16_t right) {
#ifdef __XTENSA__
    pp_spu_play_lx7(passage, bus, left, right);
#else
    int16_t wave[PP_SPU_CHUNK] = {0};
    interpolate(passage, wave);
    add(bus, wave, left, right, passage->count);
#endif
}

static void filter(const int16_t *in, int16_t *out, int first, int count, int shift) {
    for (int i = first; i < count; i += 2) {
        int32_t sum = in[i + PP_SPU_REVERB_REACH / 2] * PP_SPU_FILTER_MIDDLE;
#pragma GCC unroll 10
        for (int tap = 0; tap < PP_SPU_FILTER_PAIRS; tap++)
            sum +=
                (in[i + 2 * tap] + in[i + PP_SPU_REVERB_REACH - 2 * tap]) * pp_spu_filter_taps[tap];
        out[i] = pp_spu_saturate(sum >> shift);
    }
}

const pp_spu_kernel pp_spu_plain_kernel = {"plain", pp_adpcm_decode_block, interpolate, add, play,
                                           filter};

const pp_spu_kernel *pp_spu_kernel_at(size_t index) {
    return index == 0 ? &pp_spu_plain_kernel : index == 1 ? pp_spu_avx2_kernel() : NULL;
}

const pp_spu_kernel *pp_spu_kernel_fastest(void) {
    return pp_spu_avx2_kernel() ? pp_spu_avx2_kernel() : &pp_spu_plain_kernel;
}

const char *pp_spu_kernel_name(const pp_spu_kernel *kernel) {
    return kernel->name;
}

// The SPU's inner loops in plain C: what the boards run, and what other forms are tested against.
#include "psx/spu/spu_internal.h"

// As in the reverb, each product keeps one bit more than a sample, which their sum then drops.
static void interpolate(const int16_t *samples, const uint32_t *positions, const int16_t *levels,
                        int16_t *wave, int count) {
    for (int i = 0; i < count; i++) {
        const int16_t *near = samples + (positions[i] >> PP_SPU_FRACTION_BITS);
        const int16_t *weight = pp_spu_weights[pp_bits(positions[i], 4, 8)];
        int32_t sum = (near[0] * weight[0] >> 14) + (near[1] * weight[1] >> 14) +
                      (near[2] * weight[2] >> 14) + (near[3] * weight[3] >> 14);
        wave[i] = (int16_t)((sum >> 1) * levels[i] >> 15);
    }
}

static void add(pp_spu_bus *bus, const int16_t *wave, int16_t left, int16_t right, int count) {
    for (int done = 0; done < count; done += PP_SPU_LANES) {
        for (int i = 0; i < PP_SPU_LANES; i++) {
            bus->sides[0][done + i] += wave[done + i] * left >> 15;
            bus->sides[1][done + i] += wave[done + i] * right >> 15;
        }
    }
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

const pp_spu_kernel pp_spu_plain_kernel = {"plain", pp_adpcm_decode_block, interpolate, add,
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

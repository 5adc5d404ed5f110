// The SPU's inner loops for x86 processors with AVX2.
#include "psx/spu/spu_internal.h"

#if defined(__x86_64__) || defined(__i386__)

#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((__target__("avx2")))

AVX2 static inline __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

// Sixteen of a * b >> 15, cut to 16 bits.
AVX2 static inline __m256i scale(__m256i a, __m256i b) {
    return _mm256_or_si256(_mm256_slli_epi16(_mm256_mulhi_epi16(a, b), 1),
                           _mm256_srli_epi16(_mm256_mullo_epi16(a, b), 15));
}

// Each sample waits on the one before, so all that can be done at once is to unpack the residues.
// The limits are left out of that chain: a block that meets them is decoded again, plainly.
AVX2 static void decode(const uint8_t *block, pp_adpcm_history *history, int16_t *samples) {
    int shift = block[0] & 15;
    if (shift > PP_ADPCM_MAX_SHIFT) {
        pp_adpcm_decode_block(block, history, samples);
        return;
    }
    int32_t residues[32];
    const __m256i places = _mm256_setr_epi32(28, 24, 20, 16, 12, 8, 4, 0);
    for (int part = 0; part < 4; part++) {
        int32_t word;
        memcpy(&word, block + 4 * part, sizeof word);
        __m256i nibbles = _mm256_srai_epi32(_mm256_sllv_epi32(_mm256_set1_epi32(word), places), 28);
        _mm256_storeu_si256((void *)(residues + 8 * part),
                            _mm256_sll_epi32(nibbles, _mm_cvtsi32_si128(18 - shift)));
    }
    pp_adpcm_filter filter = pp_adpcm_filter_at(block[0] >> 4);
    int32_t old = history->old;
    int32_t older = history->older;
    uint32_t strays = 0;
#pragma GCC unroll 28
    for (int i = 0; i < PP_ADPCM_BLOCK_SAMPLES; i++) {
        uint32_t rest =
            ((uint32_t)older * (uint32_t)filter.older & ~31U) + (uint32_t)residues[4 + i];
        __asm__("" : "+r"(rest)); // or the compiler adds its parts after the product below
        older = old;
        old = (int32_t)((uint32_t)old * (uint32_t)filter.old + rest) >> 6;
        strays |= (uint32_t)old - (uint32_t)INT16_MIN;
        samples[i] = (int16_t)old;
    }
    if (strays > UINT16_MAX)
        pp_adpcm_decode_block(block, history, samples);
    else
        *history = (pp_adpcm_history){old, older};
}

AVX2 static inline __m256i gather(const int16_t *a, const int16_t *b, const int16_t *c,
                                  const int16_t *d) {
    __m256i ab =
        _mm256_blend_epi32(_mm256_castsi128_si256(_mm_loadl_epi64((const void *)a)),
                           _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)b)), 0x0C);
    __m256i cd =
        _mm256_blend_epi32(_mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)c)),
                           _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)d)), 0xC0);
    return _mm256_blend_epi32(ab, cd, 0xF0);
}

// For the outputs 0, 1, 8 and 9 from `first`, two halves of the sum of four products.
AVX2 static inline __m256i weigh(const int16_t *samples, uint32_t first, uint32_t step) {
    const uint32_t at[4] = {first, first + step, first + 8 * step, first + 9 * step};
    __m256i near = gather(
        samples + (at[0] >> PP_SPU_FRACTION_BITS), samples + (at[1] >> PP_SPU_FRACTION_BITS),
        samples + (at[2] >> PP_SPU_FRACTION_BITS), samples + (at[3] >> PP_SPU_FRACTION_BITS));
    __m256i weights =
        gather(pp_spu_weights[pp_bits(at[0], 4, 8)], pp_spu_weights[pp_bits(at[1], 4, 8)],
               pp_spu_weights[pp_bits(at[2], 4, 8)], pp_spu_weights[pp_bits(at[3], 4, 8)]);
    // Each product loses its low 14 bits. The pair's sum need lose only one of the two, since what
    // is left of the other cannot carry.
    __m256i lost = _mm256_and_si256(_mm256_mullo_epi16(near, weights), _mm256_set1_epi32(0x3FFF));
    return _mm256_srai_epi32(_mm256_sub_epi32(_mm256_madd_epi16(near, weights), lost), 14);
}

AVX2 static void interpolate(const pp_spu_passage *passage, int16_t *wave) {
    const pp_spu_passage p = *passage;
    for (int i = 0; i < p.count; i += PP_SPU_LANES) {
        __m256i parts[4];
        PP_UNROLLED for (int part = 0; part < 4; part++) {
            parts[part] = weigh(p.samples, p.position + p.step * (uint32_t)(i + 2 * part), p.step);
        }
        __m256i low = _mm256_srai_epi32(_mm256_hadd_epi32(parts[0], parts[1]), 1);
        __m256i high = _mm256_srai_epi32(_mm256_hadd_epi32(parts[2], parts[3]), 1);
        _mm256_storeu_si256((void *)(wave + i),
                            scale(_mm256_packs_epi32(low, high), load(p.levels + i)));
    }
}

AVX2 static void add(pp_spu_bus *bus, const int16_t *wave, int16_t left, int16_t right, int count) {
    const __m256i volumes = _mm256_set1_epi64x((int64_t)(uint16_t)right << 32 | (uint16_t)left);
    for (int i = 0; i < count; i += 4) {
        __m256i samples = _mm256_cvtepu16_epi64(_mm_loadl_epi64((const void *)(wave + i)));
        samples = _mm256_shuffle_epi32(samples, _MM_SHUFFLE(2, 2, 0, 0));
        __m256i scaled = _mm256_srai_epi32(_mm256_madd_epi16(samples, volumes), 15);
        _mm256_storeu_si256((void *)bus->sums[i], _mm256_add_epi32(load(bus->sums[i]), scaled));
    }
}

AVX2 static void play(const pp_spu_passage *passage, pp_spu_bus *bus, int16_t left, int16_t right) {
    int16_t wave[PP_SPU_CHUNK];
    interpolate(passage, wave);
    add(bus, wave, left, right, passage->count);
}

// Each pair of neighbours meets a tap and the zero after it, so a load serves eight outputs.
AVX2 static void filter(const int16_t *in, int16_t *out, int first, int count, int shift) {
    for (int i = first; i < count; i += PP_SPU_LANES) {
        __m256i sum = _mm256_madd_epi16(load(in + i + PP_SPU_REVERB_REACH / 2),
                                        _mm256_set1_epi32(PP_SPU_FILTER_MIDDLE));
#pragma GCC unroll 10
        for (int tap = 0; tap < PP_SPU_FILTER_PAIRS; tap++) {
            __m256i weight = _mm256_set1_epi32((uint16_t)pp_spu_filter_taps[tap]);
            __m256i early = _mm256_madd_epi16(load(in + i + 2 * tap), weight);
            __m256i late = _mm256_madd_epi16(load(in + i + PP_SPU_REVERB_REACH - 2 * tap), weight);
            sum = _mm256_add_epi32(sum, _mm256_add_epi32(early, late));
        }
        sum = _mm256_sra_epi32(sum, _mm_cvtsi32_si128(shift));
        sum = _mm256_max_epi32(sum, _mm256_set1_epi32(INT16_MIN));
        _mm256_storeu_si256((void *)(out + i), _mm256_min_epi32(sum, _mm256_set1_epi32(INT16_MAX)));
    }
}

const pp_spu_kernel *pp_spu_avx2_kernel(void) {
    static const pp_spu_kernel kernel = {"avx2", decode, interpolate, add, play, filter};
    return __builtin_cpu_supports("avx2") ? &kernel : NULL;
}

#else

const pp_spu_kernel *pp_spu_avx2_kernel(void) {
    return NULL;
}

#endif

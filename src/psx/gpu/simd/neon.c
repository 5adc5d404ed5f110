// The simd kernel in 128-bit vectors, for 64-bit Arm processors.
#include "psx/gpu/simd/work.h"

#ifdef __aarch64__

#include <arm_neon.h>

#define LANES 8
#include "psx/gpu/simd/choose_path.h"
#include "psx/gpu/simd/rows.h"

PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other) {
    return (mask & chosen) | (~mask & other);
}

PP_SPECIALISED lanes least(lanes a, lanes b) {
    return (lanes)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

PP_SPECIALISED lanes least_bytes(lanes a, lanes b) {
    return (lanes)vminq_u8((uint8x16_t)a, (uint8x16_t)b);
}

PP_SPECIALISED words least_words(words a, words b) {
    return (words)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

PP_SPECIALISED words greatest_words(words a, words b) {
    return (words)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

PP_SPECIALISED lanes increase(lanes a, lanes b) {
    return (lanes)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

PP_SPECIALISED lanes reduce(lanes a, lanes b) {
    return (lanes)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

PP_SPECIALISED lanes reduce_bytes(lanes a, lanes b) {
    return (lanes)vqsubq_u8((uint8x16_t)a, (uint8x16_t)b);
}

PP_SPECIALISED lanes multiply_high(lanes a, lanes b) {
    uint32x4_t first = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
    uint32x4_t second = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
    return (lanes)vuzp2q_u16((uint16x8_t)first, (uint16x8_t)second);
}

PP_SPECIALISED lanes multiply_pairs(lanes a, lanes b) {
    int16x8_t first = vmull_s8(vget_low_s8((int8x16_t)a), vget_low_s8((int8x16_t)b));
    return (lanes)vpaddq_s16(first, vmull_high_s8((int8x16_t)a, (int8x16_t)b));
}

PP_SPECIALISED lanes pick_bytes(lanes from, lanes indexes) {
    return (lanes)vqtbl1q_u8((uint8x16_t)from, (uint8x16_t)indexes);
}

PP_SPECIALISED lanes repeat_word(const void *from) {
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return (lanes)vdupq_n_u32(word);
}

PP_SPECIALISED lanes repeat_16_bytes(const void *from) {
    return load(from);
}

PP_SPECIALISED lanes reverse(lanes a) {
    return pick_bytes(a, (7 - lane_numbers()) * 0x0202 + 0x0100);
}

PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index) {
    uint8x16x2_t table = {{(uint8x16_t)load(palette), (uint8x16_t)load(palette + 8)}};
    return (lanes)vqtbl2q_u8(table, (uint8x16_t)(index * 0x0202 + 0x0100));
}

PP_SPECIALISED lanes gather(const uint8_t *base, const int32_t offsets[LANES]) {
    signed_lanes found = {0};
    PP_UNROLLED for (int lane = 0; lane < LANES; lane++) found[lane] =
        load_16(base + offsets[lane]);
    return (lanes)found;
}

PP_SPECIALISED lanes gather_through(const uint16_t *palette, const uint8_t *base,
                                    const int32_t offsets[LANES]) {
    lanes found = {0};
    PP_UNROLLED for (int lane = 0; lane < LANES; lane++) found[lane] = palette[base[offsets[lane]]];
    return found;
}

PP_SPECIALISED lanes multiply_upper_bytes(lanes a, lanes b) {
    return (a >> 8) * (b >> 8);
}

PP_SPECIALISED lanes upper_halves(unsigned_words even, unsigned_words odd) {
    return (lanes)vtrn2q_u16((uint16x8_t)even, (uint16x8_t)odd);
}

PP_SPECIALISED lanes join_bytes(lanes lower, lanes upper, bool last) {
    return (lanes)(last ? vzip2q_u8((uint8x16_t)lower, (uint8x16_t)upper)
                        : vzip1q_u8((uint8x16_t)lower, (uint8x16_t)upper));
}

PP_SPECIALISED lanes weave(lanes a) {
    return a;
}

PP_SPECIALISED words weigh_halves(lanes pairs, lanes weights) {
    int16x8_t a = (int16x8_t)pairs, b = (int16x8_t)weights;
    return (words)vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

PP_SPECIALISED void store_offsets(int32_t *offsets, lanes column, lanes row, lanes weights) {
    int16x8_t x = (int16x8_t)column, y = (int16x8_t)row, by = (int16x8_t)weights;
    vst1q_s32(offsets,
              vmlal_laneq_s16(vmull_laneq_s16(vget_low_s16(x), by, 0), vget_low_s16(y), by, 1));
    vst1q_s32(offsets + WORDS, vmlal_high_laneq_s16(vmull_high_laneq_s16(x, by, 0), y, by, 1));
}

PP_SPECIALISED lanes load_pieces(uint16_t *const at[BLOCK_PIECES]) {
    return (lanes)vcombine_u16(vld1_u16(at[0]), vld1_u16(at[1]));
}

PP_SPECIALISED void store_pieces(uint16_t *const at[BLOCK_PIECES], lanes pixels) {
    vst1_u16(at[1], vget_high_u16((uint16x8_t)pixels));
    vst1_u16(at[0], vget_low_u16((uint16x8_t)pixels));
}

PP_SPECIALISED uint64_t to_bytes(words a) {
    int8x8_t eight = vmovn_s16(vcombine_s16(vmovn_s32((int32x4_t)a), vdup_n_s16(0)));
    return vget_lane_u64(vreinterpret_u64_s8(eight), 0);
}

PP_SPECIALISED doubles to_doubles(words a) {
    return (doubles){(half_doubles)vcvtq_f64_s64(vmovl_s32(vget_low_s32((int32x4_t)a))),
                     (half_doubles)vcvtq_f64_s64(vmovl_high_s32((int32x4_t)a))};
}

PP_SPECIALISED words from_doubles(doubles a) {
    return (words)vuzp1q_s32((int32x4_t)vcvtq_s64_f64((float64x2_t)a.first),
                             (int32x4_t)vcvtq_s64_f64((float64x2_t)a.second));
}

const pp_kernel pp_kernel_neon = SIMD_KERNEL("simd-neon");

#endif

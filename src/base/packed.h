// Arithmetic on the four bytes of a word. On ARMv6 each is an instruction or two.
#ifndef PP_BASE_PACKED_H
#define PP_BASE_PACKED_H

#include <stdint.h>
#include <string.h>

#ifdef __ARM_FEATURE_SIMD32
#include <arm_acle.h>
#define PP_PACKED(armv6, plain) (armv6)
#else
#define PP_PACKED(armv6, plain) (plain)
#endif

// At any alignment.
static inline uint32_t pp_word_at(const void *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline uint32_t pp_mean_down_8(uint32_t a, uint32_t b) {
    return PP_PACKED(__uhadd8(a, b), (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F));
}

static inline uint32_t pp_mean_up_8(uint32_t a, uint32_t b) {
    return PP_PACKED(__usub8(a, __uhsub8(a, b)), (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F));
}

// A sum and a difference that stop at 255 and at 0. The sum's carries are the mean's top bits.
static inline uint32_t pp_more_8(uint32_t a, uint32_t b) {
    return PP_PACKED(__uqadd8(a, b),
                     (((a & 0x7F7F7F7F) + (b & 0x7F7F7F7F)) ^ ((a ^ b) & 0x80808080)) |
                         (pp_mean_down_8(a, b) >> 7 & 0x01010101) * 255);
}

static inline uint32_t pp_less_8(uint32_t a, uint32_t b) {
    return PP_PACKED(__uqsub8(a, b), ~pp_more_8(~a, b));
}

#endif

// Small integer helpers: fields, signs and limits.
#ifndef PP_BASE_BITS_H
#define PP_BASE_BITS_H

#include <stdint.h>

#define PP_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// For an inner loop whose constant arguments are to be folded into each caller.
#if defined(__SANITIZE_ADDRESS__) ||                                                               \
    defined(PP_FUZZING) // where so many copies would take minutes to compile
#define PP_SPECIALISED static inline
#else
#define PP_SPECIALISED static inline __attribute__((__always_inline__))
#endif
// Before a loop of a few turns, known when it is compiled.
#define PP_UNROLLED _Pragma("GCC unroll 16")

// Makes the compiler forget what it knows of a variable, and keep it in a plain register.
#ifdef __wasm__
#define PP_OPAQUE(variable) ((void)0)
#else
#define PP_OPAQUE(variable) __asm__("" : "+r"(variable))
#endif

// The `count` bits of a word from bit `first` up. `count` is 1 to 31.
static inline uint32_t pp_bits(uint32_t word, int first, int count) {
    return word >> first & ((UINT32_C(1) << count) - 1);
}

// The low `count` bits of a word, read as a signed number. `count` is 1 to 32.
static inline int32_t pp_signed(uint32_t word, int count) {
    return (int32_t)(word << (32 - count)) >> (32 - count);
}

static inline int32_t pp_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t pp_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t pp_clamp(int32_t value, int32_t low, int32_t high) {
    return pp_min(pp_max(value, low), high);
}

// For straight-line code: GCC gives a loop that holds assembly no zero-overhead form.
static inline int32_t pp_clamp_16(int32_t value) {
#ifdef __XTENSA__ // GCC seldom finds this instruction by itself
    __asm__("clamps %0, %1, 15" : "=r"(value) : "r"(value));
    return value;
#else
    return pp_clamp(value, INT16_MIN, INT16_MAX);
#endif
}

#endif

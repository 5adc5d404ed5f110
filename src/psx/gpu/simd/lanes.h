// The vectors that the simd kernel is written in. The kernel's source is the headers of this
// folder; each C file beside them defines LANES, fills in the operations declared here for one
// instruction set, and compiles the kernel over them.
#ifndef PP_PSX_GPU_SIMD_LANES_H
#define PP_PSX_GPU_SIMD_LANES_H

#include <string.h>

#include "base/bits.h"
#include "psx/gpu/simd/constants.h"
#include "psx/gpu/simd/work.h"

// LANES pixels, or one 16-bit value for each. A comparison gives all ones or zero in each lane.
typedef uint16_t lanes __attribute__((vector_size(2 * LANES)));
typedef uint8_t bytes __attribute__((vector_size(2 * LANES)));
typedef int16_t signed_lanes __attribute__((vector_size(2 * LANES)));

// Half as many values of 32 bits, for setting triangles up.
enum { WORDS = LANES / 2, RUN_BYTES = LANES + (LANES == 8) * 8 };
typedef int32_t words __attribute__((vector_size(4 * WORDS)));
typedef uint32_t unsigned_words __attribute__((vector_size(4 * WORDS)));
typedef float floats __attribute__((vector_size(4 * WORDS)));

#define CONSTANT(name) load(pp_simd_constant.name.lane)
// For a hot loop that needs the registers to itself.
#define SEPARATE static __attribute__((noinline))
// Has the compiler read an array back from memory, which is quicker than taking vectors apart.
#define IN_MEMORY(array) __asm__("" : "+m"(array))
// Keeps the compiler from sharing work on a pointer between branches, which costs it registers.
#define OPAQUE(pointer, branch) __asm__("" : "+r"(pointer) : "X"(branch))

// `chosen` where a byte of `mask` is all ones, and `other` where it is zero.
PP_SPECIALISED lanes choose(lanes mask, lanes chosen, lanes other);
PP_SPECIALISED lanes least(lanes a, lanes b);
PP_SPECIALISED lanes least_bytes(lanes a, lanes b);
PP_SPECIALISED words least_words(words a, words b);
PP_SPECIALISED words greatest_words(words a, words b);
// a + b, or 0xFFFF if that is more.
PP_SPECIALISED lanes increase(lanes a, lanes b);
// a - b, or 0 if that is negative.
PP_SPECIALISED lanes reduce(lanes a, lanes b);
PP_SPECIALISED lanes reduce_bytes(lanes a, lanes b);
// The product of the upper bytes. That of `b` is 0 to 127, and its lower byte is 0.
PP_SPECIALISED lanes multiply_upper_bytes(lanes a, lanes b);
// The upper 16 bits of a * b.
PP_SPECIALISED lanes multiply_high(lanes a, lanes b);
// The sum of each lane's two products of bytes. Those of `a` are 0 to 127, and of `b` signed.
PP_SPECIALISED lanes multiply_pairs(lanes a, lanes b);
// Each byte of `indexes`, 0 to 15, picks a byte from the same 16 bytes of `from`. With bit 7
// it gives 0.
PP_SPECIALISED lanes pick_bytes(lanes from, lanes indexes);
// 4 or 16 bytes, repeated to fill the vector. The 4 are aligned.
PP_SPECIALISED lanes repeat_word(const void *from);
PP_SPECIALISED lanes repeat_16_bytes(const void *from);
// The upper halves of the words, from each in turn.
PP_SPECIALISED lanes upper_halves(unsigned_words even, unsigned_words odd);
// Puts lanes in the order that store_offsets takes, and back again.
PP_SPECIALISED lanes weave(lanes a);
PP_SPECIALISED lanes unweave(lanes a);
// palette[index], for indexes of 0 to 15.
PP_SPECIALISED lanes look_up_16(const uint16_t *palette, lanes index);
// The lower byte of each lane is from[index], for indexes below RUN_BYTES. That many are read.
PP_SPECIALISED lanes pick_from_run(const uint8_t *from, lanes index);
// The 16 bits at each offset from `base`. The 16 after them may be read too.
PP_SPECIALISED lanes gather(const uint8_t *base, const int32_t offsets[LANES]);
// palette[base[offset]], for each offset.
PP_SPECIALISED lanes gather_through(const uint16_t *palette, const uint8_t *base,
                                    const int32_t offsets[LANES]);
// The sum of each word's two signed products of halves.
PP_SPECIALISED words weigh_halves(lanes pairs, lanes weights);
// For each woven lane, its column and row weighed by a word's lower and upper half.
PP_SPECIALISED void store_offsets(int32_t *offsets, lanes column, lanes row, lanes weights);

PP_SPECIALISED lanes load(const void *from) {
    lanes value;
    memcpy(&value, from, sizeof value);
    return value;
}

PP_SPECIALISED int16_t load_16(const void *from) {
    int16_t value;
    memcpy(&value, from, sizeof value);
    return value;
}

PP_SPECIALISED void store(void *to, lanes value) {
    memcpy(to, &value, sizeof value);
}

PP_SPECIALISED lanes all(uint16_t value) {
    return (lanes){0} + value;
}

PP_SPECIALISED words all_words(int32_t value) {
    return (words){0} + value;
}

PP_SPECIALISED words choose_words(words mask, words chosen, words other) {
    return (words)choose((lanes)mask, (lanes)chosen, (lanes)other);
}

PP_SPECIALISED floats all_floats(float value) {
    return value - (floats){0};
}

PP_SPECIALISED floats to_floats(words a) {
    return __builtin_convertvector(a, floats);
}

// Rounds toward zero.
PP_SPECIALISED words to_words(floats a) {
    return __builtin_convertvector(a, words);
}

// Four 16-bit values, lowest first, repeated to fill the vector.
PP_SPECIALISED lanes repeat_8_bytes(uint64_t eight) {
    typedef uint64_t quads __attribute__((vector_size(2 * LANES)));
    return (lanes)((quads){0} + eight);
}

PP_SPECIALISED lanes repeat_4(uint16_t a, uint16_t b, uint16_t c, uint16_t d) {
    return repeat_8_bytes(a | (uint64_t)b << 16 | (uint64_t)c << 32 | (uint64_t)d << 48);
}

// 0, 1, 2 and so on.
PP_SPECIALISED lanes lane_numbers(void) {
    static const uint16_t numbers[PP_MOST_LANES] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                                    11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                                    22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    return load(numbers);
}

PP_SPECIALISED words word_numbers(void) {
    static const int32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (words)load(numbers);
}

// All ones in the lanes from `count` on. It is 0 to LANES.
PP_SPECIALISED lanes lanes_from(int32_t count) {
    return load(pp_simd_constant.edge + PP_MOST_LANES - count);
}

// All ones in the lanes that have bit 15.
PP_SPECIALISED lanes where_top_bit(lanes a) {
    return (lanes)((signed_lanes)a >> 15);
}

#endif

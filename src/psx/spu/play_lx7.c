// The SPU's hottest loop for the ESP32-S3's LX7 core. It is the plain kernel's `play`, and needs
// every register: GCC spills it, and takes 44 cycles a sample where this takes 37.
#include "psx/spu/spu_internal.h"

#ifdef __XTENSA__

// Sample `i` of a pair. Nothing is used straight after it is loaded.
#define SAMPLE(i)                                                                                  \
    "srli %[near], %[position], 12\n"                                                              \
    "extui %[weight], %[position], 4, 8\n"                                                         \
    "addx2 %[near], %[near], %[samples]\n"                                                         \
    "addx8 %[weight], %[weight], %[weights]\n"                                                     \
    "l16si %[sum], %[near], 0\n"                                                                   \
    "l16si %[a], %[weight], 0\n"                                                                   \
    "l16si %[b], %[near], 2\n"                                                                     \
    "mull %[sum], %[sum], %[a]\n"                                                                  \
    "l16si %[a], %[weight], 2\n"                                                                   \
    "add %[position], %[position], %[step]\n"                                                      \
    "mull %[b], %[b], %[a]\n"                                                                      \
    "l16si %[a], %[near], 4\n"                                                                     \
    "and %[b], %[b], %[kept]\n"                                                                    \
    "add %[sum], %[sum], %[b]\n"                                                                   \
    "l16si %[b], %[weight], 4\n"                                                                   \
    "l16si %[near], %[near], 6\n"                                                                  \
    "l16si %[weight], %[weight], 6\n"                                                              \
    "mull %[a], %[a], %[b]\n"                                                                      \
    "mull %[near], %[near], %[weight]\n"                                                           \
    "and %[a], %[a], %[kept]\n"                                                                    \
    "and %[near], %[near], %[kept]\n"                                                              \
    "add %[sum], %[sum], %[a]\n"                                                                   \
    "add %[sum], %[sum], %[near]\n"                                                                \
    "l16si %[a], %[levels], 2 * " #i "\n"                                                          \
    "srai %[sum], %[sum], 15\n"                                                                    \
    "mull %[sum], %[sum], %[a]\n"                                                                  \
    "l32i %[near], %[sums], 8 * " #i "\n"                                                          \
    "srai %[sum], %[sum], 15\n"                                                                    \
    "mull %[a], %[sum], %[left]\n"                                                                 \
    "mull %[b], %[sum], %[right]\n"                                                                \
    "l32i %[weight], %[sums], 8 * " #i " + 4\n"                                                    \
    "srai %[a], %[a], 15\n"                                                                        \
    "srai %[b], %[b], 15\n"                                                                        \
    "add %[near], %[near], %[a]\n"                                                                 \
    "add %[weight], %[weight], %[b]\n"                                                             \
    "s32i %[near], %[sums], 8 * " #i "\n"                                                          \
    "s32i %[weight], %[sums], 8 * " #i " + 4\n"

void pp_spu_play_lx7(const pp_spu_passage *passage, pp_spu_bus *bus, int16_t left, int16_t right) {
    const int16_t *levels = passage->levels;
    uint32_t position = passage->position;
    int32_t pairs = (passage->count + 1) >> 1, near, weight, sum, b;
    __asm__ volatile(
        "loopgtz %[a], 1f\n" SAMPLE(0) SAMPLE(1) "addi %[levels], %[levels], 4\n"
                                                 "addi %[sums], %[sums], 16\n"
                                                 "1:"
        : [position] "+&r"(position), [levels] "+&r"(levels), [sums] "+&r"(bus), [a] "+&r"(pairs),
          [b] "=&r"(b), [near] "=&r"(near), [weight] "=&r"(weight), [sum] "=&r"(sum)
        : [samples] "r"(passage->samples), [weights] "r"(pp_spu_weights), [step] "r"(passage->step),
          [kept] "r"(-(1 << 14)), [left] "r"((int32_t)left), [right] "r"((int32_t)right)
        : "memory");
}

#endif

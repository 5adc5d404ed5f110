// The two passes of mpeg_pixels.c's transform, with ARMv6's multiplies of pairs. From C, GCC spills
// so much that they take 1.7 times the instructions.
#ifndef PP_FORMATS_MPEG_ARMV6_H
#define PP_FORMATS_MPEG_ARMV6_H

#define PAIR(low, high) ((uint16_t)(low) | (uint32_t)(high) << 16)
#define FACTORS(bias)                                                                              \
    { PAIR(C4, C4), PAIR(C2, C6), bias, PAIR(C1, C7), PAIR(C3, C5), PAIR(-C1, -C7) }

// From the pairs in r4 to r7, gives each output in turn to `put`, which may use r5 and spoil what
// it is given after the fourth. Each odd sum is added to its even one as it is made, and the output
// that mirrors it is twice the even one less that.
// clang-format off
#define TRANSFORM(put)                                                                             \
    "ldmdb %[factors], {r8-r10}\n"                                                                 \
    "smlad r11, r4, r8, r10; smlsd r4, r4, r8, r10; smuad r8, r5, r9; smusdx r5, r5, r9\n"         \
    "add r9, r11, r8; sub r11, r11, r8; add r10, r4, r5; sub r4, r4, r5\n"                         \
    "ldmia %[factors], {r8, ip}\n"                                                                 \
    "smlad lr, r6, r8, r9; smlad lr, r7, ip, lr; rsb r9, lr, r9, lsl #1\n" put("lr")               \
    "ldr r5, [%[factors], #8]\n"                                                                   \
    "smlsd lr, r6, ip, r10; smladx lr, r7, r5, lr; rsb r10, lr, r10, lsl #1\n"                     \
    "smlsdx r8, r6, r8, r11; smlsdx r8, ip, r7, r8; rsb r11, r8, r11, lsl #1\n"                    \
    "smladx ip, r6, ip, r4; smlsd ip, r7, r5, ip; rsb r4, ip, r4, lsl #1\n"                        \
    put("lr") put("ip") put("r8") put("r11") put("r4") put("r10") put("r9")
#define SPOILT "r4", "r5", "r6", "r7", "r8", "r9", "r10", "r11", "ip", "lr", "memory"

#define DOWN(out) "asr r5, " out ", #11; strh r5, [%[to]], #16\n"
#define PUT(out) "usat r5, #8, " out ", asr #20; strb r5, [%[to]], %[stride]\n"
#define ADD(out) "ldrb r5, [%[to]]; add r5, r5, " out ", asr #20; usat r5, #8, r5\n"               \
                 "strb r5, [%[to]], %[stride]\n"
// The block is aligned to its size, so its address counts the columns.
#define COLUMNS(put)                                                                               \
    __asm__ volatile("1: ldmia %[in]!, {r4-r7}\n" TRANSFORM(put)                                   \
                     "sub %[to], %[to], %[stride], lsl #3; add %[to], %[to], #1\n"                 \
                     "tst %[in], #127; bne 1b\n"                                                   \
                     : [in] "+r"(block), [to] "+r"(to)                                             \
                     : [stride] "r"(stride), [factors] "r"(factors + 3) : "cc", SPOILT)

// GCC would keep a frame pointer in r11 if it were not optimising.
#define NO_FRAME __attribute__((__noinline__, __optimize__("O2", "omit-frame-pointer")))

NO_FRAME static void transform_row(const int16_t *row, int16_t *to) {
    static const uint32_t factors[] = FACTORS(1 << (ROW_SHIFT - 1));
    __asm__ volatile("ldmia %[row], {r4-r7}\n" TRANSFORM(DOWN)
                     : [to] "+r"(to) : [row] "r"(row), [factors] "r"(factors + 3) : SPOILT);
}

NO_FRAME static void transform_columns(const pp_mpeg_block *block, uint8_t *to, int stride, bool adds) {
    static const uint32_t factors[] = FACTORS(COLUMN_BIAS);
    if (adds)
        COLUMNS(ADD);
    else
        COLUMNS(PUT);
}
// clang-format on

#endif

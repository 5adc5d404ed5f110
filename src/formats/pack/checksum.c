// XXH32, from its specification: a 3DS has only the C library.
#include "formats/pack/checksum.h"

#include "base/bits.h"
#include "base/packed.h"

enum { STRIPE = 16 };

#define PRIME_1 UINT32_C(0x9E3779B1)
#define PRIME_2 UINT32_C(0x85EBCA77)
#define PRIME_3 UINT32_C(0xC2B2AE3D)
#define PRIME_4 UINT32_C(0x27D4EB2F)
#define PRIME_5 UINT32_C(0x165667B1)

static inline uint32_t turned(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static inline uint32_t stir(uint32_t lane, const uint8_t *bytes) {
    lane = turned(lane + pp_word_at(bytes) * PRIME_2, 13) * PRIME_1;
    PP_OPAQUE(lane); // four lanes in one vector are slower than in four registers
    return lane;
}

void pp_pack_sum_up_to(pp_pack_sum *sum, const void *bytes, size_t size) {
    pp_pack_sum it = sum->done ? *sum : (pp_pack_sum){{PRIME_1 + PRIME_2, PRIME_2, 0, -PRIME_1}, 0};
    for (; size - it.done >= STRIPE; it.done += STRIPE) {
        PP_UNROLLED for (int i = 0; i < 4; i++) it.lanes[i] =
            stir(it.lanes[i], (const uint8_t *)bytes + it.done + 4 * i);
    }
    *sum = it;
}

uint32_t pp_pack_sum_end(pp_pack_sum sum, const void *bytes, size_t size) {
    pp_pack_sum_up_to(&sum, bytes, size);
    const uint32_t *lanes = sum.lanes;
    uint32_t word =
        (uint32_t)size + (size < STRIPE ? PRIME_5
                                        : turned(lanes[0], 1) + turned(lanes[1], 7) +
                                              turned(lanes[2], 12) + turned(lanes[3], 18));
    for (; size - sum.done >= 4; sum.done += 4)
        word = turned(word + pp_word_at((const uint8_t *)bytes + sum.done) * PRIME_3, 17) * PRIME_4;
    for (; sum.done < size; sum.done++)
        word = turned(word + ((const uint8_t *)bytes)[sum.done] * PRIME_5, 11) * PRIME_1;
    word = (word ^ word >> 15) * PRIME_2;
    word = (word ^ word >> 13) * PRIME_3;
    return word ^ word >> 16;
}

uint32_t pp_pack_checksum(const void *bytes, size_t size) {
    return pp_pack_sum_end((pp_pack_sum){0}, bytes, bytes ? size : 0);
}

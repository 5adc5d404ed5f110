// Numbers into bytes, for the writers of file formats. Each returns the place after what it wrote.
#ifndef PP_BASE_STORE_H
#define PP_BASE_STORE_H

#include <stdint.h>

static inline uint8_t *pp_store_le(uint8_t *to, uint32_t value, int size) {
    for (int i = 0; i < size; i++)
        *to++ = (uint8_t)(value >> i * 8);
    return to;
}

static inline uint8_t *pp_store_be(uint8_t *to, uint32_t value, int size) {
    for (int i = size - 1; i >= 0; i--)
        *to++ = (uint8_t)(value >> i * 8);
    return to;
}

// Without its zero byte.
static inline uint8_t *pp_store_text(uint8_t *to, const char *text) {
    while (*text)
        *to++ = (uint8_t)*text++;
    return to;
}

#endif

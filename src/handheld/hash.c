// XXH3 for input of over 240 bytes, with its default secret and no seed.
#include "handheld/hash.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"

enum { LANES = 8, STRIPE = 64, BLOCK_STRIPES = 16, FEWEST_PIXELS = 80 };

static const uint8_t secret[192] = {
    0xB8, 0xFE, 0x6C, 0x39, 0x23, 0xA4, 0x4B, 0xBE, 0x7C, 0x01, 0x81, 0x2C, 0xF7, 0x21, 0xAD, 0x1C,
    0xDE, 0xD4, 0x6D, 0xE9, 0x83, 0x90, 0x97, 0xDB, 0x72, 0x40, 0xA4, 0xA4, 0xB7, 0xB3, 0x67, 0x1F,
    0xCB, 0x79, 0xE6, 0x4E, 0xCC, 0xC0, 0xE5, 0x78, 0x82, 0x5A, 0xD0, 0x7D, 0xCC, 0xFF, 0x72, 0x21,
    0xB8, 0x08, 0x46, 0x74, 0xF7, 0x43, 0x24, 0x8E, 0xE0, 0x35, 0x90, 0xE6, 0x81, 0x3A, 0x26, 0x4C,
    0x3C, 0x28, 0x52, 0xBB, 0x91, 0xC3, 0x00, 0xCB, 0x88, 0xD0, 0x65, 0x8B, 0x1B, 0x53, 0x2E, 0xA3,
    0x71, 0x64, 0x48, 0x97, 0xA2, 0x0D, 0xF9, 0x4E, 0x38, 0x19, 0xEF, 0x46, 0xA9, 0xDE, 0xAC, 0xD8,
    0xA8, 0xFA, 0x76, 0x3F, 0xE3, 0x9C, 0x34, 0x3F, 0xF9, 0xDC, 0xBB, 0xC7, 0xC7, 0x0B, 0x4F, 0x1D,
    0x8A, 0x51, 0xE0, 0x4B, 0xCD, 0xB4, 0x59, 0x31, 0xC8, 0x9F, 0x7E, 0xC9, 0xD9, 0x78, 0x73, 0x64,
    0xEA, 0xC5, 0xAC, 0x83, 0x34, 0xD3, 0xEB, 0xC3, 0xC5, 0x81, 0xA0, 0xFF, 0xFA, 0x13, 0x63, 0xEB,
    0x17, 0x0D, 0xDD, 0x51, 0xB7, 0xF0, 0xDA, 0x49, 0xD3, 0x16, 0x55, 0x26, 0x29, 0xD4, 0x68, 0x9E,
    0x2B, 0x16, 0xBE, 0x58, 0x7D, 0x47, 0xA1, 0xFC, 0x8F, 0xF8, 0xB8, 0xD1, 0x7A, 0xD0, 0x31, 0xCE,
    0x45, 0xCB, 0x3A, 0x8F, 0x95, 0x16, 0x04, 0x28, 0xAF, 0xD7, 0xFB, 0xCA, 0xBB, 0x4B, 0x40, 0x7E,
};
// Where each use of the secret starts in it.
enum { MERGE_KEY = 11, LAST_STRIPE_KEY = 121, SCRAMBLE_KEY = 128 };

#define PRIME32_1 UINT64_C(0x9E3779B1)
#define PRIME64_1 UINT64_C(0x9E3779B185EBCA87)

typedef struct hasher {
    uint64_t lanes[LANES];
    uint8_t recent[2 * STRIPE]; // the last stripe that was taken, and what has come since
    uint32_t held, stripes;
} hasher;

static uint64_t word_at(const uint8_t *bytes, int index) {
    uint64_t word;
    memcpy(&word, bytes + index * sizeof word, sizeof word);
    return word;
}

static void accumulate(uint64_t *lanes, const uint8_t *stripe, const uint8_t *key) {
    for (int i = 0; i < LANES; i++) {
        uint64_t word = word_at(stripe, i), keyed = word ^ word_at(key, i);
        lanes[i ^ 1] += word;
        lanes[i] += (keyed & UINT32_MAX) * (keyed >> 32);
    }
}

static void take_stripe(hasher *state) {
    accumulate(state->lanes, state->recent + STRIPE, secret + state->stripes % BLOCK_STRIPES * 8);
    memcpy(state->recent, state->recent + STRIPE, STRIPE);
    state->held = 0;
    if (++state->stripes % BLOCK_STRIPES)
        return;
    for (int i = 0; i < LANES; i++) {
        uint64_t lane = state->lanes[i];
        state->lanes[i] = (lane ^ lane >> 47 ^ word_at(secret + SCRAMBLE_KEY, i)) * PRIME32_1;
    }
}

// A stripe is taken only once more follows it, since the last is treated apart.
static void feed(hasher *state, const uint8_t *bytes, int32_t size) {
    for (int32_t part; size > 0; bytes += part, size -= part) {
        if (state->held == STRIPE)
            take_stripe(state);
        part = pp_min(size, STRIPE - state->held);
        memcpy(state->recent + STRIPE + state->held, bytes, part);
        state->held += part;
    }
}

// The two halves of the 128-bit product, one over the other.
static uint64_t fold(uint64_t a, uint64_t b) {
    uint64_t a0 = a & UINT32_MAX, a1 = a >> 32, b0 = b & UINT32_MAX, b1 = b >> 32;
    uint64_t inner = a1 * b0 + (a0 * b0 >> 32), outer = a0 * b1 + (inner & UINT32_MAX);
    return a * b ^ (a1 * b1 + (inner >> 32) + (outer >> 32));
}

static uint64_t finish(hasher *state) {
    accumulate(state->lanes, state->recent + state->held, secret + LAST_STRIPE_KEY);
    uint64_t hash = (state->stripes * STRIPE + state->held) * PRIME64_1;
    for (int i = 0; i < LANES; i += 2)
        hash += fold(state->lanes[i] ^ word_at(secret + MERGE_KEY, i),
                     state->lanes[i + 1] ^ word_at(secret + MERGE_KEY, i + 1));
    hash = (hash ^ hash >> 37) * UINT64_C(0x165667919E3779F9);
    return hash ^ hash >> 32;
}

bool pp_picture_hash(const pp_picture *picture, uint64_t *hash) {
    enum { RUN = 128 }; // pixels converted at a time
    if (picture->width * picture->height < FEWEST_PIXELS)
        return false;
    hasher state = {.lanes = {0xC2B2AE3D, PRIME64_1, UINT64_C(0xC2B2AE3D27D4EB4F),
                              UINT64_C(0x165667B19E3779F9), UINT64_C(0x85EBCA77C2B2AE63),
                              0x85EBCA77, UINT64_C(0x27D4EB2F165667C5), PRIME32_1}};
    uint8_t bytes[RUN * 3];
    feed(
        &state, bytes,
        snprintf((char *)bytes, sizeof bytes, "P6\n%d %d\n255\n", picture->width, picture->height));
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x += RUN) {
            pp_picture part = *picture;
            part.x += picture->true_colour ? x * 3 / 2 : x;
            part.width = pp_min(RUN, picture->width - x);
            pp_picture_row_to_rgb(&part, y, bytes);
            feed(&state, bytes, part.width * 3);
        }
    }
    *hash = finish(&state);
    return true;
}

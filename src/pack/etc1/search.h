// The search for a block's best encoding, with a block in each of LANES lanes.
//
// A step moves a colour along the grey axis, so good bases lie on the grey line through a half's
// mean. We walk the staircase of base colours nearest that line and score each with all eight
// tables. Every float here is a whole number or a half, and below 2^23, so nothing is ever rounded
// and every processor agrees.
#ifndef PP_PACK_ETC1_SEARCH_H
#define PP_PACK_ETC1_SEARCH_H

#include <stdbool.h>
#include <string.h>

#include "base/bits.h"
#include "formats/etc1.h"
#include "pack/etc1/encoder.h"

typedef float floats __attribute__((vector_size(4 * LANES)));
typedef int32_t words __attribute__((vector_size(4 * LANES)));
typedef uint32_t unsigned_words __attribute__((vector_size(4 * LANES)));

// How many levels of a 5-bit and a 4-bit base are tried, around the mean. Each has three stairs.
enum { FINE_LEVELS = 7, COARSE_LEVELS = 3, STAIRS = 3 };
enum { STARK_BASES = 0x888888, STARK_FLAGS = 7 << PP_ETC1_FIRST_TABLE | 7 << PP_ETC1_SECOND_TABLE };

// Pixels are in the order of a block's bits: column by column.
typedef struct block {
    floats channel[3][16];
} block;

typedef struct half {
    floats total[3];      // of each channel
    floats brightness[8]; // of each pixel: red + green + blue
} half;

// A base colour, with red's level in bits 16 and up, green's in 8 and up, and blue's in 0 and up.
typedef struct candidate {
    words base;
    floats error; // less the sum of the pixels' squares, which is the same for all
} candidate;

typedef struct encoding {
    words base[2], flipped, differential; // the last two are all ones or zero
    floats error;
} encoding;

PP_SPECIALISED words choose(words mask, words chosen, words other) {
    return (mask & chosen) | (~mask & other);
}

PP_SPECIALISED floats choose_floats(words mask, floats chosen, floats other) {
    return (floats)choose(mask, (words)chosen, (words)other);
}

PP_SPECIALISED floats magnitude(floats a) {
    return (floats)((words)a & INT32_MAX);
}

// Compilers turn each of these two loops into one instruction, but for WebAssembly.
#ifdef __wasm_simd128__
#define least __builtin_wasm_pmin_f32x4
#define greatest __builtin_wasm_pmax_f32x4
#else
PP_SPECIALISED floats least(floats a, floats b) {
    floats result;
    for (int i = 0; i < LANES; i++)
        result[i] = a[i] < b[i] ? a[i] : b[i];
    return result;
}

PP_SPECIALISED floats greatest(floats a, floats b) {
    floats result;
    for (int i = 0; i < LANES; i++)
        result[i] = a[i] > b[i] ? a[i] : b[i];
    return result;
}
#endif

PP_SPECIALISED floats to_floats(words a) {
    return __builtin_convertvector(a, floats);
}

PP_SPECIALISED floats colour_of(words level, int bits) {
    return to_floats(level << (8 - bits) | level >> (2 * bits - 8));
}

// Which of the block's pixels is this one of a half.
PP_SPECIALISED int pixel_of(bool flipped, int which_half, int index) {
    return flipped ? index / 2 * 4 + which_half * 2 + index % 2 : which_half * 8 + index;
}

PP_SPECIALISED half half_of(const block *pixels, bool flipped, int which) {
    half part = {0};
    for (int i = 0; i < 8; i++) {
        PP_UNROLLED for (int c = 0; c < 3; c++) {
            floats value = pixels->channel[c][pixel_of(flipped, which, i)];
            part.total[c] += value;
            part.brightness[i] += value;
        }
    }
    return part;
}

#ifdef __wasm_simd128__
#include "pack/etc1/wasm.h"
#else
// A step m saves 2md - 3m^2 of the error of a pixel whose brightness is d from the base's. So the
// large step wins from d = 1.5 (small + large) on, and a table's saving takes one sum. Clamping is
// left out: it can only lessen the error.
PP_SPECIALISED floats best_saving(const half *part, floats brightness) {
    floats distance[8], total = {0}, best = {0};
    PP_UNROLLED for (int i = 0; i < 8; i++) {
        distance[i] = magnitude(part->brightness[i] - brightness);
        total += distance[i];
    }
    PP_UNROLLED for (int table = 0; table < PP_ETC1_TABLES; table++) {
        float small = pp_etc1_steps[table][0], large = pp_etc1_steps[table][1],
              turn = 1.5F * (small + large);
        floats past_turn = greatest(distance[0], (floats){0} + turn);
        PP_UNROLLED for (int i = 1; i < 8; i++) past_turn +=
            greatest(distance[i], (floats){0} + turn);
        floats saving = 2 * small * total + 2 * (large - small) * past_turn -
                        (24 * small * small + 16 * (large - small) * turn);
        best = table == 0 ? saving : greatest(best, saving);
    }
    return best;
}
#endif

PP_SPECIALISED floats error_of(const half *part, const floats base[3]) {
    floats error = {0};
    PP_UNROLLED for (int c = 0; c < 3; c++) error += base[c] * (8 * base[c] - 2 * part->total[c]);
    return error - best_saving(part, base[0] + base[1] + base[2]);
}

// Lists `levels` * STAIRS bases of `bits` a channel. From the mean rounded down, each stair rounds
// up the channel that is next nearest its upper level.
PP_SPECIALISED void list_candidates(const half *part, int bits, int levels, candidate *list) {
    const int32_t top = (1 << bits) - 1;
    words level[3], left_over[3];
    PP_UNROLLED for (int c = 0; c < 3; c++) {
        words scaled = __builtin_convertvector(part->total[c], words) * top;
        level[c] = scaled / (8 * 255);
        left_over[c] = (scaled - level[c] * (8 * 255)) * 4 + c; // no two are equal
    }
    words stair[3]; // on which each channel goes up: 1, 2 or 3
    PP_UNROLLED for (int c = 0; c < 3; c++) {
        stair[c] =
            1 - (left_over[(c + 1) % 3] > left_over[c]) - (left_over[(c + 2) % 3] > left_over[c]);
        level[c] -= levels / 2;
    }
    for (int i = 0; i < levels * STAIRS; i++) {
        floats colour[3];
        words base = {0};
        PP_UNROLLED for (int c = 0; c < 3; c++) {
            level[c] -= stair[c] == i % STAIRS + 1;
            words within = choose(level[c] > top, (words){0} + top, level[c] & (level[c] > 0));
            colour[c] = colour_of(within, bits);
            base = base << 8 | within;
        }
        list[i] = (candidate){base, error_of(part, colour)};
    }
}

PP_SPECIALISED void keep_better_candidate(candidate *best, candidate other, words allowed) {
    words better = allowed & (other.error < best->error);
    *best = (candidate){choose(better, other.base, best->base),
                        choose_floats(better, other.error, best->error)};
}

PP_SPECIALISED candidate best_of(const candidate *list, int count) {
    candidate best = list[0];
    for (int i = 1; i < count; i++)
        keep_better_candidate(&best, list[i], (words){0} - 1);
    return best;
}

// All ones where every channel of the second base is from 4 below the first's to 3 above.
PP_SPECIALISED words within_reach(words first, words second) {
    return ((second + 0x444444 - first) & 0xF8F8F8) == 0x404040;
}

// The best of a list that can go with the other half's base. Its error is huge if there is none.
PP_SPECIALISED candidate best_beside(const candidate *list, words other, bool other_is_first) {
    candidate best = {other, (floats){0} + 0x1p30F};
    for (int i = 0; i < FINE_LEVELS * STAIRS; i++)
        keep_better_candidate(&best, list[i],
                              other_is_first ? within_reach(other, list[i].base)
                                             : within_reach(list[i].base, other));
    return best;
}

PP_SPECIALISED void keep_better_encoding(encoding *best, candidate first, candidate second,
                                         bool flipped, bool differential) {
    floats error = first.error + second.error;
    words better = error < best->error;
    *best = (encoding){.base = {choose(better, first.base, best->base[0]),
                                choose(better, second.base, best->base[1])},
                       .flipped = choose(better, (words){0} - (int)flipped, best->flipped),
                       .differential =
                           choose(better, (words){0} - (int)differential, best->differential),
                       .error = choose_floats(better, error, best->error)};
}

static void try_split(const block *pixels, bool flipped, encoding *best) {
    candidate fine[2][FINE_LEVELS * STAIRS], coarse[COARSE_LEVELS * STAIRS];
    candidate best_fine[2], best_coarse[2];
    for (int which = 0; which < 2; which++) {
        half part = half_of(pixels, flipped, which);
        list_candidates(&part, 5, FINE_LEVELS, fine[which]);
        list_candidates(&part, 4, COARSE_LEVELS, coarse);
        best_fine[which] = best_of(fine[which], FINE_LEVELS * STAIRS);
        best_coarse[which] = best_of(coarse, COARSE_LEVELS * STAIRS);
    }
    keep_better_encoding(best, best_coarse[0], best_coarse[1], flipped, false);
    keep_better_encoding(best, best_fine[0], best_beside(fine[1], best_fine[0].base, true), flipped,
                         true);
    keep_better_encoding(best, best_beside(fine[0], best_fine[1].base, false), best_fine[1],
                         flipped, true);
}

// One half's pixels and base, as the encoding has them.
typedef struct chosen_half {
    floats pixel[8][3], base[3];
    words bit[8]; // each pixel's, in the block's lower 16
} chosen_half;

PP_SPECIALISED void take_half(chosen_half *part, const block *pixels, const encoding *chosen,
                              int which) {
    PP_UNROLLED for (int c = 0; c < 3; c++) {
        words level = chosen->base[which] >> (16 - 8 * c) & 0xFF;
        part->base[c] =
            choose_floats(chosen->differential, colour_of(level, 5), colour_of(level, 4));
    }
    for (int i = 0; i < 8; i++) {
        int upright = pixel_of(false, which, i), flipped = pixel_of(true, which, i);
        part->bit[i] =
            choose(chosen->flipped, (words){0} + (1 << flipped), (words){0} + (1 << upright));
        PP_UNROLLED for (int c = 0; c < 3; c++) part->pixel[i][c] = choose_floats(
            chosen->flipped, pixels->channel[c][flipped], pixels->channel[c][upright]);
    }
}

// Gives each pixel its nearest colour under one table, with clamping. `base` has the pixels' bits.
PP_SPECIALISED candidate choose_steps(const chosen_half *part, int table) {
    floats colour[4][3], square[4] = {0};
    PP_UNROLLED for (int step = 0; step < 4; step++) {
        float size = pp_etc1_steps[table][step & 1];
        PP_UNROLLED for (int c = 0; c < 3; c++) {
            floats value = step & 2 ? greatest(part->base[c] - size, (floats){0})
                                    : least(part->base[c] + size, (floats){0} + 255);
            square[step] += value * value;
            colour[step][c] = value + value;
        }
    }
    candidate result = {0};
    for (int i = 0; i < 8; i++) {
        floats error[4];
        PP_UNROLLED for (int step = 0; step < 4; step++) error[step] =
            square[step] - colour[step][0] * part->pixel[i][0] -
            colour[step][1] * part->pixel[i][1] - colour[step][2] * part->pixel[i][2];
        floats added = least(error[0], error[1]), subtracted = least(error[2], error[3]);
        words negative = subtracted < added;
        words large = choose(negative, error[3] < error[2], error[1] < error[0]);
        result.base |=
            (large & part->bit[i]) | (words)((unsigned_words)(negative & part->bit[i]) << 16);
        result.error += least(added, subtracted);
    }
    return result;
}

static void encode_blocks(const block *pixels, uint64_t out[LANES]) {
    encoding best = {.error = (floats){0} + 0x1p29F};
    try_split(pixels, false, &best);
    try_split(pixels, true, &best);

    words difference = (best.base[1] + 0x404040 - best.base[0]) & 0x070707;
    words bases =
        choose(best.differential, best.base[0] << 3 | difference, best.base[0] << 4 | best.base[1]);
    words flags = (best.flipped & PP_ETC1_FLIPPED) | (best.differential & PP_ETC1_DIFFERENTIAL);
    words choices = {0};
    floats error = {0};
    candidate stark = {0};
    for (int which = 0; which < 2; which++) {
        chosen_half part;
        take_half(&part, pixels, &best, which);
        candidate steps = choose_steps(&part, 0);
        words best_table = {0};
        for (int table = 1; table < PP_ETC1_TABLES; table++) {
            candidate other = choose_steps(&part, table);
            best_table = choose(other.error < steps.error, (words){0} + table, best_table);
            keep_better_candidate(&steps, other, (words){0} - 1);
        }
        flags |= best_table << (which ? PP_ETC1_SECOND_TABLE : PP_ETC1_FIRST_TABLE);
        choices |= steps.base;
        error += steps.error;
        // The search knows no clamping, by which grey and the widest table give pure black and
        // white.
        part.base[0] = part.base[1] = part.base[2] = (floats){0} + (STARK_BASES & 0xFF);
        steps = choose_steps(&part, PP_ETC1_TABLES - 1);
        stark = (candidate){stark.base | steps.base, stark.error + steps.error};
    }
    words use_stark = stark.error < error;
    bases = choose(use_stark, (words){0} + STARK_BASES, bases);
    flags = choose(use_stark, (words){0} + STARK_FLAGS, flags);
    choices = choose(use_stark, stark.base, choices);
    for (int lane = 0; lane < LANES; lane++)
        out[lane] =
            (uint64_t)bases[lane] << 40 | (uint64_t)flags[lane] << 32 | (uint32_t)choices[lane];
}

static void encode_picture(const uint8_t *rgba, int width, int height, uint64_t *blocks) {
    size_t across = (size_t)width / 4, count = across * (size_t)(height / 4);
    for (size_t first = 0; first < count; first += LANES) {
        size_t lanes = count - first < LANES ? count - first : LANES;
        uint32_t packed[16][LANES] = {{0}};
        for (size_t lane = 0; lane < lanes; lane++) {
            size_t x = (first + lane) % across * 4, y = (first + lane) / across * 4;
            PP_UNROLLED for (int i = 0; i < 16; i++)
                memcpy(&packed[i][lane], rgba + 4 * ((y + i % 4) * width + x + i / 4), 4);
        }
        block pixels;
        for (int i = 0; i < 16; i++) {
            words pixel;
            memcpy(&pixel, packed[i], sizeof pixel);
            PP_UNROLLED for (int c = 0; c < 3; c++) pixels.channel[c][i] =
                to_floats(pixel >> 8 * c & 0xFF);
        }
        uint64_t encoded[LANES];
        encode_blocks(&pixels, encoded);
        memcpy(blocks + first, encoded, lanes * sizeof *encoded);
    }
}

#endif

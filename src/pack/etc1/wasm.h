// search.h's best_saving for WebAssembly, whose vectors have only four lanes. Each lane holds two
// pixels' distances, doubled so that they are whole, in 16 bits each.
#ifndef PP_PACK_ETC1_WASM_H
#define PP_PACK_ETC1_WASM_H

#include <wasm_simd128.h>

// They are read from memory, since a browser takes several instructions to make a constant vector.
static struct { v128_t turn, small, gap, cost; } tables[PP_ETC1_TABLES];

__attribute__((__constructor__)) static void fill_tables(void) {
    for (volatile int table = 0; table < PP_ETC1_TABLES; table++) {
        int16_t small = pp_etc1_steps[table][0], large = pp_etc1_steps[table][1];
        tables[table].turn = wasm_i16x8_splat((int16_t)(3 * (small + large)));
        tables[table].small = wasm_i16x8_splat(small);
        tables[table].gap = wasm_i16x8_splat((int16_t)(large - small));
        tables[table].cost = wasm_i32x4_splat(24 * small * small);
    }
}

// Adding 2^23 leaves a whole number in a float's low bits.
PP_SPECIALISED v128_t pair_of(floats first, floats second) {
    return wasm_i16x8_shuffle((v128_t)(first + first + 0x1p23F),
                              (v128_t)(second + second + 0x1p23F), 0, 8, 2, 10, 4, 12, 6, 14);
}

PP_SPECIALISED floats best_saving(const half *part, floats brightness) {
    v128_t base = pair_of(brightness, brightness), distance[4], total = {0}, best = {0};
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        distance[i] = wasm_i16x8_abs(
            wasm_i16x8_sub(pair_of(part->brightness[2 * i], part->brightness[2 * i + 1]), base));
        total = wasm_i16x8_add(total, distance[i]);
    }
    PP_UNROLLED for (int table = 0; table < PP_ETC1_TABLES; table++) {
        v128_t past_turn = {0};
        PP_UNROLLED for (int i = 0; i < 4; i++) past_turn =
            wasm_i16x8_add(past_turn, wasm_u16x8_sub_sat(distance[i], tables[table].turn));
        v128_t saving = wasm_i32x4_dot_i16x8(total, tables[table].small) +
                        wasm_i32x4_dot_i16x8(past_turn, tables[table].gap) - tables[table].cost;
        best = table == 0 ? saving : wasm_i32x4_max(best, saving);
    }
    return (floats)wasm_f32x4_convert_i32x4(best);
}

#endif

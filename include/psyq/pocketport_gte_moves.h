// Moves between memory and the GTE's registers, from which inline_c.h builds Sony's macros.
// Nothing here is for games to call.
#ifndef PP_PSYQ_POCKETPORT_GTE_MOVES_H
#define PP_PSYQ_POCKETPORT_GTE_MOVES_H

#include "pocketport_gte.h"
#include "pocketport_types.h"

// The console needs whole words aligned, but another compiler aligns an SVECTOR to two bytes and a
// CVECTOR to one, and the handhelds fault on a word that is not.
typedef int16_t __attribute__((__may_alias__)) pp_gte_half_;
typedef int32_t __attribute__((__may_alias__)) pp_gte_word_;
typedef uint32_t __attribute__((__may_alias__, __aligned__(2))) pp_gte_pair_;
typedef uint32_t __attribute__((__may_alias__, __aligned__(1))) pp_gte_colour_;

// Sony's macros take an address of any type, or a number.
#define PP_GTE_AT_(address) ((char *)(address))

PP_GTE_INLINE_ void pp_gte_set3_(unsigned first, uint32_t a, uint32_t b, uint32_t c) {
    pp_cop2_write(first, a);
    pp_cop2_write(first + 1, b);
    pp_cop2_write(first + 2, c);
}

PP_GTE_INLINE_ void pp_gte_load_vertex_(unsigned first, const void *from) {
    pp_cop2_write(first, *(const pp_gte_pair_ *)from);
    pp_cop2_write(first + 1, ((const pp_gte_half_ *)from)[2]);
}

PP_GTE_INLINE_ void pp_gte_load_vertices_(int count, const char *from, int stride) {
    pp_gte_load_vertex_(PP_GTE_VXY0, from);
    pp_gte_load_vertex_(PP_GTE_VXY1, from + stride);
    if (count == 3)
        pp_gte_load_vertex_(PP_GTE_VXY2, from + 2 * stride);
}

PP_GTE_INLINE_ void pp_gte_load_long_vertex_(const void *from) {
    const pp_gte_word_ *v = (const pp_gte_word_ *)from;
    pp_cop2_write(PP_GTE_VXY0, (uint16_t)v[0] | (uint32_t)v[1] << 16);
    pp_cop2_write(PP_GTE_VZ0, v[2]);
}

// Three registers, `step` apart, from words or from signed halves that are `stride` apart.
PP_GTE_INLINE_ void pp_gte_load_words_(unsigned first, unsigned step, const void *from) {
    pp_cop2_write(first, ((const pp_gte_pair_ *)from)[0]);
    pp_cop2_write(first + step, ((const pp_gte_pair_ *)from)[1]);
    pp_cop2_write(first + 2 * step, ((const pp_gte_pair_ *)from)[2]);
}

PP_GTE_INLINE_ void pp_gte_load_halves_(unsigned first, unsigned step, const void *from,
                                        int stride) {
    pp_cop2_write(first, ((const pp_gte_half_ *)from)[0]);
    pp_cop2_write(first + step, ((const pp_gte_half_ *)from)[stride]);
    pp_cop2_write(first + 2 * step, ((const pp_gte_half_ *)from)[2 * stride]);
}

PP_GTE_INLINE_ void pp_gte_load_bytes_(unsigned first, int count, const void *from) {
    pp_cop2_write(first, ((const uint8_t *)from)[0]);
    pp_cop2_write(first + 1, ((const uint8_t *)from)[1]);
    if (count == 3)
        pp_cop2_write(first + 2, ((const uint8_t *)from)[2]);
}

PP_GTE_INLINE_ void pp_gte_load_colour_(unsigned index, const void *from) {
    pp_cop2_write(index, *(const pp_gte_colour_ *)from);
}

// The last colour also goes to RGBC, for its code.
PP_GTE_INLINE_ void pp_gte_load_colours_(const void *a, const void *b, const void *c) {
    pp_gte_load_colour_(PP_GTE_RGB0, a);
    pp_gte_load_colour_(PP_GTE_RGB1, b);
    pp_gte_load_colour_(PP_GTE_RGB2, c);
    pp_gte_load_colour_(PP_GTE_RGBC, c);
}

PP_GTE_INLINE_ void pp_gte_load_colour_row_(const char *from) {
    pp_gte_load_colours_(from, from + 4, from + 8);
}

// The SVECTOR's pad lands in the second row.
PP_GTE_INLINE_ void pp_gte_load_first_row_(unsigned matrix, const void *from) {
    pp_cop2_write(matrix, ((const pp_gte_pair_ *)from)[0]);
    pp_cop2_write(matrix + 1, ((const pp_gte_pair_ *)from)[1]);
}

PP_GTE_INLINE_ void pp_gte_load_matrix_(unsigned matrix, const void *from) {
    const pp_gte_word_ *m = (const pp_gte_word_ *)from;
    pp_gte_set3_(matrix, m[0], m[1], m[2]);
    pp_cop2_write(matrix + 3, m[3]);
    pp_cop2_write(matrix + 4, ((const pp_gte_half_ *)from)[8]);
}

PP_GTE_INLINE_ void pp_gte_store_(void *to, int is_long, int32_t value) {
    if (is_long)
        *(long *)to = value;
    else
        *(pp_gte_pair_ *)to = value;
}

#define PP_GTE_STORE_(out, value) pp_gte_store_(PP_GTE_AT_(out), PP_GTE_IS_LONG_(out), value)

// Packed 32-bit words, whatever the size of a long.
PP_GTE_INLINE_ void pp_gte_store_words_(unsigned first, int count, void *to) {
    ((pp_gte_pair_ *)to)[0] = pp_cop2_read(first);
    ((pp_gte_pair_ *)to)[1] = pp_cop2_read(first + 1);
    if (count > 2)
        ((pp_gte_pair_ *)to)[2] = pp_cop2_read(first + 2);
    if (count > 3)
        ((pp_gte_pair_ *)to)[3] = pp_cop2_read(first + 3);
}

PP_GTE_INLINE_ void pp_gte_store_halves_(void *to, int stride) {
    ((pp_gte_half_ *)to)[0] = (int16_t)pp_cop2_read(PP_GTE_IR1);
    ((pp_gte_half_ *)to)[stride] = (int16_t)pp_cop2_read(PP_GTE_IR2);
    ((pp_gte_half_ *)to)[2 * stride] = (int16_t)pp_cop2_read(PP_GTE_IR3);
}

PP_GTE_INLINE_ void pp_gte_store_bytes_(int count, void *to) {
    ((uint8_t *)to)[0] = (uint8_t)pp_cop2_read(PP_GTE_IR1);
    ((uint8_t *)to)[1] = (uint8_t)pp_cop2_read(PP_GTE_IR2);
    if (count == 3)
        ((uint8_t *)to)[2] = (uint8_t)pp_cop2_read(PP_GTE_IR3);
}

PP_GTE_INLINE_ void pp_gte_store_colour_(unsigned index, void *to) {
    *(pp_gte_colour_ *)to = pp_cop2_read(index);
}

PP_GTE_INLINE_ void pp_gte_store_matrix_(unsigned matrix, void *to) {
    pp_gte_store_words_(matrix, 4, to);
    pp_gte_store_words_(matrix + 4, 4, (char *)to + 16);
}

// A primitive starts with its tag: one word on the console, and a link and a length when wide.
#ifdef PP_LAYOUT_CONSOLE
#define PP_GTE_TAG_SIZE_ 4
#else
#define PP_GTE_TAG_SIZE_ (2 * sizeof(u_long))
#endif

// Three registers into a primitive's body: from word `word` on, `stride` words apart.
PP_GTE_INLINE_ void pp_gte_store_in_primitive_(unsigned first, char *primitive, int word,
                                               int stride) {
    pp_gte_word_ *body = (pp_gte_word_ *)(void *)(primitive + PP_GTE_TAG_SIZE_);
    body[word] = (int32_t)pp_cop2_read(first);
    body[word + stride] = (int32_t)pp_cop2_read(first + 1);
    body[word + 2 * stride] = (int32_t)pp_cop2_read(first + 2);
}

// a + sign * b for two DVECTORs, to words or halves. Their x pass through IR1 and IR2.
PP_GTE_INLINE_ void pp_gte_add_points_(const void *a, int sign, const void *b, void *to,
                                       int as_words) {
    const pp_gte_half_ *p = (const pp_gte_half_ *)a, *q = (const pp_gte_half_ *)b;
    int32_t x = p[0] + sign * q[0], y = p[1] + sign * q[1];
    pp_cop2_write(PP_GTE_IR1, p[0]);
    pp_cop2_write(PP_GTE_IR2, q[0]);
    if (as_words) {
        ((pp_gte_pair_ *)to)[0] = x;
        ((pp_gte_pair_ *)to)[1] = y;
    } else {
        *(pp_gte_pair_ *)to = (uint16_t)x | (uint32_t)y << 16;
    }
}

PP_GTE_INLINE_ void pp_gte_negate_first_row_(void) {
    uint32_t a = pp_cop2_read(PP_GTE_RT), b = pp_cop2_read(PP_GTE_RT + 1);
    pp_cop2_write(PP_GTE_RT, (uint16_t)(0 - a) | (0 - (a >> 16)) << 16);
    pp_cop2_write(PP_GTE_RT + 1, (uint16_t)(0 - b) | (b & 0xFFFF0000));
}

// Sony's header spells MVMVA as a placeholder that its DMPSX tool replaced after compiling, and the
// open one as the real command. Both are taken.
PP_GTE_INLINE_ void pp_gte_run_either_(uint32_t word) {
    if ((word & 0xFFFF) == 0x13BF)
        word = 0x0400012 | (word >> 19 & 0x7F) << 13 | (word >> 18 & 1) << 10;
    pp_cop2_run(word);
}

#endif

// A TMD's lines and sprites. The format has them, though Sony's sort hangs at the first.
#include <inline_c.h>

#include "psyq/libgs/run.h"

int pp_tmd_mark_words(unsigned kind) {
    if ((kind & ~(SHADED | RAW)) == LINE)
        return kind & SHADED ? 4 : 3;
    if ((kind & ~(FIXED_SIZE | RAW)) == SPRITE)
        return kind & FIXED_SIZE ? 3 : 4;
    return 0;
}

// Adds the vertex's depth to a sum. False if it is too near, or too far off screen.
static bool project(const VERT *vertex, uint32_t *position, uint32_t *depths) {
    gte_ldv0(vertex);
    gte_rtps();
    *position = pp_cop2_read(PP_GTE_SXY2);
    *depths += pp_cop2_read(PP_GTE_SZ3);
    return !(pp_cop2_read(PP_GTE_FLAG) >> 31);
}

// A colour or two, and then two vertices.
static PACKET *sort_line(const pp_tmd_run *run, const uint32_t *in, uint32_t command, PACKET *out) {
    uint32_t ends = in[command & SHADED ? 3 : 2], from, to, depths = 0;
    if (!project(&run->vertices[(uint16_t)ends], &from, &depths) ||
        !project(&run->vertices[ends >> 16], &to, &depths))
        return out;
    GsOT_TAG *entry = entry_of_depth(run, depths / 8 - run->ot->offset);
    if (!entry)
        return out;
    uint32_t *word = words_of(out);
    *word++ = command_word(command, in[1] & RGB_BITS);
    *word++ = from;
    if (command & SHADED)
        *word++ = in[2] & RGB_BITS;
    *word++ = to;
    return link_packet(entry, out, word);
}

// A vertex and a page, a texel and a palette, and perhaps a size.
static PACKET *sort_sprite(const pp_tmd_run *run, const uint32_t *in, uint32_t command,
                           PACKET *out) {
    uint32_t corner, depth = 0;
    if (!project(&run->vertices[(uint16_t)in[1]], &corner, &depth))
        return out;
    GsOT_TAG *entry = entry_of_depth(run, depth / 4 - run->ot->offset);
    if (!entry)
        return out;
    uint32_t *word = words_of(out);
    *word++ = mode_word(in[1] >> 16);
    *word++ = command_word(command | RAW, 0);
    *word++ = corner;
    *word++ = in[2];
    if (!(command & FIXED_SIZE))
        *word++ = in[3];
    return link_packet(entry, out, word);
}

PACKET *pp_tmd_sort_marks(const pp_tmd_run *run, PACKET *out) {
    const uint32_t *in = run->primitives;
    out = aligned_packet(out);
    for (int i = 0; i < run->count; i++, in += pp_tmd_mark_words(run->kind)) {
        uint32_t command = (run->kind & ~RAW) | (in[0] >> 24 & BLENDED) | (GsTON ? BLENDED : 0);
        out = ((run->kind & FAMILY) == LINE ? sort_line : sort_sprite)(run, in, command, out);
    }
    return out;
}

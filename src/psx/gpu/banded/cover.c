// The covered bits: what they hide, and how they change.
#include "psx/gpu/banded/easel.h"

// The bits of a word from that of pixel x on.
static inline uint32_t bits_from(uint32_t x) {
    return UINT32_MAX >> x % 32;
}

bool pp_banded_is_hidden(pp_easel *easel, const pp_record *record) {
    pp_box box = pp_box_in_band(easel, record);
    const uint32_t *column = pp_covered_word(easel, box.left, box.top);
    uint32_t bits = bits_from(box.left);
    for (int32_t end = box.right + 1 - (box.left & ~31); end > 0; end -= 32) {
        if (end < 32)
            bits &= ~bits_from(end);
        const uint32_t *word = column;
        uint32_t rows = box.bottom - box.top + 1;
        do {
            if ((*word++ & bits) != bits)
                return false;
        } while (--rows);
        column += PP_BAND_ROWS;
        bits = UINT32_MAX;
    }
    return true;
}

// Goes through a row's words, and finds where it turns from covered to open or back.
PP_SPECIALISED pp_span *cut_row(pp_span row, uint32_t *word, pp_span *out, bool cover) {
    const uint32_t leftmost = UINT32_C(1) << 31;
    pp_span here = pp_span_of(pp_span_x(row) / 32 * 32, pp_span_y(row), 0), start = here;
    uint32_t bits = bits_from(row), before = 0;
    for (int32_t end = row % 32 + pp_span_count(row); end >= 0; end -= 32) {
        if (end < 32)
            bits &= ~bits_from(end);
        uint32_t open = bits & ~*word;
        if (cover)
            *word |= bits;
        for (uint32_t turns = open ^ (open >> 1 | before << 31); turns;) {
            uint32_t x = __builtin_clz(turns), bit = leftmost >> x;
            turns ^= bit;
            if (open & bit)
                start = here + x;
            else
                *out++ = start + pp_span_of(0, 0, here + x - start);
        }
        before = open;
        bits = UINT32_MAX;
        word += PP_BAND_ROWS;
        here += 32;
    }
    return out;
}

// Most rows are short, and wholly open or wholly covered.
PP_SPECIALISED pp_span *cut_rows(pp_easel *easel, pp_spans *rows, pp_span *out, bool cover) {
    const pp_span *next = rows->first, *end = rows->end;
    do {
        pp_span row = *next++;
        uint32_t *word = pp_covered_word(easel, pp_span_x(row), pp_span_y(row));
        uint32_t count = pp_span_count(row);
        if (row % 32 + count <= 32) {
            uint32_t bits = UINT32_MAX << -count % 32 >> row % 32, hidden = *word & bits;
            if (hidden == bits)
                continue;
            if (hidden == 0) {
                *word |= cover ? bits : 0;
                *out++ = row;
                continue;
            }
        }
        out = cut_row(row, word, out, cover);
        if (out >= easel->spans + PP_SPAN_LIMIT)
            break;
    } while (next < end);
    rows->first = next;
    return out;
}

pp_span *pp_banded_cut(pp_easel *easel, pp_spans *rows, pp_span *out, bool cover) {
    return cover ? cut_rows(easel, rows, out, true) : cut_rows(easel, rows, out, false);
}

// It also looks between and after the strokes, so it can say yes for nothing.
static bool has_holes(const uint16_t *texels, uint32_t used) {
    int32_t least = 1;
    for (uint32_t pairs = (used + 1) / 2; pairs > 0; pairs--, texels += 2)
        least = pp_min(least, pp_min(texels[0], texels[1]));
    return least == 0;
}

void pp_banded_uncover_holes(pp_easel *easel, uint32_t used) {
    if (!has_holes(easel->buffers, used))
        return;
    PP_EACH_STROKE(stroke, easel) {
        const uint16_t *texels = stroke->texels;
        uint32_t x = stroke->x, end = x + stroke->count;
        for (uint32_t *word = pp_covered_word(easel, x, stroke->y); x < end; word += PP_BAND_ROWS) {
            uint32_t solid = UINT32_MAX, count = pp_min(end - x, 32 - x % 32);
            x += count;
            do
                solid = 2 * solid + pp_min(*texels++, 1);
            while (--count);
            *word ^= ~solid << -x % 32;
        }
    }
}

void pp_banded_uncover_all(pp_easel *easel) {
    pp_box area = easel->canvas->area;
    uint32_t *end = pp_covered_word(easel, area.right, 0) + PP_BAND_ROWS;
    for (uint32_t *word = pp_covered_word(easel, area.left, 0); word < end; word++)
        *word = 0;
}

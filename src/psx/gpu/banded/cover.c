// The covered bits: what they hide, and how they change.
#include "psx/gpu/banded/easel.h"

// The bits of a word from that of pixel x on.
static inline uint32_t bits_from(uint32_t x) {
    return UINT32_MAX >> x % 32;
}

// The bits of a word up to that of pixel x, and with it.
static inline uint32_t bits_to(uint32_t x) {
    return UINT32_MAX << (~x % 32);
}

bool pp_banded_is_hidden(pp_easel *easel, const pp_record *record) {
    pp_box box = pp_box_in_band(easel, record);
    const uint32_t *column = pp_covered_word(easel, box.left, box.top);
    const uint32_t *last = pp_covered_word(easel, box.right, box.top);
    for (uint32_t bits = bits_from(box.left);; column += PP_BAND_ROWS, bits = UINT32_MAX) {
        if (column == last)
            bits &= bits_to(box.right);
        for (int32_t row = 0; row <= box.bottom - box.top; row++) {
            if ((column[row] & bits) != bits)
                return false;
        }
        if (column == last)
            return true;
    }
}

// Adds the runs of ones in a word whose first pixel is `start`, a span of no length. A run that
// goes on from the last span lengthens it.
PP_SPECIALISED pp_span *add_runs(pp_span *out, pp_span start, uint32_t ones, bool joined) {
    while (ones) {
        uint32_t gap = __builtin_clz(ones);
        ones <<= gap;
        uint32_t count = ~ones ? __builtin_clz(~ones) : 32;
        if (joined && gap == 0)
            out[-1] += pp_span_of(0, 0, count);
        else
            *out++ = start + pp_span_of(gap, 0, count);
        start += gap + count;
        ones = ones << 1 << (count - 1);
    }
    return out;
}

PP_SPECIALISED pp_span *cut_row(pp_easel *easel, pp_span row, pp_span *out, bool cover) {
    uint32_t x = pp_span_x(row), right = x + pp_span_count(row) - 1;
    uint32_t *word = pp_covered_word(easel, x, pp_span_y(row));
    uint32_t words_left = right / 32 - x / 32, bits = bits_from(x), open;
    pp_span start = pp_span_of(x / 32 * 32, pp_span_y(row), 0);
    bool joined = false;
    for (; words_left > 0; words_left--, word += PP_BAND_ROWS, start += 32, bits = UINT32_MAX) {
        open = bits & ~*word;
        if (cover)
            *word |= bits;
        out = add_runs(out, start, open, joined);
        joined = open & 1;
    }
    bits &= bits_to(right);
    open = bits & ~*word;
    if (cover)
        *word |= bits;
    return add_runs(out, start, open, joined);
}

// Most rows are short, and wholly open or wholly covered.
PP_SPECIALISED pp_span *cut_rows(pp_easel *easel, pp_spans *rows, pp_span *out, bool cover) {
    const pp_span *next = rows->first, *end = rows->end, *limit = easel->spans + PP_SPAN_LIMIT;
    while (next < end && out < limit) {
        pp_span row = *next++;
        uint32_t x = pp_span_x(row), count = pp_span_count(row);
        if (x % 32 + count <= 32) {
            uint32_t *word = pp_covered_word(easel, x, pp_span_y(row));
            uint32_t bits = UINT32_MAX << (32 - count) >> x % 32, hidden = *word & bits;
            if (hidden == bits)
                continue;
            if (hidden == 0) {
                *word |= cover ? bits : 0;
                *out++ = row;
                continue;
            }
        }
        out = cut_row(easel, row, out, cover);
    }
    rows->first = next;
    return out;
}

pp_span *pp_banded_cut(pp_easel *easel, pp_spans *rows, pp_span *out, bool cover) {
    return cover ? cut_rows(easel, rows, out, true) : cut_rows(easel, rows, out, false);
}

void pp_banded_uncover_holes(pp_easel *easel, pp_spans spans) {
    uint32_t used = 0;
    for (const pp_span *span = spans.first; span < spans.end; span++) {
        uint32_t x = pp_span_x(*span), end = x + pp_span_count(*span);
        uint32_t *word = pp_covered_word(easel, x, pp_span_y(*span));
        for (used = pp_span_place(*span, used); x < end; word += PP_BAND_ROWS) {
            uint32_t holes = 0, count = pp_min(end - x, 32 - x % 32);
            for (uint32_t i = 0; i < count; i++)
                holes = 2 * holes + (easel->texels[used + i] == 0);
            used += count;
            x += count;
            *word ^= holes << (-x % 32);
        }
    }
}

void pp_banded_uncover_all(pp_easel *easel) {
    pp_box area = easel->canvas->area;
    uint32_t *end = pp_covered_word(easel, area.right, 0) + PP_BAND_ROWS;
    for (uint32_t *word = pp_covered_word(easel, area.left, 0); word < end; word++)
        *word = 0;
}

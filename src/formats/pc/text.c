// .mes: messages, each of pages of characters and layout codes.
#include "formats/pc/readers.h"

enum { PAGE_START = 0x8000, PAGE_END = 0xFFFF, MORE_PAGES = 0x1000, WIDE = 0xE0 };

// Gives the code at `*at` and steps over it.
static uint16_t next_code(pp_pc_input *in, uint64_t *at, bool japanese) {
    uint64_t from = *at;
    uint8_t first = pp_pc_u8(in, from);
    if (japanese || first > WIDE) {
        *at += 2;
        return japanese ? pp_pc_u16(in, from) : pp_pc_be16(in, from);
    }
    *at += first == WIDE ? 3 : 1;
    return first == WIDE ? PP_PACK_WIDE_GLYPH | (pp_pc_u16(in, from + 1) & 0x3FFF) : first + 0x20;
}

static uint16_t read_page(pp_pc_input *in, uint64_t *at, uint64_t end, bool japanese,
                          pp_pack_writer *out) {
    if (!japanese) {
        if (pp_pc_u16(in, *at) != PAGE_START)
            pp_pc_break(in, *at, "a page must start with 00 80");
        *at += 2;
    }
    pp_pack_page page = {.first_code = pp_pack_count(out, "CODE"), .japanese = japanese};
    while (pp_pc_rule(in, *at < end, *at, "a page must end with FF FF within its message")) {
        uint16_t code = next_code(in, at, japanese);
        if (code == PAGE_END)
            break;
        PP_PACK_ADD(out, "CODE", code);
        page.code_count++;
    }
    *at += *at % 2;
    page.ending = pp_pc_u16(in, *at);
    *at += 2;
    if (*at > end || (page.ending != MORE_PAGES && page.ending != 0x8000 && page.ending != 0x9000))
        pp_pc_break(in, *at - 2, "a page's end word must be 00 10, 00 80 or 00 90");
    PP_PACK_ADD(out, "PAGE", page);
    return page.ending;
}

static bool read_messages(pp_pc_input *in, bool japanese, pp_pack_writer *out) {
    uint32_t count = pp_pc_u16(in, 0);
    for (uint32_t i = 0; i < count; i++) {
        uint64_t at = 2u * pp_pc_u16(in, 2 + 2 * i);
        uint64_t end = i + 1 < count ? 2u * pp_pc_u16(in, 4 + 2 * i) : in->cursor.size;
        if (!pp_pc_rule(in, at >= 2 + 2 * count && at <= end, 2 + 2 * i,
                        "messages must follow their table, in order and within the file"))
            break;
        pp_pack_run pages = {.first = pp_pack_count(out, "PAGE")};
        for (bool more = true; more && at < end && in->ok; pages.count++)
            more = read_page(in, &at, end, japanese, out) == MORE_PAGES;
        PP_PACK_ADD(out, "MSGS", pages);
    }
    return in->ok;
}

bool pp_pc_read_text(pp_pc_input *in, pp_pack_writer *out) {
    return read_messages(in, false, out);
}

bool pp_pc_read_japanese(pp_pc_input *in, pp_pack_writer *out) {
    return read_messages(in, true, out);
}

// The font in the console's ROM.
#include <libapi.h>

#include "base/glyphs.h"
#include "psyq/console/console.h"

enum { ROWS = 15 };

static uint8_t bitmaps[PP_GLYPH_BOX - ' ' + 1][ROWS][2];

intptr_t Krom2RawAdd2(unsigned short code) {
    // The ROM has the signs and kana, and the first level of kanji.
    if ((code < 0x8140 || code > 0x84BE) && (code < 0x889F || code > 0x9872))
        return -1;
    int character = pp_glyph_for_sjis(code);
    if (character == PP_GLYPH_BOX)
        PP_UNSUPPORTED("the character %04x, which is in the console's ROM; a box stands for it",
                       code);
    uint8_t(*rows)[2] = bitmaps[character - ' '];
    for (int y = 0; y < ROWS; y++) {
        for (int x = 0; x < PP_GLYPH_LARGE_SIZE; x++)
            rows[y][x / 8] |= pp_glyph_large_has_ink(character, x, y) << (7 - x % 8);
    }
    return (intptr_t)rows;
}

intptr_t Krom2RawAdd(unsigned long code) {
    return Krom2RawAdd2(code);
}

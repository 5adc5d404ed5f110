#include "scene/picture/letters.h"

#include <string.h>

#include "base/glyphs.h"

enum { CELLS_ACROSS = PP_SHEET_SIDE / PP_GLYPH_SIZE, FIRST_EXTRA = 96, A_BAND = 12 };

// The shapes that ASCII lacks, and the character that each is. The first seven are accents, which
// the table below names by these signs, and the eighth is an i with no dot.
static const char extra_characters[] =
    "`'^~:o,i"
    "\xDF\xBF\xA1\x9C\x8C\xE6\xC6\xAB\xBB\xB0\x80\x85" PP_CROSS PP_CIRCLE PP_SQUARE PP_TRIANGLE;
enum { DOTLESS_I = 7, FIRST_WHOLE };
// clang-format off
static const char extras[][7][A_BAND * 6] = {
    {".#... ...#. ..#.. .##.# ..... .###. ..... ..... .##.. ..#.. ..#.. .....",
     "..#.. ..#.. .#.#. #.##. .#.#. .#.#. ..... ..... #..#. ..... ..... .....",
     "..... ..... ..... ..... ..... ..... ..... ###.. #..#. ..#.. ..#.. .#.#.",
     "..... ..... ..... ..... ..... ..... ..... ..#.. #.#.. .#... ..#.. #.#.#",
     "..... ..... ..... ..... ..... ..... ..... ..#.. #..#. #.... ..#.. #.###",
     "..... ..... ..... ..... ..... ..... ..#.. ..#.. #...# #...# ..#.. #.#..",
     "..... ..... ..... ..... ..... ..... .##.. ##### #.##. .###. ..#.. .#.##"},

    {".#### ..... .#### ..... ..... .##.. ..### ..... ..... ..... ..... .....",
     "#.#.. ..... #.#.. ..#.# #.#.. #..#. .#... ..... #...# .###. ##### ..#..",
     "#.#.. ##.#. #.#.. .#.#. .#.#. #..#. ####. ..... .#.#. #...# #...# ..#..",
     "#.### ..#.# ##### #.#.. ..#.# .##.. .#... ..... ..#.. #...# #...# .#.#.",
     "#.#.. .#### #.#.. .#.#. .#.#. ..... ####. ..... .#.#. #...# #...# .#.#.",
     "#.#.. #.#.. #.#.. ..#.# #.#.. ..... .#... ..... #...# .###. ##### #####",
     ".#### .#.## #.### ..... ..... ..... ..### #.#.# ..... ..... ..... ....."},
};

// From 0x80 on: the ASCII that each looks like, and its accent.
static const char bases[]   = "  ,f\" ++^%S<  Z  ''\"\"*--~Ts>  zY" "  cL*Y|S\"Ca --R- +23'uP.,1o ??? "
                              "AAAAAA CEEEEIIIIDNOOOOOxOUUUUYP " "aaaaaa ceeeeiiiidnooooo/ouuuuypy";
static const char accents[] = "          ^   ^           ^   ^:" "                                "
                              "`'^~:o ,`'^:`'^: ~`'^~:  `'^:'  " "`'^~:o ,`'^:`'^: ~`'^~:  `'^:' :";
// clang-format on
_Static_assert(sizeof bases == 129 && sizeof accents == 129, "one for each character");

bool pp_letter_cell_has_ink(int cell, int x, int y) {
    int extra = cell - FIRST_EXTRA;
    if (extra < 0)
        return pp_glyph_has_ink(' ' + cell, x, y);
    return extra < 2 * A_BAND && x >= 1 && x <= 5 && y < 7 &&
           extras[extra / A_BAND][y][extra % A_BAND * 6 + x - 1] == '#';
}

void pp_paint_letters(pp_painter *painter) {
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_OVER, PP_DRAW_ON_SCREEN | PP_DRAW_CRISP);
}

static void paint_cell(pp_painter *painter, float x, float y, int cell, pp_colour colour) {
    const float side = 1.0F / CELLS_ACROSS;
    int row = cell / CELLS_ACROSS;
    float u = (float)(cell % CELLS_ACROSS) * side, v = 1 - (float)row * side;
    pp_paint_panel(painter, x, y, PP_GLYPH_SIZE, PP_GLYPH_SIZE,
                   (pp_patch){u, v, u + side, v - side}, colour);
}

static int extra_cell(const char *found) {
    return FIRST_EXTRA + (int)(found - extra_characters);
}

// The debug font has no room below its line, so letters with tails are moved down.
void pp_paint_letter(pp_painter *painter, float x, float y, uint8_t character, pp_colour colour) {
    const char *whole = character ? strchr(extra_characters + FIRST_WHOLE, character) : NULL;
    bool is_high = character >= 0x80;
    int base = is_high            ? bases[character - 0x80]
               : character >= ' ' ? character
                                  : PP_GLYPH_BOX,
        accent = is_high ? accents[character - 0x80] : ' ';
    if (whole)
        paint_cell(painter, x, y, extra_cell(whole), colour);
    else if (base != ' ')
        paint_cell(painter, x, strchr("gpqy", base) ? y + 1 : y,
                   base == 'i' && is_high ? FIRST_EXTRA + DOTLESS_I : base - ' ', colour);
    if (accent != ' ')
        paint_cell(painter, x,
                   y + (accent == ',' ? 2.0F
                        : base <= 'Z' ? -3.0F
                                      : -1.0F),
                   extra_cell(strchr(extra_characters, accent)), colour);
}

static uint8_t next_character(const char **text) {
    uint8_t first = (uint8_t) * (*text)++;
    if ((first & 0xFE) != 0xC2 || !**text)
        return first;
    return (uint8_t)(first << 6 | (*(*text)++ & 0x3F));
}

void pp_paint_text(pp_painter *painter, float x, float y, const char *text, pp_colour colour) {
    pp_paint_letters(painter);
    for (float pen = x; *text;) {
        uint8_t character = next_character(&text);
        if (character == '\n') {
            pen = x, y += PP_LINE_HEIGHT;
            continue;
        }
        pp_paint_letter(painter, pen, y, character, colour);
        pen += PP_LETTER_WIDTH;
    }
}

float pp_text_width(const char *text) {
    float width = 0;
    for (; *text; width += PP_LETTER_WIDTH)
        next_character(&text);
    return width;
}

void pp_text_to_1252(char *to, size_t room, const char *text) {
    for (; *text && room > 1; room--)
        *to++ = (char)next_character(&text);
    *to = 0;
}

// The shapes of the debug fonts.
#ifndef PP_BASE_GLYPHS_H
#define PP_BASE_GLYPHS_H

#include <stdbool.h>

enum { PP_GLYPH_SIZE = 8, PP_GLYPH_LARGE_SIZE = 16, PP_GLYPH_BOX = '~' + 1 };

// Whether a character has ink at (x, y), which may be outside it. Whatever is not ASCII is a box.
bool pp_glyph_has_ink(int character, int x, int y);
// The same at the size of the font in the console's ROM, whose last row is empty.
bool pp_glyph_large_has_ink(int character, int x, int y);

// The ASCII character that a two-byte Shift-JIS code looks like, or the box.
int pp_glyph_for_sjis(unsigned code);

#endif

// The shapes of the debug fonts.
#ifndef PP_PSYQ_LIBGPU_GLYPHS_H
#define PP_PSYQ_LIBGPU_GLYPHS_H

#include <stdbool.h>

enum { PP_GLYPH_SIZE = 8 };

// Whether a character has ink at (x, y), which may be outside it. Small letters are drawn as
// capitals, and whatever is not ASCII as a box.
bool pp_glyph_has_ink(int character, int x, int y);

#endif

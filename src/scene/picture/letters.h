// Draws text in Windows-1252, from the debug font and a few more shapes.
#ifndef PP_SCENE_PICTURE_LETTERS_H
#define PP_SCENE_PICTURE_LETTERS_H

#include "scene/picture/painter.h"

enum { PP_LETTER_WIDTH = 6, PP_LINE_HEIGHT = 12 };

// Control characters that stand for the pad's buttons.
#define PP_CROSS "\x01"
#define PP_CIRCLE "\x02"
#define PP_SQUARE "\x03"
#define PP_TRIANGLE "\x04"

// For the painter's sheet, whose cells are 8 by 8.
bool pp_letter_cell_has_ink(int cell, int x, int y);

// Starts a draw for the letters that follow. Places are in the screen's lines, from the top left.
void pp_paint_letters(pp_painter *painter);
void pp_paint_letter(pp_painter *painter, float x, float y, uint8_t character, pp_colour colour);
// A draw of its own, of UTF-8 as far as U+00FF.
void pp_paint_text(pp_painter *painter, float x, float y, const char *text, pp_colour colour);
// `room` counts the zero at its end.
void pp_text_to_1252(char *to, size_t room, const char *text);
// Of one line.
float pp_text_width(const char *text);

#endif

// Pictures and words on a 3DS's panels. They are mounted sideways: memory holds each column in turn
// from the left, and a column from the bottom up.
#ifndef PP_HANDHELD_SIDEWAYS_H
#define PP_HANDHELD_SIDEWAYS_H

#include "handheld/fit.h"
#include "handheld/touch.h"

// A pixel is 16 bits, of which red has the top five, then green and blue, and the last is unused;
// or with `true_colour` it is three bytes, blue first.
typedef struct pp_sideways {
    void *pixels; // aligned for words
    int width;    // it has PP_PANEL_HEIGHT lines
    bool true_colour;
} pp_sideways;

// Whether the picture has 24 bits and needs no scaling, and so is worth a panel of true colour.
bool pp_sideways_wants_true_colour(const pp_picture *picture);
// Fills a panel of that kind, with the picture in the 320 columns in its middle.
void pp_sideways_show(pp_sideways panel, const pp_picture *picture);

// notice.c: these fill a whole panel of true colour. Long text is wrapped, and then cut short.
void pp_sideways_notice(pp_sideways panel, const char *heading, const char *text, const char *foot);
// The buttons of a PlayStation's pad that an original 3DS lacks.
enum { PP_SPARE_BUTTONS = 4 };
extern const pp_spot pp_spare_buttons[PP_SPARE_BUTTONS];
void pp_sideways_buttons(pp_sideways panel, const char *title);

#endif

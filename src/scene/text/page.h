// A page of a message, laid out: its letters, their colours, and its choices.
#ifndef PP_SCENE_TEXT_PAGE_H
#define PP_SCENE_TEXT_PAGE_H

#include "formats/pack/file.h"
#include "scene/picture/letters.h"

enum { PP_PAGE_LETTERS = 800, PP_PAGE_VALUES = 4, PP_PAGE_WIDTH = 300 };
enum { PP_WHITE, PP_BLUE, PP_RED, PP_GREEN };

typedef struct pp_letter {
    int16_t x, y;
    uint8_t character, colour;
    uint8_t choice; // from 1
} pp_letter;

typedef struct pp_page {
    pp_letter letters[PP_PAGE_LETTERS];
    int count, width, height, choices;
    bool has_more, waits; // for a button
    bool centred;         // on the screen
} pp_page;

// What the codes of a page may ask for.
typedef struct pp_blanks {
    const int *values;
    const char *yes, *no; // Windows-1252
} pp_blanks;

// Lines that are too wide break at a space. False if the file has no such page.
bool pp_page_lay_out(pp_page *page, const pp_pack_file *text, uint32_t message, uint32_t number,
                     const pp_blanks *blanks);
// `chosen` counts from 0.
void pp_paint_page(pp_painter *painter, const pp_page *page, float x, float y, int chosen);

#endif

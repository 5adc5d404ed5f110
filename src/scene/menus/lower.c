// The lower screen while the player walks: the map, over a row of buttons to touch.
#include "base/bits.h"
#include "scene/engine.h"

enum { TOP = 216, GAP = 2 };

void pp_engine_paint_lower(pp_engine *engine) {
    static const struct {
        int16_t width;
        uint16_t buttons;
        pp_term word;
        const char *sign;
    } row[] = {{52, PP_BUTTON_L1, .sign = "«"},
               {82, PP_BUTTON_START, PP_WORD_ITEMS, NULL},
               {52, PP_BUTTON_L1 | PP_BUTTON_R1, .sign = "180°"},
               {82, PP_BUTTON_CIRCLE, PP_WORD_LIGHT, NULL},
               {52, PP_BUTTON_R1, .sign = "»"}};
    pp_painter *painter = &engine->painter;
    pp_engine_glance_at_map(engine);
    int16_t x = 0;
    for (size_t i = 0; i < PP_COUNT(row); x = (int16_t)(x + row[i++].width)) {
        const char *text = row[i].sign ? row[i].sign : pp_menu_word(engine, row[i].word);
        pp_paint_box(painter, x + GAP / 2.0F, TOP, (float)row[i].width - GAP, PP_SCREEN_LINES - TOP,
                     (pp_colour){44, 44, 42, 255});
        pp_menu_write(engine, (float)x + floorf(((float)row[i].width - pp_text_width(text)) / 2),
                      TOP + 8, text, pp_ink);
        pp_paint_spot(painter,
                      (pp_spot){x, TOP - 12, row[i].width, PP_SCREEN_LINES, row[i].buttons, 0});
    }
}

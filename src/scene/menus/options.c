// The player's settings, and a reminder of the buttons.
#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "platform/platform.h"
#include "scene/engine.h"

enum { BRIGHTNESS, LANGUAGE, CONTROLS, PACE, DIFFICULTY, ROWS, TOP = 42, VALUES = 170 };

static uint32_t next_language(const pp_engine *engine, int way) {
    static const char letters[] = PP_LANGUAGES;
    enum { COUNT = sizeof letters - 1 };
    const char *now = memchr(letters, (int)engine->preferences.language, COUNT);
    for (int i = 1; i <= COUNT; i++) {
        uint32_t language =
            (uint32_t)letters[((now ? now - letters : 0) + COUNT + way * i) % COUNT];
        if (pp_engine_has_language(engine, language))
            return language;
    }
    return 'e';
}

// A game in play has its own difficulty.
static uint32_t difficulty_of(const pp_engine *engine) {
    return engine->in_game ? engine->progress.difficulty : engine->preferences.difficulty;
}

static void change(pp_engine *engine, int way) {
    pp_preferences *it = &engine->preferences;
    int row = engine->menu.row;
    if (row == BRIGHTNESS)
        it->brightness = (uint32_t)pp_clamp((int)it->brightness + way, 0, PP_BRIGHTNESSES - 1);
    else if (row == LANGUAGE)
        it->language = next_language(engine, way);
    else if (row == CONTROLS)
        it->steers_by_camera = !it->steers_by_camera;
    else if (row == PACE)
        it->runs = !it->runs;
    else
        it->difficulty = engine->progress.difficulty =
            (uint32_t)pp_clamp((int)difficulty_of(engine) + way, 0, PP_DIFFICULTIES - 1);
    engine->menu.changed = true;
    pp_engine_sound(engine, PP_SOUND_MOVE, 0.5F, NULL);
}

// If they cannot be stored it says so, and a second press leaves with them in force for now.
static void step(pp_engine *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    pp_error error;
    int way = !!(pressed & (PP_BUTTON_RIGHT | PP_BUTTON_CROSS)) - !!(pressed & PP_BUTTON_LEFT);
    menu->row = pp_menu_move(engine, menu->row, ROWS, pressed, PP_BUTTON_UP, PP_BUTTON_DOWN);
    if (way != 0)
        change(engine, way);
    if (!pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE | PP_BUTTON_START))
        return;
    if (!menu->changed ||
        pp_shelf_write_preferences(&engine->shelf, &engine->preferences, &error)) {
        pp_menu_open(engine, engine->in_game ? &pp_inventory_screen : &pp_title_screen);
        return;
    }
    pp_platform_alert(PP_ALERT_CARD, error.message);
    menu->note = PP_WORD_NOT_SAVED;
    menu->changed = false;
}

// Each step is a grey, which shows what the setting does to the dark.
static void paint_brightness(pp_engine *engine) {
    for (uint32_t i = 0; i < PP_BRIGHTNESSES; i++) {
        bool is_set = i == engine->preferences.brightness;
        pp_paint_box(&engine->painter, pp_menu_left(engine) + VALUES + 12 * (float)i,
                     TOP - (is_set ? 2.0F : 0), 10, is_set ? 11 : 7,
                     is_set ? pp_ink : pp_colour_of(pp_grey(0.12F + 0.05F * (float)i), 1));
    }
}

static void paint_buttons(pp_engine *engine) {
    static const struct {
        const char *button;
        pp_term word;
    } buttons[] = {{PP_CROSS, PP_WORD_ACT},   {"R2", PP_WORD_AIM},        {PP_SQUARE, PP_WORD_RUN},
                   {"Start", PP_WORD_ITEMS},  {PP_CIRCLE, PP_WORD_LIGHT}, {"L2", PP_WORD_LOOK},
                   {PP_TRIANGLE, PP_WORD_MAP}};
    for (int i = 0; i < (int)PP_COUNT(buttons); i++) {
        int row = i / 2;
        float x = i % 2 ? VALUES : 24, y = 144 + PP_ROW_HEIGHT * (float)row;
        pp_menu_write(engine, x, y, buttons[i].button, pp_ink);
        pp_menu_write(engine, x + (i % 2 ? 40.0F : 16.0F), y, pp_menu_word(engine, buttons[i].word),
                      pp_faint_ink);
    }
}

static void paint(pp_engine *engine) {
    const pp_preferences *it = &engine->preferences;
    const pp_term rows[ROWS][2] = {
        {PP_WORD_BRIGHTNESS, PP_WORD_NONE},
        {PP_WORD_LANGUAGE, PP_WORD_LANGUAGE_NAME},
        {PP_WORD_CONTROLS, it->steers_by_camera ? PP_WORD_BY_CAMERA : PP_WORD_TURNING},
        {PP_WORD_PACE, it->runs ? PP_WORD_RUN : PP_WORD_WALK},
        {PP_WORD_DIFFICULTY, PP_WORD_BEGINNER + difficulty_of(engine)}};
    pp_menu_paint_heading(engine, PP_WORD_OPTIONS);
    for (int row = 0; row < ROWS; row++) {
        float y = TOP + PP_ROW_HEIGHT * (float)row;
        if (row == engine->menu.row) {
            pp_menu_mark(engine, 16, y, PP_MENU_WIDTH - 32);
            pp_menu_write(engine, VALUES - 14, y, "<", pp_ink);
            pp_menu_write(engine, VALUES + 112, y, ">", pp_ink);
        }
        pp_menu_write(engine, 24, y, pp_menu_word(engine, rows[row][0]), pp_ink);
        pp_menu_write(engine, VALUES, y, pp_menu_word(engine, rows[row][1]), pp_ink);
    }
    paint_brightness(engine);
    paint_buttons(engine);
    pp_menu_paint_foot(engine, 0, 0, PP_WORD_BACK);
}

const pp_screen pp_options_screen = {NULL, step, paint, PP_FILLS_SCREEN};

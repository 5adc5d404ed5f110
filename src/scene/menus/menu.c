#include "scene/menus/menu.h"

#include <stdio.h>

#include "scene/engine.h"

enum { FOOT = 222 };

void pp_menu_close(pp_game *engine) {
    pp_store_drop(&engine->store, engine->menu.picture);
    pp_store_drop(&engine->store, engine->menu.model);
    engine->menu = (pp_menu){0};
    engine->mode = PP_WALKING;
}

void pp_menu_open(pp_game *engine, const pp_screen *screen) {
    pp_menu_close(engine);
    engine->mode = PP_IN_MENU;
    engine->menu.screen = screen;
    if (screen->enter)
        screen->enter(engine);
}

void pp_menu_step(pp_game *engine, uint16_t pressed) {
    engine->menu.steps += engine->menu.steps < INT32_MAX;
    if (engine->dialogue.open)
        pp_engine_step_dialogue(engine, pressed);
    else
        engine->menu.screen->step(engine, pressed);
}

int pp_menu_move(pp_game *engine, int place, int count, uint16_t pressed, uint16_t less,
                 uint16_t more) {
    int next = (place + count + !!(pressed & more) - !!(pressed & less)) % count;
    if (next != place)
        pp_engine_sound(engine, PP_SOUND_MOVE, 0.5F, NULL);
    return next;
}

bool pp_menu_accepts(pp_game *engine, uint16_t pressed, uint16_t buttons) {
    if (pressed & buttons)
        pp_engine_sound(engine, PP_SOUND_ACCEPT, 0.5F, NULL);
    return pressed & buttons;
}

bool pp_menu_cancels(pp_game *engine, uint16_t pressed, uint16_t buttons) {
    if (pressed & buttons)
        pp_engine_sound(engine, PP_SOUND_CANCEL, 0.5F, NULL);
    return pressed & buttons;
}

void pp_menu_ask(pp_game *engine, pp_term question) {
    engine->menu.note = question;
    engine->menu.asks = true;
    engine->menu.answer = 1;
}

bool pp_menu_agrees(pp_game *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    menu->answer = pp_menu_move(engine, menu->answer, 2, pressed, PP_BUTTON_LEFT | PP_BUTTON_UP,
                                PP_BUTTON_RIGHT | PP_BUTTON_DOWN);
    bool accepts = pp_menu_accepts(engine, pressed, PP_ACCEPTS);
    if (accepts || pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE))
        menu->asks = false, menu->note = PP_WORD_NONE;
    return accepts && menu->answer == 0;
}

void pp_menu_read_slots(pp_game *engine) {
    for (int slot = 0; slot <= PP_FINISHED_SLOT; slot++) {
        pp_progress game = {0};
        pp_error error;
        pp_found found = pp_shelf_read_game(&engine->shelf, slot, &game, &error);
        engine->menu.slots[slot] = (pp_slot){found, game.stage, game.steps, game.difficulty};
    }
}

const char *pp_menu_word(const pp_game *engine, pp_term word) {
    return pp_word_in(engine->preferences.language, word);
}

float pp_menu_left(const pp_game *engine) {
    return floorf((engine->painter.aspect * PP_SCREEN_LINES - PP_MENU_WIDTH) / 2);
}

void pp_menu_write(pp_game *engine, float x, float y, const char *text, pp_colour colour) {
    pp_paint_text(&engine->painter, pp_menu_left(engine) + x, y, text, colour);
}

void pp_menu_centre(pp_game *engine, float y, const char *text, pp_colour colour) {
    pp_menu_write(engine, (PP_MENU_WIDTH - pp_text_width(text)) / 2, y, text, colour);
}

void pp_menu_mark(pp_game *engine, float x, float y, float width) {
    pp_paint_box(&engine->painter, pp_menu_left(engine) + x, y - 4, width, PP_ROW_HEIGHT, pp_bar);
}

void pp_menu_paint_heading(pp_game *engine, pp_term word) {
    pp_menu_write(engine, 16, 14, pp_menu_word(engine, word), pp_ink);
    pp_paint_box(&engine->painter, pp_menu_left(engine) + 12, 27, PP_MENU_WIDTH - 24, 1, pp_bar);
}

static void add_foot_spot(pp_game *engine, float x, float width, uint16_t buttons) {
    pp_paint_spot(&engine->painter,
                  (pp_spot){(int16_t)x, FOOT - 10, (int16_t)width, PP_SCREEN_LINES, buttons, 1});
}

void pp_menu_paint_foot(pp_game *engine, pp_term cross, pp_term square, pp_term circle) {
    const pp_menu *menu = &engine->menu;
    const pp_term words[] = {cross, square, circle};
    static const uint16_t buttons[] = {PP_BUTTON_CROSS, PP_BUTTON_SQUARE, PP_BUTTON_CIRCLE};
    float x = 16;
    pp_menu_write(engine, x, FOOT, pp_menu_word(engine, menu->note), pp_ink);
    for (int i = 0; menu->asks && i < 2; i++) {
        if (i == menu->answer)
            pp_menu_mark(engine, 212 + 48 * (float)i, FOOT, 44);
        pp_menu_write(engine, 220 + 48 * (float)i, FOOT,
                      pp_menu_word(engine, i ? PP_WORD_NO : PP_WORD_YES), pp_ink);
        add_foot_spot(engine, 212 + 48 * (float)i, 48,
                      i == menu->answer ? PP_BUTTON_CROSS : PP_BUTTON_LEFT);
    }
    for (int i = 0; !menu->note && !engine->dialogue.open && i < 3; i++) {
        char text[48];
        snprintf(text, sizeof text, "%c %s", (PP_CROSS PP_SQUARE PP_CIRCLE)[i],
                 pp_menu_word(engine, words[i]));
        pp_menu_write(engine, x, FOOT, words[i] ? text : "", pp_faint_ink);
        float width = words[i] ? pp_text_width(text) + 18 : 0;
        add_foot_spot(engine, x - 9, width, buttons[i]);
        x += width;
    }
}

pp_render_texture *pp_menu_picture(pp_game *engine) {
    return pp_asset_is_ready(engine->menu.picture) ? pp_asset_picture(engine->menu.picture) : NULL;
}

pp_clock pp_clock_of(uint32_t steps) {
    pp_clock it;
    unsigned seconds = steps / 60;
    snprintf(it.text, sizeof it.text, "%u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
             seconds % 60);
    return it;
}

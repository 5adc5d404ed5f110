// Saving and loading.
#include <stdio.h>
#include <string.h>

#include "platform/platform.h"
#include "scene/engine.h"

enum { TOP = 46 };

// It starts at the game that has gone furthest.
static void open_slots(pp_engine *engine) {
    pp_menu *menu = &engine->menu;
    pp_menu_read_slots(engine);
    for (int slot = 0; slot < PP_SLOTS; slot++)
        menu->row = menu->slots[slot].steps > menu->slots[menu->row].steps ? slot : menu->row;
}

static bool chooses(pp_engine *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    menu->note = pressed ? PP_WORD_NONE : menu->note;
    menu->row = pp_menu_move(engine, menu->row, PP_SLOTS, pressed, PP_BUTTON_UP, PP_BUTTON_DOWN);
    return pp_menu_accepts(engine, pressed, PP_ACCEPTS);
}

static void load(pp_engine *engine) {
    pp_progress game;
    pp_error error;
    pp_found found = pp_shelf_read_game(&engine->shelf, engine->menu.row, &game, &error);
    if (found == PP_FOUND && pp_engine_resume(engine, &game, false))
        return;
    if (found == PP_FOUND)
        pp_platform_warn("saved game %d is in stage %u, which the pack lacks", engine->menu.row + 1,
                         (unsigned)game.stage);
    else if (found == PP_UNREADABLE)
        pp_platform_warn("%s", error.message);
    engine->menu.note = found == PP_ABSENT ? PP_WORD_EMPTY : PP_WORD_UNREADABLE;
}

static void step_loading(pp_engine *engine, uint16_t pressed) {
    if (chooses(engine, pressed))
        load(engine);
    else if (pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE))
        pp_menu_open(engine, &pp_title_screen);
}

static void save(pp_engine *engine) {
    engine->menu.changed = pp_engine_save(engine, engine->menu.row);
    engine->menu.note = engine->menu.changed ? PP_WORD_SAVED : PP_WORD_NOT_SAVED;
    pp_menu_read_slots(engine);
}

// After a save the room is entered afresh, so play goes on just as it would after loading.
static void step_saving(pp_engine *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    if (menu->changed) {
        if (pressed & (PP_ACCEPTS | PP_BUTTON_CIRCLE))
            pp_engine_resume(engine, &engine->progress, false);
    } else if (menu->asks) {
        if (pp_menu_agrees(engine, pressed))
            save(engine);
    } else if (chooses(engine, pressed)) {
        if (menu->slots[menu->row].found == PP_ABSENT)
            save(engine);
        else
            pp_menu_ask(engine, PP_WORD_REPLACE);
    } else if (pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE)) {
        pp_menu_close(engine);
    }
}

static void paint_slot(pp_engine *engine, int number) {
    const pp_slot *slot = &engine->menu.slots[number];
    const pp_pack_file *tables = &engine->store.tables;
    float y = TOP + 2 * PP_ROW_HEIGHT * (float)number;
    char text[64];
    if (number == engine->menu.row)
        pp_menu_mark(engine, 16, y, PP_MENU_WIDTH - 32);
    snprintf(
        text, sizeof text, "%d  %.26s", number + 1,
        slot->found == PP_FOUND
            ? pp_pack_string(pp_pack_find(tables, "STRS"),
                             pp_pack_stage_numbered(tables, slot->stage).name)
            : pp_menu_word(engine, slot->found == PP_ABSENT ? PP_WORD_EMPTY : PP_WORD_UNREADABLE));
    text[3] = (char)(text[3] >= 'a' && text[3] <= 'z' ? text[3] - 'a' + 'A' : text[3]);
    for (char *gap; (gap = strchr(text, '_'));)
        *gap = ' ';
    pp_menu_write(engine, 24, y, text,
                  slot->found == PP_ABSENT && number != engine->menu.row ? pp_faint_ink : pp_ink);
    if (slot->found != PP_FOUND)
        return;
    snprintf(text, sizeof text, "%s  %s", pp_menu_word(engine, PP_WORD_BEGINNER + slot->difficulty),
             pp_clock_of(slot->steps).text);
    pp_menu_write(engine, PP_MENU_WIDTH - 24 - pp_text_width(text), y, text, pp_ink);
}

static void paint(pp_engine *engine) {
    pp_term word = engine->menu.screen == &pp_save_screen ? PP_WORD_SAVE : PP_WORD_LOAD;
    pp_menu_paint_heading(engine, word);
    for (int slot = 0; slot < PP_SLOTS; slot++)
        paint_slot(engine, slot);
    pp_menu_paint_foot(engine, word, 0, PP_WORD_BACK);
}

const pp_screen pp_load_screen = {open_slots, step_loading, paint, PP_FILLS_SCREEN};
const pp_screen pp_save_screen = {open_slots, step_saving, paint, PP_FILLS_SCREEN};

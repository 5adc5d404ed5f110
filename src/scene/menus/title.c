// The title, and the two screens that lead back to it.
#include <stdio.h>

#include "platform/platform.h"
#include "scene/engine.h"

enum { NEW_GAME, NEW_GAME_PLUS, LOAD, OPTIONS, ROWS, TOP = 156, DEAF_FOR = 45 };

static bool is_offered(const pp_menu *menu, int row) {
    bool has_saves = false;
    for (int slot = 0; slot < PP_SLOTS; slot++)
        has_saves |= menu->slots[slot].found != PP_ABSENT;
    return row == LOAD ? has_saves
                       : row != NEW_GAME_PLUS || menu->slots[PP_FINISHED_SLOT].found == PP_FOUND;
}

static void open_title(pp_engine *engine) {
    engine->in_game = false;
    engine->dialogue.open = false;
    engine->menu.picture = pp_store_hold_named(&engine->store, engine->story->title_picture);
    pp_menu_read_slots(engine);
    engine->menu.row = is_offered(&engine->menu, LOAD) ? LOAD : NEW_GAME;
}

static void step_title(pp_engine *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    pp_progress finished;
    pp_error error;
    do
        menu->row = pp_menu_move(engine, menu->row, ROWS, pressed, PP_BUTTON_UP, PP_BUTTON_DOWN);
    while (!is_offered(menu, menu->row));
    if (!pp_menu_accepts(engine, pressed, PP_ACCEPTS))
        return;
    if (menu->row == LOAD || menu->row == OPTIONS)
        pp_menu_open(engine, menu->row == LOAD ? &pp_load_screen : &pp_options_screen);
    else if (menu->row == NEW_GAME)
        pp_engine_begin(engine, NULL);
    else if (pp_shelf_read_game(&engine->shelf, PP_FINISHED_SLOT, &finished, &error) == PP_FOUND)
        pp_engine_begin(engine, &finished);
    else
        pp_platform_warn("%s", error.message);
}

static void paint_title(pp_engine *engine) {
    static const pp_term words[ROWS] = {PP_WORD_NEW_GAME, PP_WORD_NEW_GAME_PLUS, PP_WORD_LOAD,
                                        PP_WORD_OPTIONS};
    const pp_pack_index *index = &engine->store.index;
    pp_render_texture *picture = pp_menu_picture(engine);
    if (picture)
        pp_paint_veil(&engine->painter, picture, 0, (pp_colour){255, 255, 255, 255});
    else
        pp_menu_centre(engine, 70, pp_pack_string(index->strings, index->info.name), pp_ink);
    float y = TOP;
    for (int row = 0; row < ROWS; row++) {
        if (!is_offered(&engine->menu, row))
            continue;
        if (row == engine->menu.row)
            pp_menu_mark(engine, 100, y, 120);
        pp_menu_centre(engine, y, pp_menu_word(engine, words[row]), pp_ink);
        y += PP_ROW_HEIGHT;
    }
}

const pp_screen pp_title_screen = {open_title, step_title, paint_title, PP_FILLS_SCREEN};

// A button that was being hammered in a fight does not dismiss it.
static void step_to_title(pp_engine *engine, uint16_t pressed) {
    if (engine->menu.steps > DEAF_FOR && pp_menu_accepts(engine, pressed, PP_ACCEPTS))
        pp_menu_open(engine, &pp_title_screen);
}

static void open_last_screen(pp_engine *engine) {
    engine->dialogue.open = false;
}

static void paint_over(pp_engine *engine) {
    float shown = pp_ramp((float)engine->menu.steps, 0, DEAF_FOR);
    pp_paint_veil(&engine->painter, NULL, 0, pp_colour_of((pp_vec3){0.1F, 0, 0}, 0.85F * shown));
    pp_menu_centre(engine, 112, pp_menu_word(engine, PP_WORD_GAME_OVER),
                   pp_colour_of((pp_vec3){0.9F, 0.85F, 0.8F}, shown));
    pp_menu_paint_foot(engine, shown < 1 ? PP_WORD_NONE : PP_WORD_BACK, 0, 0);
}

const pp_screen pp_over_screen = {open_last_screen, step_to_title, paint_over, PP_OVER_WORLD};

static void paint_results(pp_engine *engine) {
    const pp_progress *progress = &engine->progress;
    char kills[16], endings[16];
    snprintf(kills, sizeof kills, "%d", (int)progress->counters[PP_KILLS]);
    snprintf(endings, sizeof endings, "%d", __builtin_popcount(progress->endings));
    pp_clock time = pp_clock_of(progress->steps);
    const struct {
        pp_term word;
        const char *text;
    } rows[] = {{PP_WORD_TIME, time.text},
                {PP_WORD_DIFFICULTY, pp_menu_word(engine, PP_WORD_BEGINNER + progress->difficulty)},
                {PP_WORD_KILLS, kills},
                {PP_WORD_ENDINGS, endings}};
    pp_menu_centre(engine, 62, pp_menu_word(engine, PP_WORD_THE_END), pp_ink);
    for (int i = 0; i < 4; i++) {
        float y = 100 + PP_ROW_HEIGHT * (float)i;
        pp_menu_write(engine, 70, y, pp_menu_word(engine, rows[i].word), pp_faint_ink);
        pp_menu_write(engine, 250 - pp_text_width(rows[i].text), y, rows[i].text, pp_ink);
    }
    pp_menu_paint_foot(engine, PP_WORD_BACK, 0, 0);
}

const pp_screen pp_results_screen = {open_last_screen, step_to_title, paint_results,
                                     PP_FILLS_SCREEN};

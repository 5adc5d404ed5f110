// The player's health and items, and the way to the options and the title.
#include <stdio.h>
#include <stdlib.h>

#include "scene/engine.h"
#include "scene/picture/rig.h"
#include "scene/world/actors.h"

enum { OPTIONS = PP_ITEMS, QUIT, FIRST_NAME = 18 };
enum { TOP = 40, ROWS_SHOWN = 11, LIST_WIDTH = 176 };

// Returns how many. The last two are not items.
static int list_rows(const pp_engine *engine, int rows[PP_ITEMS + 2]) {
    int count = 0;
    for (int item = 1; item <= QUIT; item++) {
        if (item >= OPTIONS || engine->progress.items[item] > 0)
            rows[count++] = item;
    }
    return count;
}

static void exhibit(pp_engine *engine) {
    int rows[PP_ITEMS + 2], count = list_rows(engine, rows);
    engine->menu.row = engine->menu.row < count ? engine->menu.row : count - 1;
    pp_store_swap(&engine->store, &engine->menu.model,
                  pp_model_of_item(&engine->store, rows[engine->menu.row]));
}

static bool reload_with(pp_engine *engine, int ammunition) {
    for (const pp_item *it = engine->story->items; it && it->number; it++) {
        if (it->weapon && it->weapon->ammunition == ammunition && pp_game_has(engine, it->number) &&
            pp_engine_reload(engine, it->number))
            return true;
    }
    return false;
}

// An event that wants the item comes before what it does by itself.
static void use(pp_engine *engine, int item) {
    const pp_item *it = pp_story_item(engine->story, item);
    int row = engine->menu.row;
    pp_menu_close(engine);
    if (pp_engine_try_events(engine, false, item))
        return;
    pp_menu_open(engine, it->map ? &pp_map_screen : &pp_inventory_screen);
    engine->menu.row = row;
    if (it->heals > 0)
        pp_engine_heal(engine, item);
    else if (it->weapon)
        engine->progress.weapon = (uint32_t)item;
    else if (item == engine->story->flashlight)
        pp_engine_switch_light(engine);
    else if (!it->map && !reload_with(engine, item))
        engine->menu.note = PP_WORD_NO_USE;
}

static void look(pp_engine *engine, int item) {
    pp_engine_say(engine, PP_TEXT_ITEMS, (uint32_t)(FIRST_NAME + 2 * item + 1));
    if (engine->story->on_look)
        engine->story->on_look(engine, item);
}

static void step(pp_engine *engine, uint16_t pressed) {
    pp_menu *menu = &engine->menu;
    int rows[PP_ITEMS + 2], count = list_rows(engine, rows);
    if (menu->asks) {
        if (pp_menu_agrees(engine, pressed))
            pp_menu_open(engine, &pp_title_screen);
        return;
    }
    menu->note = pressed ? PP_WORD_NONE : menu->note;
    menu->row = pp_menu_move(engine, menu->row, count, pressed, PP_BUTTON_UP, PP_BUTTON_DOWN);
    int item = rows[menu->row];
    if (pp_menu_cancels(engine, pressed, PP_BUTTON_CIRCLE | PP_BUTTON_START))
        pp_menu_close(engine);
    else if (item < OPTIONS && pp_menu_accepts(engine, pressed, PP_BUTTON_SQUARE))
        look(engine, item);
    else if (item < OPTIONS && pp_menu_accepts(engine, pressed, PP_BUTTON_CROSS))
        use(engine, item);
    else if (item == OPTIONS && pp_menu_accepts(engine, pressed, PP_BUTTON_CROSS))
        pp_menu_open(engine, &pp_options_screen);
    else if (item == QUIT && pp_menu_accepts(engine, pressed, PP_BUTTON_CROSS))
        pp_menu_ask(engine, PP_WORD_SURE);
    if (menu->screen == &pp_inventory_screen)
        exhibit(engine);
}

// It turns, to the right of the list, as far away as makes it fill the space.
static void paint_model(pp_engine *engine) {
    static const pp_pack_lights lights = {.directional = {{{0.4F, 0.6F, 0.7F}, {1, 1, 0.95F}},
                                                          {{-0.8F, 0, 0.5F}, {0.4F, 0.4F, 0.5F}}},
                                          .ambient = {0.7F, 0.7F, 0.7F},
                                          .spots = -1,
                                          .view = {0, 1e6F, 1, 1},
                                          .fog = {2e6F, 1e6F, 255, 255}};
    pp_painter *painter = &engine->painter;
    pp_asset *model = engine->menu.model;
    if (!model || !pp_asset_is_ready(model))
        return;
    pp_rig_prepare(&engine->store, model);
    const pp_rig *rig = model->prepared;
    if (!rig)
        return;
    pp_painter_look(painter, (pp_vec3){0}, 0, 0, 900, painter->aspect);
    pp_lighting lighting =
        pp_light_frame(painter, &lights, true, PP_FLASHLIGHT_OFF, (pp_vec3){0}, (pp_vec3){0});
    float size = pp_length(pp_minus(rig->high, rig->low)) / 2;
    pp_affine spin = pp_affine_of(pp_rotation_of((pp_vec3){0, (float)engine->menu.steps / 50, 0}),
                                  (pp_vec3){0}),
              tilt = pp_affine_of(pp_rotation_of((pp_vec3){0.3F, 0, 0.25F}),
                                  (pp_vec3){1.75F * size, -0.2F * size, 9 * size}),
              centre = pp_affine_of(pp_rotation_of((pp_vec3){0}),
                                    pp_times(pp_plus(rig->low, rig->high), -0.5F)),
              turned = pp_affine_join(&spin, &centre), place = pp_affine_join(&tilt, &turned);
    engine->posed.count = 0;
    engine->posed.bone_count = 0;
    pp_paint_thing(painter, &engine->posed, &lighting, model, &place);
}

static void paint_health(pp_engine *engine) {
    float health = engine->progress.health, left = pp_menu_left(engine) + PP_MENU_WIDTH - 96;
    const char *word = pp_menu_word(engine, PP_WORD_HEALTH);
    pp_menu_write(engine, PP_MENU_WIDTH - 102 - pp_text_width(word), 14, word, pp_faint_ink);
    pp_paint_box(&engine->painter, left, 14, 80, 7, (pp_colour){44, 44, 42, 255});
    pp_paint_box(&engine->painter, left, 14, ceilf(80 * health), 7,
                 pp_colour_of((pp_vec3){0.85F * pp_ramp(health, 1.1F, 0.5F),
                                        0.7F * pp_ramp(health, 0.1F, 0.6F), 0.18F},
                              1));
}

static void paint_item(pp_engine *engine, int item, float y) {
    static pp_page name;
    const pp_progress *progress = &engine->progress;
    const pp_weapon *weapon = pp_story_item(engine->story, item)->weapon;
    char text[24];
    if (pp_engine_lay_out(engine, &name, PP_TEXT_ITEMS, (uint32_t)(FIRST_NAME + 2 * item), 0)) {
        pp_paint_page(&engine->painter, &name, pp_menu_left(engine) + 28, y, 0);
    } else {
        snprintf(text, sizeof text, "#%d", item);
        pp_menu_write(engine, 28, y, text, pp_ink);
    }
    if ((weapon && progress->weapon == (uint32_t)item) ||
        (item == engine->story->flashlight && !progress->light_is_off))
        pp_menu_write(engine, 18, y, "*", (pp_colour){235, 190, 90, 255});
    if (weapon && weapon->ammunition)
        snprintf(text, sizeof text, "%d/%d", progress->rounds[item], weapon->magazine);
    else if (progress->items[item] > 1)
        snprintf(text, sizeof text, "%d", progress->items[item]);
    else
        return;
    pp_menu_write(engine, LIST_WIDTH + 10 - pp_text_width(text), y, text, pp_ink);
}

// A tap moves to a row, and another uses it.
static void add_spot(pp_engine *engine, float y, int rows_down) {
    uint16_t button = rows_down < 0   ? PP_BUTTON_UP
                      : rows_down > 0 ? PP_BUTTON_DOWN
                                      : PP_BUTTON_CROSS;
    pp_paint_spot(&engine->painter, (pp_spot){0, (int16_t)(y - 4), LIST_WIDTH + 16, PP_ROW_HEIGHT,
                                              button, (uint8_t)(rows_down ? abs(rows_down) : 1)});
}

static void paint(pp_engine *engine) {
    int rows[PP_ITEMS + 2], count = list_rows(engine, rows), chosen = engine->menu.row;
    int first = chosen < ROWS_SHOWN ? 0 : chosen - ROWS_SHOWN + 1;
    paint_model(engine);
    pp_menu_paint_heading(engine, PP_WORD_ITEMS);
    paint_health(engine);
    for (int row = first; row < count && row < first + ROWS_SHOWN; row++) {
        float y = TOP + PP_ROW_HEIGHT * (float)(row - first);
        if (row == chosen)
            pp_menu_mark(engine, 16, y, LIST_WIDTH);
        if (!engine->menu.asks)
            add_spot(engine, y, row - chosen);
        if (rows[row] < OPTIONS)
            paint_item(engine, rows[row], y);
        else
            pp_menu_write(engine, 28, y,
                          pp_menu_word(engine, rows[row] == QUIT ? PP_WORD_QUIT : PP_WORD_OPTIONS),
                          row == chosen ? pp_ink : pp_faint_ink);
    }
    if (count > first + ROWS_SHOWN)
        pp_menu_write(engine, 28, TOP + PP_ROW_HEIGHT * ROWS_SHOWN - 4, "...", pp_faint_ink);
    if (count > ROWS_SHOWN && !engine->menu.asks) {
        add_spot(engine, TOP - PP_ROW_HEIGHT, first - 1 - chosen);
        add_spot(engine, TOP + PP_ROW_HEIGHT * ROWS_SHOWN, first + ROWS_SHOWN - chosen);
    }
    pp_menu_paint_foot(engine, PP_WORD_USE, rows[chosen] < OPTIONS ? PP_WORD_LOOK : 0,
                       PP_WORD_BACK);
}

const pp_screen pp_inventory_screen = {exhibit, step, paint, PP_ON_LOWER_SCREEN};

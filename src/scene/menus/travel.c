// The menu for exploring a pack: switches, and then every room, movie and sound that it has.
#include <stdio.h>

#include "base/bits.h"
#include "scene/engine.h"

enum { NIGHT, RAIN, BLUR, BLOOD, SWITCHES };
enum { ROWS_SHOWN = 15, ROW_HEIGHT = 12, LEFT = 16, TOP = 18, WIDTH = 240 };

typedef struct row {
    pp_pack_kind kind; // 0 for a switch
    uint32_t number;   // of the switch, the room or the asset; the count of rows, past the last
    bool exists;
} row;

static row row_at(const pp_pack_index *index, uint32_t place) {
    uint32_t count = SWITCHES + index->rooms.count;
    if (place < count)
        return (row){place < SWITCHES ? 0 : PP_PACK_ROOM,
                     place < SWITCHES ? place : place - SWITCHES, true};
    pp_pack_section assets = pp_rows(index->assets, sizeof(pp_pack_asset));
    for (uint32_t i = 0; i < assets.count; i++) {
        pp_pack_kind kind = PP_ROW(pp_pack_asset, assets, i)->kind;
        if ((kind == PP_PACK_MOVIE || kind == PP_PACK_SOUND) && count++ == place)
            return (row){kind, i, true};
    }
    return (row){.number = count};
}

static void flip(pp_engine *engine, uint32_t which) {
    const pp_player *player = &engine->player;
    engine->rain ^= which == RAIN;
    engine->blur ^= which == BLUR;
    if (which == BLOOD)
        pp_spray_blood(&engine->splashes, pp_minus(player->feet, (pp_vec3){0, 600, 0}),
                       pp_facing(player->yaw), player->feet.y);
    if (which == NIGHT) { // lights are picked on arrival
        pp_set_flag(&engine->progress.flags, engine->night_flag,
                    !pp_flag(&engine->progress.flags, engine->night_flag));
        pp_engine_travel(engine, &(pp_destination){engine->place.stage.number, player->feet,
                                                   player->yaw, false});
    }
}

static void choose(pp_engine *engine, row it) {
    const pp_pack_index *index = &engine->store.index;
    pp_pack_room room = PP_PACK_RECORD(pp_pack_room, index->rooms, it.number);
    pp_destination to;
    if (it.kind != PP_PACK_SOUND)
        pp_menu_close(engine);
    if (it.kind == PP_PACK_MOVIE)
        pp_engine_play_movie(engine, it.number, 0);
    else if (it.kind == PP_PACK_SOUND)
        pp_mixer_play(&engine->mixer, PP_FEED_VOICE, it.number, -1);
    else if (it.kind != PP_PACK_ROOM)
        flip(engine, it.number);
    else if (pp_way_into(index, &engine->store.tables, &room, &to))
        pp_engine_travel(engine, &to);
}

static void step(pp_engine *engine, uint16_t pressed) {
    int count = (int)row_at(&engine->store.index, UINT32_MAX).number, *chosen = &engine->menu.row;
    int pages = !!(pressed & PP_BUTTON_RIGHT) - !!(pressed & PP_BUTTON_LEFT);
    *chosen = pp_menu_move(engine, pp_clamp(*chosen + pages * ROWS_SHOWN, 0, count - 1), count,
                           pressed, PP_BUTTON_UP, PP_BUTTON_DOWN);
    if (pp_menu_accepts(engine, pressed, PP_BUTTON_CROSS)) {
        choose(engine, row_at(&engine->store.index, (uint32_t)*chosen));
    } else if (pp_menu_cancels(engine, pressed, PP_BUTTON_START | PP_BUTTON_CIRCLE)) {
        pp_mixer_play(&engine->mixer, PP_FEED_VOICE, PP_PACK_NONE, 0);
        pp_menu_close(engine);
    }
}

static void describe(const pp_engine *engine, row it, char *text, size_t room) {
    static const char *const names[SWITCHES] = {"Night", "Rain", "Blur", "Spray blood"};
    const bool on[SWITCHES] = {pp_flag(&engine->progress.flags, engine->night_flag), engine->rain,
                               engine->blur};
    const pp_pack_index *index = &engine->store.index;
    if (it.kind == PP_PACK_ROOM)
        snprintf(
            text, room, "Go to %s",
            pp_pack_asset_name(index, PP_PACK_RECORD(pp_pack_room, index->rooms, it.number).asset));
    else if (it.kind)
        snprintf(text, room, "Play %s", pp_pack_asset_name(index, it.number));
    else
        snprintf(text, room, "%s%s", names[it.number],
                 it.number == BLOOD ? ""
                 : on[it.number]    ? ": on"
                                    : ": off");
}

static void paint(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    uint32_t chosen = (uint32_t)engine->menu.row, first = chosen / ROWS_SHOWN * ROWS_SHOWN;
    pp_paint_box(painter, LEFT - 6, TOP - 8, WIDTH + 12, (ROWS_SHOWN + 2) * ROW_HEIGHT + 12,
                 (pp_colour){8, 9, 10, 215});
    pp_paint_box(painter, LEFT - 6, (float)(TOP - 2 + (chosen - first) * ROW_HEIGHT), WIDTH + 12,
                 ROW_HEIGHT, pp_bar);
    for (uint32_t i = 0; i < ROWS_SHOWN; i++) {
        row it = row_at(&engine->store.index, first + i);
        char text[WIDTH / 6 + 1];
        if (!it.exists)
            break;
        describe(engine, it, text, sizeof text);
        pp_paint_text(painter, LEFT, (float)(TOP + i * ROW_HEIGHT), text, pp_ink);
    }
    pp_paint_text(painter, LEFT, TOP + (ROWS_SHOWN + 1) * ROW_HEIGHT,
                  "Cross: choose   Left, right: more", pp_faint_ink);
}

const pp_screen pp_travel_screen = {NULL, step, paint, PP_OVER_WORLD};

// Runs the stage's events, and takes its pickups.
#include "scene/engine.h"

#include "platform/platform.h"
#include "scene/game/events.h"
#include "scene/world/actors.h"

enum { LOCKED = 4, UNLOCKED, JAMMED, JAMMED_TOO }; // common messages
enum { USUAL = 0xFF, OTHER_USUAL = 0xFE, HIGHEST_PICKUP = 750, AT_HAND = 320 };

static void rattle(pp_engine *engine, const pp_pack_event *event, pp_door_sound which) {
    pp_engine_sound(engine, pp_door_sound_id(&engine->store.tables, event->door_sounds, which),
                    0.8F, &engine->player.feet);
}

static void try_door(pp_engine *engine, const pp_pack_event *event, pp_door_sound which,
                     uint32_t usual) {
    rattle(engine, event, which);
    if (event->number == USUAL)
        pp_engine_say(engine, PP_TEXT_COMMON, usual);
    else if (event->number == OTHER_USUAL && usual == JAMMED)
        pp_engine_say(engine, PP_TEXT_COMMON, JAMMED_TOO);
    else
        pp_engine_say(engine, PP_TEXT_STAGE, event->number);
}

static bool go_through(pp_engine *engine, const pp_pack_event *event) {
    const pp_pack_file *tables = &engine->store.tables;
    pp_destination to;
    bool opens = pp_door_leads(event, engine->place.stage.number, engine->player.yaw, &to) &&
                 pp_pack_stage_numbered(tables, to.stage).number != 0;
    rattle(engine, event, opens ? PP_DOOR_OPENS : PP_DOOR_JAMMED);
    if (opens) {
        engine->arrival_sound = pp_door_sound_id(tables, event->door_sounds, PP_DOOR_CLOSES);
        pp_engine_travel(engine, &to);
    }
    return opens;
}

// One that the story lacks counts as done. Its event may not change a flag, so it is passed over
// from then on, or it would hide those after it.
static bool start_program(pp_engine *engine, const pp_pack_event *event, uint32_t row) {
    uint32_t stage = engine->place.stage.number;
    pp_program *program = pp_story_program(engine->story, stage, event->number);
    if (program) {
        pp_programs_start(&engine->programs, program, event);
        return true;
    }
    if (!pp_flag(&engine->passed_over, row + 1))
        pp_platform_log("the story lacks program %u of stage %u, so its event counts as done",
                        event->number, (unsigned)stage);
    pp_set_flag(&engine->passed_over, row + 1, true);
    return false;
}

static void run(pp_engine *engine, const pp_pack_event *event, uint32_t row) {
    switch (event->result) {
    case PP_PACK_DOOR:
    case PP_PACK_DOOR_THEN_PROGRAM:
        if (!go_through(engine, event) ||
            (event->result != PP_PACK_DOOR && start_program(engine, event, row)))
            return;
        break;
    case PP_PACK_RUNS_PROGRAM:
        if (start_program(engine, event, row))
            return;
        break;
    case PP_EVENT_SAYS:
        pp_engine_say(engine, PP_TEXT_STAGE, event->number);
        break;
    case PP_EVENT_UNLOCKS:
        try_door(engine, event, PP_DOOR_UNLOCKS, UNLOCKED);
        break;
    case PP_EVENT_LOCKED:
        try_door(engine, event, PP_DOOR_LOCKED, LOCKED);
        break;
    case PP_EVENT_JAMMED:
        try_door(engine, event, PP_DOOR_JAMMED, JAMMED);
        break;
    case PP_EVENT_SAVES:
        pp_engine_sound(engine, PP_SOUND_SAVE_POINT, 0.8F, NULL);
        pp_menu_open(engine, &pp_save_screen);
        break;
    default:
        break;
    }
    pp_event_finish(event, &engine->progress);
}

// The game's test is that of a point. It is easy to walk past, so we also take what is at hand.
static bool can_reach(const pp_player *player, pp_vec3 thing) {
    pp_vec3 feet = player->feet;
    pp_pack_shape point = {.x = thing.x, .y = feet.y, .z = thing.z};
    return thing.y >= feet.y - HIGHEST_PICKUP && thing.y <= feet.y + 100 &&
           (pp_ground_gap(thing, feet) <= AT_HAND || pp_shape_is_faced(&point, feet, player->yaw));
}

static bool take_pickup(pp_engine *engine) {
    pp_place *place = &engine->place;
    for (pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        if (!it->gift.item || it->hidden || !can_reach(&engine->player, it->feet))
            continue;
        int amount = pp_story_item(engine->story, it->gift.item)->amount;
        pp_set_flag(&engine->progress.flags, it->hidden_by[1], true);
        pp_game_give(engine, it->gift.item, amount > 1 ? amount : 1);
        pp_engine_sound(engine, PP_SOUND_PICKUP, 0.8F, NULL);
        pp_engine_say(engine, PP_TEXT_COMMON, (uint32_t)it->gift.message);
        return true;
    }
    return false;
}

bool pp_engine_try_events(pp_engine *engine, bool acts, int uses) {
    pp_pack_section events = PP_ROWS(pp_pack_event, &engine->store.tables, "EVNT");
    pp_pack_run own = engine->place.stage.events;
    pp_doing doing = {engine->player.feet, engine->player.yaw, acts,
                      pp_engine_light(engine) != PP_IN_DARKNESS, uses};
    if (acts && take_pickup(engine))
        return true;
    for (uint32_t row = own.first; row - own.first < own.count && events.count; row++) {
        const pp_pack_event *event = PP_ROW(pp_pack_event, events, row);
        if (pp_event_passes(event, &engine->progress, &doing) &&
            !(event->result == PP_PACK_RUNS_PROGRAM && pp_flag(&engine->passed_over, row + 1))) {
            run(engine, event, row);
            return true;
        }
    }
    return false;
}

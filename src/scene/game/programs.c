#include "scene/game/programs.h"

#include "platform/platform.h"
#include "scene/engine.h"
#include "scene/game/events.h"

static pp_game *starting; // a coroutine's entry takes no argument

static void hand_back(pp_programs *programs) {
    pp_coroutine_switch(programs->coroutine, pp_coroutine_first());
}

static void enter(void) {
    pp_game *game = starting;
    pp_programs *programs = &game->programs;
    if (programs->running(game) && programs->event)
        pp_event_finish(programs->event, &game->progress);
    programs->running = NULL;
    hand_back(programs);
}

void pp_programs_start(pp_programs *programs, pp_program *program, const pp_pack_event *event) {
    pp_programs_stop(programs);
    programs->running = program;
    programs->event = event;
}

void pp_programs_step(pp_game *game) {
    pp_programs *programs = &game->programs;
    if (programs->waits > 0 && --programs->waits > 0)
        return;
    if (!programs->coroutine)
        programs->coroutine = pp_coroutine_make(programs->memory, enter);
    starting = game;
    programs->inside = true;
    pp_coroutine_switch(pp_coroutine_first(), programs->coroutine);
    programs->inside = false;
    if (!programs->running)
        pp_programs_stop(programs);
}

void pp_programs_stop(pp_programs *programs) {
    if (programs->coroutine)
        pp_coroutine_end(programs->coroutine);
    *programs = (pp_programs){.memory = programs->memory};
}

bool pp_game_start(pp_game *game, pp_program *program) {
    bool is_free = !game->programs.running;
    if (is_free)
        pp_programs_start(&game->programs, program, NULL);
    return is_free;
}

// The engine steps a program only while the player is in the world, with no message to read.
static pp_programs *may_wait(pp_game *game, const char *call) {
    if (!game->programs.inside)
        pp_platform_fatal("%s waits, so a hook may not call it; start a program with pp_game_start",
                          call);
    return &game->programs;
}

void pp_game_wait(pp_game *game, int steps) {
    may_wait(game, __func__)->waits = steps;
    if (steps > 0)
        hand_back(&game->programs);
}

int pp_game_say(pp_game *game, int message) {
    pp_programs *programs = may_wait(game, __func__);
    pp_engine_say(game, PP_TEXT_STAGE, (uint32_t)message);
    hand_back(programs);
    return game->dialogue.choice;
}

void pp_game_fade(pp_game *game, bool dark) {
    may_wait(game, __func__)->darkens = dark;
    while (game->darkness != (dark ? PP_FADE_STEPS : 0))
        hand_back(&game->programs);
}

void pp_game_travel(pp_game *game, int stage, float x, float z, float yaw) {
    pp_programs *programs = may_wait(game, __func__);
    if (pp_pack_stage_numbered(&game->store.tables, (uint32_t)stage).number == 0)
        pp_platform_fatal("pp_game_travel: the pack has no stage %d", stage);
    pp_engine_travel(game, &(pp_destination){(uint32_t)stage, {x, 0, z}, pp_wrap(yaw), true});
    hand_back(programs);
}

static uint32_t look_for(const pp_game *game, const char *name, pp_pack_kind kind) {
    const pp_pack_index *index = &game->store.index;
    uint32_t asset = name ? pp_pack_index_find(index, name) : PP_PACK_NONE;
    if (PP_PACK_RECORD(pp_pack_asset, index->assets, asset).kind == kind)
        return asset;
    pp_platform_log("the pack lacks %s, so it is left out", name ? name : "a scene's script");
    return PP_PACK_NONE;
}

void pp_game_play_movie(pp_game *game, const char *name, int track) {
    pp_programs *programs = may_wait(game, __func__);
    uint32_t asset = look_for(game, name, PP_PACK_MOVIE);
    if (asset == PP_PACK_NONE)
        return;
    pp_engine_play_movie(game, asset, track);
    hand_back(programs);
}

void pp_game_play_scene(pp_game *game, const pp_scene *scene) {
    pp_programs *programs = may_wait(game, __func__);
    if (look_for(game, scene->script, PP_PACK_SCENE) == PP_PACK_NONE)
        return;
    bool dark = programs->darkens;
    pp_game_fade(game, true);
    pp_drama_start(&game->drama, &game->store, &game->mixer, scene);
    game->mode = PP_IN_SCENE;
    hand_back(programs);
    programs->darkens = dark;
}

void pp_game_end(pp_game *game, int ending) {
    pp_programs *programs = may_wait(game, __func__);
    if (ending < 0 || ending > 31)
        pp_platform_fatal("pp_game_end: endings are numbered from 0 to 31, not %d", ending);
    pp_game_fade(game, true);
    pp_engine_finish(game, ending);
    for (;;)
        hand_back(programs);
}

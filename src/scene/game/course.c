// A game's course: it begins, is saved or loaded, and is finished.
#include "platform/platform.h"
#include "scene/engine.h"

bool pp_engine_resume(pp_engine *engine, const pp_progress *progress, bool finds_floor) {
    pp_destination to = {progress->stage, progress->feet, pp_wrap(progress->yaw), finds_floor};
    if (pp_pack_stage_numbered(&engine->store.tables, to.stage).number == 0)
        return false;
    engine->progress = *progress;
    engine->passed_over = (pp_flags){0};
    engine->dialogue = (pp_dialogue){0};
    engine->hooked_stage = 0;
    engine->arrival_sound = 0;
    pp_programs_stop(&engine->programs);
    pp_menu_close(engine);
    return pp_engine_warp(engine, &to);
}

static void carry_over(const pp_story *story, const pp_progress *finished, pp_progress *to) {
    to->endings = finished->endings;
    to->counters[PP_GAMES_FINISHED] = finished->counters[PP_GAMES_FINISHED] + 1;
    for (int item = 1; item < PP_ITEMS; item++) {
        if (pp_story_item(story, item)->kept) {
            to->items[item] = finished->items[item];
            to->rounds[item] = finished->rounds[item];
        }
    }
    to->weapon = to->items[finished->weapon] ? finished->weapon : 0;
}

bool pp_engine_begin(pp_engine *engine, const pp_progress *finished) {
    const pp_pack_info *info = &engine->store.index.info;
    pp_progress fresh = {info->start_stage,
                         {info->start_x, 0, info->start_z},
                         .difficulty = engine->preferences.difficulty,
                         .seed = 1,
                         .health = 1,
                         .companion_health = 1};
    if (finished)
        carry_over(engine->story, finished, &fresh);
    if (!pp_engine_resume(engine, &fresh, true))
        return false;
    if (engine->story->begin)
        pp_programs_start(&engine->programs, engine->story->begin, NULL);
    return true;
}

bool pp_engine_save(pp_engine *engine, int slot) {
    pp_progress *progress = &engine->progress;
    pp_error error;
    progress->stage = engine->place.stage.number;
    progress->feet = engine->player.feet;
    progress->yaw = engine->player.yaw;
    bool ok = pp_shelf_write_game(&engine->shelf, slot, progress, &error);
    if (!ok)
        pp_platform_alert(PP_ALERT_CARD, error.message);
    return ok;
}

// The endings that earlier games reached stay on record, even if this one was not their sequel.
void pp_engine_finish(pp_engine *engine, int ending) {
    pp_progress earlier = {0};
    pp_error error;
    pp_shelf_read_game(&engine->shelf, PP_FINISHED_SLOT, &earlier, &error);
    engine->progress.endings |= earlier.endings | UINT32_C(1) << ending;
    engine->progress.health = 1;
    engine->counts.ending = ending + 1;
    bool saved = pp_engine_save(engine, PP_FINISHED_SLOT);
    pp_menu_open(engine, &pp_results_screen);
    engine->menu.note = saved ? PP_WORD_NONE : PP_WORD_NOT_SAVED;
}

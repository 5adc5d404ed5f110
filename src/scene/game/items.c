// What the player's items do: light, healing, the weapon in hand and the radio.
#include "scene/engine.h"

enum { RADIO_HEARS = 9000, RADIO_LOUDEST = 1000 };

static bool owns(const pp_engine *engine, int item) {
    return item > 0 && item < PP_ITEMS && engine->progress.items[item] > 0;
}

// With no story's flashlight to find, as when exploring, the player has one.
pp_flashlight pp_engine_flashlight(const pp_engine *engine) {
    if (engine->story->flashlight && !owns(engine, engine->story->flashlight))
        return PP_FLASHLIGHT_NOT_FOUND;
    return engine->progress.light_is_off ? PP_FLASHLIGHT_OFF : PP_FLASHLIGHT_ON;
}

void pp_engine_switch_light(pp_engine *engine) {
    if (pp_engine_flashlight(engine) == PP_FLASHLIGHT_NOT_FOUND)
        return;
    engine->progress.light_is_off = !engine->progress.light_is_off;
    pp_engine_sound(engine, PP_SOUND_MOVE, 0.5F, NULL);
}

int pp_engine_light(const pp_engine *engine) {
    return !engine->place.lights.dark                         ? PP_IN_LIGHT
           : pp_engine_flashlight(engine) == PP_FLASHLIGHT_ON ? PP_BY_FLASHLIGHT
                                                              : PP_IN_DARKNESS;
}

const pp_weapon *pp_engine_weapon(const pp_engine *engine) {
    int item = (int)engine->progress.weapon;
    return owns(engine, item) ? pp_story_item(engine->story, item)->weapon : NULL;
}

void pp_engine_heal(pp_engine *engine, int item) {
    float health = engine->progress.health + pp_story_item(engine->story, item)->heals;
    pp_game_add(engine, PP_HEALING_WASTED, pp_most(health - 1, 0));
    engine->progress.health = pp_least(health, 1);
    pp_game_give(engine, item, -1);
}

bool pp_engine_reload(pp_engine *engine, int item) {
    const pp_weapon *weapon = pp_story_item(engine->story, item)->weapon;
    if (!weapon || !weapon->ammunition)
        return false;
    int room = weapon->magazine - engine->progress.rounds[item],
        spare = pp_game_has(engine, weapon->ammunition), count = room < spare ? room : spare;
    if (count <= 0)
        return false;
    engine->progress.rounds[item] += (uint16_t)count;
    pp_game_give(engine, weapon->ammunition, -count);
    return true;
}

void pp_engine_tune_radio(pp_engine *engine) {
    bool on = engine->mode == PP_WALKING && owns(engine, engine->story->radio);
    pp_effects_hiss(&engine->effects, &engine->mixer,
                    on ? pp_ramp(pp_engine_nearest_threat(engine), RADIO_HEARS, RADIO_LOUDEST) : 0);
}

// The hash of the game's state. It leaves out the time since the program started, so a game that is
// loaded has the hashes that it had after it was saved.
#include <string.h>

#include "scene/engine.h"

// FNV-1a, a word at a time.
static uint64_t mix(uint64_t hash, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += 4) {
        uint32_t word;
        memcpy(&word, (const uint8_t *)words + at, sizeof word);
        hash = (hash ^ word) * 0x100000001B3;
    }
    return hash;
}

static uint64_t mix_actor(uint64_t hash, const pp_actor *it) {
    const pp_mind *mind = &it->mind;
    const int32_t whole[] = {it->hidden, (int32_t)mind->mood, mind->steps, mind->rests};
    const pp_vec3 parts[] = {it->feet, {it->angles.y, mind->health, it->motion.now.share}};
    return mix(mix(hash, whole, sizeof whole), parts, sizeof parts);
}

static uint64_t mix_world(uint64_t hash, const pp_engine *engine) {
    const pp_player *player = &engine->player;
    const pp_camera *camera = &engine->camera;
    const pp_fight *fight = &engine->fight;
    const uint32_t whole[] = {
        engine->darkness, engine->place.stage.number, player->running, player->spent,
        player->material, player->motion.now.clip.id, fight->deed,     fight->readied,
        fight->steps};
    const pp_vec3 parts[] = {player->feet,
                             {player->yaw, player->speed, player->side_speed},
                             {player->about, player->motion.now.share, player->motion.fading},
                             camera->position,
                             camera->velocity,
                             camera->target,
                             {camera->yaw, camera->pitch, camera->projection}};
    hash = mix(mix(hash, whole, sizeof whole), parts, sizeof parts);
    for (int i = 0; i < engine->place.actor_count; i++)
        hash = mix_actor(hash, &engine->place.actors[i]);
    return engine->progress.has_companion ? mix_actor(hash, &engine->follower.body) : hash;
}

uint64_t pp_engine_hash(const pp_engine *engine) {
    const pp_dialogue *dialogue = &engine->dialogue;
    const uint32_t whole[] = {engine->mode,
                              engine->held,
                              engine->menu.row,
                              engine->menu.note,
                              engine->movie.ticks,
                              engine->drama.ticks,
                              engine->programs.running != NULL,
                              engine->programs.waits,
                              dialogue->open,
                              dialogue->message,
                              dialogue->number,
                              dialogue->choice};
    uint64_t hash = mix(mix(0xCBF29CE484222325, whole, sizeof whole), &engine->progress,
                        sizeof engine->progress);
    return engine->in_game && engine->mode != PP_LOADING ? mix_world(hash, engine) : hash;
}

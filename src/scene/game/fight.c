#include "scene/game/fight.h"

#include "scene/engine.h"

enum { CHEST_HEIGHT = 650, DEATH_LINGERS = 60 };
#define AIMING_TURN (7 * PP_TICK)
#define SWING_ARC (55 * PP_DEGREE) // to each side
#define SHOT_ARC (8 * PP_DEGREE)

static const pp_attack *attack_of(const pp_engine *engine, pp_deed deed) {
    const pp_weapon *weapon = pp_engine_weapon(engine);
    if (deed == PP_KICKS || deed == PP_STOMPS)
        return deed == PP_KICKS ? &engine->story->hero.kick : &engine->story->hero.stomp;
    if (!weapon || deed == PP_FREE || deed > PP_SHOOTS)
        return NULL;
    return deed == PP_SWINGS_HARD ? &weapon->heavy : &weapon->light;
}

static void begin(pp_engine *engine, pp_deed deed, pp_move move) {
    pp_player *player = &engine->player;
    engine->fight = (pp_fight){deed, .length = pp_move_steps(move)};
    pp_motion_perform(&player->motion, move, false);
    player->posed = move.last > 0;
    player->about = 0;
}

// The nearest within reach and sight, and no further to one side than `arc`.
static pp_actor *find_victim(pp_engine *engine, float reach, float arc, bool only_fallen) {
    pp_place *place = &engine->place;
    const pp_player *player = &engine->player;
    pp_actor *nearest = NULL;
    for (pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        if (pp_is_alive(it) && (!only_fallen || it->mind.mood == PP_FALLEN) &&
            pp_engine_can_reach(engine, player->feet, player->yaw, reach, arc, it->feet))
            reach = pp_ground_gap(it->feet, player->feet), nearest = it;
    }
    return nearest;
}

// Our own rule: each pellet after the first misses more often with distance.
static float damage_of_shot(pp_engine *engine, const pp_attack *attack, float share_of_reach) {
    float damage = attack->damage;
    for (int i = 1; i < pp_engine_weapon(engine)->pellets; i++)
        damage += pp_chance(&engine->progress.seed) >= share_of_reach ? attack->damage : 0;
    return damage;
}

static void land(pp_engine *engine, const pp_attack *attack) {
    const pp_player *player = &engine->player;
    pp_deed deed = engine->fight.deed;
    bool by_foot = deed == PP_KICKS || deed == PP_STOMPS;
    float reach = attack->reach[pp_engine_light(engine)], arc = by_foot             ? PP_PI / 2
                                                                : deed == PP_SHOOTS ? SHOT_ARC
                                                                                    : SWING_ARC;
    pp_actor *victim = find_victim(engine, reach, arc, by_foot);
    pp_engine_sound(engine, attack->sound, 0.9F, &player->feet);
    if (!victim && !by_foot && engine->progress.has_companion &&
        pp_engine_can_reach(engine, player->feet, player->yaw, reach, arc,
                            engine->follower.body.feet))
        pp_engine_hurt_companion(engine, attack->damage);
    if (!victim)
        return;
    float damage = attack->damage;
    if (deed == PP_SHOOTS)
        damage = damage_of_shot(engine, attack,
                                pp_ramp(pp_ground_gap(victim->feet, player->feet), 0, reach));
    pp_engine_wound(engine, victim, damage, deed == PP_STOMPS);
}

static void pull_trigger(pp_engine *engine, const pp_weapon *weapon) {
    uint16_t *rounds = &engine->progress.rounds[engine->progress.weapon];
    if (*rounds > 0) {
        --*rounds;
        begin(engine, PP_SHOOTS, weapon->light.move);
        land(engine, &weapon->light);
    } else if (pp_engine_reload(engine, (int)engine->progress.weapon)) {
        begin(engine, PP_RELOADS, weapon->reload);
    } else {
        pp_engine_sound(engine, PP_SOUND_MOVE, 0.5F, NULL);
    }
}

static void carry_on(pp_engine *engine) {
    pp_fight *fight = &engine->fight;
    const pp_attack *attack = attack_of(engine, fight->deed);
    if (++fight->steps == (fight->length + 1) / 2 && attack && fight->deed != PP_SHOOTS)
        land(engine, attack);
    if (fight->deed == PP_DIES && fight->steps == fight->length + DEATH_LINGERS)
        pp_menu_open(engine, &pp_over_screen);
    if (fight->deed != PP_DIES && fight->steps >= fight->length)
        *fight = (pp_fight){0};
}

static void time_the_press(pp_engine *engine) {
    pp_fight *fight = &engine->fight;
    bool held = engine->held & PP_BUTTON_CROSS;
    if (held && ++fight->steps < PP_HOLD_STEPS)
        return;
    const pp_attack *attack = attack_of(engine, fight->readied + held);
    if (attack)
        begin(engine, fight->readied + held, attack->move);
    else
        *fight = (pp_fight){0};
}

// The player's own turning comes first. Otherwise he turns to whatever the weapon can reach.
static void take_aim(pp_engine *engine, const pp_weapon *weapon, const pp_intent *intent) {
    pp_player *player = &engine->player;
    float reach = weapon->light.reach[pp_engine_light(engine)] * (weapon->ammunition ? 1 : 3);
    const pp_actor *mark = intent->turn == 0 ? find_victim(engine, reach, PP_PI, false) : NULL;
    if (mark)
        player->yaw = pp_turn_towards(player->yaw, player->feet, mark->feet, AIMING_TURN);
    if (engine->fight.deed != PP_FREE)
        return;
    pp_motion_perform(&player->motion, weapon->ready, true);
    player->posed = weapon->ready.last > 0;
}

bool pp_fight_step(pp_game *game, pp_intent *intent, bool pressed) {
    pp_fight *fight = &game->fight;
    const pp_weapon *weapon = pp_engine_weapon(game);
    bool was_free = fight->deed == PP_FREE && fight->readied == PP_FREE;
    bool aims = weapon && intent->aims;
    game->player.posed &= fight->deed != PP_FREE;
    if (aims && fight->deed < PP_REELS)
        take_aim(game, weapon, intent);
    if (fight->deed != PP_FREE)
        carry_on(game);
    else if (fight->readied != PP_FREE)
        time_the_press(game);
    else if (pressed && aims && weapon->ammunition)
        pull_trigger(game, weapon);
    else if (pressed && aims)
        fight->readied = PP_SWINGS;
    else if (pressed && find_victim(game, game->story->hero.kick.reach[pp_engine_light(game)],
                                    PP_PI / 2, true))
        fight->readied = PP_KICKS;
    bool busy = !was_free || fight->deed != PP_FREE || fight->readied != PP_FREE;
    if (busy || aims)
        *intent = (pp_intent){.turn = busy ? 0 : intent->turn, .looks = intent->looks};
    return busy || aims;
}

void pp_game_hurt(pp_game *game, float damage) {
    const pp_hero *hero = &game->story->hero;
    pp_progress *progress = &game->progress;
    pp_vec3 feet = game->player.feet;
    if (game->fight.deed == PP_DIES || !(damage > 0))
        return;
    progress->health =
        pp_most(progress->health - damage / pp_most(hero->health[progress->difficulty], 1), 0);
    pp_engine_sound(game, hero->cry, 0.9F, &feet);
    pp_spray_blood(&game->splashes, pp_minus(feet, (pp_vec3){0, CHEST_HEIGHT, 0}),
                   pp_facing(game->player.yaw + PP_PI), feet.y);
    if (progress->health > 0)
        begin(game, PP_REELS, hero->flinch);
    else
        begin(game, PP_DIES, hero->fall);
}

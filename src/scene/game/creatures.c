// How creatures see, hunt, strike, fall and rise. The figures are the story's; the rules are ours.
#include <float.h>

#include "scene/engine.h"

enum { FORGETS_AFTER = 300, LIES_FOR = 420 }; // steps
enum { ELBOW_ROOM = 2 * PP_BODY_RADIUS, OTHER_FLOOR = 1000 };
#define STRIKING_ARC (50 * PP_DEGREE)
#define LEFT_WHEN_FALLEN 0.25F // of its health, and again when it rises

static float full_health(const pp_engine *engine, const pp_mind *mind) {
    return pp_most(mind->figures->health[engine->progress.difficulty], 1);
}

static void become(pp_actor *it, pp_mood mood, pp_move move) {
    it->mind.mood = mood;
    it->mind.steps = 0;
    it->mind.length = pp_move_steps(move);
    pp_motion_perform(&it->motion, move, mood <= PP_HUNTING);
}

void pp_engine_wake_creatures(pp_engine *engine) {
    pp_place *place = &engine->place;
    for (pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        it->mind.figures = it->lives ? pp_story_creature(engine->story, it->mind.kind) : NULL;
        it->mind.health = 1;
        if (it->mind.figures)
            become(it, PP_WAITING, it->mind.figures->stand);
        it->motion.fading = 0;
    }
}

float pp_engine_nearest_threat(const pp_engine *engine) {
    const pp_place *place = &engine->place;
    float least = FLT_MAX;
    for (const pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        if (pp_is_alive(it))
            least = pp_least(least, pp_ground_gap(it->feet, engine->player.feet));
    }
    return least;
}

// Only the rooms round the player, and round each creature that is awake, are sure to have come.
bool pp_engine_can_see(const pp_engine *engine, pp_vec3 from, pp_vec3 to) {
    if (fabsf(from.y - to.y) > OTHER_FLOOR || pp_ground_gap(from, to) >= PP_AWAKE_WITHIN)
        return false;
    pp_ground here = pp_place_ground(&engine->place, from),
              there = pp_place_ground(&engine->place, to);
    return pp_ground_is_clear(&here, from, to) && pp_ground_is_clear(&there, from, to);
}

bool pp_engine_can_reach(const pp_engine *engine, pp_vec3 from, float yaw, float reach, float arc,
                         pp_vec3 to) {
    return pp_ground_gap(from, to) <= reach && pp_is_within_arc(from, yaw, arc, to) &&
           pp_engine_can_see(engine, from, to);
}

static bool prefers_companion(const pp_engine *engine, const pp_actor *it) {
    return engine->progress.has_companion && pp_ground_gap(it->feet, engine->follower.body.feet) <
                                                 pp_ground_gap(it->feet, engine->player.feet) / 2;
}

static bool notices(const pp_engine *engine, const pp_actor *it) {
    const pp_creature *figures = it->mind.figures;
    int light = pp_engine_light(engine);
    float arc =
        light == PP_IN_DARKNESS && figures->field > 0 ? figures->field * PP_DEGREE : FLT_MAX;
    return pp_engine_can_reach(engine, it->feet, it->angles.y, figures->sight[light], arc,
                               engine->player.feet);
}

static bool can_strike(const pp_engine *engine, const pp_actor *it, int attack, pp_vec3 prey) {
    const pp_attack *blow = &it->mind.figures->attacks[attack];
    return blow->damage > 0 &&
           pp_engine_can_reach(engine, it->feet, it->angles.y, blow->reach[pp_engine_light(engine)],
                               STRIKING_ARC, prey);
}

// It keeps out of the others' way.
static void close_in(pp_engine *engine, pp_actor *it, pp_vec3 prey) {
    pp_place *place = &engine->place;
    bool ahead = pp_is_within_arc(it->feet, it->angles.y, PP_PI / 3, prey) &&
                 pp_ground_gap(it->feet, prey) > 1.2F * ELBOW_ROOM;
    pp_vec3 way = pp_times(pp_facing(it->angles.y), ahead ? it->mind.figures->speed * PP_TICK : 0);
    for (const pp_actor *other = place->actors; other < place->actors + place->actor_count; other++)
        way = other != it && pp_is_alive(other)
                  ? pp_step(way, pp_way_out(it->feet, other->feet, ELBOW_ROOM), 0.2F)
                  : way;
    pp_place_walk(place, &it->feet, way);
}

static void hunt(pp_engine *engine, pp_actor *it, pp_vec3 prey) {
    pp_mind *mind = &it->mind;
    const pp_creature *figures = mind->figures;
    int first = pp_chance(&engine->progress.seed) < 0.5F;
    mind->steps = notices(engine, it) ? 0 : mind->steps;
    it->angles.y = pp_turn_towards(it->angles.y, it->feet, prey, figures->turning * PP_TICK);
    for (int i = 0; i < 2 && mind->rests == 0; i++) {
        if (can_strike(engine, it, first ^ i, prey)) {
            mind->attack = first ^ i;
            become(it, PP_STRIKING, figures->attacks[mind->attack].move);
            return;
        }
    }
    close_in(engine, it, prey);
    if (mind->steps > FORGETS_AFTER)
        become(it, PP_WAITING, figures->stand);
}

// A player who is reeling from one blow takes no other.
static void strike(pp_engine *engine, pp_actor *it, pp_vec3 prey) {
    const pp_attack *attack = &it->mind.figures->attacks[it->mind.attack];
    it->mind.rests = (int)pp_limit(it->mind.figures->rest / PP_TICK, 0, 1e6F) + it->mind.length / 2;
    pp_engine_sound(engine, attack->sound, 0.9F, &it->feet);
    if (!can_strike(engine, it, it->mind.attack, prey))
        return;
    if (prefers_companion(engine, it))
        pp_engine_hurt_companion(engine, attack->damage);
    else if (engine->fight.deed != PP_REELS)
        pp_game_hurt(engine, attack->damage);
}

static void think(pp_engine *engine, pp_actor *it) {
    pp_mind *mind = &it->mind;
    const pp_creature *figures = mind->figures;
    pp_vec3 prey = prefers_companion(engine, it) ? engine->follower.body.feet : engine->player.feet;
    mind->rests -= mind->rests > 0;
    mind->steps += mind->mood != PP_WAITING;
    if (mind->mood == PP_WAITING && notices(engine, it)) {
        pp_engine_sound(engine, figures->cry, 0.8F, &it->feet);
        become(it, PP_HUNTING, figures->walk);
    } else if (mind->mood == PP_HUNTING) {
        hunt(engine, it, prey);
    } else if (mind->mood == PP_FALLEN) {
        if (mind->steps > mind->length + LIES_FOR) {
            mind->health = LEFT_WHEN_FALLEN;
            become(it, PP_RISING, figures->rise);
        }
    } else if (mind->mood != PP_WAITING) {
        if (mind->mood == PP_STRIKING && mind->steps == (mind->length + 1) / 2)
            strike(engine, it, prey);
        if (mind->steps >= mind->length)
            become(it, PP_HUNTING, figures->walk);
    }
}

// One that is on its feet stands in the player's way.
void pp_engine_step_creatures(pp_engine *engine, bool frozen) {
    pp_place *place = &engine->place;
    pp_vec3 *feet = &engine->player.feet, push = {0};
    for (pp_actor *it = place->actors; it < place->actors + place->actor_count; it++) {
        bool awake = pp_is_alive(it) && pp_ground_gap(it->feet, *feet) < PP_AWAKE_WITHIN;
        if (it->lives && !(awake && frozen && it->mind.mood != PP_WAITING))
            pp_motion_step(&it->motion);
        if (!awake || frozen)
            continue;
        think(engine, it);
        if (it->mind.mood != PP_FALLEN)
            push = pp_plus(push, pp_way_out(*feet, it->feet, ELBOW_ROOM));
    }
    if (pp_length(push) > 0)
        pp_place_walk(place, feet, push);
}

void pp_engine_wound(pp_engine *engine, pp_actor *it, float damage, bool finishes) {
    pp_mind *mind = &it->mind;
    const pp_creature *figures = mind->figures;
    bool was_down = mind->mood == PP_FALLEN;
    pp_spray_blood(&engine->splashes, pp_minus(it->feet, (pp_vec3){0, was_down ? 150 : 500, 0}),
                   pp_facing(engine->player.yaw), it->feet.y);
    mind->health = finishes ? 0 : mind->health - damage / full_health(engine, mind);
    if (mind->health > 0) {
        if (!was_down && figures->flinch.seconds > 0)
            become(it, PP_FLINCHING, figures->flinch);
        else if (mind->mood == PP_WAITING)
            become(it, PP_HUNTING, figures->walk);
        return;
    }
    pp_engine_sound(engine, figures->cry, 0.9F, &it->feet);
    if (!was_down)
        become(it, PP_FALLEN, figures->fall);
    mind->health = LEFT_WHEN_FALLEN;
    if (was_down || figures->rise.seconds <= 0) {
        mind->mood = PP_DEAD;
        pp_set_flag(&engine->progress.killed, (uint32_t)mind->id + 1, true);
        pp_game_add(engine, PP_KILLS, 1);
    }
}

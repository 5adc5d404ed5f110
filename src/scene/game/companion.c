#include "scene/game/companion.h"

#include "platform/platform.h"
#include "scene/engine.h"

enum { MARKS_APART = 250, TOUCHES_WITHIN = 2 * PP_BODY_RADIUS, PARTS_AT = TOUCHES_WITHIN + 60 };
enum { STOPS_WITHIN = 650, SETS_OFF_AT = 800, RUNS_AT = 1300, LOST_AT = 7000 };
enum { WALK = 760, RUN = 2000, QUICKENS = 70 }; // units a second, and how much more in a step

static void stand_at(pp_game *game, pp_vec3 feet, float yaw) {
    pp_follower *it = &game->follower;
    *it = (pp_follower){.body = {it->body.figure, feet, {0, yaw, 0}, .lives = true},
                        .trail = {game->player.feet},
                        .laid = 1,
                        .touches = true};
    if (game->story->companion)
        pp_motion_perform(&it->body.motion, game->story->companion->stand, true);
    it->body.motion.fading = 0;
}

void pp_follower_arrive(pp_game *game) {
    const pp_player *player = &game->player;
    pp_vec3 feet = player->feet;
    game->progress.has_companion &= game->story->companion != NULL;
    pp_place_walk(&game->place, &feet, pp_times(pp_right_of(pp_facing(player->yaw)), -PARTS_AT));
    stand_at(game, feet, player->yaw);
}

void pp_game_bring_companion(pp_game *game, float x, float z) {
    pp_vec3 feet = {x, game->player.feet.y, z};
    if (!game->story->companion)
        pp_platform_fatal("pp_game_bring_companion: the story has no companion");
    game->progress.has_companion = true;
    stand_at(game, feet, pp_yaw_of(pp_minus(game->player.feet, feet)));
}

void pp_game_dismiss_companion(pp_game *game) {
    game->progress.has_companion = false;
}

// The newest mark that she has come to, and all before it, are done with.
static pp_vec3 follow_trail(pp_follower *it, pp_vec3 player) {
    if (pp_ground_gap(it->trail[(it->laid - 1) % PP_TRAIL], player) >= MARKS_APART)
        it->trail[it->laid++ % PP_TRAIL] = player;
    if (it->laid - it->reached > PP_TRAIL)
        it->reached = it->laid - PP_TRAIL;
    for (uint32_t mark = it->reached; mark != it->laid; mark++) {
        if (pp_ground_gap(it->trail[mark % PP_TRAIL], it->body.feet) < MARKS_APART / 2.0F)
            it->reached = mark + 1;
    }
    return it->reached == it->laid ? player : it->trail[it->reached % PP_TRAIL];
}

static void count(pp_game *game, float distance) {
    const pp_companion *figures = game->story->companion;
    pp_follower *it = &game->follower;
    bool touches = distance < (it->touches ? PARTS_AT : TOUCHES_WITHIN);
    pp_game_add(game, PP_SECONDS_CLOSE, distance <= figures->close ? PP_TICK : 0);
    pp_game_add(game, PP_SECONDS_DISTANT, distance > figures->distant ? PP_TICK : 0);
    pp_game_add(game, PP_BUMPS, touches && !it->touches);
    it->touches = touches;
}

// One who is left far behind, or is stuck, comes up along the trail unseen.
void pp_follower_step(pp_game *game, bool counts) {
    const pp_companion *figures = game->story->companion;
    pp_follower *it = &game->follower;
    pp_actor *body = &it->body;
    pp_vec3 player = game->player.feet;
    if (!game->progress.has_companion)
        return;
    pp_vec3 goal = follow_trail(it, player);
    while (pp_ground_gap(body->feet, player) > LOST_AT) {
        body->feet = goal;
        goal = follow_trail(it, player);
    }
    float distance = pp_ground_gap(body->feet, player);
    int wanted = distance > (it->speed > WALK ? SETS_OFF_AT : RUNS_AT)     ? RUN
                 : distance > (it->speed > 0 ? STOPS_WITHIN : SETS_OFF_AT) ? WALK
                                                                           : 0;
    it->speed = pp_approach(it->speed, (float)wanted, QUICKENS);
    body->angles.y = pp_turn_towards(body->angles.y, body->feet, wanted ? goal : player,
                                     (wanted ? 8 : 1.5F) * PP_TICK);
    pp_vec3 way = pp_times(pp_unit(pp_level(pp_minus(goal, body->feet))), it->speed * PP_TICK);
    pp_place_walk(&game->place, &body->feet,
                  pp_plus(way, pp_way_out(body->feet, player, TOUCHES_WITHIN)));
    pp_motion_perform(&body->motion,
                      wanted == RUN ? figures->run
                      : wanted      ? figures->walk
                                    : figures->stand,
                      true);
    pp_motion_step(&body->motion);
    if (counts)
        count(game, distance);
}

void pp_engine_hurt_companion(pp_engine *engine, float damage) {
    pp_vec3 feet = engine->follower.body.feet;
    float *health = &engine->progress.companion_health;
    *health = pp_most(*health - damage / pp_most(engine->story->companion->health, 1), 0);
    pp_game_add(engine, PP_HARM_TO_COMPANION, damage);
    pp_spray_blood(&engine->splashes, pp_minus(feet, (pp_vec3){0, 600, 0}),
                   pp_facing(engine->player.yaw), feet.y);
    if (*health <= 0)
        pp_menu_open(engine, &pp_over_screen);
}

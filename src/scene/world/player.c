#include "scene/world/player.h"

// clang-format off
enum { STAND = 101, TURN_RIGHT, TURN_LEFT, WALK, BACK, RUN_1, RUN_2, RUN_3, ABOUT_RIGHT, ABOUT_LEFT,
       SIDESTEP_RIGHT = 124, SIDESTEP_LEFT };
// clang-format on
// In steps. When one run gives way to the next is our own rule.
enum { BREATH = 1200, SECOND_RUN_AFTER = 60, THIRD_RUN_AFTER = 180 };
enum { DEAD_ZONE = 32 };

static float axis(uint8_t stick, uint16_t buttons, uint16_t less, uint16_t more) {
    float tilt = (float)stick - PP_STICK_CENTRE, size = pp_ramp(fabsf(tilt), DEAD_ZONE, 112);
    return pp_limit((tilt < 0 ? -size : size) + (float)(!!(buttons & more) - !!(buttons & less)),
                    -1, 1);
}

pp_intent pp_intent_of(pp_pad pad, uint16_t pressed) {
    const uint16_t shoulders = PP_BUTTON_L1 | PP_BUTTON_R1;
    pp_intent it = {
        .forward = -axis(pad.left.y, pad.buttons, PP_BUTTON_UP, PP_BUTTON_DOWN),
        .turn = axis(pad.left.x, pad.buttons, PP_BUTTON_LEFT, PP_BUTTON_RIGHT),
        .sidestep = axis(PP_STICK_CENTRE, pad.buttons, PP_BUTTON_L1, PP_BUTTON_R1),
        .look = {axis(pad.right.x, 0, 0, 0), -axis(pad.right.y, 0, 0, 0)},
        .runs = pad.buttons & PP_BUTTON_SQUARE,
        .aims = pad.buttons & PP_BUTTON_R2,
        .turns_about = (pad.buttons & shoulders) == shoulders && pressed & shoulders,
    };
    it.looks = pad.buttons & PP_BUTTON_L2 || it.look[0] != 0 || it.look[1] != 0;
    if (pad.buttons & PP_BUTTON_L2 &&
        (it.turn != 0 || it.forward != 0)) { // for pads with one stick
        it.look[0] = it.turn;
        it.look[1] = it.forward;
        it.forward = it.turn = 0;
    }
    return it;
}

// A cut of the camera does not change the way until the directions are let go. A slow turn does.
void pp_player_steer(pp_player *player, pp_intent *intent, float camera_yaw) {
    bool steers = intent->forward != 0 || intent->turn != 0;
    if (!steers || (player->speed == 0 && player->running == 0) ||
        fabsf(pp_wrap(camera_yaw - player->steering_from)) < 0.1F)
        player->steering_from = camera_yaw;
    if (!steers)
        return;
    float turn =
        pp_wrap(player->steering_from + pp_atan2(intent->turn, intent->forward) - player->yaw);
    player->yaw = pp_wrap(player->yaw + pp_approach(0, turn, 9 * PP_TICK));
    intent->forward = fabsf(turn) < PP_PI / 2;
    intent->turn = 0;
}

typedef struct gait {
    int clip;
    float speed, turning; // metres and radians a second
} gait;

static gait choose_gait(const pp_player *player, const pp_intent *intent, bool outdoors) {
    if (player->about != 0)
        return (gait){player->about > 0 ? ABOUT_RIGHT : ABOUT_LEFT, 0, 0};
    if (intent->forward > 0 && intent->runs)
        return player->spent >= BREATH || player->running < SECOND_RUN_AFTER
                   ? (gait){RUN_1, 3.5F, 1.7F}
               : !outdoors || player->running < THIRD_RUN_AFTER ? (gait){RUN_2, 4, 1.7F}
                                                                : (gait){RUN_3, 4.8F, 1.7F};
    if (intent->forward != 0)
        return intent->forward > 0 ? (gait){WALK, 1.5F, 1.9F} : (gait){BACK, -1.2F, 1.3F};
    if (intent->sidestep != 0)
        return (gait){intent->sidestep > 0 ? SIDESTEP_RIGHT : SIDESTEP_LEFT, 0, 1.3F};
    return (gait){intent->turn > 0 ? TURN_RIGHT : intent->turn < 0 ? TURN_LEFT : STAND, 0, 2.4F};
}

static bool is_a_run(int clip) {
    return clip >= RUN_1 && clip <= RUN_3;
}

static bool goes_forwards(int clip) {
    return clip == WALK || is_a_run(clip);
}

static pp_pack_clip find_clip(pp_pack_section clips, int id) {
    for (size_t i = 0; i < clips.count; i++) {
        if (PP_PACK_RECORD(uint16_t, clips, i) == id)
            return PP_PACK_RECORD(pp_pack_clip, clips, i);
    }
    return (pp_pack_clip){.id = (uint16_t)id};
}

static void move(pp_player *player, const pp_intent *intent, const pp_ground *ground, gait it) {
    float turned = pp_approach(0, player->about, 5.5F * PP_TICK);
    player->about -= turned;
    player->yaw = pp_wrap(player->yaw + turned + intent->turn * it.turning * PP_TICK);
    float change = 10 * PP_METRE * PP_TICK, side = player->about != 0 ? 0 : intent->sidestep;
    bool stops_a_run = it.speed == 0 && player->speed > 1.5F * PP_METRE;
    player->speed =
        pp_approach(player->speed, it.speed * PP_METRE, stops_a_run ? 2 * change : change);
    player->side_speed = pp_approach(player->side_speed, 1.3F * PP_METRE * side, change);
    pp_vec3 facing = pp_facing(player->yaw);
    pp_vec3 velocity =
        pp_step(pp_times(facing, player->speed), pp_right_of(facing), player->side_speed);
    player->feet = pp_ground_move(ground, player->feet, pp_times(velocity, PP_TICK));
    pp_ground_stand(ground, &player->feet, &player->material);
}

float pp_player_step(pp_player *player, const pp_intent *intent, const pp_ground *ground,
                     pp_pack_section clips, bool outdoors) {
    if (intent->turns_about && player->about == 0)
        player->about = intent->turn < 0 ? -PP_PI : PP_PI;
    gait it = choose_gait(player, intent, outdoors);
    bool runs = is_a_run(it.clip);
    player->running = runs ? player->running + (player->running < THIRD_RUN_AFTER) : 0;
    player->spent += runs ? player->spent < BREATH : -(player->spent > 0);
    move(player, intent, ground, it);

    pp_motion *motion = &player->motion;
    if (motion->now.clip.id != it.clip && !player->posed)
        pp_motion_play(motion, find_clip(clips, it.clip),
                       goes_forwards(it.clip) && goes_forwards(motion->now.clip.id));
    float before = 24 * motion->now.share;
    pp_motion_step(motion);
    float after = 24 * motion->now.share; // a heel falls on frames 5 and 17 of 24
    bool falls = (before < 5 && after >= 5) || (before < 17 && after >= 17);
    return !falls || it.clip == STAND || player->posed ? 0 : runs ? 0.8F : 0.5F;
}

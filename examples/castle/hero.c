#include "hero.h"

#include "common_art.h"
#include "input.h"

enum {
    RUN_SPEED = 448,
    GRIP = 96, // how fast she gains or loses speed
    AIR_GRIP = 56,
    JUMP_SPEED = 1400,        // over three tiles
    SECOND_JUMP_SPEED = 1240, // nearly three more
    // A jump may be pressed a little after she leaves the ground, or a little before she lands.
    LATE_JUMP = 6,
    EARLY_JUMP = 7,
    STANDING = 30,
    CROUCHING = 20,
    // A stroke's frames: drawn back, cutting, spent.
    STROKE_CUTS = 4,
    STROKE_SPENT = 10,
    STROKE_OVER = 18,
    SAFE_TIME = 90,
    STUN_TIME = 14,
    DEATH_TIME = 70,
};

Hero hero;

void place_hero(int x, int y, int facing) {
    hero = (Hero){
        .body = {.x = x, .y = y, .half_width = 5, .height = STANDING, .on_ground = true},
        .facing = facing,
        .hearts = hero.hearts,
        .stroke = hero.stroke,
        .firm_x = x,
        .firm_y = y,
    };
}

static bool is_stunned(void) {
    return hero.safe_time > SAFE_TIME - STUN_TIME || hero.hearts == 0;
}

static void run(void) {
    Body *body = &hero.body;
    int way = !!(pad.held & BUTTON_RIGHT) - !!(pad.held & BUTTON_LEFT);
    hero.crouching = body->on_ground && pad.held & BUTTON_DOWN;
    body->height = hero.crouching ? CROUCHING : STANDING;
    if (way && (hero.stroke_time < STROKE_CUTS || hero.stroke_time >= STROKE_SPENT))
        hero.facing = way;
    body->speed_x = approach(body->speed_x, hero.crouching ? 0 : way * RUN_SPEED,
                             body->on_ground ? GRIP : AIR_GRIP);
}

static void leap(int speed, Effect effect) {
    hero.body.speed_y = -speed;
    hero.air_time = LATE_JUMP;
    hero.jump_wanted = 0;
    play_effect(effect);
}

static void jump(void) {
    bool pressed = pad.pressed & BUTTON_JUMP;
    if (hero.crouching && pressed) {
        hero.body.dropping = true;
        return;
    }
    if (pressed)
        hero.jump_wanted = EARLY_JUMP;
    if (hero.jump_wanted && hero.air_time < LATE_JUMP) {
        leap(JUMP_SPEED, EFFECT_JUMP);
    } else if (pressed && hero.can_jump_again) {
        leap(SECOND_JUMP_SPEED, EFFECT_FLUTTER);
        hero.can_jump_again = false;
    }
    // Letting go cuts a jump short.
    if (hero.body.speed_y < -PIXEL && !(pad.held & BUTTON_JUMP))
        hero.body.speed_y += 2 * GRAVITY;
}

// The sword has a timer of its own, so she strikes whatever her legs are doing, and goes on
// striking while the button is held.
static void strike(void) {
    if (hero.stroke_time && ++hero.stroke_time == STROKE_OVER)
        hero.stroke_time = 0;
    bool hurried = hero.stroke_time >= STROKE_SPENT && pad.pressed & BUTTON_STRIKE;
    if (hurried || (!hero.stroke_time && pad.held & BUTTON_STRIKE)) {
        hero.stroke_time = 1;
        hero.stroke++;
        play_effect(EFFECT_SWORD);
    }
}

static void move(void) {
    Body *body = &hero.body;
    bool falling_fast = body->speed_y > 3 * PIXEL;
    body->speed_y = approach(body->speed_y, FASTEST_FALL, GRAVITY);
    world.stage->move_body(body);
    body->dropping = false;
    hero.stride = body->speed_x ? hero.stride + 1 : 0;
    hero.air_time = body->on_ground ? 0 : hero.air_time + 1;
    if (body->on_ground) {
        hero.can_jump_again = progress.feather;
        if (falling_fast)
            play_effect(EFFECT_LAND);
    }
}

static void climb_out(void) {
    hero.safe_time = 0;
    hurt_hero(hero.body.x);
    if (hero.hearts) {
        place_hero(hero.firm_x, hero.firm_y, hero.facing);
        hero.safe_time = SAFE_TIME;
    }
}

void update_hero(void) {
    hero.safe_time = approach(hero.safe_time, 0, 1);
    hero.jump_wanted = approach(hero.jump_wanted, 0, 1);
    if (!is_stunned()) {
        run();
        jump();
        strike();
    } else if (hero.body.on_ground) {
        hero.body.speed_x = approach(hero.body.speed_x, 0, GRIP);
    }
    move();
    if (hero.hearts == 0 && ++hero.death_time == DEATH_TIME)
        world.outcome = DIED;
    if (hero.hearts && hero.body.y > (world.height + 2 * STANDING) * PIXEL)
        climb_out();
}

void hurt_hero(int from_x) {
    if (hero.safe_time || hero.hearts == 0)
        return;
    hero.hearts--;
    hero.safe_time = SAFE_TIME;
    hero.stroke_time = 0;
    hero.crouching = hero.body.on_ground = false;
    hero.body.speed_x = from_x > hero.body.x ? -PIXEL : PIXEL;
    hero.body.speed_y = -2 * PIXEL;
    world.freeze = 5;
    world.shake = 10;
    play_effect(EFFECT_HURT);
}

bool sword_box(Box *box) {
    int x = hero.body.x / PIXEL + hero.facing * 18, top = box_of(&hero.body).top - 4;
    *box = (Box){x - 20, top, x + 20, top + 24};
    return hero.stroke_time >= STROKE_CUTS && hero.stroke_time < STROKE_SPENT;
}

typedef struct Pose {
    const Sprite *cloak, *legs, *body;
    int stoop; // how far the body and cloak sink
} Pose;

static Pose choose_pose(void) {
    static const u_char arms[] = {1, 1, 2, 3, 3, 3, 2, 1};
    static const int bob[] = {0, 1, 0, -1};
    const Sprite *resting = &art_cloak[frame_count / 12 % 4];
    const Sprite *streaming = &art_cloak[4 + frame_count / 5 % 4];
    const Sprite *billowing = &art_cloak[8 + frame_count / 4 % 2];
    const Body *body = &hero.body;
    int step = hero.stride / 4 % 8;
    if (hero.crouching || (hero.hearts == 0 && body->on_ground))
        return (Pose){resting, art_legs_crouch, art_body, 9};
    if (is_stunned() || body->speed_y > PIXEL)
        return (Pose){billowing, art_legs_fall, &art_body[4], 0};
    if (!body->on_ground)
        return (Pose){body->speed_x ? streaming : resting, art_legs_jump, &art_body[3], 0};
    if (body->speed_x)
        return (Pose){streaming, &art_legs_run[step], &art_body[arms[step]], bob[step % 4]};
    return (Pose){resting, art_legs_stand, art_body, (int)(frame_count / 40 % 2)};
}

void draw_hero(void) {
    int x = screen_x(hero.body.x), y = screen_y(hero.body.y), time = hero.stroke_time;
    Pose pose = choose_pose();
    if (time)
        pose.body = &art_body_strike[(time >= STROKE_CUTS) + (time >= STROKE_SPENT)];
    if (time >= STROKE_CUTS && time < STROKE_SPENT + 3)
        draw_facing(DEPTH_LIGHT, &art_slash[time >= STROKE_SPENT - 1], x, y + pose.stoop,
                    hero.facing, GLOW(88, 112, 144));

    Paint paint = is_stunned() ? TINT(220, 72, 72) : PLAIN;
    if (hero.safe_time & 4)
        paint.blend = BLEND_HALF;
    draw_facing(DEPTH_HERO, pose.body, x, y + pose.stoop, hero.facing, paint);
    draw_facing(DEPTH_HERO, pose.legs, x, y, hero.facing, paint);
    // On the ground, the hem stays on the ground.
    Sprite cloak = *pose.cloak;
    cloak.height = (u_char)clamp(-cloak.y - pose.stoop, 1, cloak.height);
    draw_facing(DEPTH_HERO, &cloak, x, y + pose.stoop, hero.facing, paint);
}

// Lights, treasure, levers and the bells that save the game.
#include "bell.h"
#include "stage.h"

// Firelight is never still. Each flame takes its own phase from where it stands.
static Paint firelight(int phase, int strength) {
    int time = (int)(frame_count % ONE) + phase * 37;
    int level = strength + (rsin(time * 200 % ONE) + rsin(time * 470 % ONE)) * strength / 80000;
    return GLOW((u_char)level, (u_char)(level / 2), (u_char)(level / 8));
}

static void draw_brazier(const Entity *self, int x, int y) {
    draw_sprite(DEPTH_PROPS, art_brazier, x, y, PLAIN);
    draw_sprite(DEPTH_PROPS, &art_flame[(frame_count / 5 + self->cell) % COUNT(art_flame)], x,
                y - 25, PLAIN);
    draw_sprite(DEPTH_LIGHT, art_halo, x, y - 28, firelight(self->cell, 200));
}

const Kind brazier = {.half_width = 8, .height = 40, .draw = draw_brazier};

void draw_wick(int x, int y) {
    int phase = x + world.camera_x;
    draw_sprite(DEPTH_PROPS, &art_wick[(frame_count / 6 + phase) % COUNT(art_wick)], x, y, PLAIN);
    draw_sprite(DEPTH_LIGHT, art_glow, x, y - 3, firelight(phase, 110));
}

static void draw_candle(const Entity *self, int x, int y) {
    (void)self;
    draw_wick(x, y - 15);
    draw_sprite(DEPTH_PROPS, art_sconce, x, y - 8, PLAIN);
}

// A candle gives a heart to one who needs it.
static void strike_candle(Entity *self) {
    Body at = self->body;
    shatter(self);
    if (hero.hearts < progress.hearts)
        spawn(&heart, at.x, at.y);
}

const Kind candle = {.half_width = 6, .height = 20, .draw = draw_candle, .struck = strike_candle};

static void update_heart(Entity *self) {
    self->body.speed_x = self->body.on_ground ? 0 : rcos(self->age * 64 % ONE) / 24;
    self->body.speed_y = 200;
    move_body(&self->body);
}

static void draw_heart(const Entity *self, int x, int y) {
    (void)self;
    draw_sprite(DEPTH_FOES, art_heart, x, y, PLAIN);
    draw_sprite(DEPTH_FOES, art_glow, x, y - 4, GLOW(96, 16, 32));
}

static void take_heart(Entity *self) {
    self->kind = NULL;
    hero.hearts = approach(hero.hearts, progress.hearts, 1);
    play_effect(EFFECT_HEART);
}

const Kind heart = {.half_width = 5,
                    .height = 9,
                    .fleeting = true,
                    .update = update_heart,
                    .draw = draw_heart,
                    .touched = take_heart};

static void draw_treasure(const Entity *self, int x, int y) {
    y += rsin(self->age * 40 % ONE) / 1500 - 4;
    draw_sprite(DEPTH_PROPS, self->kind == &feather ? art_feather : art_chalice, x, y, PLAIN);
    draw_sprite(DEPTH_PROPS, art_halo, x, y - 8, GLOW(96, 112, 144));
}

static void take_treasure(Entity *self) {
    if (self->kind == &feather) {
        progress.feather = true;
        say("The Owl's Feather! Jump again in the air.");
    } else {
        progress.hearts = (u_char)approach(progress.hearts, MAX_HEARTS, 1);
        hero.hearts = progress.hearts;
        say("A chalice. You have one heart more.");
    }
    self->kind = NULL;
    set_mark(mark_of(self->cell));
    play_effect(EFFECT_TREASURE);
}

const Kind chalice = {
    .half_width = 7, .height = 20, .draw = draw_treasure, .touched = take_treasure};
const Kind feather = {
    .half_width = 7, .height = 20, .draw = draw_treasure, .touched = take_treasure};

static void draw_lever(const Entity *self, int x, int y) {
    (void)self;
    draw_sprite(DEPTH_PROPS, &art_lever[is_marked(GATES_MARK)], x, y, PLAIN);
    draw_sprite(DEPTH_PROPS, art_glow, x, y - 10, GLOW(96, 40, 40));
}

static void strike_lever(Entity *self) {
    if (is_marked(GATES_MARK))
        return;
    set_mark(GATES_MARK);
    spawn_burst(self->body.x, self->body.y - 12 * PIXEL);
    play_effect(EFFECT_HIT);
    say("Somewhere, a gate rises.");
}

const Kind lever = {.half_width = 8, .height = 18, .draw = draw_lever, .struck = strike_lever};

// Passing a bell makes it the place to come back to. Striking it also heals, and saves the game.
enum { RINGING_TIME = 200 };

static void remember_room(void) {
    progress.stage = (u_char)world.stage_number;
    progress.room = (u_char)world.room_number;
}

static void update_bell(Entity *self) {
    self->timer = (short)approach(self->timer, 0, 1);
    if (hero_is_within(self, 48, 96))
        remember_room();
}

static void draw_small_bell(const Entity *self, int x, int y) {
    int swing = rsin(self->timer * 80 % ONE) * self->timer / 2400;
    draw_bell(x, y - 50, 30, swing + rsin(self->age * 24 % ONE) / 160);
    draw_sprite(DEPTH_PROPS, art_halo, x, y - 36, GLOW(128, 104, 48));
}

static void touch_bell(Entity *self) {
    if (!self->state)
        say("Strike the bell to rest and save.");
    self->state = true;
}

static void strike_bell(Entity *self) {
    if (self->timer > RINGING_TIME / 2)
        return;
    self->state = true;
    self->timer = RINGING_TIME;
    hero.hearts = progress.hearts;
    remember_room();
    world.save_wanted = true;
    play_effect(EFFECT_BELL);
}

const Kind bell = {.half_width = 14,
                   .height = 52,
                   .update = update_bell,
                   .draw = draw_small_bell,
                   .struck = strike_bell,
                   .touched = touch_bell};

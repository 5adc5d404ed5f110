// The Moon Moth hovers and sheds its scales, climbs to one side, swoops across the floor, and must
// then rest. At half its life it grows quicker and calls bats. Its death lets down the great bell.
#include "moth.h"

#include "belfry_art.h"
#include "bell.h"

enum { WAKES, HOVERS, CLIMBS, SWOOPS, RESTS, DIES };
enum { LIFE = 28, MIDDLE = 160, REACH = 116, FLOOR = 208, SWOOP_TIME = 96 };

static void update_great_bell(Entity *self) {
    self->body.y = approach(self->body.y, (FLOOR - 20) * PIXEL, PIXEL);
    if (self->state && ++self->timer == 100)
        world.outcome = WON;
}

static void draw_great_bell(const Entity *self, int x, int y) {
    draw_bell(x, y - 88, 88, rsin(self->timer * 36) / 10);
    for (int link = y - 102; link > -TILE_SIZE; link -= TILE_SIZE)
        draw_sprite(DEPTH_PROPS, art_chain, x - TILE_SIZE / 2, link, PLAIN);
    draw_radiance(DEPTH_PROPS, x, y - 40, 80 + self->timer * 2, (Colour){128, 96, 40});
}

static void strike_great_bell(Entity *self) {
    if (self->state)
        return;
    self->state = true;
    world.shake = 60;
    world.message_time = 0;
    play_effect(EFFECT_GREAT_BELL);
}

static const Kind great_bell = {.half_width = 36,
                                .height = 80,
                                .update = update_great_bell,
                                .draw = draw_great_bell,
                                .struck = strike_great_bell};

static void update_scale(Entity *self) {
    self->body.x += self->body.speed_x;
    self->body.y += self->body.speed_y;
}

static void draw_scale(const Entity *self, int x, int y) {
    (void)self;
    draw_sprite(DEPTH_FOES, art_scale, x, y - 3, PLAIN);
    draw_sprite(DEPTH_FOES, art_glow, x, y - 3, GLOW(128, 40, 88));
}

static void shed_scales(const Entity *self, int count) {
    static const Kind scale = {.half_width = 3,
                               .height = 6,
                               .harmful = true,
                               .fleeting = true,
                               .update = update_scale,
                               .draw = draw_scale,
                               .struck = shatter};
    int aim = ratan2(hero.body.y / PIXEL - self->body.y / PIXEL,
                     hero.body.x / PIXEL - self->body.x / PIXEL);
    for (int i = 0; i < count; i++) {
        Entity *shed = spawn(&scale, self->body.x, self->body.y - 16 * PIXEL);
        int angle = (aim + (2 * i + 1 - count) * 200 + ONE) % ONE;
        if (shed) {
            shed->body.speed_x = rcos(angle) / 13;
            shed->body.speed_y = rsin(angle) / 13;
        }
    }
    play_effect(EFFECT_FLUTTER);
}

static void glide_to(Entity *self, int x, int y) {
    self->body.x += (x * PIXEL - self->body.x) / 20;
    self->body.y += (y * PIXEL - self->body.y) / 20;
}

static void change_state(Entity *self, int state) {
    self->state = (short)state;
    self->timer = 0;
}

static void hover(Entity *self, bool angry) {
    int angle = self->timer * 16;
    glide_to(self, MIDDLE + self->facing * rsin(angle % ONE) / 48,
             112 + rsin(angle * 2 % ONE) / 256);
    if (self->timer % (angry ? 70 : 90) == 0)
        shed_scales(self, angry ? 4 : 3);
    if (self->timer == 256) {
        self->facing = hero.body.x > MIDDLE * PIXEL ? 1 : -1;
        change_state(self, CLIMBS);
        play_effect(EFFECT_SHRIEK);
    }
}

// Half a sine, whose lowest point just clears a hero who crouches.
static void swoop(Entity *self, bool angry) {
    self->body.x = (MIDDLE - self->facing * REACH) * PIXEL +
                   self->facing * 2 * REACH * PIXEL * self->timer / SWOOP_TIME;
    self->body.y = 80 * PIXEL + (FLOOR - 102) * rsin(self->timer * ONE / 2 / SWOOP_TIME) / 16;
    if (self->timer < SWOOP_TIME)
        return;
    Entity *called = angry ? spawn(&bat, self->body.x, self->body.y) : NULL;
    if (called)
        called->state = true;
    change_state(self, RESTS);
}

static void die(Entity *self) {
    for (Entity *other = entities; other < entities + MAX_ENTITIES; other++)
        if (other != self && other->kind && other->kind->harmful)
            other->kind = NULL;
    self->flash = 8 + self->timer % 4; // a flashing foe is harmless
    self->body.y += PIXEL / 8;
    world.shake = 4;
    if (self->timer % 8 == 0) {
        spawn_burst(self->body.x + rsin(self->timer * 330 % ONE) * 3,
                    self->body.y - 20 * PIXEL + rcos(self->timer * 210 % ONE) * 2);
        play_effect(EFFECT_SLAIN);
    }
    if (self->timer == 150) {
        self->kind = NULL;
        progress.foes_slain++;
        spawn(&great_bell, MIDDLE * PIXEL, 0);
        say("The great bell is free. Ring it!");
    }
}

static void update_moth(Entity *self) {
    bool angry = self->life <= LIFE / 2;
    self->timer++;
    switch (self->state) {
    case WAKES:
        if (self->timer == 90) {
            play_song(SONG_MOTH);
            play_effect(EFFECT_SHRIEK);
            change_state(self, HOVERS);
        }
        break;
    case HOVERS:
        hover(self, angry);
        break;
    case CLIMBS:
        glide_to(self, MIDDLE - self->facing * REACH, 80);
        if (self->timer == 80)
            change_state(self, SWOOPS);
        break;
    case SWOOPS:
        swoop(self, angry);
        break;
    case RESTS:
        glide_to(self, MIDDLE + self->facing * 64, FLOOR - 24);
        if (self->timer == (angry ? 110 : 150))
            change_state(self, HOVERS);
        break;
    default:
        die(self);
    }
}

static void strike_moth(Entity *self) {
    if (self->life > 1) {
        wound(self);
    } else if (self->state != DIES) {
        change_state(self, DIES);
        play_song(SONG_NONE);
        play_effect(EFFECT_SHRIEK);
    }
}

static void draw_life(const Entity *self) {
    enum { LEFT = 72, TOP = 226, STEP = 4 };
    short left = (short)(self->state == DIES ? 0 : self->life * STEP);
    draw_centred("The Moon Moth", SCREEN_WIDTH / 2, TOP - 12, GOLD);
    draw_gradient(DEPTH_PANEL, (RECT){LEFT, TOP, left, 4}, (Colour){255, 144, 200},
                  (Colour){144, 24, 88}, BLEND_NONE);
    draw_box(DEPTH_PANEL, (RECT){LEFT - 1, TOP - 1, LIFE * STEP + 2, 6}, (Colour){16, 8, 24},
             BLEND_NONE);
}

static void draw_moth(const Entity *self, int x, int y) {
    static const int beats[] = {
        [WAKES] = 30, [HOVERS] = 110, [CLIMBS] = 260, [SWOOPS] = 60, [RESTS] = 40, [DIES] = 400};
    int beat = rcos(self->timer * beats[self->state] % ONE), spread = ONE * 3 / 4 + beat / 4;
    y -= 20 + beat / 2000;
    draw_sprite(DEPTH_FOES, art_moth, x, y, paint_of(self));
    draw_scaled(DEPTH_FOES, art_wing, x + 3, y, spread, paint_of(self));
    draw_scaled(DEPTH_FOES, art_wing, x - 3, y, -spread, paint_of(self));
    draw_radiance(DEPTH_FOES, x, y, 84, (Colour){96, 32, 112});
    draw_life(self);
}

const Kind moth = {.half_width = 14,
                   .height = 40,
                   .life = LIFE,
                   .harmful = true,
                   .update = update_moth,
                   .draw = draw_moth,
                   .struck = strike_moth};

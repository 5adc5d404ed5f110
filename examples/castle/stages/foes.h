// The three common foes.
#include "stage.h"

// Steers through the air, and through walls, towards the hero's chest.
static void fly_at_hero(Entity *self, int speed, int agility) {
    Body *body = &self->body;
    int climb = clamp((hero.body.y - 12 * PIXEL - body->y) / 24, -speed, speed);
    self->facing = (short)towards_hero(self);
    body->speed_x = approach(body->speed_x, self->facing * speed, agility);
    body->speed_y = approach(body->speed_y, climb, agility);
    body->x += body->speed_x;
    body->y += body->speed_y;
}

// The bat sleeps until the hero comes near, then flutters at her and overshoots.
enum { BAT_ASLEEP, BAT_AWAKE };

static void update_bat(Entity *self) {
    if (self->state == BAT_ASLEEP && hero_is_within(self, 104, 120)) {
        self->state = BAT_AWAKE;
        play_effect(EFFECT_FLUTTER);
    }
    if (self->state == BAT_AWAKE) {
        fly_at_hero(self, 300, 7);
        self->body.y += rsin(self->age * 80 % ONE) / 20;
    }
}

static void draw_bat(const Entity *self, int x, int y) {
    static const u_char beat[] = {1, 2, 3, 2};
    int frame = self->state == BAT_AWAKE ? beat[self->age / 5 % 4] : 0;
    draw_sprite(DEPTH_FOES, &art_bat[frame], x, y, paint_of(self));
}

const Kind bat = {.half_width = 6,
                  .height = 12,
                  .life = 1,
                  .harmful = true,
                  .update = update_bat,
                  .draw = draw_bat,
                  .struck = wound};

// The skeleton paces its floor, and stops to lob a bone, which the sword can knock away.
enum { SKELETON_WALKS, SKELETON_AIMS };

static void draw_bone(const Entity *self, int x, int y) {
    draw_sprite(DEPTH_FOES, &art_bone[self->age / 4 % COUNT(art_bone)], x, y - 3, PLAIN);
}

static void throw_bone(const Entity *self) {
    static const Kind bone = {.half_width = 3,
                              .height = 6,
                              .harmful = true,
                              .fleeting = true,
                              .update = update_thrown,
                              .draw = draw_bone,
                              .struck = shatter};
    enum { FLIGHT_TIME = 60 };
    Entity *thrown = spawn(&bone, self->body.x, self->body.y - 28 * PIXEL);
    if (thrown) {
        thrown->body.speed_x = clamp((hero.body.x - self->body.x) / FLIGHT_TIME, -480, 480);
        thrown->body.speed_y = -880;
    }
}

static void update_skeleton(Entity *self) {
    Body *body = &self->body;
    self->timer++;
    if (self->state == SKELETON_WALKS && self->timer > 80 && hero_is_within(self, 120, 72)) {
        self->state = SKELETON_AIMS;
        self->facing = (short)towards_hero(self);
        self->timer = 0;
    } else if (self->state == SKELETON_AIMS && self->timer == 28) {
        throw_bone(self);
        self->state = SKELETON_WALKS;
        self->timer = 0;
    }
    self->timer = (short)clamp(self->timer, 0, 100);

    body->speed_x = self->state == SKELETON_WALKS ? self->facing * 110 : 0;
    if (self->flash)
        body->speed_x = -towards_hero(self) * self->flash * 50;
    int ahead = body->x + (body->speed_x > 0 ? 8 : -8) * PIXEL;
    bool at_brink = body->speed_x && body->on_ground && !is_floor(ahead, body->y);
    if (at_brink)
        body->speed_x = 0;
    body->speed_y = approach(body->speed_y, FASTEST_FALL, GRAVITY);
    move_body(body);
    if ((at_brink || body->at_wall) && !self->flash)
        self->facing = (short)-self->facing;
}

static void draw_skeleton(const Entity *self, int x, int y) {
    int frame = self->state == SKELETON_AIMS ? 4 : self->age / 10 % 4;
    draw_facing(DEPTH_FOES, &art_skeleton[frame], x, y, self->facing, paint_of(self));
}

const Kind skeleton = {.half_width = 6,
                       .height = 30,
                       .life = 3,
                       .harmful = true,
                       .update = update_skeleton,
                       .draw = draw_skeleton,
                       .struck = wound};

// The wraith drifts after the hero, gathers itself, and rushes. A blow sends it far back.
enum { WRAITH_GATHERS = 120, WRAITH_RUSHES = 150, WRAITH_TIRES = 185 };

static void update_wraith(Entity *self) {
    self->timer = (short)((self->timer + 1) % WRAITH_TIRES);
    if (self->timer < WRAITH_GATHERS)
        fly_at_hero(self, 120, 16);
    else if (self->timer < WRAITH_RUSHES)
        fly_at_hero(self, 0, 16);
    else
        self->body.x += self->facing * 2 * PIXEL;
}

static void strike_wraith(Entity *self) {
    self->body.speed_x = hero.facing * 560;
    self->timer = WRAITH_GATHERS / 2;
    wound(self);
}

static void draw_wraith(const Entity *self, int x, int y) {
    bool bright = self->flash & 2 || (self->timer >= WRAITH_GATHERS && self->age & 4);
    y += rsin(self->age * 48 % ONE) / 1600;
    draw_facing(DEPTH_FOES, &art_wraith[self->age / 8 % COUNT(art_wraith)], x, y, self->facing,
                bright ? GLOW(255, 160, 200) : GLOW(128, 128, 128));
    draw_sprite(DEPTH_FOES, art_glow, x, y - 18, GLOW(16, 64, 56));
}

const Kind wraith = {.half_width = 6,
                     .height = 28,
                     .life = 3,
                     .harmful = true,
                     .update = update_wraith,
                     .draw = draw_wraith,
                     .struck = strike_wraith};

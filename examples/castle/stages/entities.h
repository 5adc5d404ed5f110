// The list of all that lives in a room, how it meets the hero and her sword, and the debris.
#include <stdlib.h>

#include "stage.h"

enum { WAKING_MARGIN = 40, FLASH_TIME = 12 };

Entity entities[MAX_ENTITIES];

Entity *spawn(const Kind *kind, int x, int y) {
    for (Entity *entity = entities; entity < entities + MAX_ENTITIES; entity++) {
        if (entity->kind)
            continue;
        *entity = (Entity){
            .kind = kind,
            .body = {.x = x, .y = y, .half_width = kind->half_width, .height = kind->height},
            .life = kind->life,
            .facing = -1,
            .last_stroke = hero.stroke,
        };
        return entity;
    }
    return NULL;
}

static void update_burst(Entity *self) {
    if (self->age == 3 * COUNT(art_burst))
        self->kind = NULL;
}

static void draw_burst(const Entity *self, int x, int y) {
    draw_sprite(DEPTH_LIGHT, &art_burst[self->age / 3], x, y, GLOW(144, 112, 64));
    draw_sprite(DEPTH_LIGHT, art_glow, x, y, GLOW(112, 64, 32));
}

void spawn_burst(int x, int y) {
    static const Kind burst = {.fleeting = true, .update = update_burst, .draw = draw_burst};
    spawn(&burst, x, y);
}

// Flies in an arc, through walls.
static void update_thrown(Entity *self) {
    self->body.x += self->body.speed_x;
    self->body.y += self->body.speed_y;
    self->body.speed_y += GRAVITY / 2;
}

static void draw_rubble(const Entity *self, int x, int y) {
    draw_sprite(DEPTH_FOES, &art_rubble[self->state], x, y, PLAIN);
}

void spawn_rubble(int x, int y) {
    static const Kind rubble = {.fleeting = true, .update = update_thrown, .draw = draw_rubble};
    for (int i = 0; i < 3; i++) {
        Entity *piece = spawn(&rubble, x, y);
        if (!piece)
            return;
        piece->body.speed_x = (i - 1) * 180 + hero.facing * 100;
        piece->body.speed_y = -300 - (x / CELL + y / CELL + i) % 3 * 130;
        piece->state = (short)(i % 2);
    }
}

void wound(Entity *foe) {
    spawn_burst(foe->body.x, foe->body.y - foe->body.height * PIXEL / 2);
    foe->flash = FLASH_TIME;
    world.freeze = 3;
    play_effect(--foe->life ? EFFECT_HIT : EFFECT_SLAIN);
    if (foe->life)
        return;
    foe->kind = NULL;
    if (++progress.foes_slain % 5 == 0)
        spawn(&heart, foe->body.x, foe->body.y - 8 * PIXEL);
}

void shatter(Entity *self) {
    self->kind = NULL;
    spawn_burst(self->body.x, self->body.y);
    play_effect(EFFECT_HIT);
}

Paint paint_of(const Entity *entity) {
    return entity->flash & 2 ? TINT(255, 160, 160) : PLAIN;
}

int towards_hero(const Entity *entity) {
    return hero.body.x > entity->body.x ? 1 : -1;
}

bool hero_is_within(const Entity *self, int across, int down) {
    return abs(hero.body.x - self->body.x) < across * PIXEL &&
           abs(hero.body.y - self->body.y) < down * PIXEL;
}

static bool is_near_screen(const Entity *entity, int margin) {
    Box view = {world.camera_x - margin, world.camera_y - margin,
                world.camera_x + SCREEN_WIDTH + margin, world.camera_y + SCREEN_HEIGHT + margin};
    return overlap(view, box_of(&entity->body));
}

// Any of a kind's functions may end the entity, and its slot may at once be another's.
static void update_entity(Entity *entity) {
    const Kind *kind = entity->kind;
    entity->age++;
    entity->flash = (short)approach(entity->flash, 0, 1);
    if (kind->update)
        kind->update(entity);
    if (entity->kind != kind)
        return;
    Box box = box_of(&entity->body), sword;
    if (kind->struck && entity->last_stroke != hero.stroke && sword_box(&sword) &&
        overlap(sword, box)) {
        entity->last_stroke = hero.stroke;
        kind->struck(entity);
    } else if (overlap(box_of(&hero.body), box) && hero.hearts) {
        if (kind->harmful && !entity->flash)
            hurt_hero(entity->body.x);
        if (kind->touched)
            kind->touched(entity);
    }
}

void update_entities(void) {
    for (Entity *entity = entities; entity < entities + MAX_ENTITIES; entity++) {
        if (entity->kind && is_near_screen(entity, WAKING_MARGIN))
            update_entity(entity);
        else if (entity->kind && entity->kind->fleeting)
            entity->kind = NULL;
    }
}

void draw_entities(void) {
    for (const Entity *entity = entities; entity < entities + MAX_ENTITIES; entity++)
        if (entity->kind && is_near_screen(entity, 64))
            entity->kind->draw(entity, screen_x(entity->body.x), screen_y(entity->body.y));
}

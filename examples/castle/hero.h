// The hero: how the controller moves her, and how she is drawn.
#ifndef CASTLE_HERO_H
#define CASTLE_HERO_H

#include "game.h"

typedef struct Hero {
    Body body;
    int facing; // 1 or -1
    int hearts;
    bool crouching, can_jump_again;
    int air_time, jump_wanted; // frames since she stood; frames for which a press still counts
    int stride;
    int stroke_time; // frames into a stroke of the sword, or 0
    u_char stroke;   // counts the strokes, since each may hit a thing only once
    int safe_time;   // frames for which nothing hurts her
    int death_time;
    int firm_x, firm_y; // where she comes back after a fall
} Hero;

extern Hero hero;

void place_hero(int x, int y, int facing);
void update_hero(void);
void draw_hero(void);
// Returns whether the sword cuts in this frame, and if so where.
bool sword_box(Box *box);
// Takes a heart and throws her away from `from_x`, unless she was hurt just now.
void hurt_hero(int from_x);

#endif

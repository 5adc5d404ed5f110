// What the files of one stage share. As in the console's games, every stage has its own copy of the
// collision and entity code: its main file includes its art, then shared.h, which defines all
// this. The names are the same in each stage, and pocketport_add_stage keeps them apart.
//
// A room is drawn in letters, one to a tile of 16 pixels:
//   ground    # stone   % cracked stone   = ledge   D portcullis   ^ spikes   ~ water
//   ways      < back   > on   @ where the hero starts, if there is no way back
//   things    * brazier   i candle   L lever   S bell   C chalice   F feather
//   foes      b bat   s skeleton   w wraith
//   scenery   + balustrade   | column   ( ) arch   A angel   t grave   v ivy   : chain
// A stage may add letters of its own. A room's portcullises rise when its lever is struck or, if
// it has none, when its last foe falls.
#ifndef CASTLE_STAGE_H
#define CASTLE_STAGE_H

#include "common_art.h"
#include "hero.h"
#include "sky.h"

enum { MAX_CELLS = 1280, MAX_ENTITIES = 40, MAX_MARKS = 31, GATES_MARK = 31 };
enum { CELL = TILE_SIZE * PIXEL };

typedef struct Map {
    int columns, rows;
    char cells[MAX_CELLS];
    char left_way, right_way; // '<' or '>' if the hero can leave on that side
    // The cells whose change is remembered in a save. Their order gives each its bit.
    short marked[MAX_MARKS];
    int mark_count;
    bool has_lever, gates_shut;
} Map;

typedef struct Entity Entity;

typedef struct Kind {
    short half_width, height;
    short life; // a foe's; 0 for anything else
    bool harmful;
    bool fleeting; // it ends when it leaves the screen, where others only wait
    void (*update)(Entity *self);
    void (*draw)(const Entity *self, int x, int y);
    void (*struck)(Entity *self);
    void (*touched)(Entity *self);
} Kind;

struct Entity {
    const Kind *kind; // NULL in a free slot
    Body body;
    short cell; // where the map put it
    short life, state, timer, flash, facing;
    u_short age;
    u_char last_stroke;
};

// Each stage's own file
extern const Stage stage;
void draw_backdrop(void);
// The kind of entity that one of the stage's own letters stands for, or NULL.
const Kind *own_kind(char letter);

// collision.h
extern Map map;
char cell_at(int column, int row);
bool is_solid(char cell);
// Whether there is something to stand on at a point.
bool is_floor(int x, int y);
void move_body(Body *body);

// entities.h
extern Entity entities[MAX_ENTITIES];
// NULL if there is no free slot.
Entity *spawn(const Kind *kind, int x, int y);
void spawn_burst(int x, int y);
void spawn_rubble(int x, int y);
// What the sword does to a foe that has no answer of its own.
void wound(Entity *foe);
// What it does to a thing that breaks at a touch.
void shatter(Entity *self);
Paint paint_of(const Entity *entity);
// 1 if the hero is to the right of an entity, and -1 if not.
int towards_hero(const Entity *entity);
// The distances are in pixels.
bool hero_is_within(const Entity *self, int across, int down);
void update_entities(void);
void draw_entities(void);

// things.h and foes.h
extern const Kind brazier, candle, heart, lever, bell, chalice, feather;
extern const Kind bat, skeleton, wraith;
void draw_wick(int x, int y);

// scenery.h
void draw_map(void);

// room.h
bool is_marked(int mark);
void set_mark(int mark);
int mark_of(int cell);
void enter_room(Arrival arrival);
void update_room(void);
void draw_room(void);

#endif

// What the main program and the stages know of each other.
#ifndef CASTLE_GAME_H
#define CASTLE_GAME_H

#include <stdint.h>

#include "draw.h"
#include "sound.h"

// Places and speeds are in 256ths of a pixel; times are in frames.
enum { PIXEL = 256, GRAVITY = 64, FASTEST_FALL = 6 * PIXEL };
enum { STAGE_COUNT = 4, MAX_ROOMS = 4, FIRST_HEARTS = 5, MAX_HEARTS = 9 };

static inline int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

static inline int approach(int value, int goal, int step) {
    return value + clamp(goal - value, -step, step);
}

// In pixels; the right and bottom edges are just outside.
typedef struct Box {
    int left, top, right, bottom;
} Box;

static inline bool overlap(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

// Something that moves through the map.
typedef struct Body {
    int x, y; // the middle of its foot
    int speed_x, speed_y;
    short half_width, height; // in pixels
    bool on_ground, at_wall;
    bool dropping; // through ledges
} Body;

static inline Box box_of(const Body *body) {
    int x = body->x / PIXEL, y = body->y / PIXEL;
    return (Box){x - body->half_width, y - body->height, x + body->half_width, y};
}

// All that a save holds.
typedef struct Progress {
    u_char stage, room; // where the hero last passed a bell
    u_char hearts;      // how many she can have
    bool feather;       // she can jump again in the air
    u_short foes_slain;
    uint32_t frames_played;
    uint32_t marks[STAGE_COUNT][MAX_ROOMS]; // a bit for each wall broken and treasure taken
} Progress;

typedef struct Room {
    const char *name;
    const char *hint;        // or NULL
    const char *const *rows; // ending with NULL; stages/stage.h has the legend
} Room;

// How the hero comes into a room. Each is the letter that marks the place in its map.
typedef enum Arrival { FROM_BEFORE = '<', FROM_AFTER = '>', AT_BELL = 'S' } Arrival;

// Each stage has one global of this type, named `stage`.
typedef struct Stage {
    Song song;
    const void *art;
    const Cycle *cycles;
    const Room *rooms;
    int room_count;
    void (*enter_room)(Arrival arrival);
    void (*update_room)(void);
    void (*draw_room)(void);
    void (*move_body)(Body *body);
} Stage;

// Why the play in a room stops.
typedef enum Outcome { PLAYING, WENT_BACK, WENT_ON, DIED, WON, GAVE_UP } Outcome;

typedef struct World {
    const Stage *stage;
    int stage_number, room_number;
    int width, height; // of the room, in pixels
    int camera_x, camera_y;
    int lead;   // how far the camera looks ahead of the hero
    int freeze; // frames for which all stands still, to give a blow weight
    int shake;
    int room_time;
    const char *message;
    int message_time;
    bool save_wanted;
    Outcome outcome;
} World;

extern Progress progress;
extern World world;

static inline int screen_x(int x) {
    return x / PIXEL - world.camera_x;
}

static inline int screen_y(int y) {
    return y / PIXEL - world.camera_y;
}

// How far the camera is above its lowest place, which is what backdrops scroll by.
static inline int camera_rise(void) {
    return world.height - SCREEN_HEIGHT - world.camera_y;
}

// Plays from the place that `progress` names, until the game is WON or the player GAVE_UP.
Outcome play(void);
// Shows a line of text for a few seconds.
void say(const char *message);

#endif

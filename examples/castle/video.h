// The two frame buffers and their ordering tables. A frame is begin_frame, some drawing, then
// show_frame, which also waits for the vertical blank. Nothing is cleared: every scene has a
// backdrop that covers the screen.
#ifndef CASTLE_VIDEO_H
#define CASTLE_VIDEO_H

#include <stdbool.h>
#include <stddef.h>

#include <libgte.h>

#include <libgpu.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { SCREEN_WIDTH = 256, SCREEN_HEIGHT = 240, MENU_WIDTH = 384 };

// The entries of the ordering table, nearest first. Within one, what is added first lies on top.
typedef enum Depth {
    DEPTH_FADE,
    DEPTH_TEXT,
    DEPTH_PANEL,
    DEPTH_LIGHT,
    DEPTH_HERO,
    DEPTH_FOES,
    DEPTH_GROUND,
    DEPTH_MODEL, // the first of 32, over which a 3D model's faces are sorted
    DEPTH_PROPS = DEPTH_MODEL + 32,
    DEPTH_SCENERY,
    DEPTH_NEAR,
    DEPTH_FAR,
    DEPTH_SKY,
    DEPTH_COUNT
} Depth;

// Part of a palette that turns, a step every few frames: flames, water and stars move so.
typedef struct Cycle {
    u_short clut;
    u_char first, count, frames;
    u_short colours[16];
} Cycle;

// The three sets of art that are in VRAM at one time.
typedef enum ArtSlot { ART_COMMON, ART_SKY, ART_STAGE, ART_SLOTS } ArtSlot;

// Frames shown so far. It drives only what is for show; the rules keep their own timers.
extern unsigned frame_count;

void init_video(void);
// Sends a run of TIMs to VRAM. `cycles` ends with an entry of zeros.
void load_art(ArtSlot slot, const void *tims, const Cycle *cycles);
void begin_frame(int width);
void show_frame(void);

// Room for one primitive, until the frame has been drawn. NULL when the frame is full.
void *new_primitive(size_t size);
// Links a primitive, and sees that `tpage` and `dither` are in force when the GPU reaches it.
void add_primitive(Depth depth, void *primitive, int tpage, bool dither);

#endif

// The two test pictures.
#include <libetc.h>
#include <libgpu.h>

#include "shakedown.h"

enum { WIDTH = 320, HEIGHT = 240, BARS = 8, BAR_HEIGHT = 28, RAMP_HEIGHT = 8, TEXT_TOP = 52 };

static int bar_names;

void start_pictures(void) {
    ResetGraph(0);
    FntLoad(960, 0);
    bar_names = FntOpen(4, 2 + BAR_HEIGHT + RAMP_HEIGHT + 2, WIDTH - 4, 8, 0, 64);
    SetDumpFnt(FntOpen(8, TEXT_TOP, WIDTH - 16, HEIGHT - TEXT_TOP, 0, 1024));
    SetDispMask(1);
}

static void box(int x, int y, int width, int height, int red, int green, int blue) {
    TILE tile;
    setTile(&tile);
    setXY0(&tile, x, y);
    setWH(&tile, width, height);
    setRGB0(&tile, red, green, blue);
    DrawPrim(&tile);
}

// Shows the last frame, and readies the other buffer.
static void flip(void) {
    static int drawn_at;
    DISPENV display;
    DRAWENV draw;
    DrawSync(0);
    VSync(0);
    PutDispEnv(SetDefDispEnv(&display, 0, drawn_at, WIDTH, HEIGHT));
    drawn_at = HEIGHT - drawn_at;
    PutDrawEnv(SetDefDrawEnv(&draw, 0, drawn_at, WIDTH, HEIGHT));
}

// The white frame shows a missing row or column, and the names a wrong order of colours.
void show_bars(void) {
    box(0, 0, WIDTH, HEIGHT, 255, 255, 255);
    box(1, 1, WIDTH - 2, HEIGHT - 2, 0, 0, 0);
    for (int bar = 0; bar < BARS; bar++) {
        int left = bar == 0 ? 2 : bar * WIDTH / BARS, right = (bar + 1) * WIDTH / BARS;
        box(left, 2, right - left - (bar == BARS - 1 ? 2 : 0), BAR_HEIGHT, bar & 1 ? 255 : 0,
            bar & 2 ? 255 : 0, bar & 4 ? 255 : 0);
    }
    for (int level = 0; level < 32; level++)
        box(16 + level * 9, 2 + BAR_HEIGHT, 9, RAMP_HEIGHT, level * 8, level * 8, level * 8);
    FntPrint(bar_names, "BLK  RED  GRN  YEL  BLU  MAG  CYN  WHT");
    FntFlush(bar_names);
    FntFlush(-1);
    flip();
}

// Every tile changes in every frame, so the wire is never idle. A byte that slips bends the
// stripes, or changes their colours.
void show_moving_stripes(int frame) {
    box(0, 0, WIDTH, HEIGHT, 0, 0, 96);
    for (int x = frame % 16 - 16; x < WIDTH; x += 16)
        box(x, 0, 2, HEIGHT, 255, 160, 0);
    box(4, TEXT_TOP - 4, WIDTH - 8, 24, 0, 0, 0);
    FntFlush(-1);
    flip();
}

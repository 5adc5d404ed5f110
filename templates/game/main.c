// The frame of a PlayStation game: two buffers, an ordering table, the pad and some text.
#include <libetc.h>
#include <libgpu.h>

#include "assets.h"

enum { WIDTH = 320, HEIGHT = 240, DEPTHS = 8, SIDE = 32, SPEED = 2 };

// One frame is built while the other is shown.
typedef struct Frame {
    DRAWENV draw;
    DISPENV display;
    OT_TYPE table[DEPTHS]; // Sony's u_long in the console layout
    POLY_G4 square;
} Frame;

static Frame frames[2];

static void start(void) {
    ResetGraph(0);
    PadInit(0);
    for (int i = 0; i < 2; i++) {
        SetDefDrawEnv(&frames[i].draw, 0, i * HEIGHT, WIDTH, HEIGHT);
        SetDefDispEnv(&frames[i].display, 0, (1 - i) * HEIGHT, WIDTH, HEIGHT);
        frames[i].draw.isbg = 1;
        setRGB0(&frames[i].draw, 16, 24, 64);
    }
    FntLoad(960, 0);
    SetDumpFnt(FntOpen(16, 16, WIDTH - 32, HEIGHT - 32, 0, 256));
    SetDispMask(1);
}

static void add_square(Frame *frame, int x, int y) {
    POLY_G4 *square = &frame->square;
    setPolyG4(square);
    setXYWH(square, x, y, SIDE, SIDE);
    setRGB0(square, 255, 64, 64);
    setRGB1(square, 255, 224, 64);
    setRGB2(square, 64, 128, 255);
    setRGB3(square, 64, 255, 128);
    addPrim(&frame->table[0], square);
}

// One step towards whichever button is held, staying from 0 to `limit`.
static int step(int position, u_long back, u_long forward, int limit) {
    if (back && position > 0)
        return position - SPEED;
    return forward && position < limit ? position + SPEED : position;
}

int main(void) {
    int x = (WIDTH - SIDE) / 2, y = (HEIGHT - SIDE) / 2;
    start();
    for (int current = 0;; current = !current) {
        u_long pad = PadRead(0);
        x = step(x, pad & PADLleft, pad & PADLright, WIDTH - SIDE);
        y = step(y, pad & PADLup, pad & PADLdown, HEIGHT - SIDE);

        Frame *frame = &frames[current];
        ClearOTagR(frame->table, DEPTHS);
        add_square(frame, x, y);

        DrawSync(0);
        VSync(0);
        PutDispEnv(&frame->display);
        PutDrawEnv(&frame->draw);
        DrawOTag(&frame->table[DEPTHS - 1]);
        FntPrint("%sX %d Y %d", title_txt, x, y);
        FntFlush(-1);
    }
}

// The smallest whole PsyQ program: two frame buffers, an ordering table, a pad and some text.
// The direction pad moves a triangle behind a pane of glass, and Start ends the program.
#include <libetc.h>
#include <libgpu.h>

enum { WIDTH = 320, HEIGHT = 240, SPEED = 2, REACH = 48 };

// The table is drawn from its last entry to its first.
enum { DEPTH_GLASS, DEPTH_TRIANGLE, DEPTH_SKY, DEPTHS };

// The console draws one frame while the game builds the next, so there are two of everything.
typedef struct frame {
    DRAWENV draw;
    DISPENV display;
    OT_TYPE table[DEPTHS];
    POLY_G4 sky;
    POLY_G3 triangle;
    TILE glass;
} frame;

static frame frames[2];

// A frame is drawn in one half of VRAM while the other half is shown.
static void set_up(frame *it, int drawn_at, int shown_at) {
    SetDefDrawEnv(&it->draw, 0, drawn_at, WIDTH, HEIGHT);
    SetDefDispEnv(&it->display, 0, shown_at, WIDTH, HEIGHT);

    setPolyG4(&it->sky);
    setXYWH(&it->sky, 0, 0, WIDTH, HEIGHT);
    setRGB0(&it->sky, 8, 8, 48);
    setRGB1(&it->sky, 8, 8, 48);
    setRGB2(&it->sky, 96, 40, 88);
    setRGB3(&it->sky, 96, 40, 88);

    setPolyG3(&it->triangle);
    setRGB0(&it->triangle, 255, 32, 32);
    setRGB1(&it->triangle, 32, 255, 32);
    setRGB2(&it->triangle, 32, 32, 255);

    setTile(&it->glass);
    setSemiTrans(&it->glass, 1);
    setXY0(&it->glass, 0, 140);
    setWH(&it->glass, WIDTH, 40);
    setRGB0(&it->glass, 160, 200, 255);
}

static void build(frame *it, int x, int y) {
    setXY3(&it->triangle, x, y - REACH, x - REACH, y + REACH, x + REACH, y + REACH);
    ClearOTagR(it->table, DEPTHS);
    addPrim(&it->table[DEPTH_SKY], &it->sky);
    addPrim(&it->table[DEPTH_TRIANGLE], &it->triangle);
    addPrim(&it->table[DEPTH_GLASS], &it->glass);
    FntPrint("Hello, PlayStation!\n\n~c993x %d  y %d", x, y);
}

int main(void) {
    ResetGraph(0);
    PadInit(0);
    set_up(&frames[0], 0, HEIGHT);
    set_up(&frames[1], HEIGHT, 0);
    FntLoad(960, 0);
    SetDumpFnt(FntOpen(16, 16, WIDTH - 32, 32, 0, 64));
    SetDispMask(1);

    int x = WIDTH / 2, y = HEIGHT / 2;
    for (int turn = 0;; turn ^= 1) {
        u_long pad = PadRead(0);
        if (pad & PADstart)
            return 0;
        x += pad & PADLright ? SPEED : pad & PADLleft ? -SPEED : 0;
        y += pad & PADLdown ? SPEED : pad & PADLup ? -SPEED : 0;
        limitRange(x, 0, WIDTH);
        limitRange(y, 0, HEIGHT);

        frame *next = &frames[turn];
        build(next, x, y);
        DrawSync(0);
        VSync(0);
        PutDispEnv(&next->display);
        PutDrawEnv(&next->draw);
        DrawOTag(&next->table[DEPTHS - 1]);
        FntFlush(-1);
    }
}

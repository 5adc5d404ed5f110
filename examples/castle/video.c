// VRAM holds the frame buffers at 0,0 and 0,256, the palettes between them from row 240, and the
// texture pages to the right of x = 512.
#include "video.h"

#include <libetc.h>

enum { POOL_SIZE = 1200 * sizeof(SPRT) };

typedef struct Frame {
    DRAWENV draw;
    DISPENV display;
    OT_TYPE table[DEPTH_COUNT];
    u_long pool[POOL_SIZE / sizeof(u_long)];
} Frame;

// What the primitives at the head of one depth's list need the GPU's mode to be.
typedef struct Mode {
    bool needed, dither;
    u_short tpage;
} Mode;

unsigned frame_count;

static Frame frames[2];
static Frame *frame = frames;
static size_t pool_used; // in u_longs
static Mode modes[DEPTH_COUNT];
static const Cycle *slot_cycles[ART_SLOTS];

void init_video(void) {
    ResetGraph(0);
    SetGraphDebug(0);
    InitGeom();
    ClearImage(&(RECT){0, 0, MENU_WIDTH, 256 + SCREEN_HEIGHT}, 0, 0, 0);
    SetDefDispEnv(&frames[1].display, 0, 256, SCREEN_WIDTH, SCREEN_HEIGHT);
    PutDispEnv(&frames[1].display);
    SetDispMask(1);
}

void load_art(ArtSlot slot, const void *tims, const Cycle *cycles) {
    TIM_IMAGE tim;
    OpenTIM((u_long *)tims);
    while (ReadTIM(&tim)) {
        LoadImage(tim.prect, tim.paddr);
        if (tim.caddr)
            LoadImage(tim.crect, tim.caddr);
    }
    DrawSync(0);
    slot_cycles[slot] = cycles;
}

static void turn_palette(const Cycle *cycle) {
    union {
        u_short colours[16];
        u_long alignment;
    } turned;
    int step = (int)(frame_count / cycle->frames % cycle->count);
    for (int i = 0; i < 16; i++)
        turned.colours[i] = cycle->colours[i];
    for (int i = 0; i < cycle->count; i++)
        turned.colours[cycle->first + (i + step) % cycle->count] = cycle->colours[cycle->first + i];
    RECT place = {(short)(cycle->clut % 64 * 16), (short)(cycle->clut / 64), 16, 1};
    LoadImage(&place, (u_long *)turned.colours);
    DrawSync(0); // `turned` must outlive the transfer
}

void begin_frame(int width) {
    int top = frame == frames ? 0 : 256;
    SetDefDrawEnv(&frame->draw, 0, top, width, SCREEN_HEIGHT);
    SetDefDispEnv(&frame->display, 0, top, width, SCREEN_HEIGHT);
    ClearOTagR(frame->table, DEPTH_COUNT);
    pool_used = 0;
}

static void *take_from_pool(size_t size, size_t spare) {
    size_t words = (size + sizeof(u_long) - 1) / sizeof(u_long);
    if ((pool_used + words) * sizeof(u_long) + spare > sizeof frame->pool)
        return NULL;
    pool_used += words;
    return &frame->pool[pool_used - words];
}

void *new_primitive(size_t size) {
    // What stays spare is for the modes that are still to be set.
    return take_from_pool(size, (DEPTH_COUNT + 1) * sizeof(DR_TPAGE));
}

// AddPrim puts a primitive ahead of the others, so a mode is added after those that need it.
static void set_mode(Depth depth) {
    Mode *mode = &modes[depth];
    if (!mode->needed)
        return;
    DR_TPAGE *packet = take_from_pool(sizeof *packet, 0);
    SetDrawTPage(packet, 0, mode->dither, mode->tpage);
    AddPrim(&frame->table[depth], packet);
    mode->needed = false;
}

void add_primitive(Depth depth, void *primitive, int tpage, bool dither) {
    if (modes[depth].tpage != tpage || modes[depth].dither != dither)
        set_mode(depth);
    modes[depth] = (Mode){true, dither, (u_short)tpage};
    AddPrim(&frame->table[depth], primitive);
}

// The GPU draws this frame while the game makes the next, and the screen shows the one before.
void show_frame(void) {
    for (Depth depth = 0; depth < DEPTH_COUNT; depth++)
        set_mode(depth);
    Frame *other = frame == frames ? frames + 1 : frames;
    DrawSync(0);
    VSync(0);
    PutDispEnv(&other->display);

    frame_count++;
    for (ArtSlot slot = 0; slot < ART_SLOTS; slot++)
        for (const Cycle *cycle = slot_cycles[slot]; cycle && cycle->count; cycle++)
            if (frame_count % cycle->frames == 0)
                turn_palette(cycle);

    PutDrawEnv(&frame->draw);
    DrawOTag(&frame->table[DEPTH_COUNT - 1]);
    frame = other;
}

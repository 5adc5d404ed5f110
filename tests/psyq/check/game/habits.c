// Habits of real games that come close to a rule and break none.
#include <libetc.h>
#include <pocketport/check.h>
#include <pthread.h>
#include <stdlib.h>

#include "planted.h"

static OT_TYPE tables[2][8];

static void add_sprites(OT_TYPE *ot, SPRT *sprite, int count) {
    for (int i = 0; i < count; i++, sprite++) {
        setSprt(sprite);
        addPrim(&ot[i % 8], sprite);
    }
}

static void fill_neighbouring_pools(OT_TYPE *ot) {
    static struct {
        SPRT near[16], far[16];
        TILE tiles[2];
    } layers;
    add_sprites(ot, layers.near, 16);
    add_sprites(ot, layers.far, 16);
    setTile(&layers.tiles[0]);
    addPrim(ot, &layers.tiles[0]);
}

static void fill_a_grid(OT_TYPE *ot) {
    static SPRT grid[4][16];
    add_sprites(ot, grid[0], 64);
}

static void fill_bytes_to_the_brim(OT_TYPE *ot, int side, int count) {
    static _Alignas(SPRT) char bytes[2][16 * sizeof(SPRT) + 2 * sizeof(DR_TPAGE)];
    DR_TPAGE *page = (DR_TPAGE *)bytes[side];
    for (int i = 0; i < count; i++, page++) {
        addPrim(ot, page);
        SetDrawTPage(page, 0, 0, 0);
    }
    add_sprites(ot, (SPRT *)page, 16);
}

static void use_other_shapes(OT_TYPE *ot) {
    static union {
        TILE tile;
        POLY_GT4 quad;
    } any[2];
    static POLY_GT4 large[2];
    static struct {
        int health;
        DR_TPAGE page;
        SPRT sprite;
    } merged;
    static struct {
        u_long unk0[sizeof(OT_TYPE) / sizeof(u_long)];
        uint32_t colour, position;
    } own = {{0}, 0x68ffffff, 0};
    static struct {
        P_TAG tag;
        short x, y;
    } tagged;
    setTile(&any[0].tile);
    addPrim(ot, &any[0]);
    setPolyGT4(&any[1].quad);
    addPrim(ot, &any[1]);
    setPolyG3((POLY_G3 *)&large[1]);
    addPrim(ot, &large[1]);
    SetDrawTPage(&merged.page, 0, 0, 0);
    SetSprt(&merged.sprite);
    MargePrim(&merged.page, &merged.sprite);
    addPrim(ot, &merged.page);
    setlen(&own, 2);
    addPrim(ot, &own);
    setTile1(&tagged);
    addPrim(ot, &tagged);
}

static void use_every_packet(OT_TYPE *ot) {
    static struct {
        LINE_F2 f2;
        LINE_F3 f3;
        LINE_F4 f4;
        LINE_G2 g2;
        LINE_G3 g3;
        LINE_G4 g4;
        DR_MODE mode;
        DR_TWIN window;
        DR_AREA area;
        DR_OFFSET offset;
        DR_STP mask;
        DR_MOVE move;
        DR_LOAD load;
        DR_ENV environment;
    } all;
    RECT rect = {0, 0, 3, 3};
    DRAWENV draw;
    SetDefDrawEnv(&draw, 8, 8, 100, 100)->isbg = 1;
    SetLineF2(&all.f2), SetLineF3(&all.f3), SetLineF4(&all.f4);
    SetLineG2(&all.g2), SetLineG3(&all.g3), SetLineG4(&all.g4);
    SetDrawMode(&all.mode, 0, 0, 0, NULL), SetTexWindow(&all.window, &rect);
    SetDrawArea(&all.area, &rect), SetDrawOffset(&all.offset, (u_short[]){1, 2});
    SetDrawStp(&all.mask, 0), SetDrawMove(&all.move, &rect, 8, 8);
    SetDrawLoad(&all.load, &rect), SetDrawEnv(&all.environment, &draw);
    void *const packets[] = {&all.f2,   &all.f3,   &all.f4,     &all.g2,         &all.g3,
                             &all.g4,   &all.mode, &all.window, &all.area,       &all.offset,
                             &all.mask, &all.move, &all.load,   &all.environment};
    for (size_t i = 0; i < sizeof packets / sizeof *packets; i++) {
        AddPrim(ot, packets[i]);
    }
}

static void join_tables_and_chains(OT_TYPE *ot) {
    static OT_TYPE inner[4];
    static SPRT sprites[4], chain[3];
    ClearOTagR(inner, 4);
    add_sprites(inner, sprites, 4);
    addPrims(&ot[2], &inner[3], &inner[0]);
    for (int i = 0; i < 3; i++) {
        setSprt(&chain[i]);
    }
    addPrim(&chain[0], &chain[2]);
    addPrim(&chain[0], &chain[1]);
    addPrims(&ot[2], &chain[0], &chain[2]);
}

static void clear_by_hand(void) {
    static OT_TYPE head;
    static SPRT sprites[2];
    termPrim(&head);
    for (int i = 0; i < 2; i++) {
        setSprt(&sprites[i]);
        addPrim(&head, &sprites[i]);
    }
    DrawOTag(&head);
}

static void *mind_its_own_business(void *counter) {
    ++*(int *)counter;
    return NULL;
}

static void habits(void) {
    SPRT local[8] = {0};
    SPRT *loose = calloc(8, sizeof *loose);
    for (int frame = 0; frame < 6; frame++) {
        OT_TYPE *ot = tables[frame % 2];
        ClearOTag(ot, 8);
        fill_neighbouring_pools(ot);
        fill_a_grid(ot);
        fill_bytes_to_the_brim(ot, frame % 2, frame % 3);
        use_other_shapes(ot);
        use_every_packet(ot);
        join_tables_and_chains(ot);
        add_sprites(ot, local, 8);
        add_sprites(ot, loose, 8);
        DrawOTag(ot);
        clear_by_hand();
        VSync(0);
    }
    free(loose);

    // Declared, memory of any type is a pool.
    static struct { void *unknown[64]; } arena;
    pp_declare_pool(&arena, sizeof arena);
    ClearOTag(tables[0], 8);
    add_sprites(tables[0], (SPRT *)&arena, 4);
    DrawOTag(tables[0]);

    struct {
        int count;
        short items[1];
    } *open_ended = opaque_pointer(calloc(1, 64));
    open_ended->items[opaque(9)] = 1;

    u_short corner[16] = {0};
    LoadImage(&(RECT){1020, 508, 4, 4}, (u_long *)corner);
    LoadImage(&(RECT){1024, 0, 0, 0}, NULL);

    pthread_t thread;
    int counter = 0;
    pthread_create(&thread, NULL, mind_its_own_business, &counter);
    pthread_join(thread, NULL);
}

const planted_case habit_cases[] = {CASE(habits), {0}};

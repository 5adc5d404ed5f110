// Packets that leave their pool and stay inside its variable, where the sanitizers see nothing.
#include <pocketport/check.h>
#include <stdlib.h>

#include "planted.h"

typedef struct frame {
    struct frame *next;
    DRAWENV draw;
    OT_TYPE ot[16];
    SPRT sprites[512];
} frame;

static frame frames[2];
static OT_TYPE ot[2][16];

static void index_512(void) {
    ClearOTag(frames[0].ot, 16);
    SPRT *sprite = &frames[0].sprites[opaque(512)];
    setSprt(sprite);
    addPrim(&frames[0].ot[1], sprite); // culprit: index_512
}

static void pointer_walk(void) {
    ClearOTag(frames[0].ot, 16);
    SPRT *sprite = frames[0].sprites;
    for (int i = 0; i < opaque(600); i++, sprite++) {
        SetSprt(sprite);
        AddPrim(&frames[0].ot[1], sprite); // culprit: pointer_walk
    }
}

static void far_index(void) {
    SPRT *sprite = &frames[0].sprites[opaque(700)]; // culprit: far_index
    opaque_pointer(sprite);
}

static void far_pointer(void) {
    ClearOTag(frames[0].ot, 16);
    SPRT *sprite = (SPRT *)opaque_pointer(frames[0].sprites) + 700;
    setSprt(sprite);
    addPrim(&frames[0].ot[1], sprite); // culprit: far_pointer
}

static void on_the_stack(void) {
    frame local[2];
    ClearOTag(local[0].ot, 16);
    SPRT *sprite = &local[0].sprites[opaque(512)];
    setSprt(sprite);
    addPrim(&local[0].ot[1], sprite); // culprit: on_the_stack
}

static void added_before_it_is_set(void) {
    static struct {
        SPRT sprites[16];
        POLY_FT4 quads[16];
    } pools;
    ClearOTag(ot[0], 16);
    SPRT *sprite = &pools.sprites[opaque(16)];
    addPrim(&ot[0][1], sprite); // culprit: added_before_it_is_set
    setSprt(sprite);
    DrawOTag(ot[0]);
}

static void into_a_table(void) {
    static struct {
        OT_TYPE ot[16];
        SPRT sprites[16];
    } both[2];
    ClearOTag(both[0].ot, 16);
    SPRT *sprite = &both[0].sprites[opaque(16)];
    setSprt(sprite);
    addPrim(&both[0].ot[1], sprite); // culprit: into_a_table
}

static void fill(OT_TYPE *table, SPRT *sprite, int count) {
    ClearOTag(table, 16);
    for (int i = 0; i < count; i++, sprite++) {
        setSprt(sprite);
        addPrim(&table[1], sprite); // culprit: walk
    }
    DrawOTag(table);
}

static void walk_into_a_like_pool(void) {
    static struct { SPRT near[32], far[32]; } layers;
    fill(ot[0], layers.near, opaque(33));
}

static void walk_into_the_other_frame(void) {
    static SPRT sprites[2][32];
    for (int i = 0; i < 3; i++) {
        fill(ot[i % 2], sprites[i % 2], i < 2 ? 32 : 33);
    }
}

static void walk_across_the_end_of_bytes(void) {
    static _Alignas(SPRT) char bytes[2][16 * sizeof(SPRT) + 8];
    fill(ot[0], (SPRT *)bytes[0], opaque(17));
}

static void walk_from_full_bytes(void) {
    static _Alignas(SPRT) char bytes[2][16 * sizeof(SPRT)];
    fill(ot[0], (SPRT *)bytes[0], opaque(17));
}

static frame *declared_frames(void) {
    static frame *pair;
    pair = calloc(2, sizeof *pair);
    pp_declare_pool(pair[0].sprites, sizeof pair[0].sprites);
    pp_declare_pool(pair[1].sprites, sizeof pair[1].sprites);
    return opaque_pointer(pair);
}

static void walk_from_a_declared_pool(void) {
    fill(ot[0], declared_frames()->sprites, opaque(513));
}

static void far_from_a_declared_pool(void) {
    ClearOTag(ot[0], 16);
    SPRT *sprite = (SPRT *)opaque_pointer(declared_frames()->sprites) + 514;
    setSprt(sprite);
    addPrim(&ot[0][1], sprite); // culprit: far_from_a_declared_pool
}

const planted_case pool_cases[] = {
    CASE(index_512),
    CASE(pointer_walk),
    CASE(far_index),
    CASE(far_pointer),
    CASE(on_the_stack),
    CASE(added_before_it_is_set),
    CASE(into_a_table),
    CASE(walk_into_a_like_pool),
    CASE(walk_into_the_other_frame),
    CASE(walk_across_the_end_of_bytes),
    CASE(walk_from_full_bytes),
    CASE(walk_from_a_declared_pool),
    CASE(far_from_a_declared_pool),
    {0},
};

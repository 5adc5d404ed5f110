// Ordering tables and packets that go wrong on one line and are drawn on another.
#include <stdlib.h>
#include <string.h>

#include "planted.h"

static OT_TYPE ot[16];
static POLY_F4 quads[4];

// Entry 3 leads to quads 2, 1 and 0.
static void begin(void) {
    ClearOTag(ot, 16);
    for (int i = 0; i < 3; i++) {
        setPolyF4(&quads[i]);
        addPrim(&ot[3], &quads[i]); // culprit: first_addition
    }
    setPolyF4(&quads[3]);
}

static void added_twice(void) {
    begin();
    addPrim(&ot[3], &quads[1]); // culprit: added_twice
    DrawOTag(ot);
}

static void added_at_two_depths(void) {
    begin();
    AddPrim(&ot[9], &quads[0]); // culprit: added_at_two_depths
    DrawOTag(ot);
}

static void not_cleared_again(void) {
    begin();
    DrawOTag(ot);
    addPrim(&ot[3], &quads[0]); // culprit: not_cleared_again
}

static void never_cleared(void) {
    setPolyF4(&quads[0]);
    addPrim(&ot[3], &quads[0]); // culprit: never_cleared
    DrawOTag(&ot[3]);
}

static void link_to_nowhere(void) {
    begin();
    setaddr(&ot[7], 0x1230); // culprit: link_to_nowhere
    DrawOTag(ot);
}

static void link_to_data(void) {
    static u_long zeros[64];
    begin();
    catPrim(&quads[1], &zeros[8]); // culprit: link_to_data
    DrawOTag(ot);
}

// The later addition copies the bad link, and is not to blame.
static void stray_store(void) {
    begin();
    *(u_long *)opaque_pointer(&ot[5]) = 0x40; // culprit: stray_store
    addPrim(&ot[5], &quads[3]);
    DrawOTag(ot);
}

static void wiped_after_adding(void) {
    begin();
    memset(&quads[1], 0, opaque(sizeof quads[1])); // culprit: wiped_after_adding
    setPolyF4(&quads[1]);
    DrawOTag(ot);
}

static void copied_over_after_adding(void) {
    begin();
    quads[opaque(1)] = quads[3]; // culprit: copied_over_after_adding
    DrawOTag(ot);
}

static void loop_by_macro(void) {
    begin();
    catPrim(&quads[0], &ot[1]); // culprit: loop_by_macro
    addPrim(&ot[2], &quads[3]);
    DrawOTag(ot);
}

static void loop_by_hand(void) {
    begin();
    P_TAG *tag = opaque_pointer(&quads[0]);
    tag->addr = (u_long)&quads[2]; // culprit: loop_by_hand
    DrawOTag(ot);
}

static void too_short(void) {
    begin();
    setlen(&quads[1], 3); // culprit: too_short
    DrawOTag(ot);
}

static void too_long(void) {
    begin();
    setlen(&quads[1], 9); // culprit: too_long
    DrawOTag(ot);
}

static void longer_than_its_variable(void) {
    static TILE tile;
    setTile(&tile);
    setlen(&tile, 40); // culprit: longer_than_its_variable
    DrawPrim(&tile);
}

static void code_of_another_type(void) {
    begin();
    setPolyF4(&quads[1]); // culprit: code_of_another_type
    setcode(&quads[1], 0x20);
    DrawOTag(ot);
}

static void unended_line(void) {
    static LINE_F3 line;
    setlen(&line, 5); // culprit: unended_line
    setcode(&line, 0x48);
    DrawPrim(&line);
}

static struct {
    OT_TYPE ot[16];
    u_long scores[64];
} world;

static void clearing_too_many(void) {
    ClearOTagR(world.ot, 17); // culprit: clearing_too_many
}

static void depth_past_the_table(void) {
    ClearOTagR(world.ot, 16);
    setPolyF4(&quads[0]);
    addPrim(world.ot + opaque(16), &quads[0]); // culprit: depth_past_the_table
}

__attribute__((noinline)) static void add_a_local(void) {
    TILE tile = {0};
    setTile(&tile);
    AddPrim(&ot[3], &tile); // culprit: packet_out_of_scope
}

static void packet_out_of_scope(void) {
    begin();
    add_a_local();
    DrawOTag(ot);
}

static void packet_freed(void) {
    begin();
    TILE *tile = calloc(1, sizeof *tile);
    setTile(tile);
    addPrim(&ot[3], tile); // culprit: packet_freed
    free(tile);
    DrawOTag(ot);
}

const planted_case list_cases[] = {
    CASE(added_twice),
    CASE(added_at_two_depths),
    CASE(not_cleared_again),
    CASE(never_cleared),
    CASE(link_to_nowhere),
    CASE(link_to_data),
    CASE(stray_store),
    CASE(wiped_after_adding),
    CASE(copied_over_after_adding),
    CASE(loop_by_macro),
    CASE(loop_by_hand),
    CASE(too_short),
    CASE(too_long),
    CASE(longer_than_its_variable),
    CASE(code_of_another_type),
    CASE(unended_line),
    CASE(clearing_too_many),
    CASE(depth_past_the_table),
    CASE(packet_out_of_scope),
    CASE(packet_freed),
    {0},
};

// What is kept of one stage after another has taken its slot.
#include <libetc.h>
#include <pocketport/stage.h>

#include "planted.h"

static void *stale(const char *symbol) {
    pp_stage_load("cellar");
    void *address = pp_stage_symbol("cellar", symbol);
    pp_stage_load("tower"); // culprit: unloading
    return address;
}

static void call(const char *symbol) {
    pp_stage_load("cellar");
    void (*function)(void) = pp_stage_symbol("cellar", symbol);
    function();
}

static void call_into_a_stage(void) {
    void (*update)(void) = stale("Update");
    update(); // culprit: call_into_a_stage
}

static void read_from_a_stage(void) {
    const int *enemies = stale("enemies");
    opaque(enemies[2]); // culprit: read_from_a_stage
}

static void write_to_a_stage(void) {
    int *timers = stale("timers");
    timers[1] = 1; // culprit: write_to_a_stage
}

static void constant_of_a_stage(void) {
    const short *layout = stale("layout");
    opaque(layout[3]); // culprit: constant_of_a_stage
}

static void pointers_of_a_stage(void) {
    const char *const *names = stale("names");
    opaque_pointer(names[1]); // culprit: pointers_of_a_stage
}

static void literal_of_a_stage(void) {
    pp_stage_load("cellar");
    const char *name = *(const char *const *)pp_stage_symbol("cellar", "names");
    pp_stage_load("tower");
    opaque(name[1]); // culprit: literal_of_a_stage
}

static void callback_in_a_stage(void) {
    VSyncCallback(stale("Update"));
    VSync(0); // culprit: callback_in_a_stage
}

static void packet_of_a_stage(void) {
    static OT_TYPE ot[4];
    pp_stage_load("cellar");
    TILE *tile = pp_stage_symbol("cellar", "floor_tile");
    ClearOTag(ot, 4);
    setTile(tile);
    addPrim(ot, tile); // culprit: packet_of_a_stage
    pp_stage_unload("cellar");
    DrawOTag(ot);
}

static void return_into_a_stage(void) {
    call("LeaveForTheTower");
}

static void overrun_in_a_reloaded_stage(void) {
    stale("Update");
    call("Overrun");
}

const planted_case stage_cases[] = {
    CASE(call_into_a_stage),
    CASE(read_from_a_stage),
    CASE(write_to_a_stage),
    CASE(constant_of_a_stage),
    CASE(pointers_of_a_stage),
    CASE(literal_of_a_stage),
    CASE(callback_in_a_stage),
    CASE(packet_of_a_stage),
    CASE(return_into_a_stage),
    CASE(overrun_in_a_reloaded_stage),
    {0},
};

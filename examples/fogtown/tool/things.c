// The models of the items and the props.
#include <stdio.h>

#include "fogtown.h"
#include "model.h"

#define ROUND(y, radius) RING(y, 0., radius, radius, 0)
// A box with rounded sides, from `top` down to the ground.
#define SLAB(top, width, depth)                                                                    \
    RING(top, 0., 0.001, 0.001, 0), RING(top, 0., width, depth, 0), RING(0., 0., width, depth, 0), \
        RING(0., 0., 0.001, 0.001, 0)

typedef struct Thing {
    const char *name;
    bool lies, is_a_weapon; // a weapon hangs down from the hand that holds it
    Tube tubes[3];
} Thing;

// clang-format off
static const Thing things[THING_END] = {
    [TONIC] = {"tonic", .tubes = {{LABEL, 0, .rings = {ROUND(0.25, 0.002), ROUND(0.249, 0.018), ROUND(0.19, 0.019), ROUND(0.15, 0.048), ROUND(0., 0.048)}}}},
    [BULLETS] = {"bullets", .tubes = {{AWNING, 0, .rings = {SLAB(0.06, 0.1, 0.07)}},
        {BRASS, 0.03F, .rings = {ROUND(0.12, 0.002), ROUND(0.1, 0.012), ROUND(0.06, 0.012)}}}},
    [REVOLVER] = {"revolver", true, true, {
        {STEEL, 0, .rings = {RING(-0.07, 0.06, 0.002, 0.002, 0), RING(-0.08, 0.06, 0.022, 0.028, 0), RING(-0.16, 0.06, 0.024, 0.028, 0),
                    RING(-0.165, 0.07, 0.011, 0.013, 0), RING(-0.31, 0.07, 0.011, 0.013, 0), RING(-0.311, 0.07, 0.002, 0.002, 0)}},
        {WOOD, 0, .rings = {RING(-0.04, -0.02, 0.004, 0.02, 0), RING(-0.06, 0., 0.017, 0.06, 0), RING(-0.095, 0.02, 0.015, 0.05, 0), RING(-0.1, 0.03, 0.002, 0.01, 0)}}}},
    [PIPE] = {"pipe", true, true, {{STEEL, 0, .rings = {ROUND(0.04, 0.002), ROUND(0.039, 0.022), ROUND(-0.7, 0.022), ROUND(-0.701, 0.034), ROUND(-0.79, 0.034), ROUND(-0.791, 0.002)}}}},
    [RADIO] = {"radio", .tubes = {{RUST, 0, .rings = {SLAB(0.17, 0.13, 0.05)}},
        {STEEL, 0, .rings = {RING(0.36, 0.02, 0.005, 0.005, 0), RING(0.17, 0., 0.006, 0.006, 0)}}}},
    [MAP] = {"map", true, false, {{TOWN_MAP, 0, .rings = {SLAB(0.34, 0.13, 0.012)}}}},
    [WHEEL] = {"wheel", .tubes = {{BRASS, 0, .rings = {ROUND(0.04, 0.17), ROUND(0.07, 0.2), ROUND(0.04, 0.23), ROUND(0.01, 0.2), ROUND(0.039, 0.17)}},
        {BRASS, 0, .rings = {SLAB(0.05, 0.18, 0.025)}}, {BRASS, 0, .rings = {SLAB(0.052, 0.025, 0.18)}}}},
    [FLASHLIGHT] = {"flashlight", .tubes = {{GLOW, 0, .rings = {ROUND(0.205, 0.001), ROUND(0.2, 0.036)}},
        {STEEL, 0, .rings = {ROUND(0.2, 0.038), ROUND(0.16, 0.036), ROUND(0.13, 0.02), ROUND(0., 0.02), ROUND(-0.001, 0.001)}}}},
    [POSTCARD] = {"postcard", .tubes = {{PAINTING, 0, .rings = {SLAB(0.1, 0.08, 0.002)}}}},
    [KEY] = {"key", .tubes = {{BRASS, 0, .rings = {RING(0.12, 0., 0.004, 0.003, 0), RING(0.1, 0., 0.022, 0.003, 0), RING(0.08, 0., 0.018, 0.003, 0), ROUND(0.07, 0.004), ROUND(0., 0.004)}},
        {BRASS, 0, .rings = {RING(0.025, 0.01, 0.002, 0.008, 0), RING(0.005, 0.012, 0.002, 0.01, 0)}}}},
    [CLAPPER] = {"clapper", .tubes = {{RUST, 0, .rings = {ROUND(0.5, 0.002), ROUND(0.48, 0.025), ROUND(0.44, 0.012), ROUND(0.14, 0.02), ROUND(0.08, 0.06), ROUND(0.03, 0.045), ROUND(0., 0.002)}}}},
    [VEIL] = {"veil", .tubes = {{LEATHER, 0, .rings = {ROUND(0.16, 0.004), ROUND(0.14, 0.07), ROUND(0.06, 0.11), RING(0., 0., 0.22, 0.17, 0)}}}},
    [BARREL] = {"barrel", .tubes = {{RUST, 0, .rings = {ROUND(0.9, 0.01), ROUND(0.899, 0.28), ROUND(0.6, 0.31), ROUND(0.3, 0.31), ROUND(0., 0.28)}}}},
    [LANTERN] = {"lantern", .tubes = {{RUST, 0, .rings = {ROUND(0.34, 0.01), ROUND(0.26, 0.08), ROUND(0.25, 0.01)}},
        {GLOW, 0, .rings = {ROUND(0.26, 0.045), ROUND(0.15, 0.065), ROUND(0.06, 0.045)}},
        {RUST, 0, .rings = {ROUND(0.07, 0.04), ROUND(0., 0.08)}}}},
};
// clang-format on

const char *thing_name(int thing) {
    return things[thing].name;
}

static void save_thing(Thing it, const char *folder, bool lies) {
    static const Bone one_bone = {NO_PARENT, {{0, 0, 0}}};
    Model model = {&one_bone, 1, it.tubes, 0};
    Bytes file = {0};
    char path[64];
    while (model.tube_count < COUNT(it.tubes) && it.tubes[model.tube_count].texture)
        it.tubes[model.tube_count++].lies = lies;
    snprintf(path, sizeof path, "data/chr/%s/%s", folder, it.name);
    put_model(&file, &model, NULL, 0);
    save(&file, "%s.mdl", path);
    if (it.name == things[BARREL].name)
        save_shadow(&model, path);
}

void make_things(void) {
    for (int i = 1; i < THING_END; i++) {
        save_thing(things[i], "item", things[i].lies);
        if (things[i].is_a_weapon)
            save_thing(things[i], "wp", false);
    }
}

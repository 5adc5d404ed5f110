// What of a pack is in memory. An asset is there, with its textures, for as long as something holds
// it. All of it comes out of one block that is claimed at the start.
//
//     pp_asset *room = pp_store_hold(store, number);
//     ... in a later frame: if (pp_asset_is_ready(room)) ...
//     pp_store_drop(store, room);
#ifndef PP_SCENE_PACK_STORE_H
#define PP_SCENE_PACK_STORE_H

#include "base/heap.h"
#include "platform/platform.h"
#include "platform/render.h"
#include "scene/pack/card.h"

// A record in place. Its section comes from pp_rows.
#define PP_ROW(type, section, index)                                                               \
    ((const type *)((section).bytes + (size_t)(index) * (section).stride))
#define PP_ROWS(type, file, tag) pp_rows(pp_pack_find(file, tag), sizeof(type))

// A section whose records are too short to be used in place has none.
static inline pp_pack_section pp_rows(pp_pack_section section, size_t size) {
    bool fits = section.stride >= size && section.stride % (size % 4 ? 2 : 4) == 0;
    return fits ? section : (pp_pack_section){0};
}

typedef struct pp_holding {
    pp_read read;
    void *block; // NULL when it is not in memory
    int holds;
} pp_holding;

typedef struct pp_held_texture {
    pp_holding holding;
    pp_render_texture texture;
} pp_held_texture;

typedef struct pp_bound_texture {
    uint32_t id;
    pp_held_texture *held; // NULL if the game has none
} pp_bound_texture;

typedef struct pp_asset {
    pp_holding holding;
    pp_bound_texture *textures;
    uint32_t texture_count, textures_ready;
    pp_render_mesh mesh; // for those who draw it to fill
    void *prepared;      // a block that is theirs too, and goes when the asset does
} pp_asset;

typedef struct pp_store {
    void *memory;
    pp_heap heap;
    size_t used, most_used;
    pp_pack_index index;
    pp_pack_file tables;
    pp_sd_card card;
    pp_asset *assets;
    pp_held_texture *textures;
    pp_holding *limbo; // dropped while the card was writing to it
    pp_alert alert;    // for when it does not open
} pp_store;

// Call pp_store_close either way. `throttle` is in KB a second, or 0.
bool pp_store_open(pp_store *store, const char *folder, bool threaded, long throttle,
                   pp_error *error);
void pp_store_close(pp_store *store);
// Call it in every frame. False once anything has gone wrong with the pack.
bool pp_store_tick(pp_store *store, pp_error *error);

// Aligned for the GPU. With no room it gives NULL, and the next tick fails, naming the asset.
void *pp_store_take(pp_store *store, size_t size, uint32_t asset);
void pp_store_give_back(pp_store *store, void *block);

// These give NULL for what the pack lacks, and take it too.
pp_asset *pp_store_hold(pp_store *store, uint32_t number);
pp_asset *pp_store_hold_named(pp_store *store, const char *name);
void pp_store_drop(pp_store *store, pp_asset *asset);
// Makes `held` that asset, if it is not.
void pp_store_swap(pp_store *store, pp_asset **held, uint32_t number);
bool pp_asset_is_ready(pp_asset *asset);
// That of an absent asset has no sections.
const pp_pack_file *pp_asset_file(const pp_asset *asset);
pp_render_texture *pp_asset_texture(const pp_asset *asset, uint32_t id);
// Its first texture.
pp_render_texture *pp_asset_picture(const pp_asset *asset);

#endif

#include "scene/pack/store.h"

#include <stdio.h>
#include <string.h>

#include "formats/pack/validate.h"
#include "platform/engine.h"

// Three seconds of seven layers; of a movie's tracks; and of its pictures.
static const uint32_t ring_sizes[PP_FEEDS] = {1 << 20, 1 << 19, 1 << 19};

typedef struct tag { // just before each block
    void *start;
    size_t size;
} tag;

static void *take(pp_store *store, size_t size) {
    size_t whole = size + sizeof(tag) + PP_PACK_ALIGNMENT;
    uint8_t *start = size < store->heap.size ? pp_heap_alloc(&store->heap, whole) : NULL;
    if (!start)
        return NULL;
    uint8_t *block = start + sizeof(tag) + -((uintptr_t)start + sizeof(tag)) % PP_PACK_ALIGNMENT;
    ((tag *)block)[-1] = (tag){start, whole};
    store->used += whole;
    store->most_used = store->used > store->most_used ? store->used : store->most_used;
    return block;
}

void *pp_store_take(pp_store *store, size_t size, uint32_t asset) {
    void *block = take(store, size);
    if (!block)
        pp_sd_fail(&store->card, asset,
                   "there is no memory for it; pack with a smaller --texture-size");
    return block;
}

void pp_store_give_back(pp_store *store, void *block) {
    if (!block)
        return;
    tag before = ((tag *)block)[-1];
    store->used -= before.size;
    pp_heap_free(&store->heap, before.start);
}

static bool read_index(pp_store *store, const char *path, pp_error *error) {
    pp_pack_header header;
    store->alert = PP_ALERT_NO_PACK;
    if (!pp_platform_read(path, 0, &header, sizeof header, error))
        return false;
    uint8_t *bytes = memcmp(header.magic, PP_PACK_MAGIC, 4) == 0 ? take(store, header.size) : NULL;
    store->alert =
        bytes && header.needs_version > PP_PACK_VERSION ? PP_ALERT_NEWER_PACK : PP_ALERT_STOPPED;
    return (bytes || pp_fail(error, "it is not a pack's index")) &&
           pp_platform_read(path, 0, bytes, header.size, error) &&
           pp_pack_index_open(&store->index, bytes, header.size, error);
}

static bool read_tables(pp_store *store, pp_error *error) {
    uint32_t number = pp_pack_index_find(&store->index, PP_PACK_TABLES_NAME);
    if (number == PP_PACK_NONE)
        return pp_fail(error, "%s has no tables; `pocketport check` may say why",
                       store->card.folder);
    pp_pack_asset entry = PP_PACK_RECORD(pp_pack_asset, store->index.assets, number);
    uint8_t *bytes = pp_store_take(store, entry.size, number);
    pp_error cause;
    if (bytes && pp_sd_read_now(&store->card, number, 0, bytes, entry.size) &&
        !(pp_pack_asset_open(&store->tables, &entry, bytes, entry.size, &cause) &&
          pp_pack_validate(&store->tables, &cause)))
        pp_sd_fail(&store->card, number, cause.message);
    return pp_store_tick(store, error);
}

static void *take_zeroed(pp_store *store, size_t size) {
    void *block = take(store, size);
    return block ? memset(block, 0, size) : NULL;
}

bool pp_store_open(pp_store *store, const char *folder, bool threaded, long throttle,
                   pp_error *error) {
    char path[PP_MAX_FOLDER + sizeof(pp_pack_path)];
    size_t size;
    *store = (pp_store){.memory = pp_platform_claim_memory(&size),
                        .card = {.folder = folder, .index = &store->index, .throttle = throttle}};
    if (strlen(folder) >= PP_MAX_FOLDER || !store->memory)
        return pp_fail(error, "%s",
                       store->memory ? "the pack's path is too long" : "out of memory");
    pp_heap_init(&store->heap, store->memory, size);
    snprintf(path, sizeof path, "%s/%s", folder, PP_PACK_INDEX_PATH);
    if (!read_index(store, path, error))
        return pp_fail_in(error, "%s", path);
    bool ok = (store->assets = take_zeroed(store, store->index.assets.count * sizeof(pp_asset))) &&
              (store->textures =
                   take_zeroed(store, store->index.textures.count * sizeof(pp_held_texture)));
    for (int i = 0; ok && i < PP_FEEDS; i++)
        ok = (store->card.feeds[i].ring = take(store, store->card.feeds[i].size = ring_sizes[i]));
    return (ok || pp_fail(error, "out of memory")) && read_tables(store, error) &&
           pp_sd_start(&store->card, threaded, error);
}

void pp_store_close(pp_store *store) {
    pp_sd_stop(&store->card);
    pp_heap_release(&store->heap);
    pp_platform_return_memory(store->memory);
    store->memory = NULL;
}

static bool let_go(pp_store *store, pp_holding *holding) {
    if (holding->holds > 0 || !holding->block)
        return true;
    if (!pp_sd_cancel(&store->card, &holding->read))
        return false;
    pp_store_give_back(store, holding->block);
    holding->block = NULL;
    holding->read.finished = false;
    return true;
}

// The card has one read in hand at a time, so by now the last that was left in limbo can go.
static void release(pp_store *store, pp_holding *holding) {
    holding->holds--;
    if (let_go(store, holding))
        return;
    if (store->limbo && store->limbo != holding)
        let_go(store, store->limbo);
    store->limbo = holding;
}

bool pp_store_tick(pp_store *store, pp_error *error) {
    pp_sd_tick(&store->card);
    if (store->limbo && let_go(store, store->limbo))
        store->limbo = NULL;
    if (!store->card.failed)
        return true;
    *error = store->card.error;
    return false;
}

static void hold(pp_store *store, pp_holding *holding, uint32_t asset, uint32_t offset,
                 uint32_t size) {
    holding->holds++;
    if (holding->block || !(holding->block = pp_store_take(store, size, asset)))
        return;
    pp_read *read = &holding->read;
    read->asset = asset, read->offset = offset, read->size = size, read->to = holding->block;
    pp_sd_add(&store->card, read);
}

static pp_held_texture *hold_texture(pp_store *store, uint32_t number) {
    if (number == PP_PACK_NONE)
        return NULL;
    pp_held_texture *held = &store->textures[number];
    pp_pack_texture entry = PP_PACK_RECORD(pp_pack_texture, store->index.textures, number);
    if (!held->holding.block)
        held->holding.read.checksum = entry.checksum;
    hold(store, &held->holding, entry.asset, entry.offset, entry.size);
    held->texture = (pp_render_texture){held->holding.block, entry.alpha ? PP_ETC1A4 : PP_ETC1,
                                        entry.width,         entry.height,
                                        entry.levels,        held->texture.handle};
    return held;
}

pp_asset *pp_store_hold(pp_store *store, uint32_t number) {
    if (number >= store->index.assets.count)
        return NULL;
    pp_asset *asset = &store->assets[number];
    pp_pack_asset entry = PP_PACK_RECORD(pp_pack_asset, store->index.assets, number);
    hold(store, &asset->holding, number, 0, entry.size);
    if (asset->holding.holds > 1)
        return asset;
    asset->textures = pp_store_take(store, entry.binding_count * sizeof *asset->textures, number);
    asset->texture_count = asset->textures ? entry.binding_count : 0;
    asset->textures_ready = 0;
    for (uint32_t i = 0; i < asset->texture_count; i++) {
        pp_pack_binding binding =
            PP_PACK_RECORD(pp_pack_binding, store->index.bindings, entry.first_binding + i);
        asset->textures[i] = (pp_bound_texture){binding.id, hold_texture(store, binding.texture)};
    }
    return asset;
}

pp_asset *pp_store_hold_named(pp_store *store, const char *name) {
    return name ? pp_store_hold(store, pp_pack_index_find(&store->index, name)) : NULL;
}

void pp_store_drop(pp_store *store, pp_asset *asset) {
    if (!asset)
        return;
    release(store, &asset->holding);
    if (asset->holding.holds > 0)
        return;
    for (uint32_t i = 0; i < asset->texture_count; i++) {
        pp_held_texture *held = asset->textures[i].held;
        if (held)
            release(store, &held->holding);
        if (held && held->holding.holds == 0)
            pp_render_forget_texture(&held->texture);
    }
    pp_render_forget_mesh(&asset->mesh);
    pp_store_give_back(store, asset->textures);
    pp_store_give_back(store, asset->prepared);
    asset->textures = asset->prepared = NULL;
    asset->texture_count = 0;
}

void pp_store_swap(pp_store *store, pp_asset **held, uint32_t number) {
    pp_asset *wanted = pp_store_hold(store, number);
    pp_store_drop(store, *held);
    *held = wanted;
}

bool pp_asset_is_ready(pp_asset *asset) {
    for (; asset && asset->textures_ready < asset->texture_count; asset->textures_ready++) {
        const pp_held_texture *held = asset->textures[asset->textures_ready].held;
        if (held && !held->holding.read.finished)
            return false;
    }
    return !asset || asset->holding.read.finished;
}

const pp_pack_file *pp_asset_file(const pp_asset *asset) {
    static const pp_pack_file nothing;
    return asset ? &asset->holding.read.file : &nothing;
}

pp_render_texture *pp_asset_texture(const pp_asset *asset, uint32_t id) {
    for (uint32_t i = 0; i < asset->texture_count; i++) {
        if (asset->textures[i].id == id && asset->textures[i].held)
            return &asset->textures[i].held->texture;
    }
    return NULL;
}

pp_render_texture *pp_asset_picture(const pp_asset *asset) {
    return asset && asset->texture_count ? pp_asset_texture(asset, asset->textures->id) : NULL;
}

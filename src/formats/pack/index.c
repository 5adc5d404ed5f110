#include "formats/pack/index.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "formats/tiled.h"

const char *pp_pack_asset_name(const pp_pack_index *index, size_t asset) {
    return pp_pack_string(index->strings, PP_PACK_RECORD(pp_pack_asset, index->assets, asset).name);
}

static bool has_its_size(const pp_pack_texture *texture) {
    size_t size = 0;
    for (int level = 0; level < texture->levels; level++) {
        int width = texture->width >> level, height = texture->height >> level;
        if (pp_min(width, height) < PP_TILE_SIDE || pp_max(width, height) > PP_TILED_MAX_SIDE ||
            (width & (width - 1)) || (height & (height - 1)))
            return false;
        size += pp_tiled_size(texture->alpha ? PP_ETC1A4 : PP_ETC1, width, height);
    }
    return size == texture->size;
}

static bool check_references(const pp_pack_index *index, pp_error *error) {
    for (uint32_t i = 0; i < index->assets.count; i++) {
        pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, index->assets, i);
        if ((uint64_t)asset.first_binding + asset.binding_count > index->bindings.count)
            return pp_fail(error, "an asset's textures are not in the index");
        if (i > 0 && strcmp(pp_pack_asset_name(index, i - 1), pp_pack_asset_name(index, i)) >= 0)
            return pp_fail(error, "its assets are not in order");
    }
    for (uint32_t i = 0; i < index->rooms.count; i++) {
        if (PP_PACK_RECORD(pp_pack_room, index->rooms, i).asset >= index->assets.count)
            return pp_fail(error, "a room is not in the index");
    }
    for (uint32_t i = 0; i < index->bindings.count; i++) {
        uint32_t texture = PP_PACK_RECORD(pp_pack_binding, index->bindings, i).texture;
        if (texture != PP_PACK_NONE && texture >= index->textures.count)
            return pp_fail(error, "an asset's textures are not in the index");
    }
    for (uint32_t i = 0; i < index->textures.count; i++) {
        pp_pack_texture texture = PP_PACK_RECORD(pp_pack_texture, index->textures, i);
        pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, index->assets, texture.asset);
        if (texture.size == 0 || (uint64_t)texture.offset + texture.size > asset.size)
            return pp_fail(error, "a texture is not within its file");
        if (!has_its_size(&texture))
            return pp_fail(error, "a texture's size is not that of its sides");
    }
    return true;
}

bool pp_pack_index_open(pp_pack_index *index, const void *bytes, size_t size, pp_error *error) {
    pp_pack_file file;
    if (!pp_pack_file_open(&file, bytes, size, error))
        return false;
    pp_pack_section info = pp_pack_find(&file, "INFO");
    if (info.count == 0)
        return pp_fail(error, "it is not a pack's index");
    *index = (pp_pack_index){
        .info = PP_PACK_RECORD(pp_pack_info, info, 0),
        .strings = pp_pack_find(&file, "STRS"),
        .worlds = pp_pack_find(&file, "WRLD"),
        .uses = pp_pack_find(&file, "USES"),
        .rooms = pp_pack_find(&file, "ROOM"),
        .assets = pp_pack_find(&file, "ASET"),
        .bindings = pp_pack_find(&file, "BIND"),
        .textures = pp_pack_find(&file, "TEXR"),
        .messages = pp_pack_find(&file, "MESG"),
    };
    return check_references(index, error);
}

uint32_t pp_pack_index_find(const pp_pack_index *index, const char *name) {
    for (uint32_t low = 0, high = index->assets.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        int order = strcmp(name, pp_pack_asset_name(index, middle));
        if (order == 0)
            return middle;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return PP_PACK_NONE;
}

const char *pp_pack_use_of(const pp_pack_index *index, const char *role, uint32_t number) {
    for (size_t i = 0; i < index->uses.count; i++) {
        pp_pack_use use = PP_PACK_RECORD(pp_pack_use, index->uses, i);
        if (use.number == number && strcmp(pp_pack_string(index->strings, use.role), role) == 0)
            return pp_pack_string(index->strings, use.text);
    }
    return NULL;
}

// Of records that start with a number: the place of one, or the count.
static size_t find_numbered(pp_pack_section section, uint32_t number) {
    size_t i = 0;
    while (i < section.count && PP_PACK_RECORD(uint32_t, section, i) != number)
        i++;
    return i;
}

pp_pack_world pp_pack_world_numbered(const pp_pack_index *index, uint32_t number) {
    return PP_PACK_RECORD(pp_pack_world, index->worlds, find_numbered(index->worlds, number));
}

pp_pack_stage pp_pack_stage_numbered(const pp_pack_file *tables, uint32_t number) {
    pp_pack_section stages = pp_pack_find(tables, "STAG");
    return PP_PACK_RECORD(pp_pack_stage, stages, find_numbered(stages, number));
}

pp_pack_path pp_pack_key_path(uint64_t key) {
    pp_pack_path path;
    snprintf(path.text, sizeof path.text, PP_PACK_ASSET_FOLDER "/%x/%016llx.ppk",
             (unsigned)(key >> 60), (unsigned long long)key);
    return path;
}

bool pp_pack_asset_open(pp_pack_file *file, const pp_pack_asset *asset, const void *bytes,
                        size_t size, pp_error *error) {
    if (!pp_pack_file_open(file, bytes, size, error))
        return false;
    return (size == asset->size && file->header.checksum == asset->checksum) ||
           pp_fail(error, "it is not the file that the index lists");
}

bool pp_pack_is_a_story_name(const char *name) {
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    return length > 0 && length < 32 && !name[length];
}

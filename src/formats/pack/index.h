// Reads a pack's index, which names each asset's file and says where each texture is.
#ifndef PP_FORMATS_PACK_INDEX_H
#define PP_FORMATS_PACK_INDEX_H

#include "formats/pack/file.h"
#include "formats/pack/records.h"

#define PP_PACK_INDEX_PATH "index.ppk"
#define PP_PACK_ASSET_FOLDER "assets"
#define PP_PACK_TABLES_NAME "tables"
#define PP_PACK_NONE UINT32_MAX

typedef enum pp_pack_kind {
    PP_PACK_ROOM = 1,
    PP_PACK_MODEL,
    PP_PACK_MOTION,
    PP_PACK_FACES,
    PP_PACK_SHADOW,
    PP_PACK_FOG,
    PP_PACK_TEXT,
    PP_PACK_SCENE,
    PP_PACK_PICTURE,
    PP_PACK_SOUND,
    PP_PACK_EFFECTS,
    PP_PACK_MOVIE,
    PP_PACK_TABLES,
    PP_PACK_TEXTURES,
    PP_PACK_KIND_END
} pp_pack_kind;

typedef struct pp_pack_info {   // INFO
    uint32_t name, story;       // strings
    char executable_sha256[64]; // in digits
    uint32_t start_stage;
    float start_x, start_z;
    uint32_t texture_cap;
} pp_pack_info;

typedef struct pp_pack_world { // WRLD
    uint32_t number;
    uint32_t area; // string
    uint32_t outdoors;
} pp_pack_world;

// What the game's code knows and its tables do not. docs/playing.md lists the roles.
typedef struct pp_pack_use { // USES
    uint32_t role;           // string
    uint32_t number;
    uint32_t text; // string
} pp_pack_use;

typedef struct pp_pack_room { // ROOM: a numbered map of a world
    uint32_t world, number, asset;
    pp_pack_box box; // of what it draws and collides with, in the world
} pp_pack_room;

typedef struct pp_pack_asset { // ASET, in strcmp's order of names
    uint32_t name;             // string
    uint32_t kind;
    uint32_t key[2];   // names the file; the low half first
    uint32_t size;     // of the file
    uint32_t checksum; // as in the file's header
    uint32_t first_binding, binding_count;
} pp_pack_asset;

typedef struct pp_pack_binding { // BIND
    uint32_t id;                 // as the asset's draws give it
    uint32_t texture;            // PP_PACK_NONE if the game has none with that id
} pp_pack_binding;

typedef struct pp_pack_texture { // TEXR
    uint32_t asset;              // that holds it; 0 in that asset's own copy of the record
    uint32_t offset;             // in that asset's file; in its own copy, in its TEXL section
    uint32_t size, checksum;
    uint16_t width, height, source_width, source_height;
    uint16_t levels;
    uint16_t alpha; // 1 for ETC1A4, 0 for ETC1
} pp_pack_texture;

typedef struct pp_pack_message { // MESG: what the packer said of a source file
    uint32_t damaged;            // 0 for a note
    uint32_t text;               // string
} pp_pack_message;

typedef struct pp_pack_index {
    pp_pack_info info;
    pp_pack_section strings, worlds, uses, rooms, assets, bindings, textures, messages;
} pp_pack_index;

typedef struct pp_pack_path {
    char text[32];
} pp_pack_path;

// Checks the file and each reference from one record to another. `bytes` must outlive the index.
bool pp_pack_index_open(pp_pack_index *index, const void *bytes, size_t size, pp_error *error);
// Of an asset, by its number.
const char *pp_pack_asset_name(const pp_pack_index *index, size_t asset);
// The number of the asset with this name, or PP_PACK_NONE.
uint32_t pp_pack_index_find(const pp_pack_index *index, const char *name);

// The text of a use, which may be empty, or NULL if there is no such use.
const char *pp_pack_use_of(const pp_pack_index *index, const char *role, uint32_t number);

// It becomes part of the names of files, so it is 1 to 31 small letters, digits, - and _.
bool pp_pack_is_a_story_name(const char *name);

// Each is all zeros if there is none.
pp_pack_world pp_pack_world_numbered(const pp_pack_index *index, uint32_t number);
pp_pack_stage pp_pack_stage_numbered(const pp_pack_file *tables, uint32_t number);

static inline uint64_t pp_pack_asset_key(const pp_pack_asset *asset) {
    return (uint64_t)asset->key[1] << 32 | asset->key[0];
}

// The file with this key, from the pack's folder.
pp_pack_path pp_pack_key_path(uint64_t key);
// As pp_pack_file_open, and checks that the file is the one that the index means.
bool pp_pack_asset_open(pp_pack_file *file, const pp_pack_asset *asset, const void *bytes,
                        size_t size, pp_error *error);

#endif

// A build profile: one executable's hash and the addresses of its tables. docs/packing.md has the
// format.
#ifndef PP_FORMATS_PC_PROFILE_H
#define PP_FORMATS_PC_PROFILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_PROFILE_NAME = 32, PP_PROFILE_MAX_ROWS = 128, PP_PROFILE_MAX_MAP = 999 };
enum { PP_PROFILE_MAX_BYTES = 1 << 20 };

typedef enum pp_profile_table {
    PP_TABLE_LIGHTS,
    PP_TABLE_ROOM_MAPS,
    PP_TABLE_SOUND_IDS,
    PP_TABLE_SOUND_OFFSETS,
    PP_TABLE_VOICE_IDS,
    PP_TABLE_DOOR_SOUNDS,
    PP_TABLE_MUSIC,
    PP_TABLE_MUSIC_ZONES,
    PP_TABLE_PICKUP_ITEMS,
    PP_TABLE_PICKUP_FILES,
    PP_TABLE_PROP_FILES,
    PP_TABLE_ENEMY_FILES,
    PP_TABLE_ITEM_MODELS,
    PP_TABLE_COUNT
} pp_profile_table;

// A table, a set of clips, a stage, a trailer or a use, each with the fields that it has.
typedef struct pp_profile_row {
    char name[PP_PROFILE_NAME], text[3 * PP_PROFILE_NAME];
    uint32_t number, address, rows;
} pp_profile_row;

typedef struct pp_profile_list {
    pp_profile_row rows[PP_PROFILE_MAX_ROWS];
    uint32_t count;
} pp_profile_list;

typedef struct pp_profile_world {
    uint32_t number;
    char area[PP_PROFILE_NAME];
    bool outdoors, lists_maps;
    bool maps[PP_PROFILE_MAX_MAP + 1];
} pp_profile_world;

// Its bytes are hashed, so it has one layout on every processor.
typedef struct pp_profile {
    char name[128], story[PP_PROFILE_NAME];
    uint32_t executable_size;
    char sha256[65]; // in lower-case digits
    uint32_t start_stage;
    float start_x, start_z;
    pp_profile_row tables[PP_TABLE_COUNT]; // the address of an absent one is 0
    pp_profile_list clips, stages, trailers, uses;
    pp_profile_world worlds[64];
    uint32_t world_count;
} pp_profile;

bool pp_profile_read(pp_profile *profile, const void *text, size_t size, pp_error *error);

#endif

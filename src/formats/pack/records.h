// The records of a pack's assets, each with its section's tag. These are the stored layouts: they
// have no padding, and may only gain fields at their ends.
//
// 500 units are a metre, +Y points down, and angles are radians. A `first` counts records of the
// section that the field names. Texture v is 1 at the top of the picture, as on the 3DS.
#ifndef PP_FORMATS_PACK_RECORDS_H
#define PP_FORMATS_PACK_RECORDS_H

#include <stdint.h>

#include "formats/adx.h"

typedef struct pp_pack_box {
    float low[3], high[3];
} pp_pack_box;

// Rooms. INDX is u16, three to a triangle, counted from the draw's first vertex.

typedef struct pp_pack_place { // PLAC
    float origin[3];           // in the world; vertices and boxes count from it
    pp_pack_box box;
} pp_pack_place;

enum { PP_PACK_UV_ONE = 8192 };

typedef struct pp_pack_vertex { // VERT
    float position[3];
    int8_t normal[4];  // 127 is 1; the fourth is 0
    uint8_t colour[4]; // red, green, blue, alpha
    int16_t uv[2];
} pp_pack_vertex;

enum { PP_PACK_OPAQUE, PP_PACK_TRANSPARENT, PP_PACK_DECAL };

typedef struct pp_pack_draw { // DRAW
    uint8_t variant, group;   // only variant 0 shows at first
    uint8_t pass;
    uint8_t mode; // 0 unlit; 1, 6 lit; 2 lit with a highlight; 3 vertex colour; 4 lit plus it
    uint32_t texture_id; // 0 for none
    uint8_t diffuse[4], highlight[4];
    float highlight_power;
    uint32_t first_vertex, first_index, index_count;
    pp_pack_box box;
} pp_pack_draw;

enum { PP_PACK_FLOOR, PP_PACK_WALL, PP_PACK_CEILING, PP_PACK_BODY_WALL, PP_PACK_CYLINDER };

typedef struct pp_pack_surface { // SURF, in the world's coordinates
    uint8_t group;
    uint8_t corner_count; // 3, 4, or 1 for a cylinder's base
    uint16_t material;
    float corners[4][3];
    float height, radius; // of a cylinder
} pp_pack_surface;

// Corner 1 joins the other two at a right angle. `bottom` is the larger number.
typedef struct pp_pack_zone {
    float corners[3][2], bottom, top;
} pp_pack_zone;

typedef struct pp_pack_road { // ROAD, with the game's stand-in values replaced
    pp_pack_zone switch_zone, road_zone;
    int32_t kind, flags, size_class, type, height_rule;
    float look_offset, second_offset;
    int32_t long_axis;
    float projection, unused, blend_seconds;
    int32_t mode;
    float settings[4];
} pp_pack_road;

// Shadow hulls, of rooms and of models. HTRI is a triangle: three corners of s16 x, y, z.

typedef struct pp_pack_hull { // HULL
    int16_t bone, type;
    int16_t sphere[4];
    uint32_t object; // a record of HOBJ: 16 floats by columns, which place a room's hull
    uint32_t first_triangle, triangle_count;
} pp_pack_hull;

// Models, which also have an INDX.

enum { PP_PACK_ROOT = 255 };

typedef struct pp_pack_bone { // BONE
    float bind[16];           // by columns, from the bone's space to the model's
    uint32_t parent;
} pp_pack_bone;

typedef struct pp_pack_skin_vertex { // SKIN, in the model's space
    float position[3];
    int8_t normal[4];
    float uv[2];
    uint8_t bones[4], weights[4]; // the weights add up to 255
} pp_pack_skin_vertex;

typedef struct pp_pack_part { // PART
    uint8_t pass;
    uint8_t material; // 1 unlit; 2, 3 matte; 4 glossy
    uint8_t pose;     // 0 is always drawn
    uint8_t cull;
    uint8_t sampler[4]; // Direct3D's address u, address v, magnify, minify
    uint32_t texture_id;
    float diffuse[3], ambient[3], specular[3];
    uint32_t first_vertex, first_index, index_count;
} pp_pack_part;

// A run of records. MTGT: a morph target's MDLT, each s16 x, y, z (16 is a unit) and a node of
// MNOD, which is s16 x, y, z in its vertex's first bone's space. FTRK: a target's FKEY.
typedef struct pp_pack_run {
    uint32_t first, count;
} pp_pack_run;

typedef struct pp_pack_morph_map { // MMAP
    uint32_t first_node, first_vertex, count;
} pp_pack_morph_map;

typedef struct pp_pack_face_clip { // FCLP. FKEY is u16 frame, s16 weight (4096 is 1).
    uint32_t frames, first_track, track_count;
} pp_pack_face_clip;

typedef struct pp_pack_motion { // MOTN
    uint32_t bones, frames;
} pp_pack_motion;

typedef struct pp_pack_pose { // POSE: each bone of frame 0, then of frame 1
    float translation[3];
    int16_t angles[3];   // 4096 is a radian; the rotation is Rz Ry Rx
    uint16_t translated; // 0 where the bone's bind offset stands for `translation`
} pp_pack_pose;

// Text. MSGS is a pp_pack_run of PAGE for each message. CODE is u16: a Windows-1252 character;
// PP_PACK_WIDE_GLYPH plus a glyph; or, from 0xE100, the game's two-byte code with its first byte
// high. A Japanese page has the game's codes unchanged.

enum { PP_PACK_WIDE_GLYPH = 0x8000 };

typedef struct pp_pack_page { // PAGE
    uint32_t first_code, code_count;
    uint16_t ending; // 0x1000 wait, then the next page; 0x9000 wait for a button; 0x8000 no wait
    uint16_t japanese;
} pp_pack_page;

// Scenes. CAST is a name of 16 bytes for each character.

typedef struct pp_pack_scene { // SCEN
    uint32_t frames;
    uint8_t points, spots, directionals, characters;
} pp_pack_scene;

typedef struct pp_pack_cue { // CUES
    uint16_t frame;
    uint8_t target;  // 0 keys, 1 the camera, then the lights, then the characters
    uint8_t code;    // the game's
    float values[3]; // a position has its base added
} pp_pack_cue;

// A motion that fits no skeleton has the game's bytes in RAWM.

// Movies. MPEG is an MPEG-1 video stream of I and P pictures, 29.97 a second. Each track of sound
// is a layer of STRM.

typedef struct pp_pack_movie { // MOVI
    uint32_t pictures;
} pp_pack_movie;

// Sound. ADXF holds frames of 18 bytes, with those of all layers in step.

typedef struct pp_pack_stream { // STRM: one layer of one segment
    uint16_t segment, layer;
    uint32_t rate, samples, loop_start, loop_end; // loop_end is 0 for no loop
    uint16_t cutoff;
    uint8_t channels, adx_version;
    int16_t history[2][2];  // by channel: the sample before the first, and the one before that
    uint32_t first, stride; // bytes of ADXF: to its first frames, and from those to its next
} pp_pack_stream;

static inline pp_adx pp_pack_start_adx(const pp_pack_stream *stream, int channel) {
    pp_adx adx = pp_adx_start(stream->cutoff, stream->rate, stream->adx_version);
    adx.history[0] = stream->history[channel][0];
    adx.history[1] = stream->history[channel][1];
    return adx;
}

typedef struct pp_pack_effect { // EFCT. PCMS is s16.
    uint32_t bank_offset;       // as pp_pack_sound_id gives it
    uint32_t rate, first_sample, sample_count, loops;
} pp_pack_effect;

// The executable's tables.

typedef struct pp_pack_stage { // STAG
    uint32_t number;
    uint32_t name; // string
    uint32_t world, player_model;
    pp_pack_run events, pickups, props, enemies, clips, music_zones;
} pp_pack_stage;

enum { PP_PACK_NO_SHAPE = 15, PP_PACK_ANY_HEIGHT = 45000 };

typedef struct pp_pack_shape {
    uint32_t type;
    float x, y, z, sizes[12];
} pp_pack_shape;

enum { PP_PACK_RUNS_PROGRAM = 3, PP_PACK_DOOR, PP_PACK_DOOR_THEN_PROGRAM };

typedef struct pp_pack_flag_test {
    uint16_t flag; // 0 for none
    uint8_t wanted, flips;
} pp_pack_flag_test;

typedef struct pp_pack_event { // EVNT
    pp_pack_flag_test tests[2];
    uint8_t trigger, item, uses_item_up, needs_light;
    uint8_t result, to_stage, resets_camera, door_sounds; // to_stage is 0 for the same
    uint16_t number;                                      // of a message, save point or program
    uint16_t sets_flag;
    pp_pack_shape where, destination;
} pp_pack_event;

typedef struct pp_pack_pickup { // PICK
    float x, y, z, yaw;
    uint8_t kind, difficulty;
    uint16_t condition;
    uint32_t flag;
} pp_pack_pickup;

typedef struct pp_pack_prop { // PROP
    int16_t kind, id, hide_flag, show_flag;
    float place[4], angles[4];
} pp_pack_prop;

typedef struct pp_pack_enemy { // ENMY
    int16_t kind, id;
    int32_t x, z;
    int16_t y, yaw, state; // 4096 is a radian
    uint16_t condition;
} pp_pack_enemy;

typedef struct pp_pack_clip { // CLIP
    uint16_t id, frames;
    int16_t speed; // 2048 is 30 frames a second
    uint16_t first, last;
    uint8_t loops, unused;
} pp_pack_clip;

typedef struct pp_pack_clip_set { // CSET
    uint32_t name;                // string
    pp_pack_run clips;
} pp_pack_clip_set;

typedef struct pp_pack_lights { // LITE
    uint32_t world;
    int32_t id; // world << 16 plus the map's number; -1 the world's default; -2 a town by day
    int8_t map_lights, fake_spots, fake_points, points, spots, dark;
    int16_t shadow_density, shadow_light, flashlight_shadows;
    float directional[3][2][4]; // the way that each travels, and its colour
    float flashlight_colour[4];
    float flashlight[4]; // fade start, unused, fade end, half angle
    float view[4];       // unused, far clip, near clip, scale of the fog's colour
    float fog[4];        // end, start, visibility at the end, visibility at the start
    float character_lights[15][4];
    float fog_colour[4], ambient[4], base_ambient[4], base_colour[4], vertex_ambient[4];
} pp_pack_lights;

typedef struct pp_pack_music_zone { // MZON
    pp_pack_zone zone;
    int32_t flags;
    uint32_t layers[7];
} pp_pack_music_zone;

typedef struct pp_pack_music { // MUSC
    int32_t id, type;          // 1 for one layer, 0 for several
    uint32_t path;             // string
} pp_pack_music;

typedef struct pp_pack_sound_id { // SNID
    int32_t id;
    uint32_t bank_offset;
} pp_pack_sound_id;

typedef struct pp_pack_kind_files { // KPRP for props, KENM for enemies, KPIC for pickups
    uint32_t kind;
    uint32_t paths[3]; // strings: model, motion, shadow
} pp_pack_kind_files;

#endif

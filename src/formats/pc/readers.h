// Readers of Silent Hill 2's PC files. Each checks its file and adds the sections that
// formats/pack/records.h describes. After a failure, the sections that it began are to be dropped.
#ifndef PP_FORMATS_PC_READERS_H
#define PP_FORMATS_PC_READERS_H

#include "formats/pack/records.h"
#include "formats/pack/writer.h"
#include "formats/pc/input.h"

typedef bool pp_pc_reader(pp_pc_input *in, pp_pack_writer *out);

// These three list their textures as pp_pc_image records, in a section that is not for storing.
#define PP_PC_IMAGES "imgs"
pp_pc_reader pp_pc_read_map;     // .map
pp_pc_reader pp_pc_read_model;   // .mdl
pp_pc_reader pp_pc_read_picture; // .tex, .tbn2

pp_pc_reader pp_pc_read_collision; // .cld
pp_pc_reader pp_pc_read_cameras;   // .cam
pp_pc_reader pp_pc_read_shadow;    // .kg1, .kg2
pp_pc_reader pp_pc_read_fog;       // .fcl
pp_pc_reader pp_pc_read_faces;     // .cls
pp_pc_reader pp_pc_read_scene;     // .dds
pp_pc_reader pp_pc_read_text;      // .mes
pp_pc_reader pp_pc_read_japanese;  // _j.mes
pp_pc_reader pp_pc_read_adx;
pp_pc_reader pp_pc_read_aix;
pp_pc_reader pp_pc_read_effects; // sddata.bin

enum { PP_PC_MAX_LAYERS = 16 };
// Whole ADX files, as layers that play in step.
bool pp_pc_read_layers(const pp_bytes *files, size_t count, pp_pack_writer *out, pp_error *error);

typedef struct pp_pc_skeleton {
    uint32_t bones;
    uint8_t parents[PP_PACK_ROOT];
} pp_pc_skeleton;

// An .anm has no header, and is read by its model's skeleton.
bool pp_pc_read_motion(pp_pc_input *in, const pp_pc_skeleton *skeleton, pp_pack_writer *out);

// Whether the file is one of the PlayStation 2 pictures that were left in the game's folder.
bool pp_pc_is_ps2_picture(const uint8_t *bytes, size_t size);

// The size of an AFS archive's table, from its first 8 bytes, or 0. The table is 8 bytes, then a
// u32 offset and a u32 size for each entry.
size_t pp_pc_afs_table_size(pp_pc_input *in);

typedef struct pp_pc_wav {
    int16_t *samples; // interleaved; released with free()
    size_t frames, loop_start, loop_end;
    int channels;
    uint32_t rate;
} pp_pc_wav;

// Takes one or two channels of 8, 16, 24 or 32-bit integers, or of floats.
bool pp_pc_read_wav(pp_pc_input *in, pp_pc_wav *wav);

#endif

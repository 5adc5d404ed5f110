#include "formats/pack/validate.h"

#include <stddef.h>
#include <string.h>

#include "base/bits.h"
#include "formats/adx.h"
#include "formats/pack/records.h"

// Arrays that go to the GPU or the mixer as they are.
static const struct {
    const char *tag;
    uint32_t stride;
} fixed[] = {{"VERT", sizeof(pp_pack_vertex)},
             {"SKIN", sizeof(pp_pack_skin_vertex)},
             {"INDX", 2},
             {"HTRI", 18},
             {"POSE", sizeof(pp_pack_pose)},
             {"CODE", 2},
             {"PCMS", 2},
             {"ADXF", 1},
             {"MPEG", 1},
             {"STRS", 1}};

// In each record of `tag`, a first and then a count of the records of `of`.
static const struct {
    const char *tag;
    size_t offset;
    const char *of;
} runs[] = {
    {"DRAW", offsetof(pp_pack_draw, first_index), "INDX"},
    {"PART", offsetof(pp_pack_part, first_index), "INDX"},
    {"HULL", offsetof(pp_pack_hull, first_triangle), "HTRI"},
    {"MTGT", 0, "MDLT"},
    {"FCLP", offsetof(pp_pack_face_clip, first_track), "FTRK"},
    {"FTRK", 0, "FKEY"},
    {"MSGS", 0, "PAGE"},
    {"PAGE", 0, "CODE"},
    {"EFCT", offsetof(pp_pack_effect, first_sample), "PCMS"},
    {"STAG", offsetof(pp_pack_stage, events), "EVNT"},
    {"STAG", offsetof(pp_pack_stage, pickups), "PICK"},
    {"STAG", offsetof(pp_pack_stage, props), "PROP"},
    {"STAG", offsetof(pp_pack_stage, enemies), "ENMY"},
    {"STAG", offsetof(pp_pack_stage, clips), "CLIP"},
    {"STAG", offsetof(pp_pack_stage, music_zones), "MZON"},
    {"CSET", offsetof(pp_pack_clip_set, clips), "CLIP"},
};

static uint32_t count_of(const pp_pack_file *file, const char *tag) {
    return pp_pack_find_entry(file, tag).count;
}

static bool check_runs(const pp_pack_file *file, pp_error *error) {
    for (size_t i = 0; i < PP_COUNT(fixed); i++) {
        pp_pack_entry entry = pp_pack_find_entry(file, fixed[i].tag);
        if (entry.count > 0 && entry.stride != fixed[i].stride)
            return pp_fail(error, "section %s has records of another size", fixed[i].tag);
    }
    for (size_t i = 0; i < PP_COUNT(runs); i++) {
        pp_pack_section section = pp_pack_find(file, runs[i].tag);
        uint32_t limit = count_of(file, runs[i].of);
        for (size_t record = 0; record < section.count; record++) {
            uint32_t words[32];
            const uint32_t *run =
                (uint32_t *)pp_pack_copy_record(section, record, words, sizeof words) +
                runs[i].offset / 4;
            if ((uint64_t)run[0] + run[1] > limit)
                return pp_fail(error, "section %s names more of %s than there is", runs[i].tag,
                               runs[i].of);
        }
    }
    return true;
}

static bool has_vertices(const pp_pack_file *file, uint32_t first_index, uint32_t count,
                         uint32_t first_vertex, const char *tag) {
    const uint8_t *indices = pp_pack_find(file, "INDX").bytes + 2 * (size_t)first_index;
    uint32_t vertices = (uint32_t)count_of(file, tag), spare = 0;
    if (count % 3 != 0 || first_vertex >= vertices)
        return false;
    uint32_t last =
        vertices - 1 - first_vertex < UINT16_MAX ? vertices - 1 - first_vertex : UINT16_MAX;
    for (const uint8_t *end = indices + 2 * (size_t)count; indices < end; indices += 6) {
        PP_UNROLLED for (int i = 0; i < 3; i++) spare |=
            last - (uint32_t)(indices[2 * i] | indices[2 * i + 1] << 8);
    }
    return spare <= UINT16_MAX; // none has gone below zero
}

static bool check_meshes(const pp_pack_file *file) {
    pp_pack_section draws = pp_pack_find(file, "DRAW"), parts = pp_pack_find(file, "PART");
    bool ok = true;
    for (size_t i = 0; ok && i < draws.count; i++) {
        pp_pack_draw draw = PP_PACK_RECORD(pp_pack_draw, draws, i);
        ok = has_vertices(file, draw.first_index, draw.index_count, draw.first_vertex, "VERT");
    }
    for (size_t i = 0; ok && i < parts.count; i++) {
        pp_pack_part part = PP_PACK_RECORD(pp_pack_part, parts, i);
        ok = has_vertices(file, part.first_index, part.index_count, part.first_vertex, "SKIN");
    }
    return ok;
}

static bool check_bones(const pp_pack_file *file) {
    pp_pack_section bones = pp_pack_find(file, "BONE"), skin = pp_pack_find(file, "SKIN");
    pp_pack_motion motion = PP_PACK_RECORD(pp_pack_motion, pp_pack_find(file, "MOTN"), 0);
    bool ok = bones.count <= PP_PACK_ROOT &&
              (uint64_t)motion.bones * motion.frames == count_of(file, "POSE");
    for (uint32_t i = 0; ok && i < bones.count; i++) {
        uint32_t above = i;
        for (uint32_t steps = 0; above < bones.count && steps < bones.count; steps++)
            above = PP_PACK_RECORD(pp_pack_bone, bones, above).parent;
        ok = above == PP_PACK_ROOT;
    }
    for (size_t i = 0; ok && i < 4 * (size_t)skin.count; i++)
        ok = skin.bytes[i / 4 * skin.stride + offsetof(pp_pack_skin_vertex, bones) + i % 4] <
             bones.count;
    return ok;
}

static bool check_streams(const pp_pack_file *file) {
    pp_pack_section streams = pp_pack_find(file, "STRM");
    bool ok = true;
    for (size_t i = 0; ok && i < streams.count; i++) {
        pp_pack_stream it = PP_PACK_RECORD(pp_pack_stream, streams, i);
        uint64_t before_last = it.samples ? (it.samples - 1) / PP_ADX_FRAME_SAMPLES : 0;
        ok = (it.channels == 1 || it.channels == 2) && it.rate > 0 &&
             it.loop_start <= it.loop_end && it.loop_end <= it.samples &&
             it.stride >= it.channels * PP_ADX_FRAME_BYTES &&
             (it.samples == 0 ||
              it.first + before_last * it.stride + it.channels * PP_ADX_FRAME_BYTES <=
                  count_of(file, "ADXF"));
    }
    return ok;
}

bool pp_pack_validate(const pp_pack_file *file, pp_error *error) {
    return check_runs(file, error) &&
           (check_meshes(file) || pp_fail(error, "a triangle names a vertex that is not there")) &&
           (check_bones(file) ||
            pp_fail(error, "its bones are not as its other sections have them")) &&
           (check_streams(file) || pp_fail(error, "a stream of sound is not within its frames"));
}

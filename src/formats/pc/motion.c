// .anm and .cls: the frames of bones, and the keys of faces.
#include <string.h>

#include "formats/pc/readers.h"

enum { MAX_POSES = 1 << 23 };

static uint64_t read_pose(pp_pc_input *in, uint64_t at, unsigned code, bool root,
                          pp_pack_pose *pose) {
    enum { ANGLES_SIZE = 6, EXTRA_SIZE = 10 };
    if (code == 0 || code == 7)
        return at;
    if (code != 1 && code != 3) {
        if (root && code != 4) {
            pp_pc_floats(in, at, pose->translation, 3);
        } else {
            // A root's halves keep the spacing of floats.
            for (int i = 0; i < 3; i++)
                pose->translation[i] = pp_pc_half(pp_pc_u16(in, at + (root ? 4 : 2) * i));
        }
        pose->translated = 1;
        at += (root ? 12 : 6) * (code == 6 ? 2 : 1);
    }
    pp_pc_copy(in, at, pose->angles, ANGLES_SIZE, "a frame's last bone");
    return at + ANGLES_SIZE + (code >= 3 ? EXTRA_SIZE : 0);
}

bool pp_pc_read_motion(pp_pc_input *in, const pp_pc_skeleton *skeleton, pp_pack_writer *out) {
    pp_pack_pose poses[PP_PACK_ROOT] = {0};
    pp_pack_motion motion = {.bones = skeleton->bones};
    uint64_t at = 0;
    for (; at < in->cursor.size && motion.bones > 0; motion.frames++) {
        uint32_t codes = 0;
        for (uint32_t bone = 0; bone < motion.bones; bone++, codes >>= 4) {
            if (bone % 8 == 0) {
                codes = pp_pc_u32(in, at);
                at += 4;
            }
            bool root = skeleton->parents[bone] == PP_PACK_ROOT;
            at = read_pose(in, at, codes & 7, root, &poses[bone]);
        }
        if (!pp_pc_rule(in, motion.frames < MAX_POSES / motion.bones, at,
                        "a motion must have at most %d poses of bones", MAX_POSES))
            return false;
        pp_pack_add(out, "POSE", poses, sizeof *poses, motion.bones);
    }
    PP_PACK_ADD(out, "MOTN", motion);
    return pp_pc_rule(in, at == in->cursor.size, at, "the last frame must end where the file does");
}

// Returns where the block's last key ends.
static uint64_t read_face_clip(pp_pc_input *in, uint64_t at, pp_pack_writer *out) {
    uint32_t magic = pp_pc_u32(in, at);
    if (!pp_pc_rule(in, magic == 0x29843918 || magic == 0x29853918, at,
                    "a face clip's magic number must be 0x29843918 or 0x29853918, not 0x%X", magic))
        return at;
    pp_pack_face_clip clip = {.frames = pp_pc_u16(in, at + 12)};
    clip.first_track = pp_pack_count(out, "FTRK");
    clip.track_count = pp_pc_u16(in, at + 8);
    uint64_t end = at + 16 + 4 * clip.track_count;
    for (uint32_t i = 0; i < clip.track_count && in->ok; i++) {
        uint64_t keys = at + pp_pc_u32(in, at + 16 + 4 * i) + 2;
        pp_pack_run track = {pp_pack_count(out, "FKEY"), pp_pc_u16(in, keys - 2)};
        pp_pack_add(out, "FKEY", pp_pc_span(in, keys, track.count, 4, "a face's keys"), 4,
                    track.count);
        PP_PACK_ADD(out, "FTRK", track);
        if (keys + 4 * track.count > end)
            end = keys + 4 * track.count;
    }
    PP_PACK_ADD(out, "FCLP", clip);
    return end;
}

bool pp_pc_read_faces(pp_pc_input *in, pp_pack_writer *out) {
    for (uint64_t at = 0; at < in->cursor.size && in->ok;) {
        at = read_face_clip(in, at, out);
        while (at < in->cursor.size && in->cursor.bytes[at] == 0)
            at++;
    }
    return in->ok;
}

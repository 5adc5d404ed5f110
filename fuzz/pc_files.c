// Silent Hill 2's files. What a reader accepts must make a sound part of a pack.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/pack/validate.h"
#include "formats/pc/image.h"
#include "formats/pc/tables.h"
#include "fuzz.h"

static bool read_motion(pp_pc_input *in, pp_pack_writer *out) {
    pp_pc_skeleton skeleton = {.bones = 1 + in->cursor.size % 23,
                               .parents = {PP_PACK_ROOT, 0, 1, PP_PACK_ROOT, 2}};
    return pp_pc_read_motion(in, &skeleton, out);
}

static bool read_wav(pp_pc_input *in, pp_pack_writer *out) {
    pp_pc_wav wav = {0};
    (void)out;
    pp_pc_afs_table_size(
        &(pp_pc_input){in->cursor, "", .budget = 8, .ok = true, .error = in->error});
    bool ok = pp_pc_read_wav(in, &wav);
    fuzz_require(!ok || wav.loop_end <= wav.frames, "the loop is in the sound");
    free(wav.samples);
    return false;
}

static bool read_tables(pp_pc_input *in, pp_pack_writer *out) {
    static pp_profile profile;
    pp_bytes text;
    if (!profile.name[0]) {
        fuzz_require(pp_file_read("fogtown.profile", PP_PROFILE_MAX_BYTES, &text, in->error) &&
                         pp_profile_read(&profile, text.data, text.size, in->error),
                     in->error->message);
        free(text.data);
    }
    pp_pc_read_tables(in, &profile, out);
    return true; // the tables before a broken one are kept
}

#define READERS(each)                                                                              \
    each("map", pp_pc_read_map) each("mdl", pp_pc_read_model) each("tex", pp_pc_read_picture)      \
        each("cld", pp_pc_read_collision) each("cam", pp_pc_read_cameras)                          \
            each("kg", pp_pc_read_shadow) each("fcl", pp_pc_read_fog)                              \
                each("cls", pp_pc_read_faces) each("dds", pp_pc_read_scene)                        \
                    each("mes", pp_pc_read_text) each("japanese", pp_pc_read_japanese)             \
                        each("aix", pp_pc_read_aix) each("sddata", pp_pc_read_effects)             \
                            each("anm", read_motion) each("pc-wav", read_wav)                      \
                                each("tables", read_tables)

static void decode_images(const pp_pack_writer *out, const uint8_t *bytes) {
    const pp_pc_image *images = pp_pack_records(out, PP_PC_IMAGES);
    for (size_t i = 0; i < pp_pack_count(out, PP_PC_IMAGES) && i < 4; i++) {
        uint8_t *rgba = malloc(4 * (size_t)images[i].width * images[i].height);
        pp_pc_image_decode(&images[i], bytes + images[i].offset, rgba);
        free(rgba);
    }
}

static void run(const fuzz_target *target, const uint8_t *bytes, size_t size) {
#define READER(name, read) read,
    static pp_pc_reader *const readers[] = {READERS(READER)};
    pp_error error = {""};
    pp_pack_writer out = {0};
    pp_pc_input in = pp_pc_input_over(bytes, size, &error);
    if (!readers[target - fuzz_pc_files](&in, &out)) {
        pp_pack_drop(&out, 0);
        return;
    }
    pp_bytes made;
    pp_pack_file file;
    decode_images(&out, bytes);
    fuzz_require(pp_pack_finish(&out, &made, &error) &&
                     pp_pack_file_open(&file, made.data, made.size, &error) &&
                     pp_pack_validate(&file, &error),
                 error.message);
    free(made.data);
}

#define TARGET(name, read) {name, run, NULL, NULL},
const fuzz_target fuzz_pc_files[] = {READERS(TARGET){0}};

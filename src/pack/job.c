// One job. An asset's file is named by a hash of all that it is made from, so if a sound file of
// that name is there already, the work has been done.
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "formats/pack/space.h"
#include "formats/pc/tables.h"
#include "pack/adx_encoder.h"
#include "pack/job.h"

// Raise it whenever the same source would give other bytes.
enum { RECIPE = 1 };
enum { MOVIE_PIECE = 1 << 20 };

typedef struct work {
    const pp_packer *packer;
    pp_job *job;
    pp_bytes inputs[PP_JOB_SOURCES]; // empty for one that could not be read
    pp_pack_writer out;
    bool hurt;
} work;

static uint64_t mix(uint64_t key, const void *bytes, size_t size) {
    return XXH3_64bits_withSeed(bytes ? bytes : "", bytes ? size : 0, key);
}

static void complain(work *it, size_t index, const pp_error *error) {
    pp_packer_say(it->packer, &it->job->notes, it->job->sources[index].file, true, "%s",
                  error->message);
    it->hurt = true;
}

// A movie is hashed a piece at a time, and not kept.
static uint64_t load(work *it, size_t index, uint64_t key) {
    pp_job_source source = it->job->sources[index];
    bool in_pieces = it->job->kind == PP_PACK_MOVIE;
    pp_bytes *bytes = &it->inputs[index];
    for (uint64_t end = source.offset + source.size;; source.offset += source.size) {
        pp_error error;
        source.size =
            in_pieces && end - source.offset > MOVIE_PIECE ? MOVIE_PIECE : end - source.offset;
        free(bytes->data);
        if (!pp_packer_load(it->packer, source, bytes, &error)) {
            complain(it, index, &error);
            free(bytes->data);
            *bytes = (pp_bytes){0};
            return key + 1;
        }
        key = mix(key, bytes->data, bytes->size);
        if (source.offset + source.size == end)
            return key;
    }
}

static uint64_t find_key(work *it) {
    const pp_job *job = it->job;
    uint64_t key = mix(RECIPE, job->name, strlen(job->name));
    if (job->kind == PP_PACK_TEXTURES) {
        const pp_job_order *orders = pp_pack_records(&job->notes, "ORDR");
        for (size_t i = 0; i < pp_pack_count(&job->notes, "ORDR"); i++)
            key = mix(key, orders[i].wanted.hash, sizeof orders[i].wanted.hash);
        return mix(key, &it->packer->options.texture_cap, sizeof it->packer->options.texture_cap);
    }
    for (size_t i = 0; i < job->source_count; i++)
        key = load(it, i, key);
    key = mix(key, pp_pack_records(&job->notes, "SKEL"),
              pp_pack_count(&job->notes, "SKEL") * sizeof(pp_pc_skeleton));
    return job->kind == PP_PACK_TABLES ? key ^ it->packer->profile_hash : key;
}

static bool convert_sound(pp_pc_input *in, pp_pack_writer *out) {
    if (in->cursor.size < 4 || memcmp(in->cursor.bytes, "RIFF", 4) != 0)
        return pp_pc_read_adx(in, out);
    pp_pc_wav wav;
    pp_bytes adx = {0};
    bool ok =
        pp_pc_read_wav(in, &wav) && pp_adx_encode(wav.samples, wav.frames, wav.channels, wav.rate,
                                                  wav.loop_start, wav.loop_end, &adx, in->error);
    free(wav.samples);
    pp_pc_input encoded = pp_pc_input_over(adx.data, adx.size, in->error);
    ok = ok && pp_pc_read_adx(&encoded, out);
    free(adx.data);
    return ok;
}

// The retail folder has these, and they are no damage. NULL for any other file.
static const char *oddity(const pp_job *job, const pp_job_source *source, const pp_bytes *bytes) {
    if (bytes->size == 0 &&
        (job->kind == PP_PACK_MODEL || job->kind == PP_PACK_MOTION || job->kind == PP_PACK_SHADOW))
        return "it is empty";
    if (job->kind == PP_PACK_PICTURE && pp_pc_is_ps2_picture(bytes->data, bytes->size))
        return "it is a picture for the PlayStation 2";
    bool stub = job->kind == PP_PACK_MODEL
                    ? bytes->size == 384
                    : source->read == pp_pc_read_map && (bytes->size == 64 || bytes->size == 128);
    return stub ? "it is a stub" : NULL;
}

static void convert_source(work *it, size_t index) {
    const pp_job_source *source = &it->job->sources[index];
    const pp_bytes *bytes = &it->inputs[index];
    size_t sections = it->out.list_count;
    pp_error error;
    pp_pc_input in = pp_pc_input_over(bytes->data, bytes->size, &error);
    in.origin = source->offset;
    pp_pack_kind kind = it->job->kind;
    bool ok = bytes->size == 0         ? pp_fail(&error, "it is empty")
              : source->read           ? source->read(&in, &it->out)
              : kind == PP_PACK_SOUND  ? convert_sound(&in, &it->out)
              : kind == PP_PACK_MOTION ? pp_packer_convert_motion(it->job, &in, &it->out)
              : kind == PP_PACK_MOVIE
                  ? pp_packer_convert_movie(it->packer, source->file, &it->out, &error)
                  : pp_pc_read_tables(&in, &it->packer->profile, &it->out);
    if (ok)
        return;
    if (kind != PP_PACK_TABLES)
        pp_pack_drop(&it->out, sections);
    const char *odd = oddity(it->job, source, bytes);
    if (odd)
        pp_packer_say(it->packer, &it->job->notes, source->file, false, "%s, and is left out", odd);
    else
        complain(it, index, &error);
}

pp_job_image pp_job_hash_image(const pp_pc_image *image, const uint8_t *pixels, bool is_picture) {
    const uint32_t traits[] = {image->format, image->width, image->height, is_picture};
    XXH128_hash_t hash = XXH3_128bits_withSeed(pixels, image->size, mix(0, traits, sizeof traits));
    pp_job_image hashed = {.image = *image};
    memcpy(hashed.hash, &hash, sizeof hash);
    return hashed;
}

static void hash_images(work *it) {
    size_t count = pp_pack_count(&it->out, PP_PC_IMAGES);
    pp_job_image *hashed = pp_pack_grow(&it->out, "IMGS", sizeof *hashed, count);
    const pp_pc_image *images = pp_pack_records(&it->out, PP_PC_IMAGES);
    for (size_t i = 0; hashed && i < count; i++)
        hashed[i] = pp_job_hash_image(&images[i], it->inputs[0].data + images[i].offset,
                                      it->job->kind == PP_PACK_PICTURE);
    pp_pack_remove(&it->out, PP_PC_IMAGES);
}

static void note_id(pp_job *job, uint32_t id) {
    const uint32_t *known = pp_pack_records(&job->notes, "USES");
    size_t i = pp_pack_count(&job->notes, "USES");
    while (i > 0 && known[i - 1] != id)
        i--;
    if (i == 0 && (id || job->kind == PP_PACK_PICTURE))
        PP_PACK_ADD(&job->notes, "USES", id);
}

static void note_box(pp_job *job, const pp_pack_file *file) {
    pp_pack_box box = pp_pack_no_box;
    pp_pack_section places = pp_pack_find(file, "PLAC"), surfaces = pp_pack_find(file, "SURF");
    pp_pack_place place = PP_PACK_RECORD(pp_pack_place, places, 0);
    for (int i = 0; places.count && i < 3; i++) {
        box.low[i] = place.origin[i] + place.box.low[i];
        box.high[i] = place.origin[i] + place.box.high[i];
    }
    for (size_t i = 0; i < surfaces.count; i++) {
        pp_pack_surface surface = PP_PACK_RECORD(pp_pack_surface, surfaces, i);
        for (int corner = 0; corner < surface.corner_count && corner < 4; corner++)
            pp_pack_widen(&box, surface.corners[corner]);
    }
    if (places.count + surfaces.count > 0)
        PP_PACK_ADD(&job->notes, "BOX ", box);
}

// Reads what is needed later out of the finished file, so that a recalled one serves as well.
static void take_notes(pp_job *job, const pp_pack_file *file) {
    pp_pack_section images = pp_pack_find(file, "IMGS"), textures = pp_pack_find(file, "TEXR");
    pp_pack_section draws = pp_pack_find(file, "DRAW"), parts = pp_pack_find(file, "PART"),
                    bones = pp_pack_find(file, "BONE");
    for (size_t i = 0; i < images.count; i++) {
        pp_job_image image = PP_PACK_RECORD(pp_job_image, images, i);
        PP_PACK_ADD(&job->notes, "IMGS", image);
        if (job->kind == PP_PACK_PICTURE)
            note_id(job, image.image.id);
    }
    for (size_t i = 0; i < draws.count; i++)
        note_id(job, PP_PACK_RECORD(pp_pack_draw, draws, i).texture_id);
    for (size_t i = 0; i < parts.count; i++)
        note_id(job, PP_PACK_RECORD(pp_pack_part, parts, i).texture_id);
    for (size_t i = 0; i < textures.count; i++) {
        pp_pack_texture texture = PP_PACK_RECORD(pp_pack_texture, textures, i);
        texture.offset += pp_pack_find_entry(file, "TEXL").offset;
        PP_PACK_ADD(&job->notes, "TEXR", texture);
    }
    pp_pc_skeleton *skeleton = pp_pack_grow(&job->notes, "SKEL", sizeof *skeleton, bones.count > 0);
    for (; skeleton && skeleton->bones < bones.count && skeleton->bones < PP_PACK_ROOT;
         skeleton->bones++)
        skeleton->parents[skeleton->bones] =
            (uint8_t)PP_PACK_RECORD(pp_pack_bone, bones, skeleton->bones).parent;
    note_box(job, file);
    job->asset.size = file->header.size;
    job->asset.checksum = file->header.checksum;
    job->stored = true;
}

// An asset with something to say is made afresh, so that it says it again.
static bool recall(work *it, const char *path) {
    pp_bytes bytes = {0};
    pp_pack_file file;
    pp_error unused;
    it->job->recalled = !it->hurt &&
                        it->packer->host.recall(it->packer->host.context, path, &bytes) &&
                        pp_pack_file_open(&file, bytes.data, bytes.size, &unused) &&
                        pp_pack_find(&file, "SAID").count == 0;
    if (it->job->recalled)
        take_notes(it->job, &file);
    free(bytes.data);
    return it->job->recalled;
}

static bool make(work *it, const char *path, pp_error *error) {
    pp_job *job = it->job;
    if (job->kind == PP_PACK_TEXTURES &&
        !pp_packer_encode_textures(it->packer, job, &it->out, error))
        return false;
    for (size_t i = 0; job->kind != PP_PACK_TEXTURES && i < job->source_count; i++) {
        if (it->inputs[i].data)
            convert_source(it, i);
    }
    hash_images(it);
    for (size_t i = 0; i < job->source_count; i++) {
        free(it->inputs[i].data);
        it->inputs[i].data = NULL;
    }
    bool spoke = pp_pack_count(&job->notes, "MESG") > 0;
    if (spoke && it->out.list_count == 0)
        return true;
    pp_pack_grow(&it->out, "SAID", 1, spoke);
    pp_bytes bytes;
    pp_pack_file file;
    bool ok = (pp_pack_finish(&it->out, &bytes, error) || pp_fail_in(error, "%s", job->name)) &&
              pp_pack_file_open_head(&file, bytes.data, bytes.size, error) &&
              it->packer->host.store(it->packer->host.context, path, &bytes, error);
    if (ok)
        take_notes(job, &file);
    free(bytes.data);
    return ok;
}

bool pp_packer_run(pp_packer *packer, size_t job, pp_error *error) {
    work it = {.packer = packer, .job = &pp_packer_jobs(packer)[job]};
    uint64_t key = find_key(&it);
    it.job->asset =
        (pp_pack_asset){.kind = it.job->kind, .key = {(uint32_t)key, (uint32_t)(key >> 32)}};
    pp_pack_path path = pp_pack_key_path(key);
    bool ok = recall(&it, path.text) || make(&it, path.text, error);
    for (size_t i = 0; i < PP_JOB_SOURCES; i++)
        free(it.inputs[i].data);
    pp_pack_drop(&it.out, 0);
    return ok && (!it.job->notes.full || pp_fail(error, "out of memory"));
}

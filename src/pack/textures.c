// Where each texture is stored. One that several files have is encoded once, for the first of them
// by name, and those of one file go together into an asset called NAME#textures.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "pack/job.h"
#include "pack/texture.h"

// A picture may fill the screen, which is 400 pixels wide.
enum { PICTURE_CAP = 512 };

typedef struct holding {
    pp_job_image image;
    size_t job;
    uint32_t number; // in the index, once something uses it
} holding;

typedef struct library {
    holding *holdings; // in order of hash, and then of job and place
    size_t count;
} library;

static int by_hash(const void *one, const void *other) {
    const holding *a = one, *b = other;
    int order = memcmp(a->image.hash, b->image.hash, sizeof a->image.hash);
    order = order ? order : (a->job > b->job) - (a->job < b->job);
    return order ? order
                 : (a->image.image.offset > b->image.image.offset) -
                       (a->image.image.offset < b->image.image.offset);
}

static holding *first_holding(const library *all, const pp_job_image *image) {
    size_t low = 0;
    if (!all->holdings)
        return NULL;
    for (size_t high = all->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (memcmp(all->holdings[middle].image.hash, image->hash, sizeof image->hash) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return &all->holdings[low];
}

static const pp_job_image *image_of(const pp_job *job, uint32_t id) {
    const pp_job_image *images = pp_pack_records(&job->notes, "IMGS");
    for (size_t i = 0, count = pp_pack_count(&job->notes, "IMGS"); i < count; i++) {
        if (images[i].image.id == id)
            return &images[i];
    }
    return NULL;
}

// Its own, or else the first in its folder. An area's shared map comes first there, since its name
// starts those of the rooms.
static const pp_job_image *find_image(const pp_packer *packer, const pp_job *job, uint32_t id) {
    const pp_job *jobs = pp_packer_jobs(packer), *other = job;
    const pp_job_image *image = image_of(job, id);
    size_t folder = pp_folder_length(job->name);
    while (!image && other > jobs && strncmp(other[-1].name, job->name, folder) == 0)
        other--;
    for (; !image && other < jobs + packer->planned && strncmp(other->name, job->name, folder) == 0;
         other++)
        image = other->kind == job->kind && pp_folder_length(other->name) == folder
                    ? image_of(other, id)
                    : NULL;
    return image;
}

static void bind(pp_packer *packer, const library *all, pp_job *job) {
    for (size_t i = 0; i < pp_pack_count(&job->notes, "USES"); i++) {
        pp_pack_binding binding = {((const uint32_t *)pp_pack_records(&job->notes, "USES"))[i],
                                   PP_PACK_NONE};
        const pp_job_image *image = find_image(packer, job, binding.id);
        holding *home = image ? first_holding(all, image) : NULL;
        if (home && home->number == PP_PACK_NONE) {
            home->number = packer->texture_count++;
            pp_job_order order = {home->image, home->number};
            PP_PACK_ADD(&pp_packer_jobs(packer)[home->job].notes, "ORDR", order);
        }
        if (home)
            binding.texture = home->number;
        else
            pp_packer_say(packer, &job->notes, job->sources->file, false,
                          "no file has its texture 0x%X", (unsigned)binding.id);
        PP_PACK_ADD(&job->notes, "BIND", binding);
    }
}

static int by_offset(const void *one, const void *other) {
    uint32_t a = ((const pp_job_order *)one)->wanted.image.offset,
             b = ((const pp_job_order *)other)->wanted.image.offset;
    return (a > b) - (a < b);
}

static void add_texture_job(pp_packer *packer, size_t owner_number) {
    size_t count = pp_pack_count(&pp_packer_jobs(packer)[owner_number].notes, "ORDR");
    pp_job *job = pp_pack_grow(&packer->lists, "JOBS", sizeof *job, count > 0);
    if (!job)
        return;
    const pp_job *owner = &pp_packer_jobs(packer)[owner_number];
    pp_job_order *orders = pp_pack_records(&owner->notes, "ORDR");
    qsort(orders, count, sizeof *orders, by_offset);
    *job = (pp_job){.kind = PP_PACK_TEXTURES,
                    .sources = {owner->sources[0]},
                    .source_count = 1,
                    .mipmaps = owner->kind != PP_PACK_PICTURE,
                    .cost = packer->texture_cost * (double)count / packer->texture_count};
    snprintf(job->name, sizeof job->name, "%.*s#textures", PP_MAX_ASSET_NAME - 10, owner->name);
    pp_pack_add(&job->notes, "ORDR", orders, sizeof *orders, count);
}

bool pp_packer_plan_textures(pp_packer *packer, pp_error *error) {
    pp_pack_writer list = {0};
    for (size_t job = 0; job < packer->planned; job++) {
        const pp_pack_writer *notes = &pp_packer_jobs(packer)[job].notes;
        for (size_t i = 0; i < pp_pack_count(notes, "IMGS"); i++) {
            holding one = {((const pp_job_image *)pp_pack_records(notes, "IMGS"))[i], job,
                           PP_PACK_NONE};
            PP_PACK_ADD(&list, "HOLD", one);
        }
    }
    library all = {pp_pack_records(&list, "HOLD"), pp_pack_count(&list, "HOLD")};
    bool ok = !list.full;
    if (all.holdings)
        qsort(all.holdings, all.count, sizeof *all.holdings, by_hash);
    for (size_t job = 0; ok && job < packer->planned; job++)
        bind(packer, &all, &pp_packer_jobs(packer)[job]);
    pp_pack_drop(&list, 0);
    for (size_t job = 0; job < packer->planned; job++)
        add_texture_job(packer, job);
    for (size_t job = 0; job < pp_packer_job_count(packer); job++)
        ok &= !pp_packer_jobs(packer)[job].notes.full;
    return (ok && !packer->lists.full) || pp_fail(error, "out of memory");
}

static bool encode(const pp_packer *packer, const pp_job *job, const pp_job_image *wanted,
                   pp_texture *texture, pp_error *error) {
    const pp_pc_image *image = &wanted->image;
    pp_bytes pixels;
    uint8_t *rgba = NULL;
    bool ok = pp_packer_load(packer,
                             (pp_job_source){job->sources->file, image->offset, image->size, NULL},
                             &pixels, error) &&
              (memcmp(pp_job_hash_image(image, pixels.data, !job->mipmaps).hash, wanted->hash,
                      sizeof wanted->hash) == 0 ||
               pp_fail(error, "it changed while it was being packed")) &&
              ((rgba = malloc(4 * (size_t)image->width * image->height)) ||
               pp_fail(error, "out of memory"));
    if (ok)
        pp_pc_image_decode(image, pixels.data, rgba);
    free(pixels.data);
    int cap = pp_max(packer->options.texture_cap, job->mipmaps ? 0 : PICTURE_CAP);
    ok = ok && pp_texture_encode(rgba, (int)image->width, (int)image->height, cap, job->mipmaps,
                                 texture, error);
    free(rgba);
    return ok || pp_fail_in(error, "%s", packer->sources[job->sources->file].path);
}

bool pp_packer_encode_textures(const pp_packer *packer, pp_job *job, pp_pack_writer *out,
                               pp_error *error) {
    const pp_job_order *orders = pp_pack_records(&job->notes, "ORDR");
    for (size_t i = 0; i < pp_pack_count(&job->notes, "ORDR"); i++) {
        const pp_pc_image *image = &orders[i].wanted.image;
        pp_texture texture;
        if (!encode(packer, job, &orders[i].wanted, &texture, error))
            return false;
        uint32_t used = pp_pack_count(out, "TEXL"), padding = -used % PP_PACK_ALIGNMENT;
        pp_pack_texture record = {0,
                                  used + padding,
                                  (uint32_t)texture.size,
                                  pp_pack_checksum(texture.texels, texture.size),
                                  (uint16_t)texture.width,
                                  (uint16_t)texture.height,
                                  (uint16_t)image->width,
                                  (uint16_t)image->height,
                                  (uint16_t)texture.levels,
                                  texture.alpha};
        PP_PACK_ADD(out, "TEXR", record);
        pp_pack_grow(out, "TEXL", 1, padding);
        pp_pack_add(out, "TEXL", texture.texels, 1, texture.size);
        free(texture.texels);
    }
    return true;
}

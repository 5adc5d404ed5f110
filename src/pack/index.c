// The index, which is made last, from the notes of the jobs.
#include <stdlib.h>
#include <string.h>

#include "formats/words.h"
#include "pack/job.h"

static void copy_messages(const pp_pack_writer *from, pp_pack_writer *to) {
    const pp_pack_message *messages = pp_pack_records(from, "MESG");
    for (size_t i = 0; !from->full && i < pp_pack_count(from, "MESG"); i++) {
        pp_pack_message message = messages[i];
        message.text =
            pp_pack_add_string(to, (const char *)pp_pack_records(from, "STRS") + message.text);
        PP_PACK_ADD(to, "MESG", message);
    }
}

// A room is bg/AREA/AREA12 or the like. Outdoors, the maps that the profile does not list are
// strays.
static void add_rooms(const pp_packer *packer, const pp_job *job, uint32_t asset,
                      pp_pack_writer *out) {
    const pp_pack_box *box = pp_pack_records(&job->notes, "BOX ");
    const char *stem = job->name + pp_folder_length(job->name);
    for (size_t i = 0; box && i < packer->profile.world_count; i++) {
        const pp_profile_world *world = &packer->profile.worlds[i];
        size_t length = strlen(world->area);
        uint64_t number;
        if (strncmp(stem, world->area, length) == 0 && stem[length] &&
            pp_word_number((pp_word){stem + length, strlen(stem + length)}, 10, PP_PROFILE_MAX_MAP,
                           &number) &&
            (!world->lists_maps || world->maps[number])) {
            pp_pack_room room = {world->number, (uint32_t)number, asset, *box};
            PP_PACK_ADD(out, "ROOM", room);
        }
    }
}

static void add_asset(const pp_packer *packer, const pp_job *job, pp_pack_writer *out) {
    uint32_t number = pp_pack_count(out, "ASET");
    pp_pack_asset asset = job->asset;
    asset.name = pp_pack_add_string(out, job->name);
    asset.first_binding = pp_pack_count(out, "BIND");
    asset.binding_count = pp_pack_count(&job->notes, "BIND");
    PP_PACK_ADD(out, "ASET", asset);
    pp_pack_add(out, "BIND", pp_pack_records(&job->notes, "BIND"), sizeof(pp_pack_binding),
                asset.binding_count);
    if (job->kind == PP_PACK_ROOM)
        add_rooms(packer, job, number, out);
    const pp_job_order *orders = pp_pack_records(&job->notes, "ORDR");
    const pp_pack_texture *held = pp_pack_records(&job->notes, "TEXR");
    pp_pack_texture *all = pp_pack_records(out, "TEXR");
    for (size_t i = 0;
         all && i < pp_pack_count(&job->notes, "TEXR") && i < pp_pack_count(&job->notes, "ORDR");
         i++) {
        all[orders[i].number] = held[i];
        all[orders[i].number].asset = number;
    }
}

static void add_profile(const pp_packer *packer, pp_pack_writer *out) {
    const pp_profile *profile = &packer->profile;
    pp_pack_info info = {.start_stage = profile->start_stage,
                         .start_x = profile->start_x,
                         .start_z = profile->start_z,
                         .texture_cap = (uint32_t)packer->options.texture_cap};
    info.name = pp_pack_add_string(out, profile->name);
    info.story = pp_pack_add_string(out, profile->story);
    memcpy(info.executable_sha256, profile->sha256, sizeof info.executable_sha256);
    PP_PACK_ADD(out, "INFO", info);
    for (const pp_profile_world *it = profile->worlds; it < profile->worlds + profile->world_count;
         it++) {
        pp_pack_world world = {it->number, pp_pack_add_string(out, it->area), it->outdoors};
        PP_PACK_ADD(out, "WRLD", world);
    }
    for (const pp_profile_row *it = profile->uses.rows;
         it < profile->uses.rows + profile->uses.count; it++) {
        pp_pack_use use = {.role = pp_pack_add_string(out, it->name), .number = it->number};
        use.text = pp_pack_add_string(out, it->text);
        PP_PACK_ADD(out, "USES", use);
    }
}

static int by_name(const void *one, const void *other) {
    return strcmp((*(const pp_job *const *)one)->name, (*(const pp_job *const *)other)->name);
}

bool pp_packer_finish(pp_packer *packer, pp_bytes *index, pp_error *error) {
    size_t count = pp_packer_job_count(packer);
    const pp_job **jobs = (const pp_job **)calloc(count, sizeof(pp_job *));
    if (!jobs)
        return pp_fail(error, "out of memory");
    for (size_t i = 0; i < count; i++)
        jobs[i] = &pp_packer_jobs(packer)[i];
    qsort((void *)jobs, count, sizeof(pp_job *), by_name);
    pp_pack_writer out = {0};
    add_profile(packer, &out);
    pp_pack_grow(&out, "TEXR", sizeof(pp_pack_texture), packer->texture_count);
    copy_messages(&packer->lists, &out);
    for (size_t i = 0; i < count; i++) {
        if (jobs[i]->stored)
            add_asset(packer, jobs[i], &out);
        copy_messages(&jobs[i]->notes, &out);
    }
    free((void *)jobs);
    return pp_pack_finish(&out, index, error);
}

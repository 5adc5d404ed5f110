// The rounds, and what all parts of the packer use.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "formats/words.h"
#include "pack/job.h"

void pp_packer_say(const pp_packer *packer, pp_pack_writer *to, size_t file, bool damaged,
                   const char *format, ...) {
    char text[1024 + PP_MAX_ASSET_NAME];
    size_t used = (size_t)snprintf(text, sizeof text, "%.*s: ", PP_MAX_ASSET_NAME + 8,
                                   packer->sources[file].path);
    for (size_t i = 0; i < used; i++) // so that a pack does not depend on its source's letter case
        text[i] = pp_lower(text[i]);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, sizeof text - used, format, arguments);
    va_end(arguments);
    for (char *letter = text; *letter; letter++)
        *letter = (unsigned char)*letter < ' ' ? '?' : *letter;
    pp_pack_message message = {damaged, pp_pack_add_string(to, text)};
    PP_PACK_ADD(to, "MESG", message);
}

bool pp_packer_load(const pp_packer *packer, pp_job_source source, pp_bytes *bytes,
                    pp_error *error) {
    *bytes = (pp_bytes){0};
    if (source.size > PP_PACK_MAX_FILE_SIZE)
        return pp_fail(error, "it is over the limit of 1 GiB");
    *bytes = (pp_bytes){malloc((size_t)source.size + 1), (size_t)source.size};
    if (!bytes->data)
        return pp_fail(error, "out of memory");
    bytes->data[bytes->size] = 0;
    return packer->host.read(packer->host.context, source.file, source.offset, bytes->data,
                             bytes->size, error);
}

size_t pp_folder_length(const char *name) {
    const char *slash = strrchr(name, '/');
    return slash ? (size_t)(slash - name) + 1 : 0;
}

bool pp_name_ends(const char *name, const char *lower_case) {
    size_t length = strlen(name), ending = strlen(lower_case);
    return length >= ending && pp_word_is((pp_word){name + length - ending, ending}, lower_case);
}

pp_packer *pp_packer_open(const pp_pack_source *sources, size_t count,
                          const pp_pack_options *options, const pp_pack_host *host,
                          pp_error *error) {
    pp_packer *packer = calloc(1, sizeof *packer);
    if (!packer) {
        pp_error_set(error, "out of memory");
        return NULL;
    }
    packer->sources = sources;
    packer->source_count = count;
    packer->options = *options;
    packer->host = *host;
    size_t executable;
    if (pp_packer_find_executable(packer, &executable, error) &&
        pp_packer_plan(packer, executable, error))
        return packer;
    pp_packer_close(packer);
    return NULL;
}

static int by_cost(const void *one, const void *other) {
    const pp_pack_task *a = one, *b = other;
    return a->share != b->share ? (a->share < b->share) - (a->share > b->share)
                                : (a->job > b->job) - (a->job < b->job);
}

// A motion needs its model's skeleton, and a texture's home depends on who else has it. So those
// two kinds wait for the second round.
bool pp_packer_next_round(pp_packer *packer, pp_pack_round *round, pp_error *error) {
    int number = ++packer->rounds;
    if (number == 2 && !pp_packer_plan_textures(packer, error))
        return false;
    pp_pack_drop(&packer->round, 0);
    for (size_t i = 0; i < pp_packer_job_count(packer); i++) {
        pp_job *job = &pp_packer_jobs(packer)[i];
        if (number != (job->kind == PP_PACK_MOTION || job->kind == PP_PACK_TEXTURES ? 2 : 1))
            continue;
        if (job->kind == PP_PACK_MOTION)
            pp_packer_list_skeletons(packer, job);
        pp_pack_task task = {i, job->cost / packer->total_cost, job->kind == PP_PACK_MOVIE};
        PP_PACK_ADD(&packer->round, "TASK", task);
    }
    pp_pack_task *tasks = pp_pack_records(&packer->round, "TASK");
    *round = (pp_pack_round){tasks, pp_pack_count(&packer->round, "TASK")};
    if (tasks)
        qsort(tasks, round->count, sizeof *tasks, by_cost);
    return !packer->round.full || pp_fail(error, "out of memory");
}

bool pp_packer_was_recalled(const pp_packer *packer, size_t job) {
    return pp_packer_jobs(packer)[job].recalled;
}

const char *pp_packer_game_name(const pp_packer *packer) {
    return packer->profile.name;
}

const char *pp_packer_story_name(const pp_packer *packer) {
    return packer->profile.story;
}

// The news is the job's notes as a file, with an ASET if it was stored.
bool pp_packer_tell(pp_packer *packer, size_t job, pp_bytes *news, pp_error *error) {
    pp_job *it = &pp_packer_jobs(packer)[job];
    pp_pack_add(&it->notes, "ASET", &it->asset, sizeof it->asset, it->stored);
    return pp_pack_finish(&it->notes, news, error) && pp_packer_learn(packer, job, news, error);
}

bool pp_packer_learn(pp_packer *packer, size_t job, const pp_bytes *news, pp_error *error) {
    pp_job *it = &pp_packer_jobs(packer)[job];
    pp_pack_file file;
    if (!pp_pack_file_open(&file, news->data, news->size, error))
        return false;
    pp_pack_drop(&it->notes, 0);
    for (uint32_t i = 0; i < file.header.section_count; i++) {
        pp_pack_entry entry;
        memcpy(&entry, news->data + sizeof file.header + i * sizeof entry, sizeof entry);
        pp_pack_add(&it->notes, entry.tag, news->data + entry.offset, entry.stride, entry.count);
    }
    pp_pack_remove(&it->notes, "ASET");
    it->stored = pp_pack_find(&file, "ASET").count > 0;
    it->asset = PP_PACK_RECORD(pp_pack_asset, pp_pack_find(&file, "ASET"), 0);
    return !it->notes.full || pp_fail(error, "out of memory");
}

void pp_packer_close(pp_packer *packer) {
    if (!packer)
        return;
    for (size_t i = 0; i < pp_packer_job_count(packer); i++)
        pp_pack_drop(&pp_packer_jobs(packer)[i].notes, 0);
    pp_pack_drop(&packer->lists, 0);
    pp_pack_drop(&packer->round, 0);
    free(packer);
}

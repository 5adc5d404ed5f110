// Which of a folder's files make which asset. An asset is named for its source's path within data/,
// in lower case; a room's four files share a name with no extension.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/words.h"
#include "pack/job.h"

// Reading and writing a byte costs 1, and a job as much as this many.
enum { JOB_COST = 300000, TEXTURE_COST = 25 };

static const struct rule {
    const char *ending;
    pp_pack_kind kind;
    pp_pc_reader *read;
    const char *renamed; // what the ending becomes in the asset's name, or NULL
    double cost;
} rules[] = {
    // A room's map comes first, as the source of its textures.
    {".map", PP_PACK_ROOM, pp_pc_read_map, "", 3},
    {".cld", PP_PACK_ROOM, pp_pc_read_collision, "", 3},
    {".cam", PP_PACK_ROOM, pp_pc_read_cameras, "", 3},
    {".kg2", PP_PACK_ROOM, pp_pc_read_shadow, "", 3},
    {".mdl", PP_PACK_MODEL, pp_pc_read_model, NULL, 3},
    {".anm", PP_PACK_MOTION, NULL, NULL, 4},
    {".kg1", PP_PACK_SHADOW, pp_pc_read_shadow, NULL, 3},
    {".cls", PP_PACK_FACES, pp_pc_read_faces, NULL, 1},
    {".fcl", PP_PACK_FOG, pp_pc_read_fog, NULL, 1},
    {".dds", PP_PACK_SCENE, pp_pc_read_scene, NULL, 3},
    {"_j.mes", PP_PACK_TEXT, pp_pc_read_japanese, NULL, 3},
    {".mes", PP_PACK_TEXT, pp_pc_read_text, NULL, 3},
    {".tex", PP_PACK_PICTURE, pp_pc_read_picture, NULL, 1},
    {".tbn2", PP_PACK_PICTURE, pp_pc_read_picture, NULL, 1},
    {".adx", PP_PACK_SOUND, NULL, NULL, 1},
    {".wav", PP_PACK_SOUND, NULL, ".adx", 10},
    {".afs", PP_PACK_SOUND, NULL, NULL, 1},
    {".aix", PP_PACK_SOUND, pp_pc_read_aix, NULL, 2},
    {"sddata.bin", PP_PACK_EFFECTS, pp_pc_read_effects, NULL, 1},
    {".bik", PP_PACK_MOVIE, NULL, NULL, 50},
};

typedef struct entry {
    char name[PP_MAX_ASSET_NAME];
    const struct rule *rule;
    size_t file;
    const char *path;
    bool overrides;
} entry;

static bool is_a_trailer(const pp_packer *packer, const char *name) {
    const char *stem = name + pp_folder_length(name);
    for (size_t i = 0; i < packer->profile.trailers.count; i++) {
        if (pp_word_is((pp_word){stem, strcspn(stem, ".")}, packer->profile.trailers.rows[i].name))
            return true;
    }
    return false;
}

// False for a file that is no part of the pack.
static bool describe(pp_packer *packer, size_t file, entry *made) {
    const char *path = packer->sources[file].path;
    pp_word top = {path, strcspn(path, "/")};
    *made =
        (entry){.rule = rules, .file = file, .path = path, .overrides = pp_word_is(top, "sh2e")};
    while (made->rule < rules + PP_COUNT(rules) && !pp_name_ends(path, made->rule->ending))
        made->rule++;
    if (made->rule == rules + PP_COUNT(rules) || !path[top.length] ||
        !(made->overrides || pp_word_is(top, "data")) ||
        path[pp_folder_length(path)] == '.') // macOS leaves a ._NAME beside each file on a card
        return false;
    const char *rest = path + top.length + 1;
    size_t length = strlen(rest);
    if (length + 16 > sizeof made->name) {
        pp_packer_say(packer, &packer->lists, file, true, "its path is longer than %d bytes",
                      PP_MAX_ASSET_NAME - 16);
        return false;
    }
    for (size_t i = 0; i < length; i++)
        made->name[i] = pp_lower(rest[i]);
    if (made->rule->renamed)
        snprintf(made->name + length - strlen(made->rule->ending), 8, "%s", made->rule->renamed);
    return made->rule->kind != PP_PACK_MOVIE ||
           (packer->host.transcode &&
            (packer->options.trailers || !is_a_trailer(packer, made->name)));
}

// Entries of one role are for the same part of an asset.
static ptrdiff_t role(const entry *it) {
    return it->rule->kind == PP_PACK_ROOM ? it->rule - rules : (ptrdiff_t)PP_COUNT(rules);
}

static int by_name_and_rank(const void *one, const void *other) {
    const entry *a = one, *b = other;
    int order = strcmp(a->name, b->name);
    order = order ? order : (int)(role(a) - role(b));
    order = order ? order : b->overrides - a->overrides;
    order = order ? order : (int)(b->rule - a->rule); // a WAV before an ADX
    return order ? order : strcmp(a->path, b->path);
}

static pp_job *add_job(pp_packer *packer, const char *name, pp_pack_kind kind) {
    pp_job *job = pp_pack_grow(&packer->lists, "JOBS", sizeof *job, 1);
    if (job) {
        snprintf(job->name, sizeof job->name, "%s", name);
        job->kind = kind;
        job->cost = JOB_COST;
    }
    return job;
}

static void add_source(pp_job *job, pp_job_source source, double cost) {
    if (!job)
        return;
    job->sources[job->source_count++] = source;
    job->cost += cost * (double)source.size;
}

// An archive's entries are assets named NAME.afs/00013 and so on. Its own names are never used.
static void add_archive(pp_packer *packer, const entry *archive) {
    pp_job_source head = {archive->file, 0, 8, NULL};
    uint64_t size = packer->sources[archive->file].size;
    pp_bytes table = {0};
    pp_error error;
    pp_pc_input in = {.ok = true};
    for (int pass = 0; pass < 2 && in.ok; pass++) {
        free(table.data);
        head.size = head.size < size ? head.size : size;
        bool loaded = pp_packer_load(packer, head, &table, &error);
        in = pp_pc_input_over(table.data, loaded ? table.size : 0, &error);
        in.ok = loaded;
        head.size = pp_pc_afs_table_size(&in);
    }
    for (uint64_t at = 8; at < head.size && in.ok; at += 8) {
        pp_job_source source = {archive->file, pp_pc_u32(&in, at), pp_pc_u32(&in, at + 4), NULL};
        char name[PP_MAX_ASSET_NAME];
        snprintf(name, sizeof name, "%.*s/%05u", PP_MAX_ASSET_NAME - 16, archive->name,
                 (unsigned)(at / 8 - 1));
        if (source.offset + source.size > size)
            pp_packer_say(packer, &packer->lists, archive->file, true,
                          "offset 0x%X: an entry must lie within the archive", (unsigned)at);
        else if (source.size > 0)
            add_source(add_job(packer, name, PP_PACK_SOUND), source, archive->overrides ? 10 : 1);
    }
    if (!in.ok)
        pp_packer_say(packer, &packer->lists, archive->file, true, "%s", error.message);
    free(table.data);
}

static void add_entries(pp_packer *packer, const entry *entries, size_t count) {
    pp_job *job = NULL;
    for (const entry *it = entries; it < entries + count; it++) {
        bool continues = it > entries && strcmp(it->name, it[-1].name) == 0;
        if (continues && (role(it) == role(it - 1) || it->rule->kind != PP_PACK_ROOM)) {
            if (it->overrides == it[-1].overrides)
                pp_packer_say(packer, &packer->lists, it->file, false,
                              "another file of that name is used");
        } else if (strcmp(it->rule->ending, ".afs") == 0) {
            add_archive(packer, it);
            job = NULL;
        } else {
            job = continues && job ? job : add_job(packer, it->name, it->rule->kind);
            add_source(job,
                       (pp_job_source){it->file, 0, packer->sources[it->file].size, it->rule->read},
                       it->rule->cost);
            if (it->rule == rules || it->rule->kind == PP_PACK_MODEL ||
                it->rule->kind == PP_PACK_PICTURE)
                packer->texture_cost += TEXTURE_COST * (double)packer->sources[it->file].size;
        }
    }
}

static int by_name(const void *one, const void *other) {
    return strcmp(((const pp_job *)one)->name, ((const pp_job *)other)->name);
}

bool pp_packer_plan(pp_packer *packer, size_t executable, pp_error *error) {
    if (packer->source_count > PP_PACK_MAX_SOURCES)
        return pp_fail(error, "it has over %d files", PP_PACK_MAX_SOURCES);
    entry *entries = calloc(packer->source_count + 1, sizeof *entries);
    if (!entries)
        return pp_fail(error, "out of memory");
    size_t count = 0;
    for (size_t file = 0; file < packer->source_count; file++)
        count += describe(packer, file, &entries[count]);
    qsort(entries, count, sizeof *entries, by_name_and_rank);
    add_entries(packer, entries, count);
    free(entries);
    add_source(add_job(packer, PP_PACK_TABLES_NAME, PP_PACK_TABLES),
               (pp_job_source){executable, 0, packer->sources[executable].size, NULL}, 1);
    if (packer->lists.full)
        return pp_fail(error, "out of memory");

    pp_job *jobs = pp_packer_jobs(packer);
    packer->planned = pp_packer_job_count(packer);
    qsort(jobs, packer->planned, sizeof *jobs, by_name);
    packer->total_cost = packer->texture_cost;
    for (size_t i = 0; i < packer->planned; i++) {
        packer->total_cost += jobs[i].cost;
        if (i > 0 && by_name(&jobs[i - 1], &jobs[i]) == 0)
            return pp_fail(error, "%s and %s would have one name in the pack",
                           packer->sources[jobs[i - 1].sources->file].path,
                           packer->sources[jobs[i].sources->file].path);
    }
    return count > 0 || pp_fail(error, "data/ holds none of the game's files");
}

// What the packer's files share.
#ifndef PP_PACK_JOB_H
#define PP_PACK_JOB_H

#include "formats/pc/image.h"
#include "formats/pc/profile.h"
#include "pack/packer.h"

#define PP_NO_SOURCE SIZE_MAX
enum { PP_JOB_SOURCES = 4, PP_MAX_ASSET_NAME = 256 };

// A source, and how it is read.
typedef struct pp_job_source {
    size_t file;
    uint64_t offset, size; // an archive's entry is a part of its file
    pp_pc_reader *read;    // NULL for kinds that need more than the bytes
} pp_job_source;

// A texture in an asset's first source: the record of its IMGS section.
typedef struct pp_job_image {
    pp_pc_image image;
    uint32_t hash[4];
} pp_job_image;

// A texture that a job of the last round encodes.
typedef struct pp_job_order {
    pp_job_image wanted;
    uint32_t number; // in the index
} pp_job_order;

// One asset of the pack.
typedef struct pp_job {
    char name[PP_MAX_ASSET_NAME];
    pp_pack_kind kind;
    pp_job_source sources[PP_JOB_SOURCES];
    size_t source_count;
    double cost;
    bool mipmaps;

    bool stored, recalled;
    pp_pack_asset asset;
    // What later rounds and the index need of it:
    //   IMGS  its images          USES  the ids that it draws with      BIND  what those resolve to
    //   BOX   its bounds          SKEL  its skeleton
    //   ORDR  its orders          TEXR  the textures that it holds      MESG and STRS  what it has
    //   to say
    pp_pack_writer notes;
} pp_job;

struct pp_packer {
    const pp_pack_source *sources;
    size_t source_count;
    pp_pack_options options;
    pp_pack_host host;
    pp_profile profile;
    uint64_t profile_hash;

    pp_pack_writer lists; // JOBS; and MESG and STRS, of planning
    size_t planned;       // the jobs that read a source, in order of name; those of textures follow
    pp_pack_writer round; // TASK
    int rounds;
    double total_cost, texture_cost;
    uint32_t texture_count;
};

static inline pp_job *pp_packer_jobs(const pp_packer *packer) {
    return pp_pack_records(&packer->lists, "JOBS");
}

static inline size_t pp_packer_job_count(const pp_packer *packer) {
    return pp_pack_count(&packer->lists, "JOBS");
}

// Adds a message about a source.
void pp_packer_say(const pp_packer *packer, pp_pack_writer *to, size_t file, bool damaged,
                   const char *format, ...) PP_PRINTF(5, 6);
// The bytes are to be freed, even after a failure.
bool pp_packer_load(const pp_packer *packer, pp_job_source source, pp_bytes *bytes,
                    pp_error *error);
// The length of a name up to and with its last slash.
size_t pp_folder_length(const char *name);
// Whether a name ends so, in any letter case.
bool pp_name_ends(const char *name, const char *lower_case);

// job.c: gives an image the hash by which its twins in other files are found.
pp_job_image pp_job_hash_image(const pp_pc_image *image, const uint8_t *pixels, bool is_picture);
// executable.c: gives the number of the source that the profile is for.
bool pp_packer_find_executable(pp_packer *packer, size_t *file, pp_error *error);
// plan.c
bool pp_packer_plan(pp_packer *packer, size_t executable, pp_error *error);
// motions.c: the skeletons that a motion may be for, the likeliest first, as SKEL.
void pp_packer_list_skeletons(const pp_packer *packer, pp_job *job);
bool pp_packer_convert_motion(pp_job *job, pp_pc_input *in, pp_pack_writer *out);
// movie.c
bool pp_packer_convert_movie(const pp_packer *packer, size_t file, pp_pack_writer *out,
                             pp_error *error);
// textures.c
bool pp_packer_plan_textures(pp_packer *packer, pp_error *error);
bool pp_packer_encode_textures(const pp_packer *packer, pp_job *job, pp_pack_writer *out,
                               pp_error *error);

#endif

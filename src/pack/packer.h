// Turns a game's PC folder into a pack. It calls no operating system: a host lists the files, and
// reads and writes for it. The work comes in rounds of jobs, which may run in any order or at once.
//
//     pp_packer *packer = pp_packer_open(files, count, &options, &host, &error);
//     for (pp_pack_round round; pp_packer_next_round(packer, &round, &error) && round.count > 0;)
//         pp_packer_run(packer, each job of the round, &error);
//     pp_packer_finish(packer, &index, &error);    // to be stored last, as PP_PACK_INDEX_PATH
#ifndef PP_PACK_PACKER_H
#define PP_PACK_PACKER_H

#include "base/file.h"
#include "formats/pack/index.h"

enum { PP_PACK_DEFAULT_CAP = 256, PP_PACK_MAX_SOURCES = 200000 };
enum { PP_PACK_DIGEST_ROOM = 65 };
enum { PP_PACK_PICTURES = -1, PP_PACK_MOVIE_RATE = 32000 }; // for `transcode`

typedef struct pp_pack_source {
    const char *path; // from the folder that holds data/, with forward slashes
    uint64_t size;
} pp_pack_source;

// `file` is a source's number, and `path` is from the pack's folder. Any may be called from the
// threads that run jobs.
typedef struct pp_pack_host {
    void *context;
    bool (*read)(void *context, size_t file, uint64_t offset, void *to, size_t size,
                 pp_error *error);
    // SHA-256, in small hexadecimal digits.
    void (*digest)(const pp_bytes *bytes, char digits[PP_PACK_DIGEST_ROOM]);
    // Gives what an earlier run stored there, if there is any.
    bool (*recall)(void *context, const char *path, pp_bytes *bytes);
    bool (*store)(void *context, const char *path, const pp_bytes *bytes, pp_error *error);
    // Gives a movie's pictures as MPEG-1 or, from track 0 up, its sound as pairs of s16. A track
    // that it lacks has no bytes. If this is NULL, movies are left out.
    bool (*transcode)(void *context, size_t file, int track, pp_bytes *bytes, pp_error *error);
} pp_pack_host;

// For `transcode`: ffmpeg's words before its input and after it, parted by spaces. The output's
// name is to follow.
typedef struct pp_ffmpeg_words {
    char before[160], after[320];
} pp_ffmpeg_words;
pp_ffmpeg_words pp_pack_ffmpeg_words(int track);

typedef struct pp_pack_options {
    pp_bytes profile; // its text; or else one that is for an executable is looked for
    int texture_cap;
    bool trailers;
} pp_pack_options;

typedef struct pp_pack_task {
    size_t job;
    double share; // of the whole run's time, roughly
    bool is_a_movie;
} pp_pack_task;

// The longest come first, so that the cores finish together.
typedef struct pp_pack_round {
    const pp_pack_task *tasks;
    size_t count;
} pp_pack_round;

typedef struct pp_packer pp_packer;

// NULL on failure. The sources must outlive it.
pp_packer *pp_packer_open(const pp_pack_source *sources, size_t count,
                          const pp_pack_options *options, const pp_pack_host *host,
                          pp_error *error);
// Call it when every job of the last round is over. After the last round, it gives an empty one.
bool pp_packer_next_round(pp_packer *packer, pp_pack_round *round, pp_error *error);
// A damaged source is no failure here: it becomes a message of the index.
bool pp_packer_run(pp_packer *packer, size_t job, pp_error *error);
bool pp_packer_finish(pp_packer *packer, pp_bytes *index, pp_error *error);
void pp_packer_close(pp_packer *packer);

// After it has run: whether an earlier run had done it.
bool pp_packer_was_recalled(const pp_packer *packer, size_t job);
// The game's, as its profile has them.
const char *pp_packer_game_name(const pp_packer *packer);
const char *pp_packer_story_name(const pp_packer *packer);

// Workers that share no memory each open a packer of their own, on the same sources. Before the
// next round or the finish, each learns of the jobs that the others ran.
bool pp_packer_tell(pp_packer *packer, size_t job, pp_bytes *news, pp_error *error);
bool pp_packer_learn(pp_packer *packer, size_t job, const pp_bytes *news, pp_error *error);

#endif

// A disc made from loose files. Only its file system is built, in memory: the files are read from
// where they lie.
#ifndef PP_PLATFORM_DISC_PLAN_H
#define PP_PLATFORM_DISC_PLAN_H

#include "formats/iso9660_writer.h"
#include "platform/disc/image.h"

typedef struct pp_plan_track {
    pp_extent samples;
    char *id;       // or NULL
    int32_t pregap; // in sectors
} pp_plan_track;

typedef struct pp_plan {
    pp_iso_tree tree;
    pp_extent *contents; // of each entry; the path of one that names a track is the track's id
    pp_plan_track tracks[PP_MAX_TRACKS - 1];
    int track_count;
} pp_plan;

typedef struct pp_plan_place {
    int parent; // the root is 0
    const char *name;
    int32_t sector; // 0 for the next that is free
    bool unlisted;  // it takes up its sectors, but is in no directory
} pp_plan_place;

typedef enum pp_plan_content {
    PP_PLAN_DATA,
    PP_PLAN_STREAM, // music or a movie, in sectors of any size
    PP_PLAN_EITHER,
} pp_plan_content;

bool pp_plan_start(pp_plan *plan, pp_error *error);
void pp_plan_free(pp_plan *plan);

bool pp_plan_add_directory(pp_plan *plan, pp_plan_place place, int *entry, pp_error *error);
// Its entry, or -1.
int pp_plan_find_directory(const pp_plan *plan, pp_plan_place place);
bool pp_plan_add_file(pp_plan *plan, pp_plan_place place, const char *path, pp_plan_content content,
                      pp_error *error);
bool pp_plan_add_empty(pp_plan *plan, pp_plan_place place, pp_error *error);
// Empty sectors, from `sector` or the next that is free.
bool pp_plan_add_gap(pp_plan *plan, int32_t sector, int32_t count, pp_error *error);
// An audio track from a WAV file, and a name for one in a directory.
bool pp_plan_add_track(pp_plan *plan, const char *path, const char *id, pp_error *error);
bool pp_plan_add_track_name(pp_plan *plan, pp_plan_place place, const char *id, pp_error *error);

bool pp_plan_build(pp_plan *plan, pp_image *image, pp_error *error);

#endif

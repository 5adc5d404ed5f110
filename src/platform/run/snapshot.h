// A picture kept as a PNG file or summed up as a hash.
#ifndef PP_PLATFORM_RUN_SNAPSHOT_H
#define PP_PLATFORM_RUN_SNAPSHOT_H

#include "platform/run/pane.h"

bool pp_snapshot_save(const pp_picture *picture, const char *path, pp_error *error);
bool pp_snapshot_save_sight(pp_sight sight, const char *path, pp_error *error);

// The 64-bit XXH3 of the picture as a binary PPM file, so that other programs can compute it too.
// Users keep these, so the definition is fixed.
uint64_t pp_snapshot_hash(const pp_picture *picture);

#endif

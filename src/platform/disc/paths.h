// Finding the files that a cue sheet or a layout names, which was often written on another system.
// Each path returned is to be released with free().
#ifndef PP_PLATFORM_DISC_PATHS_H
#define PP_PLATFORM_DISC_PATHS_H

#include "base/error.h"

// NULL if memory runs out.
char *pp_path_join(const char *first, const char *between, const char *last);
// What follows the last slash of either kind, or a drive's colon.
const char *pp_path_last_name(const char *path);
// In any letter case.
bool pp_path_ends_with(const char *path, const char *ending);
bool pp_path_is_folder(const char *path);
// STEM.disc, .cue, .bin or .iso, whichever is first there; or NULL.
char *pp_path_of_disc(const char *stem);

#endif

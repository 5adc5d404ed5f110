// Finds the files that a cue sheet or a layout names. Either slash will do, and any letter case; if
// the folders that it names are not there, the file may lie beside the sheet.
#ifndef PP_PLATFORM_DISC_FINDER_H
#define PP_PLATFORM_DISC_FINDER_H

#include "base/error.h"

// A folder's names, in an order that ignores letter case.
typedef struct pp_listing {
    char *folder;
    struct dirent **entries;
    int count;
} pp_listing;

// It starts zeroed but for `sheet`.
typedef struct pp_finder {
    const char *sheet;
    pp_listing listings[8]; // the last that was read at each step of a path
} pp_finder;

// The caller frees the path. NULL on failure.
char *pp_finder_find(pp_finder *finder, const char *name, pp_error *error);
void pp_finder_free(pp_finder *finder);

#endif

// The names of files, and their folders.
#ifndef PP_BASE_PATH_H
#define PP_BASE_PATH_H

#include <stdbool.h>

// Whether writing to one would replace the other. False if either is NULL or a device.
bool pp_path_is_same(const char *a, const char *b);
// Those that a file is to be in. A failure shows when it is opened.
void pp_path_make_folders(const char *path);

#endif

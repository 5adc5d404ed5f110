// The names of files, and their folders.
#ifndef PP_BASE_PATH_H
#define PP_BASE_PATH_H

#include <stdbool.h>
#include <string.h>

#ifdef _WIN32
#define PP_PATH_SEPARATORS "/\\"
#else
#define PP_PATH_SEPARATORS "/"
#endif

// What follows its folders.
static inline const char *pp_path_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, PP_PATH_SEPARATORS));)
        path = separator + 1;
    return path;
}

// The length of its folders, with the last separator.
static inline int pp_path_folder_length(const char *path) {
    return (int)(pp_path_name(path) - path);
}

// Whether writing to one would replace the other. False if either is NULL or a device.
bool pp_path_is_same(const char *a, const char *b);
// Those that a file is to be in. A failure shows when it is opened.
void pp_path_make_folders(const char *path);

#endif

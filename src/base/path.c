#include "base/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>

static bool is_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool find_folder(const char *path, struct stat *status) {
    char folder[FILENAME_MAX];
    snprintf(folder, sizeof folder, "%.*s.", pp_path_folder_length(path), path);
    return stat(folder, status) == 0;
}

bool pp_path_is_same(const char *a, const char *b) {
    struct stat first, second;
    if (!a || !b)
        return false;
    if (stat(".", &first) != 0 || first.st_ino == 0) // files have no numbers on a 3DS or on Windows
        return strcasecmp(a, b) == 0;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return S_ISREG(first.st_mode) && is_one_file(&first, &second);
    return strcmp(pp_path_name(a), pp_path_name(b)) == 0 && find_folder(a, &first) &&
           find_folder(b, &second) && is_one_file(&first, &second);
}

void pp_path_make_folders(const char *path) {
    char *folder = strdup(path);
    for (char *slash = folder; slash && *slash && (slash = strpbrk(slash + 1, PP_PATH_SEPARATORS));
         *slash = '/') {
        *slash = 0;
        mkdir(folder, 0777);
    }
    free(folder);
}

#include "platform/disc/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

char *pp_path_join(const char *first, const char *between, const char *last) {
    size_t size = strlen(first) + strlen(between) + strlen(last) + 1;
    char *path = malloc(size);
    if (path)
        snprintf(path, size, "%s%s%s", first, between, last);
    return path;
}

const char *pp_path_last_name(const char *path) {
    const char *name = path[0] && path[1] == ':' ? path + 2 : path;
    for (; *path; path++)
        if (*path == '/' || *path == '\\')
            name = path + 1;
    return name;
}

bool pp_path_ends_with(const char *path, const char *ending) {
    size_t length = strlen(path), tail = strlen(ending);
    return length >= tail && strcasecmp(path + length - tail, ending) == 0;
}

bool pp_path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *pp_path_of_disc(const char *stem) {
    static const char *const endings[] = {".disc", ".cue", ".bin", ".iso"};
    for (size_t i = 0; stem && i < sizeof endings / sizeof *endings; i++) {
        struct stat status;
        char *path = pp_path_join(stem, "", endings[i]);
        if (path && stat(path, &status) == 0)
            return path;
        free(path);
    }
    return NULL;
}

#include "platform/disc/paths.h"

#include <dirent.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/path.h"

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

static bool exists(const char *path) {
    struct stat status;
    return path && stat(path, &status) == 0;
}

// Steps over a letter and gives it in lower case. One of Latin-1 may be in UTF-8 or, as Windows
// saves a sheet, a single byte.
static int take_letter(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    bool pair = (bytes[0] == 0xc2 || bytes[0] == 0xc3) && (bytes[1] & 0xc0) == 0x80;
    int letter = pair ? (bytes[0] & 3) << 6 | (bytes[1] & 0x3f) : bytes[0];
    *text += 1 + pair;
    bool capital = (letter >= 'A' && letter <= 'Z') || (letter >= 0xc0 && letter <= 0xde);
    return capital ? letter + ('a' - 'A') : letter;
}

static bool same_name(const char *a, const char *b) {
    while (*a && *b)
        if (take_letter(&a) != take_letter(&b))
            return false;
    return !*a && !*b;
}

// `folder` is empty or ends in a slash. Sets `ambiguous` if the name fits two files.
static char *find_in(const char *folder, const char *name, bool *ambiguous) {
    char *found = pp_path_join(folder, "", name);
    if (exists(found))
        return found;
    free(found);
    found = NULL;
    DIR *listing = opendir(*folder ? folder : ".");
    if (!listing)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (!same_name(entry->d_name, name))
            continue;
        if (found)
            *ambiguous = true;
        else
            found = pp_path_join(folder, "", entry->d_name);
    }
    closedir(listing);
    return found;
}

static char *follow(const char *folder, const char *name, bool *ambiguous) {
    char *path = strdup(*name == '/' ? "/" : folder);
    for (name += strspn(name, "/\\"); path && *name; name += strspn(name, "/\\")) {
        char *part = strndup(name, strcspn(name, "/\\"));
        char *found = part ? find_in(path, part, ambiguous) : NULL;
        name += strcspn(name, "/\\");
        free(path);
        path = found ? pp_path_join(found, *name ? "/" : "", "") : NULL;
        free(found);
        free(part);
    }
    return path;
}

static void explain_absence(const char *folder, const char *name, pp_error *error) {
    bool ambiguous = false;
    char *packed_name = pp_path_join(pp_path_last_name(name), "", ".ecm");
    char *packed = packed_name ? find_in(folder, packed_name, &ambiguous) : NULL;
    if (packed)
        pp_error_set(error, "%s is packed with ECM: unpack it with `ecm2bin` or `unecm`", packed);
    else
        pp_error_set(error, "cannot find '%s': put it beside this file, or correct its name here",
                     name);
    free(packed);
    free(packed_name);
}

char *pp_path_find(const char *sheet, const char *name, pp_error *error) {
    char *folder = strndup(sheet, (size_t)pp_path_folder_length(sheet));
    if (!folder) {
        pp_error_set(error, "out of memory");
        return NULL;
    }
    bool ambiguous = false;
    char *path = follow(folder, name, &ambiguous);
    if (!path)
        path = follow(folder, pp_path_last_name(name), &ambiguous);
    if (!path) {
        explain_absence(folder, name, error);
    } else if (ambiguous) {
        pp_error_set(error, "'%s' fits two files that differ in letter case: spell it exactly",
                     name);
        free(path);
        path = NULL;
    }
    free(folder);
    return path;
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

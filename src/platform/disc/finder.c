#include "platform/disc/finder.h"

#include <dirent.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "base/path.h"
#include "platform/disc/paths.h"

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

static int compare_names(const char *a, const char *b) {
    int difference = 0;
    while (difference == 0 && *a && *b)
        difference = take_letter(&a) - take_letter(&b);
    return difference ? difference : (*a != 0) - (*b != 0);
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return compare_names((*a)->d_name, (*b)->d_name);
}

static void forget(pp_listing *listing) {
    while (listing->count > 0)
        free(listing->entries[--listing->count]);
    free((void *)listing->entries);
    free(listing->folder);
    *listing = (pp_listing){0};
}

// `folder` is empty or ends in a slash. Sets `ambiguous` if the name fits two files.
static char *find_in(pp_listing *listing, const char *folder, const char *name, bool *ambiguous) {
    char *found = pp_path_join(folder, "", name);
    if (exists(found))
        return found;
    free(found);
    if (!listing->folder || strcmp(listing->folder, folder) != 0) {
        forget(listing);
        listing->folder = strdup(folder);
        listing->count = scandir(*folder ? folder : ".", &listing->entries, NULL, by_name);
    }
    int first = 0;
    for (int end = listing->count; first < end;) {
        int middle = (first + end) / 2;
        if (compare_names(listing->entries[middle]->d_name, name) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    int fits = 0;
    while (first + fits < listing->count &&
           !compare_names(listing->entries[first + fits]->d_name, name))
        fits++;
    *ambiguous |= fits > 1;
    return fits ? pp_path_join(folder, "", listing->entries[first]->d_name) : NULL;
}

static char *follow(pp_finder *finder, const char *folder, const char *name, bool *ambiguous) {
    char *path = strdup(*name == '/' ? "/" : folder);
    for (size_t step = 0; path && *(name += strspn(name, "/\\")); step++) {
        pp_listing *listing = &finder->listings[step % PP_COUNT(finder->listings)];
        char *part = strndup(name, strcspn(name, "/\\"));
        char *found = part ? find_in(listing, path, part, ambiguous) : NULL;
        name += strcspn(name, "/\\");
        free(path);
        path = found ? pp_path_join(found, *name ? "/" : "", "") : NULL;
        free(found);
        free(part);
    }
    return path;
}

static void explain_absence(pp_finder *finder, const char *folder, const char *name,
                            pp_error *error) {
    bool ambiguous = false;
    char *packed_name = pp_path_join(pp_path_last_name(name), "", ".ecm");
    char *packed = packed_name ? find_in(finder->listings, folder, packed_name, &ambiguous) : NULL;
    if (packed)
        pp_error_set(error, "%s is packed with ECM: unpack it with `ecm2bin` or `unecm`", packed);
    else
        pp_error_set(error, "cannot find '%s': put it beside this file, or correct its name here",
                     name);
    free(packed);
    free(packed_name);
}

char *pp_finder_find(pp_finder *finder, const char *name, pp_error *error) {
    char *folder = strndup(finder->sheet, (size_t)pp_path_folder_length(finder->sheet));
    if (!folder) {
        pp_error_set(error, "out of memory");
        return NULL;
    }
    bool ambiguous = false;
    char *path = follow(finder, folder, name, &ambiguous);
    if (!path)
        path = follow(finder, folder, pp_path_last_name(name), &ambiguous);
    if (!path) {
        explain_absence(finder, folder, name, error);
    } else if (ambiguous) {
        pp_error_set(error, "'%s' fits two files that differ in letter case: spell it exactly",
                     name);
        free(path);
        path = NULL;
    }
    free(folder);
    return path;
}

void pp_finder_free(pp_finder *finder) {
    for (size_t i = 0; i < PP_COUNT(finder->listings); i++)
        forget(&finder->listings[i]);
}

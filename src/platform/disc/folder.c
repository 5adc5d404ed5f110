// Mounting a folder of files.
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "platform/disc/paths.h"
#include "platform/disc/plan.h"

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

// The order decides the sectors, so it must not depend on the host or its language.
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static bool add_folder(pp_plan *plan, const char *folder, int parent, int depth, pp_error *error) {
    if (depth > PP_ISO_MAX_DEPTH)
        return pp_fail(error, "folders are nested more than %d deep, or one links to itself",
                       PP_ISO_MAX_DEPTH);
    struct dirent **entries;
    int count = scandir(folder, &entries, is_shown, by_name);
    if (count < 0)
        return pp_fail(error, "%s: %s", folder, strerror(errno));

    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        pp_plan_place place = {.parent = parent, .name = entries[i]->d_name};
        char *path = pp_path_join(folder, pp_path_ends_with(folder, "/") ? "" : "/", place.name);
        int entry;
        if (!path)
            ok = pp_fail(error, "out of memory");
        else if (pp_path_is_folder(path))
            ok = pp_plan_add_directory(plan, place, &entry, error) &&
                 add_folder(plan, path, entry, depth + 1, error);
        else
            ok = pp_plan_add_file(plan, place, path, PP_PLAN_EITHER, error);
        free(path);
    }
    while (count > 0)
        free(entries[--count]);
    free(entries);
    return ok;
}

bool pp_image_read_folder(pp_image *image, const char *path, pp_error *error) {
    pp_plan plan;
    bool ok = pp_plan_start(&plan, error) && add_folder(&plan, path, 0, 0, error) &&
              pp_plan_build(&plan, image, error);
    pp_plan_free(&plan);
    return ok || pp_fail_in(error, "%s", path);
}

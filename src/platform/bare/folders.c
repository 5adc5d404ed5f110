// The calls that are the same on each target whose C library has no folders and no devices.
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/ioctl.h>

#include "base/replaceable.h"
#include "platform/platform.h"

// Adds a copy of `entry` at its place in the order.
static bool insert(struct dirent ***entries, int count, const struct dirent *entry,
                   int (*compare)(const struct dirent **, const struct dirent **)) {
    struct dirent **list = realloc((void *)*entries, (size_t)(count + 1) * sizeof(struct dirent *));
    if (!list)
        return false;
    *entries = list;
    struct dirent *copy = malloc(sizeof *copy);
    if (!copy)
        return false;
    *copy = *entry;
    for (; count > 0 && compare((const struct dirent **)&list[count - 1], &entry) > 0; count--)
        list[count] = list[count - 1];
    list[count] = copy;
    return true;
}

PP_REPLACEABLE int scandir(const char *path, struct dirent ***entries,
                           int (*keep)(const struct dirent *),
                           int (*compare)(const struct dirent **, const struct dirent **)) {
    DIR *folder = opendir(path);
    if (!folder)
        return -1;
    int count = 0;
    *entries = NULL;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if ((!keep || keep(entry)) && !insert(entries, count++, entry, compare))
            pp_platform_fatal("%s: there is no memory for this folder's names", path);
    }
    closedir(folder);
    return count;
}

PP_REPLACEABLE int ioctl(int file, unsigned long request, ...) {
    (void)file, (void)request;
    errno = ENOTTY;
    return -1;
}

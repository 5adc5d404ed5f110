// The new file first takes a name that says that it is whole, and only then is the old one removed.
#include "platform/fat.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/disc/paths.h"

// Cards hold files of this name between runs, so it may never change.
#define WHOLE ".whole~"

static int put_in_place(const char *whole, const char *to, pp_fat_move *move) {
    return unlink(to) == 0 || errno == ENOENT ? move(whole, to) : -1;
}

int pp_fat_rename(const char *from, const char *to, pp_fat_move *move) {
    int result = move(from, to);
    if (result == 0 || errno != EEXIST || pp_path_is_folder(to))
        return result;
    char *whole = pp_path_join(to, "", WHOLE);
    if (!whole)
        return -1;
    unlink(whole);
    result = move(from, whole) == 0 ? put_in_place(whole, to, move) : -1;
    free(whole);
    return result;
}

static void recover_file(const char *path, pp_fat_move *move) {
    char *to = pp_path_ends_with(path, WHOLE) ? strndup(path, strlen(path) - strlen(WHOLE)) : NULL;
    if (to)
        put_in_place(path, to, move);
    free(to);
}

static void visit_entries(const char *folder, void (*visit)(const char *path, pp_fat_move *move),
                          pp_fat_move *move) {
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        char *path = pp_path_join(folder, "/", entry->d_name);
        if (path && strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(path, move);
        free(path);
    }
    closedir(listing);
}

static void recover_entry(const char *path, pp_fat_move *move) {
    if (pp_path_is_folder(path))
        visit_entries(path, recover_file, move);
    else
        recover_file(path, move);
}

void pp_fat_recover(const char *folder, pp_fat_move *move) {
    visit_entries(folder, recover_entry, move);
}

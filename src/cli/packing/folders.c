#define _GNU_SOURCE // for syncfs
#include "cli/packing/folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <libgen.h>
#include <sha2.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/disc/paths.h"

enum {
    MAX_DEPTH = 120, // no asset's name has room for more
    MAX_FOLDERS = PP_PACK_MAX_SOURCES,
    KEY_DIGITS = 16,
};

static bool holds_data(const char *folder) {
    DIR *listing = opendir(folder);
    bool found = false;
    for (const struct dirent *entry; listing && !found && (entry = readdir(listing));)
        found = strcasecmp(entry->d_name, "data") == 0;
    if (listing)
        closedir(listing);
    return found;
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcasecmp((*a)->fts_name, (*b)->fts_name);
}

static bool list_sources(pp_folders *folders, pp_error *error) {
    FTS *walk = fts_open((char *[]){folders->game, NULL}, FTS_LOGICAL, by_name);
    bool ok = walk || pp_fail(error, "%s: %s", folders->game, strerror(errno));
    int entered = 0; // links can lead to one folder in ever more ways
    for (FTSENT *entry; ok && (entry = fts_read(walk));) {
        bool wanted = entry->fts_level != 1 || strcasecmp(entry->fts_name, "data") == 0 ||
                      strcasecmp(entry->fts_name, "sh2e") == 0;
        if (entry->fts_info == FTS_D && !wanted) {
            fts_set(walk, entry, FTS_SKIP);
        } else if (entry->fts_info == FTS_D && entry->fts_level > MAX_DEPTH) {
            ok = pp_fail(error, "folders are nested more than %d deep at %s", MAX_DEPTH,
                         entry->fts_path);
        } else if (entry->fts_info == FTS_D && ++entered > MAX_FOLDERS) {
            ok = pp_fail(error, "%s has over %d folders", folders->game, MAX_FOLDERS);
        } else if (wanted && (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR ||
                              entry->fts_info == FTS_NS)) {
            ok = pp_fail(error, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
        } else if (entry->fts_info == FTS_F) {
            const char *rest = entry->fts_path + strlen(folders->game);
            pp_pack_source source = {strdup(rest + (*rest == '/')),
                                     (uint64_t)entry->fts_statp->st_size};
            arrput(folders->sources, source);
            ok = (source.path || pp_fail(error, "out of memory")) &&
                 (arrlen(folders->sources) <= PP_PACK_MAX_SOURCES ||
                  pp_fail(error, "%s has over %d files", folders->game, PP_PACK_MAX_SOURCES));
        }
    }
    if (walk)
        fts_close(walk);
    return ok;
}

bool pp_folders_open_game(pp_folders *folders, const char *path, pp_error *error) {
    if (!realpath(path, folders->game))
        return pp_fail(error, "%s: %s", path, strerror(errno));
    if (!pp_path_is_folder(folders->game))
        return pp_fail(error, "%s is a file; give the folder where the game is installed", path);
    if (strcasecmp(pp_path_last_name(folders->game), "data") == 0 && !holds_data(folders->game))
        dirname(folders->game);
    return (holds_data(folders->game) ||
            pp_fail(error, "%s holds no data/; give the folder where the game is installed",
                    path)) &&
           list_sources(folders, error);
}

static bool is_within(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

// Even for a path that is not there yet.
static bool is_in_the_game(const pp_folders *folders, const char *path) {
    char copy[PATH_MAX], real[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return (realpath(path, real) || realpath(dirname(copy), real)) &&
           is_within(real, folders->game);
}

static bool is_ours(const char *name) {
    return name[0] == '.' || strcmp(name, PP_PACK_ASSET_FOLDER) == 0 ||
           strncmp(name, PP_PACK_INDEX_PATH, strlen(PP_PACK_INDEX_PATH)) == 0;
}

static bool check_contents(const pp_folders *folders, pp_error *error) {
    DIR *listing = opendir(folders->pack);
    bool foreign = false;
    for (const struct dirent *entry; listing && (entry = readdir(listing));)
        foreign |= !is_ours(entry->d_name);
    if (listing)
        closedir(listing);
    return !foreign || faccessat(folders->lock, PP_PACK_INDEX_PATH, F_OK, 0) == 0 ||
           pp_fail(error, "%s holds other files, and is not a pack; name a new folder",
                   folders->pack);
}

bool pp_folders_open_pack(pp_folders *folders, const char *path, pp_error *error) {
    folders->pack = path;
    if (is_in_the_game(folders, path))
        return pp_fail(error, "%s is in the game's folder, which is never written to", path);
    if ((mkdir(path, 0777) != 0 && errno != EEXIST) ||
        (folders->lock = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)) < 0)
        return pp_fail(error, "%s: cannot make the pack's folder: %s", path, strerror(errno));
    if (flock(folders->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return pp_fail(error, "%s is being packed by another run", path);
    if (!check_contents(folders, error))
        return false;
    for (int digit = -1; digit < 16; digit++) {
        char name[32];
        snprintf(name, sizeof name, digit < 0 ? PP_PACK_ASSET_FOLDER : PP_PACK_ASSET_FOLDER "/%x",
                 digit);
        if (mkdirat(folders->lock, name, 0777) != 0 && errno != EEXIST)
            return pp_fail(error, "%s/%s: %s", path, name, strerror(errno));
    }
    return true;
}

typedef struct full_path {
    char text[2 * PATH_MAX];
} full_path;

static full_path join(const char *folder, const char *rest) {
    full_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, rest);
    return path;
}

static bool read_source(void *context, size_t number, uint64_t offset, void *to, size_t size,
                        pp_error *error) {
    const pp_folders *folders = context;
    int file = open(join(folders->game, folders->sources[number].path).text, O_RDONLY | O_CLOEXEC);
    ssize_t count = file < 0 ? -1 : 1;
    for (size_t done = 0; count > 0 && done < size; done += (size_t)count)
        count = pread(file, (char *)to + done, size - done, (off_t)(offset + done));
    if (count <= 0)
        pp_error_set(error, "cannot read it: %s",
                     count < 0 ? strerror(errno) : "it has become shorter");
    if (file >= 0)
        close(file);
    return count > 0;
}

static void digest(const pp_bytes *bytes, char digits[PP_PACK_DIGEST_ROOM]) {
    SHA256Data(bytes->data, bytes->size, digits);
}

static bool recall(void *context, const char *path, pp_bytes *bytes) {
    pp_error unused;
    return pp_file_read(join(((const pp_folders *)context)->pack, path).text, PP_PACK_MAX_FILE_SIZE,
                        bytes, &unused);
}

// The disk is made to catch up once, before the index, and not for each file. A file that a power
// cut spoils until then fails its checksum, and is made again.
static bool store(void *context, const char *path, const pp_bytes *bytes, pp_error *error) {
    pp_output output;
    if (!pp_output_open(&output, join(((const pp_folders *)context)->pack, path).text, error))
        return false;
    output.hasty = true;
    fwrite(bytes->data, 1, bytes->size, output.stream);
    return pp_output_commit(&output, error);
}

static bool transcode(void *context, size_t number, int track, pp_bytes *bytes, pp_error *error) {
    const pp_folders *folders = context;
    return pp_transcode_movie(join(folders->game, folders->sources[number].path).text, track, bytes,
                              error);
}

pp_pack_host pp_folders_host(pp_folders *folders, bool movies) {
    return (pp_pack_host){folders, read_source, digest, recall, store, movies ? transcode : NULL};
}

static int by_key(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

// Only files that are named as ours are, or as they are while being written.
static void remove_unlisted(const char *folder, const uint64_t *keys) {
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        const char *name = entry->d_name;
        uint64_t key = strtoull(name, NULL, 16);
        bool is_asset = strspn(name, "0123456789abcdef") == KEY_DIGITS &&
                        strncmp(name + KEY_DIGITS, ".ppk", 4) == 0;
        if (pp_path_ends_with(name, ".tmp")
                ? is_asset || strncmp(name, PP_PACK_INDEX_PATH, strlen(PP_PACK_INDEX_PATH)) == 0
                : is_asset && !name[KEY_DIGITS + 4] &&
                      !bsearch(&key, keys, arrlenu(keys), sizeof key, by_key))
            unlinkat(dirfd(listing), name, 0);
    }
    if (listing)
        closedir(listing);
}

bool pp_folders_commit(pp_folders *folders, const pp_bytes *bytes, const pp_pack_index *index,
                       pp_error *error) {
    if (syncfs(folders->lock) != 0)
        return pp_fail(error, "%s: cannot write: %s", folders->pack, strerror(errno));
    if (!pp_file_write(join(folders->pack, PP_PACK_INDEX_PATH).text, bytes->data, bytes->size,
                       error))
        return false;
    fsync(folders->lock); // the new name is on the disk before the old index's files go
    uint64_t *keys = NULL;
    arrput(keys, 0);
    for (size_t i = 0; i < index->assets.count; i++) {
        pp_pack_asset asset = PP_PACK_RECORD(pp_pack_asset, index->assets, i);
        arrput(keys, pp_pack_asset_key(&asset));
    }
    qsort(keys, arrlenu(keys), sizeof *keys, by_key);
    remove_unlisted(folders->pack, keys);
    for (int digit = 0; digit < 16; digit++) {
        char name[32];
        snprintf(name, sizeof name, PP_PACK_ASSET_FOLDER "/%x", digit);
        remove_unlisted(join(folders->pack, name).text, keys);
    }
    arrfree(keys);
    return true;
}

void pp_folders_close(pp_folders *folders) {
    for (size_t i = 0; i < arrlenu(folders->sources); i++)
        free((char *)folders->sources[i].path);
    arrfree(folders->sources);
    if (folders->lock > 0)
        close(folders->lock);
}

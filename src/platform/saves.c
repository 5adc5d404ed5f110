#include "platform/saves.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/path.h"

typedef struct path {
    char text[PP_SAVES_MAX_FOLDER + sizeof(pp_save)];
} path;

static path path_of(const pp_saves *saves, const char *prefix, const char *file) {
    path result;
    snprintf(result.text, sizeof result.text, "%s/%s%s", saves->folder, prefix, file);
    return result;
}

static bool fail_at(pp_error *error, const char *where) {
    return pp_fail(error, "%s: %s", where, strerror(errno));
}

// A save's name may hold any byte. One that a file's name cannot, on FAT too, is spelled %XX.
static bool is_awkward(int byte) {
    return byte < ' ' || byte > '~' || strchr("/\\:*?\"<>|", byte);
}

// The byte that a %XX at `text` stands for, or 0 if the text means itself.
static int escaped_byte(const char *text) {
    if (text[0] != '%' || strspn(text + 1, "0123456789ABCDEF") < 2)
        return 0;
    int byte = (int)strtol((char[]){text[1], text[2], 0}, NULL, 16);
    return is_awkward(byte) || strchr("%. ", byte) ? byte : 0;
}

static pp_save save_named(const char *name, int blocks) {
    pp_save save = {.blocks = blocks};
    snprintf(save.name, sizeof save.name, "%s", name);
    char *file = save.file;
    for (const char *at = save.name; *at; at++) {
        bool hides = *at == '.' && at == save.name, is_trimmed = !at[1] && strchr(". ", *at);
        if (is_awkward((uint8_t)*at) || escaped_byte(at) || hides || is_trimmed)
            file += snprintf(file, sizeof "%XX", "%%%02X", (uint8_t)*at);
        else
            *file++ = *at;
    }
    return save;
}

static bool name_of_file(const char *file, char name[PP_CARD_NAME_LENGTH + 1]) {
    int length = 0;
    for (; *file && length < PP_CARD_NAME_LENGTH; length++) {
        int byte = escaped_byte(file);
        name[length] = (char)(byte ? byte : *file);
        file += byte ? 3 : 1;
    }
    name[length] = 0;
    return !*file;
}

// psyz keeps only the bytes that were written, so a save's own header may tell of more blocks than
// its file fills. It also leaves empty files, which are no saves.
static bool measure(const pp_saves *saves, pp_save *save) {
    path file = path_of(saves, "", save->file);
    struct stat status;
    if (stat(file.text, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0 ||
        status.st_size > PP_CARD_BLOCKS * PP_CARD_BLOCK_SIZE)
        return false;
    save->blocks = (int)((status.st_size + PP_CARD_BLOCK_SIZE - 1) / PP_CARD_BLOCK_SIZE);
    FILE *stream = status.st_size % PP_CARD_BLOCK_SIZE ? fopen(file.text, "rb") : NULL;
    if (stream) {
        uint8_t header[4];
        if (fread(header, sizeof header, 1, stream) == 1 && memcmp(header, "SC", 2) == 0 &&
            header[3] > save->blocks && header[3] <= PP_CARD_BLOCKS)
            save->blocks = header[3];
        fclose(stream);
    }
    return true;
}

static bool find_file(const pp_saves *saves, const char *name, pp_save *save) {
    *save = save_named(name, 0);
    if (measure(saves, save))
        return true;
    memcpy(save->file, save->name, sizeof save->name); // as psyz spells it
    return name[0] != '.' && !strpbrk(name, "/\\") && measure(saves, save);
}

static int change_index(const pp_saves *saves, const char *name) {
    for (int i = 0; i < saves->change_count; i++) {
        if (strcmp(saves->changes[i].save.name, name) == 0)
            return i;
    }
    return -1;
}

bool pp_saves_open(pp_saves *saves, const char *root, const char *device, pp_error *error) {
    *saves = (pp_saves){0};
    size_t length = (size_t)snprintf(saves->folder, sizeof saves->folder, "%s/%s",
                                     root[0] ? root : ".", device);
    return length < sizeof saves->folder || pp_fail(error, "the path of the saves is too long");
}

bool pp_saves_folder_exists(const pp_saves *saves) {
    struct stat status;
    return stat(saves->folder, &status) == 0 && S_ISDIR(status.st_mode);
}

bool pp_saves_find(const pp_saves *saves, const char *name, pp_save *save) {
    int index = change_index(saves, name);
    if (index < 0)
        return strlen(name) <= PP_CARD_NAME_LENGTH && find_file(saves, name, save);
    *save = saves->changes[index].save;
    return saves->changes[index].draft.stream != NULL;
}

static void insert(const pp_saves *saves, const char *name, pp_save_list *list) {
    int at = 0;
    while (at < list->count && strcmp(list->saves[at].name, name) < 0)
        at++;
    pp_save save;
    if ((at < list->count && strcmp(list->saves[at].name, name) == 0) ||
        !pp_saves_find(saves, name, &save))
        return;
    list->overfull |= list->count == PP_CARD_BLOCKS;
    if (at == PP_CARD_BLOCKS)
        return;
    list->count += list->count < PP_CARD_BLOCKS;
    memmove(&list->saves[at + 1], &list->saves[at], (size_t)(list->count - 1 - at) * sizeof save);
    list->saves[at] = save;
}

bool pp_saves_list(const pp_saves *saves, pp_save_list *list, pp_error *error) {
    *list = (pp_save_list){.free_blocks = PP_CARD_BLOCKS};
    DIR *folder = opendir(saves->folder);
    if (!folder)
        return errno == ENOENT || fail_at(error, saves->folder);
    char name[PP_CARD_NAME_LENGTH + 1];
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] != '.' && name_of_file(entry->d_name, name))
            insert(saves, name, list);
    }
    closedir(folder);
    for (int i = 0; i < saves->change_count; i++)
        insert(saves, saves->changes[i].save.name, list);

    int fitting = 0;
    while (fitting < list->count && list->saves[fitting].blocks <= list->free_blocks)
        list->free_blocks -= list->saves[fitting++].blocks;
    list->overfull |= fitting < list->count;
    list->count = fitting;
    if (list->overfull)
        list->free_blocks = 0;
    return true;
}

bool pp_saves_read(const pp_saves *saves, const pp_save *save, size_t offset, void *data,
                   size_t size, pp_error *error) {
    int index = change_index(saves, save->name);
    const char *draft = index < 0 ? NULL : saves->changes[index].draft.temporary;
    path file = path_of(saves, "", save->file);
    FILE *stream = fopen(draft ? draft : file.text, "rb");
    if (!stream)
        return fail_at(error, file.text);
    bool ok = fseek(stream, (long)offset, SEEK_SET) == 0;
    size_t got = ok ? fread(data, 1, size, stream) : 0;
    memset((uint8_t *)data + got, 0, size - got);
    ok = (ok && !ferror(stream)) || fail_at(error, file.text);
    fclose(stream);
    return ok;
}

static void drop_change(pp_saves *saves, int index) {
    pp_output_discard(&saves->changes[index].draft);
    saves->changes[index] = saves->changes[--saves->change_count];
}

// Takes the draft, in place of any earlier change to that save.
static bool record(pp_saves *saves, const pp_save *save, pp_output draft, pp_error *error) {
    pp_saves_abandon(saves, save->name);
    if (saves->change_count == PP_SAVES_MAX_CHANGES && !pp_saves_commit_all(saves, error)) {
        pp_output_discard(&draft);
        return false;
    }
    saves->changes[saves->change_count++] = (pp_save_change){*save, draft};
    return true;
}

// Starts a draft that holds `data`, or else the save as it is, or else zeros. It is written whole
// now, so that a full disk is found while the game still listens for errors.
static bool start_draft(pp_saves *saves, const pp_save *save, const uint8_t *data, bool copy,
                        pp_error *error) {
    path file = path_of(saves, "", save->file);
    pp_path_make_folders(file.text);
    pp_output draft;
    if (!pp_output_open(&draft, path_of(saves, ".", save->file).text, error))
        return pp_fail(error, "%s: cannot write: %s", file.text, strerror(errno));
    free(draft.path); // only the temporary name is to start with the dot that hides it
    draft.path = strdup(file.text);

    bool ok = draft.path || fail_at(error, file.text);
    uint8_t piece[1024] = {0};
    for (size_t at = 0; ok && at < (size_t)save->blocks * PP_CARD_BLOCK_SIZE; at += sizeof piece) {
        ok = !copy || pp_saves_read(saves, save, at, piece, sizeof piece, error);
        fwrite(data ? data + at : piece, 1, sizeof piece, draft.stream);
    }
    if (ok && (fflush(draft.stream) != 0 || ferror(draft.stream)))
        ok = fail_at(error, file.text);
    if (ok)
        return record(saves, save, draft, error);
    pp_output_discard(&draft);
    return false;
}

bool pp_saves_write(pp_saves *saves, const pp_save *save, size_t offset, const void *data,
                    size_t size, pp_error *error) {
    if (change_index(saves, save->name) < 0 && !start_draft(saves, save, NULL, true, error))
        return false;
    const pp_output *draft = &saves->changes[change_index(saves, save->name)].draft;
    if (fseek(draft->stream, (long)offset, SEEK_SET) == 0 &&
        fwrite(data, 1, size, draft->stream) == size && fflush(draft->stream) == 0)
        return true;
    return fail_at(error, draft->path); // the stream's error flag now keeps it from being committed
}

// The file that a save of this name is to be kept in: the one that it has, or had, or a new one.
static pp_save place_for(const pp_saves *saves, const char *name, int blocks) {
    pp_save save;
    if (!find_file(saves, name, &save))
        save = save_named(name, 0);
    save.blocks = blocks;
    return save;
}

bool pp_saves_create(pp_saves *saves, const char *name, int blocks, const void *data,
                     pp_error *error) {
    pp_save save = place_for(saves, name, blocks);
    pp_saves_abandon(saves, name); // if no draft can be made, an erased save is better back
    return start_draft(saves, &save, data, false, error);
}

bool pp_saves_erase(pp_saves *saves, const pp_save *save, pp_error *error) {
    return record(saves, save, (pp_output){0}, error);
}

bool pp_saves_unerase(pp_saves *saves, const char *name) {
    int index = change_index(saves, name);
    pp_save save;
    if (index < 0 || saves->changes[index].draft.stream || !find_file(saves, name, &save))
        return false;
    drop_change(saves, index);
    return true;
}

bool pp_saves_rename(pp_saves *saves, const pp_save *save, const char *name, pp_error *error) {
    if (!pp_saves_commit(saves, save->name, error))
        return false;
    path from = path_of(saves, "", save->file);
    if (rename(from.text, path_of(saves, "", place_for(saves, name, 0).file).text) != 0)
        return fail_at(error, from.text);
    pp_saves_abandon(saves, name);
    return true;
}

static bool commit_change(pp_saves *saves, int index, pp_error *error) {
    pp_save_change *change = &saves->changes[index];
    path file = path_of(saves, "", change->save.file);
    bool ok = change->draft.stream
                  ? pp_output_commit(&change->draft, error)
                  : remove(file.text) == 0 || errno == ENOENT || fail_at(error, file.text);
    drop_change(saves, index);
    return ok;
}

bool pp_saves_commit(pp_saves *saves, const char *name, pp_error *error) {
    int index = change_index(saves, name);
    return index < 0 || commit_change(saves, index, error);
}

// Nothing is erased until all that may replace it is safe.
bool pp_saves_commit_all(pp_saves *saves, pp_error *error) {
    bool ok = true;
    for (int i = saves->change_count - 1; i >= 0; i--) {
        if (saves->changes[i].draft.stream)
            ok &= commit_change(saves, i, error);
    }
    while (ok && saves->change_count > 0)
        ok = commit_change(saves, 0, error);
    pp_saves_abandon(saves, NULL);
    return ok;
}

void pp_saves_abandon(pp_saves *saves, const char *name) {
    for (int i = saves->change_count - 1; i >= 0; i--) {
        if (!name || strcmp(saves->changes[i].save.name, name) == 0)
            drop_change(saves, i);
    }
}

bool pp_saves_to_image(const pp_saves *saves, const pp_save_list *list, pp_card_image *image,
                       pp_error *error) {
    pp_card_format(image);
    for (const pp_save *save = list->saves; save < list->saves + list->count; save++) {
        uint8_t *data = pp_card_add(image, save->name, save->blocks);
        if (!pp_saves_read(saves, save, 0, data, (size_t)save->blocks * PP_CARD_BLOCK_SIZE, error))
            return false;
    }
    return true;
}

bool pp_saves_holds(const pp_saves *saves, const char *name, int blocks, const uint8_t *data) {
    pp_save save;
    pp_error ignored;
    uint8_t piece[1024];
    bool same = pp_saves_find(saves, name, &save) && save.blocks == blocks;
    for (size_t at = 0; same && at < (size_t)blocks * PP_CARD_BLOCK_SIZE; at += sizeof piece) {
        same = pp_saves_read(saves, &save, at, piece, sizeof piece, &ignored) &&
               memcmp(piece, data + at, sizeof piece) == 0;
    }
    return same;
}

// Which files are the game's source, and their text.
#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <iconv.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/path.h"
#include "porting/doctor/exam.h"

enum { MAX_PATH = 4096, MAX_DEPTH = 64, MAX_ENTRIES = 1000000, MAX_FILE_SIZE = 32 << 20 };

typedef struct walk {
    pp_exam *exam;
    pp_symbols *visited; // devices and inodes, as text: links may lead anywhere
    char path[MAX_PATH];
    size_t root_length, entries;
    pp_error *error;
} walk;

static bool visit(walk *at, const char *name, int depth);

static bool is_among(const char *name, const char *const *list) {
    while (*list && strcmp(name, *list) != 0)
        list++;
    return *list != NULL;
}

static bool folder_has(const walk *at, const char *file) {
    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "%s/%s", at->path, file);
    return access(path, F_OK) == 0;
}

// A pattern is for a name at any depth, or for a path from the root.
static bool is_excluded(const walk *at, const char *name) {
    const char *relative = at->path + at->root_length + 1;
    for (const char *const *given = at->exam->options->excluded; *given; given++) {
        char pattern[MAX_PATH];
        size_t skipped = strncmp(*given, "./", 2) == 0 ? 2 : 0, length = strlen(*given + skipped);
        length -= length > 0 && (*given)[skipped + length - 1] == '/';
        snprintf(pattern, sizeof pattern, "%.*s", (int)length, *given + skipped);
        if (fnmatch(pattern, name, 0) == 0 || fnmatch(pattern, relative, 0) == 0 ||
            fnmatch(pattern, at->path, 0) == 0)
            return true;
    }
    return false;
}

static const char *reason_to_leave_folder(const walk *at, const char *folded) {
    static const char *const sdks[] = {"psyq", "psy-q", "psxsdk", "psyz", "nugget", NULL};
    if (is_among(folded, sdks) || folder_has(at, "cmake/Pocketport.cmake") ||
        (folder_has(at, "libgpu.h") && folder_has(at, "stdio.h")) ||
        (folder_has(at, "LIBGPU.H") && folder_has(at, "STDIO.H")))
        return "an SDK";
    return folder_has(at, "CMakeCache.txt") ? "a build folder" : NULL;
}

static bool leave_out(walk *at, const char *reason) {
    pp_left_out entry = {pp_symbols_printable(at->exam->symbols, at->path), reason};
    arrput(at->exam->report->left_out, entry);
    return true;
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static bool visit_folder(walk *at, int depth) {
    if (depth > MAX_DEPTH)
        return pp_fail(at->error, "folders are nested more than %d deep at %s", MAX_DEPTH,
                       at->path);
    struct dirent **entries;
    int count = scandir(at->path, &entries, is_visible, alphasort);
    if (count < 0)
        return pp_fail(at->error, "%s: %s", at->path, strerror(errno));
    bool ok = true;
    size_t length = strlen(at->path), room = sizeof at->path - length;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (ok && (size_t)snprintf(at->path + length, room, "/%s", name) >= room)
            ok = pp_fail(at->error, "a path is longer than %d bytes: %s", MAX_PATH, at->path);
        ok = ok && visit(at, name, depth + 1);
        free(entries[i]);
    }
    free(entries);
    at->path[length] = 0;
    return ok;
}

static bool visit_file(walk *at, const char *name, const char *folded, bool is_root) {
    static const char *const c[] = {".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".inl", NULL};
    static const char *const assembly[] = {".s", ".asm", ".mip", NULL};
    const char *extension = strrchr(folded, '.');
    if (!extension || !(is_among(extension, c) || is_among(extension, assembly)))
        return true;
    if (!is_root && pp_sdk_has_header(folded))
        return leave_out(at, "a header of the SDK");
    pp_symbols *symbols = at->exam->symbols;
    pp_symbol_named(symbols, name)->is_file = true;
    pp_symbol_named(symbols, folded)->is_file_folded = true;
    pp_exam_file source = {pp_symbol_named(symbols, at->path)->text,
                           pp_symbols_printable(symbols, at->path), is_among(extension, assembly)};
    arrput(at->exam->sources, source);
    return true;
}

static bool is_first_visit(walk *at, const struct stat *status) {
    char key[48];
    snprintf(key, sizeof key, "%jx %jx", (uintmax_t)status->st_dev, (uintmax_t)status->st_ino);
    pp_symbol *place = pp_symbol_named(at->visited, key);
    bool first = !place->is_file;
    place->is_file = true;
    return first;
}

static bool visit(walk *at, const char *name, int depth) {
    if (++at->entries > MAX_ENTRIES)
        return pp_fail(at->error, "%s holds more than %d files; name the game's source folder",
                       at->exam->options->root, MAX_ENTRIES);
    if (depth > 0 && is_excluded(at, name))
        return true;
    struct stat status;
    if (stat(at->path, &status) != 0)
        return depth > 0 ? leave_out(at, "a broken link")
                         : pp_fail(at->error, "%s: %s", at->path, strerror(errno));
    const char *folded = pp_symbol_folded(at->visited, name)->text;
    if (!S_ISDIR(status.st_mode))
        return !S_ISREG(status.st_mode) || visit_file(at, name, folded, depth == 0);
    const char *reason = depth > 0 ? reason_to_leave_folder(at, folded) : NULL;
    if (reason)
        return leave_out(at, reason);
    return !is_first_visit(at, &status) || visit_folder(at, depth);
}

bool pp_exam_find_sources(pp_exam *exam, pp_error *error) {
    const char *root = exam->options->root;
    walk at = {.exam = exam, .root_length = strlen(root), .error = error};
    if (at.root_length >= sizeof at.path)
        return pp_fail(error, "the path is longer than %d bytes", MAX_PATH);
    while (at.root_length > 1 && root[at.root_length - 1] == '/')
        at.root_length--;
    memcpy(at.path, root, at.root_length);
    at.visited = pp_symbols_new();
    bool ok = visit(&at, pp_path_name(root), 0);
    pp_symbols_free(at.visited);
    return ok && (arrlen(exam->sources) > 0 ||
                  pp_fail(error, "%s has no C, C++ or assembly source", root));
}

static bool convert_utf16(pp_bytes *text, pp_error *error) {
    size_t left = text->size, room = 2 * text->size;
    char *from = (char *)text->data, *converted = calloc(room + 1, 1), *to = converted;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    bool opened = (intptr_t)converter != -1;
    bool ok = opened && converted && iconv(converter, &from, &left, &to, &room) != (size_t)-1;
    if (opened)
        iconv_close(converter);
    free(text->data);
    *text = (pp_bytes){(uint8_t *)converted, (size_t)(to - converted)};
    return ok || pp_fail(error, "it is damaged UTF-16; save it as UTF-8");
}

// Some old editors end a file with Ctrl-Z, or pad it with zeros.
static bool tidy(pp_bytes *text, pp_error *error) {
    uint8_t *data = text->data;
    while (text->size > 0 && data[text->size - 1] == 0)
        text->size--;
    if (memchr(data, 0, text->size))
        return pp_fail(error, "it is not text, or is UTF-16 with no mark; save it as UTF-8");
    size_t kept = 0;
    for (size_t i = 0; i < text->size; i++) {
        if (data[i] != '\r' || data[i + 1] != '\n')
            data[kept++] = data[i] == '\r' ? '\n' : data[i];
    }
    data[kept] = 0;
    text->size = kept;
    return true;
}

bool pp_exam_read_text(const pp_exam_file *source, pp_bytes *text, pp_error *error) {
    if (!pp_file_read(source->path, MAX_FILE_SIZE, text, error))
        return false;
    bool utf16 = text->size >= 2 &&
                 (memcmp(text->data, "\xFF\xFE", 2) == 0 || memcmp(text->data, "\xFE\xFF", 2) == 0);
    if ((!utf16 || convert_utf16(text, error)) && tidy(text, error))
        return true;
    free(text->data);
    return false;
}

// Writes a placement for the two links: lists of sections that the simulated board's linker script
// includes, and a fragment for ESP-IDF's generator of linker scripts.
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "porting/budget/placement.h"

#define WRITTEN_BY "Written by pocketport budget --place. Format 1."

static const struct {
    pp_area area;
    const char *file, *scheme, *meaning;
} targets[] = {
    {PP_AREA_PSRAM_ZEROED, "psram_zeroed.ld", "pocketport_psram_zeroed",
     "in PSRAM, cleared at boot"},
    {PP_AREA_PSRAM_DATA, "psram_data.ld", "pocketport_psram_data", "in PSRAM, copied at boot"},
    {PP_AREA_FLASH_CONSTANTS, "flash_data.ld", "pocketport_flash_data",
     "in flash, where a write faults"},
};
enum { TARGETS = PP_COUNT(targets) };

// A letter that could mean something to the linker becomes the wildcard for one letter.
static void put_pattern(FILE *out, const char *text) {
    for (; *text; text++)
        fputc(isalnum((unsigned char)*text) || strchr("_.-/$", *text) ? *text : '?', out);
}

static void write_list(FILE *out, const pp_placement *placement, int target) {
    fprintf(out, "/* " WRITTEN_BY " These go %s. */\n", targets[target].meaning);
    for (size_t i = 0; i < placement->count; i++) {
        const pp_movable *movable = &placement->movables[i];
        if (movable->to != targets[target].area)
            continue;
        fputc('*', out);
        if (movable->section.archive) {
            put_pattern(out, movable->section.archive);
            fputc(':', out);
        }
        put_pattern(out, movable->section.archive ? movable->section.object : movable->tail);
        fputc('(', out);
        put_pattern(out, movable->section.name);
        fprintf(out, ") /* %u bytes */\n", movable->section.size);
    }
}

static bool is_word(const char *text, size_t length, const char *others) {
    for (size_t i = 0; i < length; i++) {
        if (!isalnum((unsigned char)text[i]) && !strchr(others, text[i]))
            return false;
    }
    return length > 0 && !isdigit((unsigned char)text[0]) && text[0] != '-';
}

// ESP-IDF knows an object by its file's name up to the first dot.
static const char *stem_of(const pp_movable *movable, int *length) {
    const char *slash = strrchr(movable->section.object, '/');
    const char *name = slash ? slash + 1 : movable->section.object;
    *length = (int)strcspn(name, ".");
    return name;
}

// An entry names a symbol, an object or the whole archive. Its grammar has no way to write a
// function's static variable, or a file whose name starts with a digit. Those are moved with all
// that shares their object or archive, which is safe for PSRAM alone.
static char *entry_for(pp_placement *placement, const pp_movable *movable, int target) {
    int length;
    const char *object = stem_of(movable, &length), *dot = strchr(movable->section.name + 1, '.');
    bool has_object = is_word(object, (size_t)length, "_-");
    bool has_symbol = has_object && dot && is_word(dot + 1, strlen(dot + 1), "_");
    if (!has_symbol && (dot || !has_object)) {
        placement->widened++;
        if (targets[target].area == PP_AREA_FLASH_CONSTANTS)
            target--;
    }
    if (!has_object) {
        object = "*";
        length = 1;
    }
    size_t size = (size_t)length + strlen(movable->section.name) + 64;
    char *entry = malloc(size);
    // The number sorts the entries by target.
    if (entry)
        snprintf(entry, size, "%d%.*s%s%s (%s)", target, length, object, has_symbol ? ":" : "",
                 has_symbol ? dot + 1 : "", targets[target].scheme);
    return entry;
}

static int by_text(const void *left, const void *right) {
    return strcmp(*(char *const *)left, *(char *const *)right);
}

static void write_entries(FILE *out, char **entries, size_t count) {
    bool copying = false;
    qsort(entries, count, sizeof *entries, by_text);
    for (size_t i = 0; i < count; i++) {
        bool copied = targets[entries[i][0] - '0'].area == PP_AREA_PSRAM_DATA;
        if (copied && !copying)
            fputs("    if SPIRAM_RODATA = y:\n", out);
        copying = copied;
        if (i == 0 || strcmp(entries[i], entries[i - 1]) != 0)
            fprintf(out, "%*s%s\n", copied ? 8 : 4, "", entries[i] + 1);
    }
}

static bool write_idf_fragment(FILE *out, pp_placement *placement, pp_error *error) {
    char **entries = calloc(placement->count + 1, sizeof *entries);
    size_t count = 0;
    bool ok = entries != NULL;
    for (size_t i = 0; ok && i < placement->count * TARGETS; i++) {
        const pp_movable *movable = &placement->movables[i / TARGETS];
        if (movable->to == targets[i % TARGETS].area)
            ok = (entries[count++] = entry_for(placement, movable, (int)(i % TARGETS))) != NULL;
    }
    fputs(
        "# " WRITTEN_BY " List it in the game's LDFRAGMENTS.\n"
        "# It needs CONFIG_SPIRAM_ALLOW_BSS_SEG_EXTERNAL_MEMORY. Initialised variables leave SRAM\n"
        "# only with CONFIG_SPIRAM_RODATA, which copies the flash's constants to PSRAM at boot.\n\n"
        "[scheme:pocketport_psram_zeroed]\nentries:\n"
        "    bss -> extern_ram\n    common -> extern_ram\n\n"
        "[scheme:pocketport_psram_data]\nentries:\n    data -> flash_rodata\n\n"
        "[scheme:pocketport_flash_data]\nentries:\n    data -> flash_rodata\n",
        out);
    if (ok && count > 0) {
        fprintf(out, "\n[mapping:pocketport_placement]\narchive: %s\nentries:\n",
                placement->options.archive);
        write_entries(out, entries, count);
    }
    for (size_t i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return ok || pp_fail(error, "out of memory");
}

static bool open_in(pp_output *output, const char *folder, const char *name, pp_error *error) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, name) >= (int)sizeof path)
        return pp_fail(error, "the folder's name is too long");
    return pp_output_open(output, path, error);
}

bool pp_placement_write(pp_placement *placement, const char *folder, pp_error *error) {
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        return pp_fail(error, "cannot make %s: %s", folder, strerror(errno));
    pp_output outputs[TARGETS + 1] = {0};
    bool ok = open_in(&outputs[TARGETS], folder, "placement.lf", error) &&
              write_idf_fragment(outputs[TARGETS].stream, placement, error);
    for (int i = 0; ok && i < TARGETS; i++) {
        ok = open_in(&outputs[i], folder, targets[i].file, error);
        if (ok)
            write_list(outputs[i].stream, placement, i);
    }
    for (int i = 0; i <= TARGETS; i++) {
        ok = ok && pp_output_commit(&outputs[i], error);
        pp_output_discard(&outputs[i]);
    }
    return ok;
}

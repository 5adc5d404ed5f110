// An entry of ldgen's names a symbol, an object or the whole archive. Its grammar cannot spell a
// function's static variable or a file that starts with a digit, as a decompilation's often do.
// Such a variable takes its object or the archive with it, and what should stay is named instead.
#include "porting/budget/idf_fragment.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"

static const struct {
    const char *name, *entries;
} schemes[PP_AREAS] = {
    [PP_AREA_SRAM_DATA] = {"sram_data", "    data -> dram0_data\n"},
    [PP_AREA_SRAM_ZEROED] = {"sram_zeroed", "    bss -> dram0_bss\n    common -> dram0_bss\n"},
    // ESP-IDF has no initialised variables in PSRAM, but can copy all its constants there.
    [PP_AREA_PSRAM_DATA] = {"psram_data", "    data -> flash_rodata\n"},
    [PP_AREA_PSRAM_ZEROED] = {"psram_zeroed", "    bss -> extern_ram\n    common -> extern_ram\n"},
    [PP_AREA_FLASH_CONSTANTS] = {"flash_data", "    data -> flash_rodata\n"},
};

enum { MAX_STEM = 256 };

typedef struct entry {
    const pp_movable *movable;
    char object[MAX_STEM]; // or "*"
    const char *symbol;    // or ""
    pp_area area;
} entry;

static bool is_word(const char *text, const char *others) {
    for (const char *letter = text; *letter; letter++) {
        if (!isalnum((unsigned char)*letter) && !strchr(others, *letter))
            return false;
    }
    return isalpha((unsigned char)text[0]) || text[0] == '_';
}

// ldgen knows an object by its file's name up to the first dot.
static entry entry_for(const pp_movable *movable) {
    entry made = {.movable = movable, .symbol = "", .area = movable->to};
    const char *file = pp_path_name(movable->section.object);
    snprintf(made.object, sizeof made.object, "%.*s", (int)strcspn(file, "."), file);
    const char *dot = strchr(movable->section.name + 1, '.');
    if (dot && is_word(dot + 1, "_"))
        made.symbol = dot + 1;
    return made;
}

static int by_object(const void *left, const void *right) {
    return strcmp(((const entry *)left)->object, ((const entry *)right)->object);
}

static int by_line(const void *left, const void *right) {
    const entry *a = left, *b = right;
    if (a->area != b->area)
        return a->area < b->area ? -1 : 1;
    return by_object(a, b) ? by_object(a, b) : strcmp(a->symbol, b->symbol);
}

// It also refuses a name that two objects have, and cannot look into an archive at all if an
// object there has a number for its name.
static void drop_bad_objects(entry *entries, size_t count, bool all) {
    qsort(entries, count, sizeof *entries, by_object);
    for (size_t first = 0, end = 0; first < count; first = end) {
        bool good = !all && is_word(entries[first].object, "_-");
        for (; end < count && by_object(&entries[first], &entries[end]) == 0; end++)
            good &= strcmp(entries[first].movable->section.object,
                           entries[end].movable->section.object) == 0;
        for (size_t i = first; i < end && !good; i++) {
            snprintf(entries[i].object, sizeof entries[i].object, "*");
            entries[i].symbol = "";
        }
    }
}

// Gives how many are left.
static size_t choose_entries(entry *entries, size_t count, size_t *widened) {
    size_t kept = 0;
    *widened = 0;
    for (size_t i = 0; i < count; i++)
        *widened += entries[i].movable->reason != PP_STAYS && !entries[i].symbol[0];
    for (size_t i = 0; i < count; i++) {
        entry next = entries[i];
        if (!next.symbol[0] && next.area == PP_AREA_FLASH_CONSTANTS)
            next.area = PP_AREA_PSRAM_DATA; // its neighbours may be written
        if (next.movable->reason != PP_STAYS || (*widened > 0 && next.symbol[0]))
            entries[kept++] = next;
    }
    return kept;
}

static void write_entries(FILE *out, entry *entries, size_t count) {
    qsort(entries, count, sizeof *entries, by_line);
    for (size_t i = 0; i < count; i++) {
        const entry *line = &entries[i];
        bool copied = line->area == PP_AREA_PSRAM_DATA;
        if (copied && (i == 0 || line[-1].area != line->area))
            fputs("    if SPIRAM_RODATA = y:\n", out);
        if (i == 0 || by_line(line - 1, line) != 0)
            fprintf(out, "%*s%s%s%s (pocketport_%s)\n", copied ? 8 : 4, "", line->object,
                    line->symbol[0] ? ":" : "", line->symbol, schemes[line->area].name);
    }
}

bool pp_write_idf_fragment(pp_placement *placement, FILE *out, pp_error *error) {
    entry *entries = calloc(placement->count + 1, sizeof *entries);
    if (!entries)
        return pp_fail(error, "out of memory");
    for (size_t i = 0; i < placement->count; i++)
        entries[i] = entry_for(&placement->movables[i]);
    drop_bad_objects(entries, placement->count, placement->numbered != NULL);
    size_t count = choose_entries(entries, placement->count, &placement->widened);

    fputs("# " PP_FRAGMENT_HEADING " List it in the game's LDFRAGMENTS.\n"
          "# It needs CONFIG_SPIRAM_ALLOW_BSS_SEG_EXTERNAL_MEMORY. Initialised variables go to\n"
          "# PSRAM only with CONFIG_SPIRAM_RODATA, which copies all constants there at boot.\n",
          out);
    for (int area = 0; area < PP_AREAS; area++) {
        if (schemes[area].name)
            fprintf(out, "\n[scheme:pocketport_%s]\nentries:\n%s", schemes[area].name,
                    schemes[area].entries);
    }
    if (count > 0)
        fprintf(out, "\n[mapping:pocketport_placement]\narchive: %s\nentries:\n",
                placement->options.archive);
    write_entries(out, entries, count);
    free(entries);
    return true;
}

// Writes a placement for the two links: lists of sections that the simulated board's linker script
// includes, and a fragment for ESP-IDF's generator of linker scripts.
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "porting/budget/idf_fragment.h"

static const struct {
    pp_area area;
    const char *file, *meaning;
} targets[] = {
    {PP_AREA_PSRAM_ZEROED, "psram_zeroed.ld", "in PSRAM, cleared at boot"},
    {PP_AREA_PSRAM_DATA, "psram_data.ld", "in PSRAM, copied at boot"},
    {PP_AREA_FLASH_CONSTANTS, "flash_data.ld", "in flash, where a write faults"},
};
enum { TARGETS = PP_COUNT(targets) };

// A letter that could mean something to the linker becomes the wildcard for one letter.
static void put_pattern(FILE *out, const char *text) {
    for (; *text; text++)
        fputc(isalnum((unsigned char)*text) || strchr("_.-/$", *text) ? *text : '?', out);
}

static void write_list(FILE *out, const pp_placement *placement, int target) {
    fprintf(out, "/* " PP_FRAGMENT_HEADING " These go %s. */\n", targets[target].meaning);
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
              pp_write_idf_fragment(placement, outputs[TARGETS].stream, error);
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

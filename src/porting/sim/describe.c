// Tells the model what lies where in a program.
#include <stdlib.h>
#include <string.h>

#include <dwarf.h>
#include <elfutils/libdw.h>

#include "base/bits.h"
#include "porting/sim/program.h"

// The kit's files, by their paths below src/. The first that matches decides.
static const struct {
    const char *start;
    pp_part part;
} parts[] = {
    {"platform/sim/arithmetic", PP_PART_OF_CALLER},
    {"handheld/modelled_wire", PP_PART_FREE},
    {"platform/sim/", PP_PART_FREE},
    {"platform/bare/", PP_PART_FREE},
    {"porting/", PP_PART_FREE},
    {"handheld/", PP_PART_SCANOUT},
    {"psx/gpu/", PP_PART_DRAWING},
    {"psyq/libgpu/packet", PP_PART_DRAWING},
    {"psyq/console/video", PP_PART_OF_CALLER},
    {"psx/gte/", PP_PART_GTE},
    {"psyq/libgte/", PP_PART_GTE},
    {"psx/spu/", PP_PART_SOUND},
    {"psx/cd/xa", PP_PART_SOUND},
    {"psx/cd/output", PP_PART_SOUND},
    {"psyq/libspu/", PP_PART_SOUND},
    {"psyq/libsnd/", PP_PART_SOUND},
    {"base/", PP_PART_OF_CALLER},
    {"formats/", PP_PART_OF_CALLER},
};

typedef struct kit_folder {
    const char *path;
    size_t length;
} kit_folder;

static const char *next_unit(Dwarf *dwarf, Dwarf_CU **unit, Dwarf_Die *root) {
    if (dwarf_get_units(dwarf, *unit, unit, NULL, NULL, root, NULL) != 0)
        return NULL;
    const char *name = dwarf_diename(root);
    return name ? name : "";
}

static kit_folder find_kit(Dwarf *dwarf) {
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;
    for (const char *name; (name = next_unit(dwarf, &unit, &root));) {
        const char *rest = strstr(name, "platform/sim/start.c");
        if (rest)
            return (kit_folder){name, (size_t)(rest - name)};
    }
    return (kit_folder){0};
}

// Debian builds the C library and the compiler's own in folders that are named for the target.
static bool is_a_library(Dwarf_Die *unit) {
    Dwarf_Attribute attribute;
    const char *folder = dwarf_formstring(dwarf_attr(unit, DW_AT_comp_dir, &attribute));
    return folder && strstr(folder, "/xtensa-lx106-elf");
}

static pp_part part_of(Dwarf_Die *unit, const char *file, kit_folder kit) {
    if (strncmp(file, kit.path, kit.length) != 0)
        return is_a_library(unit) ? PP_PART_OF_CALLER : PP_PART_GAME;
    for (size_t i = 0; i < PP_COUNT(parts); i++) {
        if (strncmp(file + kit.length, parts[i].start, strlen(parts[i].start)) == 0)
            return parts[i].part;
    }
    return PP_PART_GAME;
}

static int by_start(const void *one, const void *other) {
    const pp_stretch *a = one, *b = other;
    return (a->start > b->start) - (a->start < b->start);
}

static bool describe_code(const pp_sim_program *program, kit_folder kit, pp_ledger *ledger) {
    Dwarf_CU *unit = NULL;
    Dwarf_Die root;
    for (const char *name; (name = next_unit(program->dwarf, &unit, &root));) {
        Dwarf_Addr base, start, end;
        for (ptrdiff_t at = 0; (at = dwarf_ranges(&root, at, &base, &start, &end)) > 0;) {
            if (start < program->regions[PP_REGION_IRAM].start || end <= start)
                continue; // the linker dropped it
            if (ledger->code_range_count == PP_LEDGER_CODE_RANGES)
                return false;
            ledger->code_ranges[ledger->code_range_count++] = (pp_code_range){
                {(uint32_t)start, (uint32_t)(end - start)}, part_of(&root, name, kit)};
        }
    }
    qsort(ledger->code_ranges, ledger->code_range_count, sizeof *ledger->code_ranges, by_start);
    return true;
}

static void add_variable(pp_ledger *ledger, pp_region region, uint32_t start, uint32_t end) {
    if (end > start)
        ledger->variables[ledger->variable_count++] =
            (pp_variable_counts){.span = {start, end - start}, .region = region};
}

// What lies between two symbols is a variable with no name.
static void describe_region(const pp_sim_program *program, pp_region region, pp_ledger *ledger) {
    pp_stretch whole = program->regions[region];
    uint32_t at = whole.start, end = whole.start + whole.size;
    for (size_t i = 0; region < PP_REGION_IRAM && i < program->symbol_count; i++) {
        pp_stretch span = program->symbols[i].span;
        if (!pp_stretch_holds(whole, span.start) || span.size > end - span.start)
            continue;
        add_variable(ledger, region, at, span.start);
        at = span.start + span.size;
        add_variable(ledger, region, span.start, at);
    }
    add_variable(ledger, region, at, end);
}

bool pp_sim_program_describe(const pp_sim_program *program, pp_ledger *ledger, pp_error *error) {
    kit_folder kit = find_kit(program->dwarf);
    if (!kit.path)
        return pp_fail(error, "its kit was compiled with no debugging information");
    if (2 * program->symbol_count + PP_REGIONS > PP_LEDGER_VARIABLES ||
        !describe_code(program, kit, ledger))
        return pp_fail(error, "it has over %d functions and variables", PP_LEDGER_CODE_RANGES);
    memcpy(ledger->regions, program->regions, sizeof ledger->regions);
    ledger->vectors = program->vectors;
    for (int region = 0; region < PP_REGIONS; region++)
        describe_region(program, region, ledger);
    qsort(ledger->variables, ledger->variable_count, sizeof *ledger->variables, by_start);
    return true;
}

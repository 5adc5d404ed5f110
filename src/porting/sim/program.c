#include "porting/sim/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <elfutils/libdw.h>
#include <gelf.h>

#include "base/bits.h"

// The symbols that cmake/lx7/board.ld puts at the two ends of each region, and of three more spans.
static const char *const bounds[][2] = {
    [PP_REGION_SRAM] = {"pp_sram_start", "pp_sram_end"},
    [PP_REGION_PSRAM] = {"pp_psram_start", "__heap_end"},
    [PP_REGION_FLASH] = {"pp_flash_start", "pp_flash_end"},
    [PP_REGION_IRAM] = {"pp_iram_start", "pp_iram_end"},
    [PP_REGION_FLASH_CODE] = {"pp_code_start", "pp_code_end"},
    {"pp_vectors_start", "pp_vectors_end"},
    {"pp_stack_start", "pp_stack_end"},
    {"__heap_start", "__heap_end"},
};

pp_sim_file_kind pp_sim_kind_of_file(const char *path) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return PP_FILE_OTHER;
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(descriptor, ELF_C_READ, NULL);
    GElf_Ehdr header;
    pp_sim_file_kind kind = PP_FILE_OTHER;
    if (elf && gelf_getehdr(elf, &header))
        kind = header.e_machine == EM_XTENSA ? PP_FILE_XTENSA : PP_FILE_DESKTOP;
    elf_end(elf);
    close(descriptor);
    return kind;
}

// Of those that start together, the largest comes first.
static int by_address(const void *one, const void *other) {
    const pp_stretch *a = one, *b = other;
    if (a->start != b->start)
        return a->start < b->start ? -1 : 1;
    return (a->size < b->size) - (a->size > b->size);
}

static void drop_overlaps(pp_sim_program *program) {
    qsort(program->symbols, program->symbol_count, sizeof *program->symbols, by_address);
    size_t kept = 0;
    for (size_t i = 0; i < program->symbol_count; i++) {
        if (kept == 0 ||
            !pp_stretch_holds(program->symbols[kept - 1].span, program->symbols[i].span.start))
            program->symbols[kept++] = program->symbols[i];
    }
    program->symbol_count = kept;
}

static bool set_bounds(pp_sim_program *program, uint32_t ends[][2]) {
    pp_stretch spans[PP_COUNT(bounds)];
    for (size_t i = 0; i < PP_COUNT(bounds); i++) {
        if (ends[i][0] == 0 || ends[i][1] < ends[i][0])
            return false;
        spans[i] = (pp_stretch){ends[i][0], ends[i][1] - ends[i][0]};
    }
    memcpy(program->regions, spans, sizeof program->regions);
    program->vectors = spans[PP_REGIONS];
    program->stack = spans[PP_REGIONS + 1];
    program->heap = spans[PP_REGIONS + 2];
    program->symbols[program->symbol_count++] = (pp_sim_symbol){program->stack, "(the stack)", ""};
    program->symbols[program->symbol_count++] = (pp_sim_symbol){program->heap, "(the heap)", ""};
    return true;
}

static bool read_table(pp_sim_program *program, Elf_Data *table, size_t strings) {
    program->symbols = calloc(table->d_size / sizeof(Elf32_Sym) + 2, sizeof *program->symbols);
    uint32_t ends[PP_COUNT(bounds)][2] = {0};
    const char *file = "";
    GElf_Sym entry;
    for (int i = 0; program->symbols && gelf_getsym(table, i, &entry); i++) {
        const char *name = elf_strptr(program->elf, strings, entry.st_name);
        if (!name)
            return false;
        if (GELF_ST_TYPE(entry.st_info) == STT_FILE)
            file = name;
        if (entry.st_size > 0)
            program->symbols[program->symbol_count++] =
                (pp_sim_symbol){{(uint32_t)entry.st_value, (uint32_t)entry.st_size},
                                name,
                                GELF_ST_BIND(entry.st_info) == STB_LOCAL ? file : ""};
        for (size_t end = 0; entry.st_size == 0 && end < 2 * PP_COUNT(bounds); end++) {
            if (strcmp(name, bounds[end / 2][end % 2]) == 0)
                ends[end / 2][end % 2] = (uint32_t)entry.st_value;
        }
    }
    return program->symbols && set_bounds(program, ends);
}

static bool read_symbols(pp_sim_program *program) {
    GElf_Shdr header;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(program->elf, section));) {
        if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB)
            continue;
        Elf_Data *table = elf_getdata(section, NULL);
        return table && read_table(program, table, header.sh_link);
    }
    return false;
}

bool pp_sim_program_open(pp_sim_program *program, const char *path, pp_error *error) {
    *program = (pp_sim_program){.descriptor = open(path, O_RDONLY | O_CLOEXEC)};
    if (program->descriptor < 0)
        return pp_fail(error, "%s: %s", path, strerror(errno));
    elf_version(EV_CURRENT);
    program->elf = elf_begin(program->descriptor, ELF_C_READ, NULL);
    if (!program->elf || !read_symbols(program))
        return pp_fail(error,
                       "%s was not linked for the simulated board, or is stripped or cut short. "
                       "Firmware for a real board cannot run there: name the game's desktop build",
                       path);
    drop_overlaps(program);
    program->dwarf = dwarf_begin_elf(program->elf, DWARF_C_READ, NULL);
    return program->dwarf || pp_fail(error, "%s has no debugging information", path);
}

void pp_sim_program_close(pp_sim_program *program) {
    free(program->symbols);
    dwarf_end(program->dwarf);
    elf_end(program->elf);
    if (program->descriptor > 0)
        close(program->descriptor);
    *program = (pp_sim_program){0};
}

uint32_t pp_sim_program_sram(const pp_sim_program *program) {
    return program->regions[PP_REGION_SRAM].size + program->regions[PP_REGION_IRAM].size;
}

uint32_t pp_sim_program_psram(const pp_sim_program *program) {
    return program->regions[PP_REGION_PSRAM].size - program->heap.size;
}

const pp_sim_symbol *pp_sim_symbol_at(const pp_sim_program *program, uint32_t address) {
    return pp_stretch_find(program->symbols, program->symbol_count, sizeof *program->symbols,
                           address);
}

// libdw's own search gives up at the ranges of functions that the linker dropped.
const char *pp_sim_line_at(const pp_sim_program *program, uint32_t address, int *line) {
    Dwarf_Die root;
    for (Dwarf_CU *unit = NULL;
         dwarf_get_units(program->dwarf, unit, &unit, NULL, NULL, &root, NULL) == 0;) {
        Dwarf_Line *found =
            dwarf_haspc(&root, address) > 0 ? dwarf_getsrc_die(&root, address) : NULL;
        if (found && dwarf_lineno(found, line) == 0)
            return dwarf_linesrc(found, NULL, NULL);
    }
    return NULL;
}

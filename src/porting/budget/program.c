#include "porting/budget/program.h"

#include <errno.h>
#include <fcntl.h>
#include <libelf.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "porting/budget/share.h"

// Where the chip's buses start. Flash and PSRAM share the first. What lies past the last is the
// real-time clock's memory, which no game uses.
enum {
    CACHED_DATA = 0x3C000000,
    SRAM = 0x3FC88000,
    IRAM = 0x40370000,
    CACHED_CODE = 0x42000000,
    CACHED_CODE_END = 0x50000000
};

// PP_AREAS for a section that takes no memory. A section that has overflowed lies past the end of
// its memory, so an address alone does not tell.
static pp_area area_of(const Elf32_Shdr *header, const char *name) {
    bool zeroed = header->sh_type == SHT_NOBITS, code = header->sh_flags & SHF_EXECINSTR;
    uint32_t address = header->sh_addr;
    // ESP-IDF's dummies step over what another bus shows at the same place.
    if (!(header->sh_flags & SHF_ALLOC) || header->sh_size == 0 || strstr(name, "dummy") ||
        strstr(name, "noload") || strstr(name, "heap") || (zeroed && header->sh_flags & SHF_TLS) ||
        address < CACHED_DATA || address >= CACHED_CODE_END)
        return PP_AREAS;
    if (strstr(name, "psram") || strstr(name, "ext_ram"))
        return zeroed ? PP_AREA_PSRAM_ZEROED : PP_AREA_PSRAM_DATA;
    if (address < SRAM)
        return zeroed ? PP_AREA_PSRAM_ZEROED : PP_AREA_FLASH_CONSTANTS;
    if (code && address >= CACHED_CODE)
        return PP_AREA_FLASH_CODE;
    if (address >= IRAM && (code || strstr(name, "iram")))
        return PP_AREA_IRAM;
    return zeroed ? PP_AREA_SRAM_ZEROED : PP_AREA_SRAM_DATA;
}

static bool check_kind(Elf *elf, pp_error *error) {
    if (elf_kind(elf) != ELF_K_ELF)
        return pp_fail(error, "it is not an ELF file; name the program that the linker made");
    const Elf32_Ehdr *file = elf32_getehdr(elf);
    if (!file || file->e_machine != EM_XTENSA)
        return pp_fail(error, "it is built for another processor than the ESP32-S3's; build the "
                              "game for the simulated board, or with ESP-IDF");
    if (file->e_type != ET_EXEC)
        return pp_fail(error, "it is an object, not a linked program");
    return true;
}

// Fills `areas`, which has a place for each section of the file.
static bool read_sections(pp_program *program, pp_area *areas, Elf_Scn **symbols, pp_error *error) {
    size_t names = 0;
    elf_getshdrstrndx(program->elf, &names);
    areas[0] = PP_AREAS;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(program->elf, section));) {
        const Elf32_Shdr *header = elf32_getshdr(section);
        const char *name = header ? elf_strptr(program->elf, names, header->sh_name) : NULL;
        const Elf_Data *data = name ? elf_rawdata(section, NULL) : NULL;
        if (!data)
            return pp_fail(error, "it is damaged: %s", elf_errmsg(-1));
        if (header->sh_type == SHT_SYMTAB)
            *symbols = section;
        program->esp_idf |= strcmp(name, ".dram0.data") == 0;
        pp_area area = areas[elf_ndxscn(section)] = area_of(header, name);
        if (area != PP_AREAS)
            program->sections[program->section_count++] =
                (pp_program_section){header->sh_addr, header->sh_size, area, data->d_buf};
    }
    for (size_t i = 0; i < program->section_count; i++) {
        if (program->sections[i].address >= SRAM && program->sections[i].address < IRAM)
            return true;
    }
    return pp_fail(error, "it has no variables where the ESP32-S3 has its SRAM; is it for another "
                          "chip?");
}

// The largest, and then the shortest name, comes first of those at one place.
static int by_place(const void *left, const void *right) {
    const pp_program_symbol *a = left, *b = right;
    if ((a->area == PP_AREA_SLOT) != (b->area == PP_AREA_SLOT))
        return a->area == PP_AREA_SLOT ? 1 : -1;
    if (a->address != b->address)
        return a->address < b->address ? -1 : 1;
    if (a->size != b->size)
        return a->size > b->size ? -1 : 1;
    size_t a_length = strlen(a->name), b_length = strlen(b->name);
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return strcmp(a->name, b->name);
}

// A stage's entry is another name for its function, and says less.
static bool is_entry_alias(const char *name) {
    return strncmp(name, "pp_stage_", strlen("pp_stage_")) == 0 && strstr(name, "_entry");
}

static void drop_aliases(pp_program *program) {
    pp_program_symbol *symbols = program->symbols;
    qsort(symbols, program->symbol_count, sizeof *symbols, by_place);
    size_t kept = 0;
    for (size_t i = 0; i < program->symbol_count; i++) {
        if (kept == 0 || symbols[i].area == PP_AREA_SLOT ||
            symbols[i].area != symbols[kept - 1].area ||
            symbols[i].address != symbols[kept - 1].address)
            symbols[kept++] = symbols[i];
        else if (is_entry_alias(symbols[kept - 1].name))
            symbols[kept - 1].name = symbols[i].name;
    }
    program->symbol_count = kept;
}

static bool read_symbols(pp_program *program, Elf_Scn *section, const pp_area *areas,
                         size_t area_count, pp_error *error) {
    const Elf_Data *data = elf_getdata(section, NULL);
    size_t count = data ? data->d_size / sizeof(Elf32_Sym) : 0;
    uint32_t stack_start = 0, stack_end = 0;
    program->symbols = calloc(count + 1, sizeof *program->symbols);
    if (!program->symbols)
        return pp_fail(error, "out of memory");
    for (size_t i = 0; i < count; i++) {
        const Elf32_Sym *symbol = (const Elf32_Sym *)data->d_buf + i;
        const char *name =
            elf_strptr(program->elf, elf32_getshdr(section)->sh_link, symbol->st_name);
        if (!name)
            return pp_fail(error, "it is damaged: a symbol has no name");
        if (strcmp(name, "pp_stack_start") == 0)
            stack_start = symbol->st_value;
        if (strcmp(name, "pp_stack_end") == 0)
            stack_end = symbol->st_value;
        program->constants_in_psram |= strcmp(name, "mmu_config_psram_rodata_segment") == 0;
        pp_area area = symbol->st_shndx < area_count ? areas[symbol->st_shndx] : PP_AREAS;
        if (symbol->st_shndx == SHN_ABS && strchr(name, ':'))
            area = PP_AREA_SLOT;
        if (area != PP_AREAS && (symbol->st_size > 0 || strstr(name, ":" PP_STAGE_MARK)))
            program->symbols[program->symbol_count++] =
                (pp_program_symbol){name, symbol->st_value, symbol->st_size, area,
                                    ELF32_ST_TYPE(symbol->st_info) == STT_FUNC};
    }
    program->stack_size = stack_end > stack_start ? stack_end - stack_start : 0;
    drop_aliases(program);
    return true;
}

static bool read_all(pp_program *program, pp_error *error) {
    size_t count = 0;
    if (!check_kind(program->elf, error))
        return false;
    if (elf_getshdrnum(program->elf, &count) != 0 || count == 0)
        return pp_fail(error, "it has no table of sections; is it cut short?");
    pp_area *areas = calloc(count, sizeof *areas);
    program->sections = calloc(count, sizeof *program->sections);
    Elf_Scn *symbols = NULL;
    bool ok = ((areas && program->sections) || pp_fail(error, "out of memory")) &&
              read_sections(program, areas, &symbols, error) &&
              read_symbols(program, symbols, areas, count, error);
    free(areas);
    return ok;
}

bool pp_program_open(pp_program *program, const char *path, pp_error *error) {
    *program = (pp_program){.file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat status;
    if (program->file < 0 || fstat(program->file, &status) != 0)
        return pp_fail(error, "cannot open %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return pp_fail(error, "%s is not a file; name the program that the linker made", path);
    elf_version(EV_CURRENT);
    program->elf = elf_begin(program->file, ELF_C_READ, NULL);
    return read_all(program, error) || pp_fail_in(error, "%s", path);
}

void pp_program_close(pp_program *program) {
    free(program->sections);
    free(program->symbols);
    elf_end(program->elf);
    if (program->file >= 0)
        close(program->file);
}

const pp_program_section *pp_program_section_at(const pp_program *program, uint32_t address,
                                                bool code) {
    for (size_t i = 0; i < program->section_count; i++) {
        const pp_program_section *section = &program->sections[i];
        if (pp_area_is_code(section->area) == code && address - section->address < section->size)
            return section;
    }
    return NULL;
}

const pp_program_symbol *pp_program_variable_in(const pp_program *program, uint32_t address,
                                                uint32_t size) {
    const pp_program_symbol *symbols = program->symbols;
    size_t low = 0, high = program->symbol_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (symbols[middle].area != PP_AREA_SLOT && symbols[middle].address < address)
            low = middle + 1;
        else
            high = middle;
    }
    while (low < program->symbol_count && pp_area_is_code(symbols[low].area))
        low++;
    bool found = low < program->symbol_count && symbols[low].area != PP_AREA_SLOT &&
                 symbols[low].address - address < size;
    return found ? &symbols[low] : NULL;
}

#include "porting/budget/share.h"

#include <errno.h>
#include <fcntl.h>
#include <libelf.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { R_XTENSA_NONE = 0, R_XTENSA_32 = 1 };

typedef struct object {
    Elf *elf;
    size_t section_names, symbol_names; // the indexes of the two tables of strings
    size_t data, zeroed;                // and of the two sections of variables
    Elf32_Sym *symbols;
    size_t symbol_count;
    size_t slot;            // the index of the slot's symbol
    uint32_t zeroed_offset; // in the slot
    uint32_t data_size, size, alignment;
    char *new_names;
} object;

static bool starts_with(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0;
}

static Elf32_Shdr *header_of(const object *o, size_t index) {
    return elf32_getshdr(elf_getscn(o->elf, index));
}

static const char *section_name(const object *o, size_t index) {
    const Elf32_Shdr *header = header_of(o, index);
    return header ? elf_strptr(o->elf, o->section_names, header->sh_name) : NULL;
}

static const char *symbol_name(const object *o, const Elf32_Sym *symbol) {
    const char *name = elf_strptr(o->elf, o->symbol_names, symbol->st_name);
    return name ? name : "";
}

static bool is_variable(const object *o, const Elf32_Sym *symbol) {
    return symbol->st_shndx == o->data || symbol->st_shndx == o->zeroed;
}

static uint32_t offset_in_slot(const object *o, const Elf32_Sym *symbol) {
    return symbol->st_value + (symbol->st_shndx == o->zeroed ? o->zeroed_offset : 0);
}

// Every section is read, since the file is written anew over itself.
static bool find_parts(object *o, const char *slot, pp_error *error) {
    const Elf32_Ehdr *file = elf32_getehdr(o->elf);
    if (!file || file->e_machine != EM_XTENSA || file->e_type != ET_REL ||
        elf_getshdrstrndx(o->elf, &o->section_names) != 0)
        return pp_fail(error, "it is not an Xtensa object");
    for (Elf_Scn *section = NULL; (section = elf_nextscn(o->elf, section));) {
        size_t index = elf_ndxscn(section);
        const Elf32_Shdr *header = elf32_getshdr(section);
        Elf_Data *data = elf_getdata(section, NULL);
        if (!header || !data)
            return pp_fail(error, "it is damaged: %s", elf_errmsg(-1));
        if (starts_with(section_name(o, index), ".rodata.pp_first_values.")) {
            o->data = index;
        } else if (starts_with(section_name(o, index), ".bss.pp_stage_")) {
            o->zeroed = index;
        } else if (header->sh_type == SHT_SYMTAB) {
            o->symbols = data->d_buf;
            o->symbol_count = data->d_size / sizeof *o->symbols;
            o->symbol_names = header->sh_link;
        }
    }
    for (size_t i = 1; i < o->symbol_count; i++) {
        if (strcmp(symbol_name(o, &o->symbols[i]), slot) == 0)
            o->slot = i;
    }
    if (!o->data || !o->zeroed || !o->slot || !(header_of(o, o->data)->sh_flags & SHF_ALLOC))
        return pp_fail(error, "it is not a stage as pocketport_add_stage links one");
    return true;
}

static void lay_out(object *o) {
    const Elf32_Shdr *data = header_of(o, o->data), *zeroed = header_of(o, o->zeroed);
    uint32_t step = zeroed->sh_addralign > 4 ? zeroed->sh_addralign : 4;
    o->alignment = data->sh_addralign > step ? data->sh_addralign : step;
    o->data_size = data->sh_size;
    o->zeroed_offset = (data->sh_size + step - 1) / step * step;
    o->size = o->zeroed_offset + zeroed->sh_size;
}

static bool redirect(const object *o, Elf32_Rela *relocation, pp_error *error) {
    size_t index = ELF32_R_SYM(relocation->r_info);
    uint32_t type = ELF32_R_TYPE(relocation->r_info);
    if (index >= o->symbol_count)
        return pp_fail(error, "it is damaged: a relocation has no symbol");
    const Elf32_Sym *symbol = &o->symbols[index];
    if (!is_variable(o, symbol) || type == R_XTENSA_NONE)
        return true;
    if (type != R_XTENSA_32)
        return pp_fail(error,
                       "it reaches a variable by a relocation of type %u; compile it "
                       "without -fPIC",
                       type);
    relocation->r_info = ELF32_R_INFO(o->slot, type);
    relocation->r_addend = (int32_t)((uint32_t)relocation->r_addend + offset_in_slot(o, symbol));
    return true;
}

static bool redirect_all(const object *o, pp_error *error) {
    for (Elf_Scn *section = NULL; (section = elf_nextscn(o->elf, section));) {
        const Elf32_Shdr *header = elf32_getshdr(section);
        // The assembler's notes on a section describe the bytes where they lie.
        if (header->sh_type != SHT_RELA || starts_with(section_name(o, header->sh_info), ".xt."))
            continue;
        Elf_Data *data = elf_getdata(section, NULL);
        Elf32_Rela *relocations = data->d_buf;
        for (size_t i = 0; i < data->d_size / sizeof *relocations; i++) {
            if (!redirect(o, &relocations[i], error))
                return false;
        }
    }
    return true;
}

static void move_symbol(const object *o, Elf32_Sym *symbol, const pp_share_names *names,
                        FILE *header) {
    const char *name = symbol_name(o, symbol);
    if (starts_with(name, PP_STAGE_MARK)) {
        symbol->st_value = o->data_size;
        symbol->st_size = o->size;
    } else if (!is_variable(o, symbol) || ELF32_ST_TYPE(symbol->st_info) == STT_SECTION) {
        return;
    } else if (starts_with(name, names->id) &&
               strcmp(name + strlen(names->id), "_first_values") == 0) {
        symbol->st_info = ELF32_ST_INFO(STB_GLOBAL, STT_OBJECT);
        symbol->st_size = o->data_size;
    } else if (ELF32_ST_BIND(symbol->st_info) == STB_LOCAL) {
        symbol->st_value = offset_in_slot(o, symbol);
        symbol->st_shndx = SHN_ABS;
    } else {
        // A name for the slot's start would take the slot's size, unless given one that is not 0.
        uint32_t offset = offset_in_slot(o, symbol);
        fprintf(header, "__asm__(\".globl %s; .set %s, %s + %u; .size %s, %d\");\n", name, name,
                names->slot, offset, name, offset == 0);
        *symbol = (Elf32_Sym){.st_name = symbol->st_name,
                              .st_info = ELF32_ST_INFO(STB_GLOBAL, STT_NOTYPE)};
    }
}

static bool is_private(const object *o, const Elf32_Sym *symbol) {
    int type = ELF32_ST_TYPE(symbol->st_info);
    return ELF32_ST_BIND(symbol->st_info) == STB_LOCAL &&
           (type == STT_FUNC || type == STT_OBJECT ||
            starts_with(symbol_name(o, symbol), PP_STAGE_MARK));
}

static bool add_stage_to_names(object *o, const char *stage, pp_error *error) {
    size_t size = 0, old_size = header_of(o, o->symbol_names)->sh_size;
    FILE *text = open_memstream(&o->new_names, &size);
    if (!text)
        return pp_fail(error, "out of memory");
    for (size_t i = 1; i < o->symbol_count; i++) {
        Elf32_Sym *symbol = &o->symbols[i];
        if (is_private(o, symbol)) {
            size_t offset = old_size + (size_t)ftell(text);
            fprintf(text, "%s:%s%c", stage, symbol_name(o, symbol), 0);
            symbol->st_name = (uint32_t)offset;
        }
    }
    Elf_Data *more = fclose(text) == 0 ? elf_newdata(elf_getscn(o->elf, o->symbol_names)) : NULL;
    if (!more)
        return pp_fail(error, "out of memory");
    more->d_buf = o->new_names;
    more->d_size = size;
    more->d_align = 1;
    return true;
}

static bool rewrite(object *o, const pp_share_names *names, FILE *header, pp_error *error) {
    if (!find_parts(o, names->slot, error))
        return false;
    lay_out(o);
    if (!redirect_all(o, error))
        return false;
    fprintf(header, "typedef struct {\n    _Alignas(%u) char bytes[%u];\n} %s_memory;\n",
            o->alignment, o->size ? o->size : 1, names->id);
    for (size_t i = 1; i < o->symbol_count; i++)
        move_symbol(o, &o->symbols[i], names, header);
    if (!add_stage_to_names(o, names->stage, error))
        return false;

    header_of(o, o->data)->sh_flags &= ~(uint32_t)SHF_WRITE;
    header_of(o, o->zeroed)->sh_size = 0;
    elf_getdata(elf_getscn(o->elf, o->zeroed), NULL)->d_size = 0;
    elf_flagelf(o->elf, ELF_C_SET, ELF_F_DIRTY);
    return elf_update(o->elf, ELF_C_WRITE) >= 0 ||
           pp_fail(error, "it cannot be written: %s", elf_errmsg(-1));
}

bool pp_share_stage(const char *path, const pp_share_names *names, FILE *header, pp_error *error) {
    int file = open(path, O_RDWR);
    if (file < 0)
        return pp_fail(error, "cannot open %s: %s", path, strerror(errno));
    elf_version(EV_CURRENT);
    object o = {.elf = elf_begin(file, ELF_C_RDWR, NULL)};
    bool ok = rewrite(&o, names, header, error);
    elf_end(o.elf);
    free(o.new_names);
    close(file);
    return ok || pp_fail_in(error, "%s", path);
}

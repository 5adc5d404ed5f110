// Offsets are those of Microsoft's "PE Format".
#include "formats/pc/pe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/pc/input.h"

enum { I386 = 0x14C, PE32 = 0x10B, PE32_PLUS = 0x20B, SECTION_SIZE = 40 };
enum { HAS_CODE = 0x20, DISCARDABLE = 1 << 25, EXECUTABLE = 1 << 29 };
enum { MAX_NAMES = 1 << 17, MAX_NAME = 512 };

static bool read_header(pp_pe *pe, pp_pc_input *in, uint64_t *sections, uint64_t *names,
                        pp_error *error) {
    if (in->cursor.size < 2 || pp_pc_u16(in, 0) != 0x5A4D)
        return pp_fail(error, "it is not a Windows executable: it does not start with MZ");
    uint64_t at = pp_pc_u32(in, 0x3C), optional = at + 24;
    if (!pp_pc_span(in, at, 1, 24 + 96, "the header"))
        return pp_fail(error, "it is cut short, or is a DOS program: it has no whole PE header");
    if (pp_pc_u32(in, at) != 0x4550)
        return pp_fail(error,
                       "it is a DOS or 16-bit Windows program, and only 32-bit ones are read");
    if (pp_pc_u16(in, optional) == PE32_PLUS)
        return pp_fail(error, "it is a 64-bit executable, and only 32-bit ones are read");
    if (pp_pc_u16(in, at + 4) != I386 || pp_pc_u16(in, optional) != PE32)
        return pp_fail(error, "it is not for 32-bit x86: its machine is 0x%X",
                       pp_pc_u16(in, at + 4));
    pe->section_count = pp_pc_u16(in, at + 6);
    pe->timestamp = pp_pc_u32(in, at + 8);
    pp_pc_copy(in, optional + 2, pe->linker, sizeof pe->linker, "the header");
    pe->base = pp_pc_u32(in, optional + 28);
    uint32_t *const places[] = {&pe->exports, &pe->imports, &pe->entry};
    for (uint32_t i = 0, directories = pp_pc_u32(in, optional + 92); i < 3; i++) {
        uint32_t offset = i == 2            ? pp_pc_u32(in, optional + 16)
                          : i < directories ? pp_pc_u32(in, optional + 96 + 8 * i)
                                            : 0;
        *places[i] = offset ? pe->base + offset : 0;
    }
    *names = pp_pc_u32(in, at + 12) + UINT64_C(18) * pp_pc_u32(in, at + 16); // after the symbols
    *sections = optional + pp_pc_u16(in, at + 20);
    return pp_pc_rule(in, pe->section_count - 1 < PP_PE_MAX_SECTIONS, at + 6,
                      "an executable must have 1 to %d sections", PP_PE_MAX_SECTIONS);
}

// Returns where its bytes are in the file.
static uint32_t read_section(pp_pe *pe, pp_pc_input *in, uint64_t at, uint64_t names,
                             pp_pe_section *section) {
    uint32_t row[8]; // size, address, stored size, offset, three more, and flags
    if (!pp_pc_copy(in, at, section->name, 8, "the table of sections") ||
        !pp_pc_copy(in, at + 8, row, sizeof row, "the table of sections"))
        return 0;
    // GNU's linker gives a long name as a slash and its offset.
    uint64_t name = section->name[0] == '/'
                        ? names + strtoul(section->name + 1, NULL, 10) % UINT32_MAX
                        : UINT64_MAX;
    for (size_t i = 0; name < in->cursor.size && i < sizeof section->name - 1; i++)
        section->name[i] = (char)(name + i < in->cursor.size ? in->cursor.bytes[name + i] : 0);
    for (char *letter = section->name; *letter; letter++)
        *letter = *letter > ' ' && *letter < 127 ? *letter : '?';
    section->size = row[0] ? row[0] : row[2];
    section->stored = row[2] < section->size ? row[2] : section->size;
    section->address = pe->base + row[1];
    section->code = row[7] & (HAS_CODE | EXECUTABLE);
    section->writable = row[7] >> 31;
    section->discarded = row[7] & DISCARDABLE;
    uint64_t end = (uint64_t)row[1] + section->size;
    if (pp_pc_rule(in, row[1] >= pe->size && end <= PP_PE_MAX_SIZE && pe->base + end <= UINT32_MAX,
                   at, "sections must be in order, and within 256 MB") &&
        pp_pc_rule(in, !row[2] || (uint64_t)row[3] + section->stored <= in->cursor.size, at,
                   "the file is cut short: section %s runs past its end", section->name))
        pe->size = (uint32_t)end;
    return row[3];
}

bool pp_pe_load(pp_pe *pe, const void *bytes, size_t size, pp_error *error) {
    *pe = (pp_pe){0};
    pp_pc_input in = pp_pc_input_over(bytes, size, error);
    uint64_t table = 0, names = 0;
    uint32_t offsets[PP_PE_MAX_SECTIONS];
    if (!read_header(pe, &in, &table, &names, error))
        return false;
    for (size_t i = 0; i < pe->section_count; i++)
        offsets[i] = read_section(pe, &in, table + i * SECTION_SIZE, names, &pe->sections[i]);
    if (!in.ok)
        return false;
    pe->image = calloc((size_t)pe->size + 1, 1);
    for (size_t i = 0; pe->image && i < pe->section_count; i++) {
        const pp_pe_section *section = &pe->sections[i];
        if (section->stored > 0)
            memcpy(pe->image + (section->address - pe->base), (const uint8_t *)bytes + offsets[i],
                   section->stored);
    }
    return pe->image || pp_fail(error, "out of memory");
}

void pp_pe_free(pp_pe *pe) {
    free(pe->image);
    pe->image = NULL;
}

const pp_pe_section *pp_pe_section_at(const pp_pe *pe, uint32_t address) {
    for (size_t i = 0; address - pe->base < pe->size && i < pe->section_count; i++) {
        if (address - pe->sections[i].address < pe->sections[i].size)
            return &pe->sections[i];
    }
    return NULL;
}

uint32_t pp_pe_word(const pp_pe *pe, uint32_t address) {
    uint32_t word = 0;
    if ((uint64_t)(address - pe->base) + 4 <= pe->size)
        memcpy(&word, pe->image + (address - pe->base), 4);
    return word;
}

static bool copy_text(const pp_pe *pe, uint32_t at, uint32_t step, char *text, size_t room) {
    for (size_t length = 0; length < room && (uint64_t)at + step <= pe->size;
         length++, at += step) {
        uint8_t letter = pe->image[at];
        if ((step == 2 && pe->image[at + 1]) || letter > 126 ||
            (letter < ' ' && letter && letter != '\n' && letter != '\r' && letter != '\t'))
            return false;
        text[length] = (char)letter;
        if (!letter)
            return length >= step;
    }
    return false;
}

bool pp_pe_text(const pp_pe *pe, uint32_t address, char *text, size_t room) {
    uint32_t at = address - pe->base;
    return copy_text(pe, at, 2, text, room) || copy_text(pe, at, 1, text, room);
}

static bool name_at(const pp_pe *pe, uint32_t offset, char name[MAX_NAME]) {
    return copy_text(pe, offset, 1, name, MAX_NAME) && !strpbrk(name, "\n\r\t");
}

void pp_pe_list_imports(const pp_pe *pe, pp_pe_visitor *visit, void *context) {
    char library[MAX_NAME], name[MAX_NAME];
    uint32_t count = 0;
    for (uint32_t at = pe->imports;
         at && count++ < MAX_NAMES && name_at(pe, pp_pe_word(pe, at + 12), library); at += 20) {
        uint32_t slot = pe->base + pp_pe_word(pe, at + 16);
        uint32_t lookup = pp_pe_word(pe, at) ? pe->base + pp_pe_word(pe, at) : slot;
        for (uint32_t entry; (entry = pp_pe_word(pe, lookup)) && count++ < MAX_NAMES;
             lookup += 4, slot += 4) {
            if (entry >> 31 || !name_at(pe, entry + 2, name))
                snprintf(name, sizeof name, "ordinal_%u", (unsigned)(entry & 0xFFFF));
            visit(context, library, name, slot);
        }
    }
}

void pp_pe_list_exports(const pp_pe *pe, pp_pe_visitor *visit, void *context) {
    uint32_t at = pe->exports, count = at ? pp_pe_word(pe, at + 24) : 0;
    char name[MAX_NAME];
    for (uint32_t i = 0; i < count && i < MAX_NAMES; i++) {
        uint32_t number = pp_pe_word(pe, pe->base + pp_pe_word(pe, at + 36) + 2 * i) & 0xFFFF;
        uint32_t offset = pp_pe_word(pe, pe->base + pp_pe_word(pe, at + 28) + 4 * number);
        if (name_at(pe, pp_pe_word(pe, pe->base + pp_pe_word(pe, at + 32) + 4 * i), name))
            visit(context, NULL, name, pe->base + offset);
    }
}

// A 32-bit Windows executable or library, laid out as Windows would load it. It is only read.
#ifndef PP_FORMATS_PC_PE_H
#define PP_FORMATS_PC_PE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_PE_MAX_SECTIONS = 96, PP_PE_MAX_SIZE = 256 << 20 };

typedef struct pp_pe_section {
    char name[24];
    uint32_t address, size;
    uint32_t stored; // the bytes that come from the file; the rest are 0
    bool code, writable, discarded;
} pp_pe_section;

typedef struct pp_pe {
    uint8_t *image; // `size` bytes from the address `base`, and then a 0
    uint32_t base, size, entry, timestamp;
    uint8_t linker[2];
    uint32_t imports, exports; // the addresses of those tables, or 0
    pp_pe_section sections[PP_PE_MAX_SECTIONS];
    size_t section_count;
} pp_pe;

bool pp_pe_load(pp_pe *pe, const void *bytes, size_t size, pp_error *error);
void pp_pe_free(pp_pe *pe);

// NULL for an address in none.
const pp_pe_section *pp_pe_section_at(const pp_pe *pe, uint32_t address);
// 0 outside the image.
uint32_t pp_pe_word(const pp_pe *pe, uint32_t address);
// Copies the printable text at an address, which may be in UTF-16. False if there is none there,
// or it does not fit.
bool pp_pe_text(const pp_pe *pe, uint32_t address, char *text, size_t room);

// `address` is an import's slot, or what is exported. An export's `library` is NULL.
typedef void pp_pe_visitor(void *context, const char *library, const char *name, uint32_t address);
void pp_pe_list_imports(const pp_pe *pe, pp_pe_visitor *visit, void *context);
void pp_pe_list_exports(const pp_pe *pe, pp_pe_visitor *visit, void *context);

#endif

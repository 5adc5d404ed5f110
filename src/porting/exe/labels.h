// Names for addresses, and their text as Ghidra's ImportSymbolsScript.py takes it: a line of
// NAME ADDRESS f for a function, and NAME ADDRESS l for anything else.
#ifndef PP_PORTING_EXE_LABELS_H
#define PP_PORTING_EXE_LABELS_H

#include <stdint.h>

#include "base/error.h"

typedef struct pp_label {
    uint32_t address;
    uint32_t order; // of its adding
    char *name;
} pp_label;

// Zeroed, it is empty.
typedef struct pp_labels {
    pp_label *list; // an array of stb_ds
} pp_labels;

struct pp_exe;

void pp_labels_add(pp_labels *labels, uint32_t address, const char *name);
// By address. Call it after adding, and before looking up.
void pp_labels_sort(pp_labels *labels);
// Takes those of `more` whose addresses have no name yet, and sorts.
void pp_labels_merge(pp_labels *labels, const pp_labels *more);
// The first name that an address was given, or NULL.
const char *pp_labels_at(const pp_labels *labels, uint32_t address);
void pp_labels_free(pp_labels *labels);

// Adds a file's labels, and sorts. An address outside `exe` is refused.
bool pp_labels_read(pp_labels *labels, const char *path, const struct pp_exe *exe, pp_error *error);
bool pp_labels_write(const pp_labels *labels, const char *path, const struct pp_exe *exe,
                     pp_error *error);

#endif

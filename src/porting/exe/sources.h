// Which source file each function of an executable came from, by the paths that its asserts hold.
#ifndef PP_PORTING_EXE_SOURCES_H
#define PP_PORTING_EXE_SOURCES_H

#include "porting/exe/exe.h"

enum { PP_NO_FILE = -1 };

typedef struct pp_assert {
    uint32_t address;   // of the instruction that names the file
    uint32_t line;      // or 0
    ptrdiff_t function; // that holds it
    ptrdiff_t file;
} pp_assert;

// Neighbouring functions of one file.
typedef struct pp_source_stretch {
    ptrdiff_t file, first, end;
} pp_source_stretch;

// Its arrays are of stb_ds, and all but `paths` are in order of address.
typedef struct pp_sources {
    const pp_exe *exe;
    char **paths;
    pp_assert *asserts;
    pp_source_stretch *stretches;
} pp_sources;

void pp_sources_find(pp_sources *sources, const pp_exe *exe);
void pp_sources_free(pp_sources *sources);

// Between two anchors, the list and the executable have different numbers of functions.
typedef struct pp_disagreement {
    ptrdiff_t file;
    ptrdiff_t first, end; // the functions that were left unnamed
    ptrdiff_t names;      // how many the list has there; negative if its order is another
} pp_disagreement;

// Reads lines of FILE NAME [LINE], and names the functions whose place is beyond doubt.
bool pp_sources_name(const pp_sources *sources, const char *path, pp_labels *labels,
                     pp_disagreement **disagreements, pp_error *error);

#endif

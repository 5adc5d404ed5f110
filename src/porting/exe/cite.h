// Checks the addresses that a port's comments cite, such as "0x4a96c0 enDyingExec".
#ifndef PP_PORTING_EXE_CITE_H
#define PP_PORTING_EXE_CITE_H

#include "porting/exe/exe.h"

typedef struct pp_cite_finding {
    char *file, *message;
    size_t line;
} pp_cite_finding;

// Set the first two and zero the rest. The arrays are of stb_ds.
typedef struct pp_citations {
    const pp_exe *exe;
    const pp_labels *labels;

    pp_cite_finding *findings;
    bool *cited; // for each function, whether a right citation names it
    size_t count;
    bool pinned; // a comment gives a SHA-256
    pp_label *by_name;
} pp_citations;

// Reads a source file, or all that are in and below a folder.
bool pp_citations_check(pp_citations *citations, const char *path, pp_error *error);
void pp_citations_free(pp_citations *citations);

#endif

// Reads a game's source for what will stop it off the console. It needs no build, and so has
// neither include paths nor expanded macros: docs/doctor.md says what that lets it see.
#ifndef PP_PORTING_DOCTOR_DOCTOR_H
#define PP_PORTING_DOCTOR_DOCTOR_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef enum pp_finding_kind {
    PP_FINDING_UNREADABLE,
    PP_FINDING_MISSING,
    PP_FINDING_INCLUDE,
    PP_FINDING_ASSEMBLY,
    PP_FINDING_ADDRESS,
    PP_FINDING_LOOP,
    PP_FINDING_POINTER,
    PP_FINDING_LAYOUT,
    PP_FINDING_KINDS
} pp_finding_kind;

// Its texts are UTF-8 with no control characters, and last as long as the report.
typedef struct pp_finding {
    pp_finding_kind kind;
    const char *file;
    uint32_t line;
    const char *subject; // the name or number at fault
    const char *problem;
    bool wide_only; // the console layout takes it as it is
} pp_finding;

typedef struct pp_left_out {
    const char *path, *reason;
} pp_left_out;

typedef struct pp_doctor_options {
    const char *root; // a folder or one file
    // Each list ends with NULL. `defined` has NAME or NAME=NUMBER, and `excluded` shell patterns.
    const char *const *defined, *const *undefined, *const *excluded;
    void (*progress)(size_t done, size_t total); // may be NULL
} pp_doctor_options;

typedef struct pp_doctor_report {
    pp_finding *findings; // by kind, file and line
    pp_left_out *left_out;
    size_t finding_count, left_out_count, file_count;
    bool console_layout; // the advice
    const char *layout_reason;
    struct pp_symbols *symbols;
} pp_doctor_report;

// The report is to be freed even if this fails.
bool pp_doctor_examine(const pp_doctor_options *options, pp_doctor_report *report, pp_error *error);
void pp_doctor_report_free(pp_doctor_report *report);

#endif

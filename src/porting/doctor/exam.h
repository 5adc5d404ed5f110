// What the parts of the doctor share. It goes through the files twice: first to learn what each
// name is, and then to check each token.
#ifndef PP_PORTING_DOCTOR_EXAM_H
#define PP_PORTING_DOCTOR_EXAM_H

#include "base/file.h"
#include "porting/doctor/doctor.h"
#include "porting/doctor/tokens.h"

typedef enum pp_pass { PP_PASS_KIT, PP_PASS_LEARN, PP_PASS_CHECK } pp_pass;

typedef struct pp_exam_file {
    const char *path, *shown;
    bool is_assembly;
} pp_exam_file;

typedef struct pp_exam {
    const pp_doctor_options *options;
    pp_doctor_report *report; // its lists are stb_ds arrays, as is the next
    pp_exam_file *sources;
    pp_symbols *symbols;
    bool written_for_psyz;

    pp_pass pass;
    const pp_exam_file *source;
    const uint32_t *excused;
    uint32_t file_stamp, function_stamp;
    pp_symbol *function; // or macro: the last that began
} pp_exam;

// doctor.c

// `problem` must last. A repeat of a subject on one line counts once.
void pp_exam_report(pp_exam *exam, pp_finding_kind kind, uint32_t line, const char *subject,
                    const char *problem, bool wide_only);

// sources.c

bool pp_exam_find_sources(pp_exam *exam, pp_error *error);
// Gives the text with \n at each line's end, however it was saved.
bool pp_exam_read_text(const pp_exam_file *source, pp_bytes *text, pp_error *error);

// catalogue.c

// Takes a file's name in lower case.
bool pp_sdk_has_header(const char *name);
// For a name that is Sony's or psyz's, words that say whose. NULL for any other.
const char *pp_sdk_owner(const char *name);
// These calls can only fail, even where we have them.
bool pp_sdk_runs_a_program(const char *name);

// declarations.c

// Notes whatever is declared or defined from this token on, if anything is.
void pp_exam_declare(pp_exam *exam, const pp_token *token);
// What a name stands for at this place, with typedefs followed.
pp_type pp_exam_type_of(const pp_exam *exam, const pp_token *name);
// If a cast opens here, gives its type with typedefs followed.
bool pp_exam_cast(const pp_token *open, pp_type *type);
pp_type pp_type_resolved(pp_type type);
// Whether a name is followed by arguments, or is a macro that may hide a call or a store.
bool pp_token_calls(const pp_token *name);

// The checks. Each looks for its fault at one token.

void pp_check_name(pp_exam *exam, const pp_token *name);
void pp_check_include(pp_exam *exam, const pp_token *include);
void pp_check_address(pp_exam *exam, const pp_token *number);
void pp_check_link_mask(pp_exam *exam, const pp_token *number);
void pp_check_cast(pp_exam *exam, const pp_token *open);
void pp_check_table(pp_exam *exam, const pp_token *name);
void pp_check_typedef(pp_exam *exam, const pp_token *name, pp_type type);
void pp_check_loop(pp_exam *exam, const pp_token *keyword);
void pp_check_inline_assembly(pp_exam *exam, const pp_token *name);
// Notes its labels while learning, and reports it while checking.
void pp_check_assembly_file(pp_exam *exam, const char *text);

#endif

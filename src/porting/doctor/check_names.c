// Names and headers of the SDK that we lack, and includes that only DOS and Windows would find.
#include "porting/doctor/exam.h"

void pp_check_name(pp_exam *exam, const pp_token *name) {
    pp_symbol *symbol = name->symbol;
    if (symbol->in_game || pp_token_is_member(name))
        return;
    if (!symbol->looked_up && pp_sdk_runs_a_program(symbol->text))
        symbol->lacking = "runs a MIPS program; link that in with pocketport_add_stage";
    else if (!symbol->looked_up && !symbol->in_kit)
        symbol->lacking = pp_sdk_owner(symbol->text);
    symbol->looked_up = true;
    // A prototype asks nothing of the linker.
    bool is_prototype = name->scope == PP_SCOPE_FILE && name[1].mark == '(';
    bool is_pasted = pp_token_is(name - 1, "##") || pp_token_is(name + 1, "##");
    if (symbol->lacking && !is_prototype && !is_pasted)
        pp_exam_report(exam, PP_FINDING_MISSING, name->line, symbol->text, symbol->lacking, false);
}

static const char *last_part(const char *path) {
    const char *part = path;
    for (; *path; path++) {
        if (*path == '/' || *path == '\\')
            part = path + 1;
    }
    return part;
}

void pp_check_include(pp_exam *exam, const pp_token *include) {
    const char *path = include->symbol->text;
    const pp_symbol *folded = pp_symbol_folded(exam->symbols, path);
    const pp_symbol *file = pp_symbol_named(exam->symbols, last_part(path));
    const pp_symbol *folded_file = pp_symbol_named(exam->symbols, last_part(folded->text));
    exam->written_for_psyz |= strcmp(folded->text, "psyz.h") == 0;
    if (include->symbol->in_kit)
        return;

    bool is_sonys = pp_sdk_has_header(folded_file->text);
    pp_finding_kind kind = PP_FINDING_INCLUDE;
    const char *problem = NULL;
    if (is_sonys && !folded_file->in_kit) {
        kind = PP_FINDING_MISSING;
        problem = "a header of the SDK";
    } else if (strchr(path, '\\')) {
        problem = "write / between folders";
    } else if (!file->is_file && (folded_file->is_file_folded || folded->in_kit)) {
        problem = "the file's name has another letter case";
    } else if (is_sonys && strncmp(path, "psyq/", 5) != 0) {
        problem = "leads to the game's copy of the SDK; leave out the folder";
    }
    if (problem)
        pp_exam_report(exam, kind, include->line, path, problem, false);
}

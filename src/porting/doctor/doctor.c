#include <stb_ds.h>
#include <stdlib.h>

#include "kit_text.h"
#include "porting/doctor/exam.h"

// What games take from the C library, as far as it bears on pointers.
static const char c_library[] = "typedef int int32_t, uint32_t; typedef long size_t, intptr_t, "
                                "uintptr_t; void *malloc(), *calloc(), *realloc(), *alloca();";

// No target of ours has these.
static const char *const never_defined[] = {"__mips__", "__mips",     "_WIN32", "_WIN64",
                                            "_MSC_VER", "__MWERKS__", NULL};

static int compare_lines(const void *a, const void *b) {
    uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

void pp_exam_report(pp_exam *exam, pp_finding_kind kind, uint32_t line, const char *subject,
                    const char *problem, bool wide_only) {
    if (exam->excused &&
        bsearch(&line, exam->excused, arrlenu(exam->excused), sizeof line, compare_lines))
        return;
    pp_finding finding = {kind,    exam->source->shown,
                          line,    pp_symbols_printable(exam->symbols, subject),
                          problem, wide_only};
    arrput(exam->report->findings, finding);
}

static void check(pp_exam *exam, const pp_token *token) {
    if (token->kind == PP_TOKEN_INCLUDE) {
        pp_check_include(exam, token);
    } else if (token->kind == PP_TOKEN_NUMBER) {
        pp_check_address(exam, token);
        pp_check_link_mask(exam, token);
    } else if (token->mark == '(') {
        pp_check_cast(exam, token);
    } else if (token->keyword >= PP_DO && token->keyword <= PP_FOR) {
        pp_check_loop(exam, token);
    } else if (token->kind == PP_TOKEN_NAME) {
        pp_check_name(exam, token);
        pp_check_table(exam, token);
        pp_check_inline_assembly(exam, token);
    }
}

static void go_through(pp_exam *exam, const pp_token *tokens) {
    exam->function = NULL;
    for (const pp_token *token = tokens; token < tokens + arrlen(tokens); token++) {
        if (token->kind == PP_TOKEN_END)
            continue;
        pp_exam_declare(exam, token);
        if (exam->pass == PP_PASS_CHECK)
            check(exam, token);
        else if (exam->pass == PP_PASS_KIT && token->symbol)
            token->symbol->in_kit = true;
    }
}

static void read_c(pp_exam *exam, const char *text) {
    pp_tokens tokens = pp_tokens_read(text, exam->symbols);
    exam->excused = tokens.excused;
    exam->file_stamp++;
    go_through(exam, tokens.directives);
    exam->function_stamp++;
    go_through(exam, tokens.code);
    exam->excused = NULL;
    pp_tokens_free(&tokens);
}

static void read_source(pp_exam *exam, const pp_exam_file *source) {
    exam->source = source;
    pp_bytes text;
    pp_error error;
    if (!pp_exam_read_text(source, &text, &error)) {
        if (exam->pass == PP_PASS_CHECK)
            pp_exam_report(exam, PP_FINDING_UNREADABLE, 1, "not read",
                           pp_symbols_printable(exam->symbols, error.message), false);
        return;
    }
    if (source->is_assembly)
        pp_check_assembly_file(exam, (const char *)text.data);
    else
        read_c(exam, (const char *)text.data);
    free(text.data);
}

static void set_macros(pp_symbols *symbols, const char *const *list, pp_truth defined) {
    for (; *list; list++) {
        size_t length = strcspn(*list, "=");
        pp_symbol *symbol = pp_symbol_of(symbols, *list, length);
        symbol->defined = symbol->is_not_zero = defined;
        if ((*list)[length] && defined == PP_TRUE) {
            char *end;
            bool zero = strtoll(*list + length + 1, &end, 0) == 0;
            symbol->is_not_zero = *end ? PP_UNKNOWN : zero ? PP_FALSE : PP_TRUE;
        }
    }
}

static int compare_findings(const void *a, const void *b) {
    const pp_finding *first = a, *second = b;
    int order = (int)first->kind - (int)second->kind;
    order = order ? order : strcmp(first->file, second->file);
    order = order ? order : compare_lines(&first->line, &second->line);
    order = order ? order : strcmp(first->subject, second->subject);
    return order ? order : strcmp(first->problem, second->problem);
}

static void sort_findings(pp_doctor_report *report) {
    pp_finding *findings = report->findings;
    if (!findings)
        return;
    qsort(findings, arrlenu(findings), sizeof *findings, compare_findings);
    for (size_t i = 0; i < arrlenu(findings); i++) {
        if (i == 0 || compare_findings(&findings[i], &findings[report->finding_count - 1]) != 0)
            findings[report->finding_count++] = findings[i];
    }
}

static void advise_layout(const pp_exam *exam, pp_doctor_report *report) {
    bool leans_on_console = false;
    for (size_t i = 0; i < report->finding_count; i++)
        leans_on_console |= report->findings[i].wide_only;
    report->console_layout = leans_on_console && !exam->written_for_psyz;
    if (exam->written_for_psyz)
        report->layout_reason = "the game includes psyz.h, and psyz's tags are wide";
    else if (leans_on_console)
        report->layout_reason = "the game leans on 32-bit pointers, Sony's tags or the scratchpad";
    else
        report->layout_reason = "nothing was found that needs 32-bit pointers or Sony's tags";
}

bool pp_doctor_examine(const pp_doctor_options *options, pp_doctor_report *report,
                       pp_error *error) {
    *report = (pp_doctor_report){.symbols = pp_symbols_new()};
    pp_exam exam = {.options = options, .report = report, .symbols = report->symbols};
    bool ok = pp_exam_find_sources(&exam, error);
    size_t count = ok ? arrlenu(exam.sources) : 0, done = 0;

    set_macros(exam.symbols, never_defined, PP_FALSE);
    read_c(&exam, c_library);
    read_c(&exam, (const char *)pp_kit_text);
    set_macros(exam.symbols, options->defined, PP_TRUE);
    set_macros(exam.symbols, options->undefined, PP_FALSE);
    for (exam.pass = PP_PASS_LEARN; exam.pass <= PP_PASS_CHECK; exam.pass++) {
        for (size_t i = 0; i < count; i++) {
            read_source(&exam, &exam.sources[i]);
            if (options->progress)
                options->progress(++done, 2 * count);
        }
    }
    report->file_count = count;
    report->left_out_count = arrlenu(report->left_out);
    sort_findings(report);
    advise_layout(&exam, report);
    arrfree(exam.sources);
    return ok;
}

void pp_doctor_report_free(pp_doctor_report *report) {
    arrfree(report->findings);
    arrfree(report->left_out);
    pp_symbols_free(report->symbols);
}

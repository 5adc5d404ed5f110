// pocketport doctor: what a game's source needs before it will run off the console.
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/bits.h"
#include "cli/command.h"
#include "porting/doctor/doctor.h"
#include "porting/json.h"

enum { SHOWN_ROWS = 20, MAX_PLACE_WIDTH = 56, MAX_SUBJECT_WIDTH = 28 };

static const struct {
    const char *name, *title;
} kinds[PP_FINDING_KINDS] = {
    [PP_FINDING_UNREADABLE] = {"unreadable", "Files that could not be read"},
    [PP_FINDING_MISSING] = {"missing", "SDK names that Pocketport lacks"},
    [PP_FINDING_INCLUDE] = {"include", "Includes to respell"},
    [PP_FINDING_ASSEMBLY] = {"assembly", "MIPS assembly"},
    [PP_FINDING_ADDRESS] = {"address", "Literal console addresses"},
    [PP_FINDING_LOOP] = {"loop", "Loops that need pp_yield()"},
    [PP_FINDING_POINTER] = {"pointer", "Pointers in 32-bit integers"},
    [PP_FINDING_LAYOUT] = {"layout", "Tags and types of the console's size"},
};

static const char *layout_name(const pp_doctor_report *report) {
    return report->console_layout ? "console" : "wide";
}

static int place_width(const pp_finding *finding) {
    return snprintf(NULL, 0, "%s:%u:", finding->file, finding->line);
}

// Chooses up to SHOWN_ROWS with different subjects, so that one habit does not hide the rest.
static size_t choose_rows(const pp_finding *findings, size_t count, const pp_finding **rows) {
    size_t chosen = 0;
    for (size_t i = 0; i < count && chosen < SHOWN_ROWS; i++) {
        size_t same = 0;
        while (same < chosen && rows[same]->subject != findings[i].subject)
            same++;
        if (same == chosen)
            rows[chosen++] = &findings[i];
    }
    return chosen;
}

static void print_kind(const pp_finding *findings, size_t count, bool all) {
    const pp_finding *rows[SHOWN_ROWS];
    all |= count <= SHOWN_ROWS;
    size_t shown = all ? count : choose_rows(findings, count, rows);
    int places = 0, subjects = 0;
    for (size_t i = 0; i < shown; i++) {
        const pp_finding *row = all ? &findings[i] : rows[i];
        places = pp_clamp(place_width(row), places, MAX_PLACE_WIDTH);
        subjects = pp_clamp((int)strlen(row->subject), subjects, MAX_SUBJECT_WIDTH);
    }
    printf("%s: %zu\n", kinds[findings->kind].title, count);
    for (size_t i = 0; i < shown; i++) {
        const pp_finding *row = all ? &findings[i] : rows[i];
        printf("  %s:%u:%*s %c %-*s  %s\n", row->file, row->line,
               pp_max(places - place_width(row), 0), "", row->wide_only ? '*' : ' ', subjects,
               row->subject, row->problem);
    }
    if (shown < count)
        printf("  and %zu more; --all lists them\n", count - shown);
    putchar('\n');
}

static void print_left_out(const pp_doctor_report *report, bool all) {
    size_t count = report->left_out_count, shown = all || count < 5 ? count : 3;
    for (size_t i = 0; i < shown; i++)
        printf("Left out, as %s: %s\n", report->left_out[i].reason, report->left_out[i].path);
    if (shown < count)
        printf("Left out: %zu more; --all lists them\n", count - shown);
}

static void print_table(const pp_doctor_report *report, bool all) {
    const pp_finding *findings = report->findings;
    size_t count = report->finding_count, wide_only = 0;
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && findings[end].kind == findings[first].kind; end++)
            wide_only += findings[end].wide_only;
        print_kind(findings + first, end - first, all);
    }
    print_left_out(report, all);
    printf("%zu finding%s in %zu file%s.", count, count == 1 ? "" : "s", report->file_count,
           report->file_count == 1 ? "" : "s");
    if (wide_only > 0)
        printf(" The console layout takes the %zu marked * unchanged.", wide_only);
    printf("\nChoose LAYOUT %s: %s.\n", layout_name(report), report->layout_reason);
}

static bool print_json(const pp_doctor_report *report, pp_error *error) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "files", (double)report->file_count);
    cJSON_AddStringToObject(root, "layout", layout_name(report));
    cJSON_AddStringToObject(root, "layout_reason", report->layout_reason);
    cJSON *findings = cJSON_AddArrayToObject(root, "findings");
    for (size_t i = 0; i < report->finding_count; i++) {
        const pp_finding *finding = &report->findings[i];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "kind", kinds[finding->kind].name);
        cJSON_AddStringToObject(item, "file", finding->file);
        cJSON_AddNumberToObject(item, "line", finding->line);
        cJSON_AddStringToObject(item, "subject", finding->subject);
        cJSON_AddStringToObject(item, "problem", finding->problem);
        cJSON_AddBoolToObject(item, "wide_only", finding->wide_only);
        cJSON_AddItemToArray(findings, item);
    }
    cJSON *left_out = cJSON_AddArrayToObject(root, "left_out");
    for (size_t i = 0; i < report->left_out_count; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "path", report->left_out[i].path);
        cJSON_AddStringToObject(item, "reason", report->left_out[i].reason);
        cJSON_AddItemToArray(left_out, item);
    }
    return pp_json_finish(root, stdout, error);
}

static void show_progress(size_t done, size_t total) {
    if (done == total)
        fputs("\r            \r", stderr);
    else if (done % 256 == 0)
        fprintf(stderr, "\rReading %2zu%%", 100 * done / total);
}

// Lists each value of an option, and then NULL. Gives the place after that.
static const char **list_values(const pp_arguments *arguments, const char *name, const char **to) {
    for (int i = 0; i < arguments->option_count; i++) {
        if (strcmp(arguments->options[i].name, name) == 0)
            *to++ = arguments->options[i].value;
    }
    *to = NULL;
    return to + 1;
}

static bool check_options(const pp_arguments *arguments, pp_error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        const char *name = arguments->options[i].name, *value = arguments->options[i].value;
        const char *end = value;
        while (isalnum((unsigned char)*end) || *end == '_')
            end++;
        if (strstr(name, "define") && (end == value || (*end && *end != '=')))
            return pp_fail(error, "--%s takes one macro's name, not \"%s\"", name, value);
        if (strcmp(name, "layout") == 0 && strcasecmp(value, "wide") != 0 &&
            strcasecmp(value, "console") != 0)
            return pp_fail(error, "--layout is wide or console, not \"%s\"", value);
    }
    return true;
}

static void choose_layout(pp_doctor_report *report, const char *layout) {
    report->console_layout = strcasecmp(layout, "console") == 0;
    report->layout_reason = "--layout says so";
    size_t kept = 0;
    for (size_t i = 0; i < report->finding_count; i++) {
        if (!report->console_layout || !report->findings[i].wide_only)
            report->findings[kept++] = report->findings[i];
    }
    report->finding_count = kept;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    if (!check_options(arguments, error))
        return PP_EXIT_USAGE;
    const char **defined = calloc((size_t)arguments->option_count + 3, sizeof *defined);
    if (!defined) {
        pp_error_set(error, "out of memory");
        return PP_EXIT_FAILURE;
    }
    const char **undefined = list_values(arguments, "define", defined);
    const char **excluded = list_values(arguments, "undefine", undefined);
    list_values(arguments, "exclude", excluded);
    pp_doctor_options options = {arguments->operands[0], defined, undefined, excluded,
                                 isatty(STDERR_FILENO) ? show_progress : NULL};

    pp_doctor_report report;
    bool ok = pp_doctor_examine(&options, &report, error);
    if (pp_option_text(arguments, "layout"))
        choose_layout(&report, pp_option_text(arguments, "layout"));
    if (ok && pp_option_text(arguments, "json"))
        ok = print_json(&report, error);
    else if (ok)
        print_table(&report, pp_option_text(arguments, "all") != NULL);
    ok = ok && report.finding_count == 0;
    pp_doctor_report_free(&report);
    free(defined);
    return ok ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_doctor_command = {
    .name = "doctor",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "List what a game's source needs in order to run off the console",
    .details =
        "It finds SDK names that Pocketport lacks, MIPS assembly, literal addresses, loops\n"
        "that need pp_yield() and pointers in 32-bit integers, and says which layout to\n"
        "choose. It exits with 1 if it finds any. A comment with \"doctor: ok\" excuses its\n"
        "line.",
    .example = "src --define VERSION_US --undefine VERSION_PSP --exclude tools",
    .options =
        (const pp_option[]){
            {"define", "NAME[=N]", "take a macro as defined in #if; may be repeated"},
            {"undefine", "NAME", "take it as undefined; otherwise both branches are read"},
            {"exclude", "PATTERN", "leave out files and folders of this name or path"},
            {"layout", "wide|console", "list only what stands in the way of that layout"},
            {"all", NULL, "list every finding, not 20 of each kind"},
            {"json", NULL, "print every finding as JSON"},
            {0},
        },
    .run = run,
};

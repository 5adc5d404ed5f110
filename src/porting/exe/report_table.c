#include <string.h>

#include "porting/exe/report.h"

enum { LINE_WIDTH = 96, MAX_TWINS_SHOWN = 6 };

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EACH(row, report, key) for (const cJSON *row = first_of(report, key); row; row = row->next)

static const cJSON *first_of(const cJSON *object, const char *key) {
    const cJSON *list = cJSON_GetObjectItem(object, key);
    return list ? list->child : NULL;
}

static int count_of(const cJSON *object, const char *key) {
    return cJSON_GetArraySize(cJSON_GetObjectItem(object, key));
}

static long long number(const cJSON *object, const char *key) {
    return (long long)cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static const char *text(const cJSON *object, const char *key, const char *otherwise) {
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return found ? found : otherwise;
}

void pp_exe_print_info(const cJSON *report) {
    printf("Size     %lld bytes\nSHA-256  %s\nBuilt    %s, by linker %s\n", number(report, "size"),
           text(report, "sha256", ""), text(report, "built", "on no stated date"),
           text(report, "linker", ""));
    printf("Base     0x%08llx, with its entry at 0x%08llx\nProfile  %s\n\n%-9s %-10s %10s\n",
           number(report, "base"), number(report, "entry"),
           text(report, "profile", "none is for this build"), "Section", "address", "bytes");
    EACH(row, report, "sections") {
        printf("%-9s 0x%08llx %10lld  %s\n", text(row, "name", ""), number(row, "address"),
               number(row, "size"), text(row, "kind", ""));
    }
    const char *library = "";
    int column = 0;
    EACH(row, report, "imports") {
        if (strcmp(library, text(row, "library", "")) != 0) {
            library = text(row, "library", "");
            printf("%s\nFrom %s:", column ? "\n" : "", library);
            column = LINE_WIDTH;
        }
        if (column + (int)strlen(text(row, "name", "")) >= LINE_WIDTH)
            column = printf("\n ");
        column += printf(" %s", text(row, "name", ""));
    }
    putchar('\n');
}

static void print_stretch(const cJSON *row) {
    printf("0x%08llx 0x%08llx %9lld", number(row, "start"), number(row, "end"),
           number(row, "functions"));
}

void pp_exe_print_sources(const cJSON *report) {
    long long placed = 0, named = 0;
    if (first_of(report, "asserts"))
        printf("%-10s %-10s %s\n", "Assert", "function", "place");
    EACH(row, report, "asserts") {
        printf("0x%08llx 0x%08llx %s", number(row, "address"), number(row, "function"),
               text(row, "file", ""));
        printf(number(row, "line") ? ":%lld\n" : "\n", number(row, "line"));
    }
    if (first_of(report, "files"))
        printf("\n%-10s %-10s %9s  %s\n", "From", "to", "functions", "file");
    EACH(row, report, "files") {
        print_stretch(row);
        printf("  %s\n", text(row, "file", ""));
        placed += number(row, "functions");
    }
    if (first_of(report, "disagreements"))
        printf("\nLeft unnamed, since the counts disagree:\n");
    EACH(row, report, "disagreements") {
        print_stretch(row);
        printf("  %s: ", text(row, "file", ""));
        printf(number(row, "names") < 0 ? "the list has another order\n" : "the list has %lld\n",
               number(row, "names"));
    }
    EACH(row, report, "functions") {
        named += text(row, "name", NULL) != NULL;
    }
    printf("\n%d asserts place %lld of %d functions, and %lld have names.\n",
           count_of(report, "asserts"), placed, count_of(report, "functions"), named);
}

static void print_twins(const cJSON *row, const char *side) {
    int shown = 0;
    EACH(address, row, side) {
        if (shown++ < MAX_TWINS_SHOWN)
            printf(" 0x%08llx", (long long)address->valuedouble);
    }
    if (shown > MAX_TWINS_SHOWN)
        printf(" and %d more", shown - MAX_TWINS_SHOWN);
}

void pp_exe_print_match(const cJSON *report) {
    int changed = 0;
    printf("%-10s %-10s %-16s %s\n", "A", "B", "paired by", "name");
    EACH(row, report, "pairs") {
        bool differs = cJSON_IsTrue(cJSON_GetObjectItem(row, "changed"));
        printf("0x%08llx 0x%08llx %-8s %-7s %s\n", number(row, "a"), number(row, "b"),
               text(row, "by", ""), differs ? "changed" : "", text(row, "name", ""));
        changed += differs;
    }
    if (first_of(report, "ambiguous"))
        printf("\nAmbiguous, with the same instructions:\n");
    EACH(row, report, "ambiguous") {
        printf(" ");
        print_twins(row, "a");
        printf(" in A;");
        print_twins(row, "b");
        printf(" in B\n");
    }
    if (first_of(report, "library"))
        printf("\nThe library's code in B, to be replaced and not translated:\n%-10s %-10s %9s\n",
               "From", "to", "functions");
    EACH(row, report, "library") {
        print_stretch(row);
        putchar('\n');
    }
    printf("\n%d of A's %lld functions are paired with B's %lld, and %d of those have changed.\n"
           "So are %d globals and %d other targets of calls. %d groups are ambiguous.\n",
           count_of(report, "pairs"), number(report, "functions_a"), number(report, "functions_b"),
           changed, count_of(report, "globals"), count_of(report, "calls"),
           count_of(report, "ambiguous"));
}

static void print_progress(const cJSON *row) {
    long long bytes = number(row, "bytes");
    printf("%5lld of %-5lld %5lld%%  %s\n", number(row, "ported_functions"),
           number(row, "functions"), bytes ? 100 * number(row, "ported_bytes") / bytes : 0,
           text(row, "file", "the whole executable"));
}

void pp_exe_print_cite(const cJSON *report) {
    EACH(row, report, "findings") {
        printf("%s:%lld: %s\n", text(row, "file", ""), number(row, "line"),
               text(row, "message", ""));
    }
    printf("%s%-14s %6s  %s\n", first_of(report, "findings") ? "\n" : "", "Functions", "bytes",
           "ported of");
    EACH(row, report, "files") {
        print_progress(row);
    }
    print_progress(cJSON_GetObjectItem(report, "total"));
    printf("\n%lld citations, and %d findings.\n", number(report, "citations"),
           count_of(report, "findings"));
}

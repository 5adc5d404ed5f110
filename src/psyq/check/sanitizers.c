#include "psyq/check/sanitizers.h"

#include <fcntl.h>
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>
#include <stdio.h>
#include <string.h>

#include "psyq/check/gaps.h"
#include "psyq/check/report.h"
#include "psyq/check/stages.h"
#include "psyq/check/variables.h"

// What the compiler passes to UBSan's runtime about a type, and about an index that is outside.
typedef struct type_description {
    uint16_t kind, is_signed_and_width; // bit 0, and above it log2 of the bits
    char name[];
} type_description;

typedef struct bounds_description {
    const char *file;
    uint32_t line, column;
    const type_description *array, *index;
} bounds_description;

void __wrap___ubsan_handle_out_of_bounds(const bounds_description *where, uintptr_t index);

static bool listening;

// A console game never gives its memory back.
int __lsan_is_turned_off(void) {
    return listening;
}

static long long index_value(const type_description *type, uintptr_t value) {
    unsigned bits = 1U << (type->is_signed_and_width >> 1);
    if (bits > sizeof value * 8) {
        return *(const long long *)value;
    }
    unsigned long long sign = type->is_signed_and_width & 1 ? 1ULL << (bits - 1) : 0;
    return (long long)(((value & (~0ULL >> (64 - bits))) ^ sign) - sign);
}

void __wrap___ubsan_handle_out_of_bounds(const bounds_description *where, uintptr_t index) {
    // Old C ends a struct of open length with an array of one element, or of none.
    const char *bound = strchr(where->array->name, '[');
    long long value = index_value(where->index, index);
    if (value >= 0 && bound && (strncmp(bound, "[1]", 3) == 0 || strncmp(bound, "[0]", 3) == 0)) {
        return;
    }
    pp_site site = PP_SITE();
    pp_check_fail(PP_RULE_INDEX, &site, "index %lld is outside an array of type %s", value,
                  where->array->name);
}

// AddressSanitizer is about to print its account, and holds locks that naming a variable needs. So
// the account is held back, and `report` is given it afterwards.
void __asan_on_error(void) {
    int nowhere = listening ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        __sanitizer_set_report_fd((void *)(intptr_t)nowhere);
    }
    pp_check_open_stages();
}

static void report(const char *account) {
    pp_backtrace trace = pp_backtrace_here();
    const char *kind = __asan_get_report_description();
    uintptr_t address = (uintptr_t)__asan_get_report_address();
    const char *verb = __asan_get_report_access_type() ? "writes" : "reads";
    pp_block before = pp_block_before_gap(address);

    if (before.kind == PP_BLOCK_STATIC && strcmp(kind, "use-after-poison") == 0) {
        pp_check_print(PP_RULE_OVERRUN, &trace,
                       "this %s between static variables, %zu bytes past the end of %s", verb,
                       (size_t)(address - before.start - before.size), before.name);
    } else if (strcmp(kind, "use-after-poison") == 0) { // as the kit's own heaps do
        pp_check_print(PP_RULE_OVERRUN, &trace,
                       "this %s outside a block of the heap, or in one that was freed", verb);
    } else if (strstr(kind, "-after-") || strstr(kind, "free")) {
        pp_check_print(PP_RULE_LIFETIME, &trace, "this uses memory that is gone (%s)", kind);
    } else if (strstr(kind, "buffer-") || strcmp(kind, "unknown-crash") == 0) {
        pp_block block = pp_block_near(address);
        pp_rule rule = block.kind == PP_BLOCK_STACK ? PP_RULE_STACK_OVERRUN : PP_RULE_OVERRUN;
        pp_check_print(rule, &trace, "this %s outside %s, at byte %ld of its %zu", verb, block.name,
                       (long)(address - block.start), block.size);
    } else {
        pp_check_print(PP_RULE_OVERRUN, &trace, "AddressSanitizer finds %s", kind);
    }
    const char *start = strstr(account, "ERROR: "), *end = strstr(account, "\nSUMMARY: ");
    if (start && end > start) {
        fprintf(stderr, "\n%.*s", (int)(end - start), start);
    }
    pp_check_stop();
}

void pp_check_hear_sanitizers(void) {
    listening = true;
    __asan_set_error_report_callback(report);
}

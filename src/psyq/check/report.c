// The words of every rule, and the porter's list of what to let pass.
#include "psyq/check/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/platform.h"
#include "psyq/check/threads.h"

extern const char __executable_start[], etext[];

static const struct {
    const char *name, *rule, *fix;
} rules[PP_RULES] = {
    [PP_RULE_INDEX] = {"index",
                       "An index stays inside its array. What follows an array on the console does "
                       "not follow it here.",
                       "Bound the index, or the scan that makes it. If the original reads on into "
                       "the next table, join the two."},
    [PP_RULE_OVERRUN] = {"overrun",
                         "An access stays inside its object. What follows an object on the console "
                         "does not follow it here.",
                         "Bound the index or the size. If the original reads on into the next "
                         "table, join the two."},
    [PP_RULE_STACK_OVERRUN] = {"stack-overrun",
                               "An access stays inside its local variable, or it damages the "
                               "callers' frames.",
                               "Bound the loop by the buffer's size. A scan may be waiting for a "
                               "terminator that only the console's data has."},
    [PP_RULE_LIFETIME] = {"lifetime",
                          "Memory is not used after it is freed or out of scope, and a packet is "
                          "read only when its list is drawn.",
                          "Keep it until its last use: make it static, or free it later."},
    [PP_RULE_CONST] = {"const",
                       "Constants and string literals are not written. The console has them in "
                       "RAM; a board has them in flash, and faults.",
                       "Drop the `const`, make the literal a char array, or write to a copy."},
    [PP_RULE_NULL] = {"null",
                      "A null pointer is not followed. Address 0 is RAM on the console, and "
                      "nowhere else.",
                      "Test the pointer first, or point it at a dummy object."},
    [PP_RULE_WILD] = {"wild-pointer", "A pointer names the program's own memory.",
                      "Look for a console address, a pointer kept in 32 bits (`pocketport doctor` "
                      "lists both), or runaway recursion."},
    [PP_RULE_STAGE] = {"unloaded-stage",
                       "A stage's code and data exist only while it is loaded. After that, the "
                       "next stage has their memory.",
                       "Load the stage first, or clear the pointer or callback before the stage "
                       "leaves its slot."},
    [PP_RULE_THREAD] = {"thread", "Only the game's thread calls the SDK, which has no locks.",
                        "Leave a request for the game's thread, and make the call from its loop "
                        "or from a VSyncCallback."},
    [PP_RULE_POOL] = {"pool",
                      "A packet lies inside one array. Past its pool's end it overwrites the next "
                      "field, and something else fails later.",
                      "Stop adding when the pool is full, or enlarge it. If this memory is meant "
                      "as a pool, say so with pp_declare_pool."},
    [PP_RULE_TWICE] = {"added-twice",
                       "A packet has one link, so it is in a list once. Adding it again loops the "
                       "list or cuts it short.",
                       "Take a new packet each time, and clear the table before each frame."},
    [PP_RULE_TABLE_SIZE] = {"table-size", "An ordering table is used only as far as it goes.",
                            "Clamp the depth to the table. In the wide layout declare the table "
                            "as OT_TYPE, not u_long."},
    [PP_RULE_BROKEN] = {"broken-table",
                        "Every link leads to a packet or an entry, and the last is 0xffffff.",
                        "Clear the table before adding to it, and leave a packet's tag alone from "
                        "addPrim until it is drawn."},
    [PP_RULE_LOOP] = {"looping-table", "A list has an end. The console draws a loop for ever.",
                      "Link each packet once, and only to packets that are drawn after it."},
    [PP_RULE_LENGTH] = {"packet-length",
                        "A packet's length covers its commands exactly, or the GPU takes other "
                        "words for the rest of one.",
                        "Use the setter of the packet's own type, such as setPolyFT4, which sets "
                        "the length and the code together."},
    [PP_RULE_VRAM] =
        {"outside-vram",
         "A transfer lies inside VRAM's 1024x512 pixels. The GPU wraps the rest round, "
         "over other pictures.",
         "Correct the rectangle. Its width counts 16-bit words, whatever the "
         "texture's depth."},
};

enum { MAX_ALLOWED_PLACES = 256, REMEMBERED_SITES = 1024 };

static bool rule_allowed[PP_RULES];
static const char *allowed_places[MAX_ALLOWED_PLACES];
size_t pp_check_allowed_places;

static struct {
    pp_site site;
    const char *text;
} note;

pp_site pp_site_of_frame(const void *frame) {
    pp_site site = {0};
    // A frame holds its caller's frame pointer and then the return address. Only the program's
    // own code is known to keep them, so the walk ends at the first caller that is outside it.
    const uintptr_t *at = frame;
    for (size_t i = 0; i < sizeof site.code / sizeof *site.code; i++) {
        if (at[1] <= (uintptr_t)__executable_start || at[1] > (uintptr_t)etext) {
            break;
        }
        site.code[i] = (uint32_t)(at[1] - 1 - (uintptr_t)__executable_start);
        if (at[0] <= (uintptr_t)at || at[0] - (uintptr_t)at > 8 << 20) {
            break;
        }
        at = (const uintptr_t *)at[0];
    }
    return site;
}

static pp_backtrace backtrace_of(const pp_site *site) {
    pp_backtrace trace = {0};
    for (size_t i = 0; i < sizeof site->code / sizeof *site->code && site->code[i]; i++) {
        trace.code[trace.count++] = (uintptr_t)__executable_start + site->code[i];
    }
    return trace;
}

uint32_t pp_site_hash(const pp_site *site) {
    uint32_t hash = 1;
    for (size_t i = 0; i < sizeof site->code / sizeof *site->code; i++) {
        hash = hash * 16777619U + site->code[i];
    }
    return hash;
}

static void allow(const char *word) {
    for (size_t i = 0; i < PP_RULES; i++) {
        if (strcmp(word, rules[i].name) == 0) {
            rule_allowed[i] = true;
            return;
        }
    }
    const char *colon = strrchr(word, ':');
    if (!colon || !colon[1] || colon[1 + strspn(colon + 1, "0123456789")]) {
        fprintf(stderr,
                "pocketport: POCKETPORT_ALLOW has '%s', which is no rule and no FILE:LINE\n", word);
        _exit(2);
    }
    if (pp_check_allowed_places == MAX_ALLOWED_PLACES) {
        fprintf(stderr, "pocketport: POCKETPORT_ALLOW has over %d places\n", MAX_ALLOWED_PLACES);
        _exit(2);
    }
    allowed_places[pp_check_allowed_places++] = word;
}

void pp_check_read_allowances(void) {
    static char *words;
    const char *list = getenv("POCKETPORT_ALLOW");
    words = list ? strdup(list) : NULL;
    for (char *next = words; next && *next;) {
        char *word = next + strspn(next, " \t");
        char *end = word + strcspn(word, ",\r\n");
        next = *end ? end + 1 : end;
        while (end > word && (end[-1] == ' ' || end[-1] == '\t')) {
            end--;
        }
        *end = '\0';
        if (*word) {
            allow(word);
        }
    }
}

static bool path_ends_with(const char *path, const char *end) {
    if (strlen(end) > strlen(path)) {
        return false;
    }
    const char *tail = path + strlen(path) - strlen(end);
    return strcmp(tail, end) == 0 && (tail == path || tail[-1] == '/');
}

// Finding a line takes milliseconds, and an allowed one comes back every frame.
bool pp_check_place_is_allowed(const pp_site *site) {
    static pp_site passed[REMEMBERED_SITES];
    static size_t passed_count;
    for (size_t i = 0; i < passed_count && i < REMEMBERED_SITES; i++) {
        if (memcmp(&passed[i], site, sizeof *site) == 0) {
            return true;
        }
    }
    pp_backtrace trace = backtrace_of(site);
    pp_source_line line;
    if (pp_check_allowed_places == 0 || pp_backtrace_lines(&trace, &line, 1) == 0) {
        return false;
    }
    for (size_t i = 0; i < pp_check_allowed_places; i++) {
        if (path_ends_with(line.place, allowed_places[i])) {
            passed[passed_count++ % REMEMBERED_SITES] = *site;
            return true;
        }
    }
    return false;
}

void pp_check_note(const pp_site *site, const char *text) {
    note.site = *site;
    note.text = text;
}

PP_PRINTF(3, 0)
static void print(pp_rule rule, const pp_backtrace *culprit, const char *format, va_list values) {
    char detail[800], message[900];
    vsnprintf(detail, sizeof detail, format, values);
    snprintf(message, sizeof message, "error: %s [%s]", detail, rules[rule].name);
    pp_backtrace_print(culprit, message);

    pp_backtrace trace = backtrace_of(&note.site);
    pp_source_line line;
    if (note.text && pp_backtrace_lines(&trace, &line, 1) == 1) {
        fprintf(stderr, "%s: note: %s\n", line.place, note.text);
    }
    fprintf(stderr, "  rule: %s\n  fix:  %s\n", rules[rule].rule, rules[rule].fix);
}

void pp_check_print(pp_rule rule, const pp_backtrace *culprit, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print(rule, culprit, format, values);
    va_end(values);
}

void pp_check_fail(pp_rule rule, const pp_site *culprit, const char *format, ...) {
    if (rule_allowed[rule] || pp_check_place_is_allowed(culprit)) {
        note.text = NULL;
        return;
    }
    pp_backtrace trace = backtrace_of(culprit);
    va_list values;
    va_start(values, format);
    print(rule, &trace, format, values);
    va_end(values);
    pp_check_stop();
}

void pp_check_stop(void) {
    static bool stopping;
    if (stopping || !pp_check_on_game_thread()) {
        _exit(1);
    }
    stopping = true;
    pp_platform_quit(1);
}

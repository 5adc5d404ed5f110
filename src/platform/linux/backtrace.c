// Backtraces by the compiler's unwinder, put into words by addr2line. That comes with the compiler,
// reads both layouts' programs, and leaves a game with no library to ship for the purpose.
#define _GNU_SOURCE
#include "platform/backtrace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

// The linker's bounds of the program's code.
extern const char __executable_start[], etext[];

typedef struct walk {
    pp_backtrace trace;
    bool awaits_signal_frame;
} walk;

static bool is_in_the_program(uintptr_t code) {
    return code >= (uintptr_t)__executable_start && code < (uintptr_t)etext;
}

// The unwind tables of glibc's 32-bit memcpy forget, in places, that it has pushed a register, and
// would lead astray. If this is such a frame, the result is the call that it was made from.
__attribute__((no_sanitize_address)) static uintptr_t call_under_one_word(const uintptr_t *stack) {
#ifdef __i386__
    enum { CALL = 0xE8, CALL_SIZE = 5 };
    if (!is_in_the_program(stack[0]) && is_in_the_program(stack[1] - CALL_SIZE) &&
        *(const uint8_t *)(stack[1] - CALL_SIZE) == CALL) {
        return stack[1] - 1;
    }
#endif
    (void)stack;
    return 0;
}

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *argument) {
    walk *state = argument;
    int interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &interrupted);
    uintptr_t call = state->awaits_signal_frame && interrupted && !is_in_the_program(address)
                         ? call_under_one_word((const uintptr_t *)_Unwind_GetCFA(context))
                         : 0;
    if (call) {
        state->trace = (pp_backtrace){.code = {address, call}, .count = 2};
        return _URC_END_OF_STACK;
    }
    state->awaits_signal_frame &= !interrupted;
    if (!state->awaits_signal_frame) {
        // A return address may belong to the next line already.
        state->trace.code[state->trace.count++] = interrupted ? address : address - 1;
    }
    return state->trace.count < PP_BACKTRACE_DEPTH ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static pp_backtrace take(bool from_signal_frame) {
    walk state = {.awaits_signal_frame = from_signal_frame};
    _Unwind_Backtrace(add_frame, &state);
    return state.trace;
}

pp_backtrace pp_backtrace_here(void) {
    return take(false);
}

pp_backtrace pp_backtrace_interrupted(void) {
    return take(true);
}

static int note_bias(struct dl_phdr_info *object, size_t size, void *bias) {
    (void)size;
    *(uintptr_t *)bias = object->dlpi_addr;
    return 1; // the first object is the program
}

// addr2line's answers, first for a function of this file and then for the frames that are in the
// program: a function's name and a place, a line each.
static FILE *start_addr2line(const pp_backtrace *trace, pid_t *child) {
    uintptr_t bias = 0;
    dl_iterate_phdr(note_bias, &bias);
    char program[32];
    snprintf(program, sizeof program, "/proc/%d/exe", (int)getpid());
    char here[20];
    snprintf(here, sizeof here, "%" PRIxPTR, (uintptr_t)pp_backtrace_print - bias);
    char addresses[PP_BACKTRACE_DEPTH][20];
    char *arguments[PP_BACKTRACE_DEPTH + 5] = {"addr2line", "-fie", program, here};
    size_t count = 4;
    for (size_t i = 0; i < trace->count; i++) {
        if (is_in_the_program(trace->code[i])) {
            snprintf(addresses[i], sizeof addresses[i], "%" PRIxPTR, trace->code[i] - bias);
            arguments[count++] = addresses[i];
        }
    }
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return NULL;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    int failure = posix_spawnp(child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (failure) {
        fprintf(stderr, "pocketport: files and lines need addr2line, from binutils: %s\n",
                strerror(failure));
        close(ends[0]);
        return NULL;
    }
    return fdopen(ends[0], "r");
}

// Reads a line, less its newline and any part that does not fit.
static bool read_line(FILE *stream, char *line, size_t size) {
    size_t length = 0;
    int next = getc(stream);
    for (; next != EOF && next != '\n'; next = getc(stream)) {
        if (length + 1 < size) {
            line[length++] = (char)next;
        }
    }
    line[length] = '\0';
    return next != EOF;
}

// False at the end. A frame without debug information gets an empty place.
static bool read_frame(FILE *answers, pp_source_line *line) {
    if (!read_line(answers, line->function, sizeof line->function) ||
        !read_line(answers, line->place, sizeof line->place)) {
        return false;
    }
    char *colon = strrchr(line->place, ':');
    long number = colon ? strtol(colon + 1, NULL, 10) : 0;
    if (number <= 0) {
        line->place[0] = '\0';
        return true;
    }
    *colon = '\0';
    static char path[PATH_MAX];
    if (!realpath(line->place, path)) { // which takes the ".." out of "build/../game.c"
        snprintf(path, sizeof path, "%s", line->place);
    }
    snprintf(line->place, sizeof line->place, "%.480s:%ld", path, number);
    return true;
}

// `here` is a place in this file, and so tells where the kit's sources were when it was built.
static bool is_in_the_game(const char *place, const char *here) {
    static const char *const installed[] = {"/include/pocketport/", "/include/psyq/",
                                            "/share/pocketport/", "/usr/include/"};
    for (size_t i = 0; i < sizeof installed / sizeof *installed; i++) {
        if (strstr(place, installed[i])) {
            return false;
        }
    }
    const char *name = strstr(here, "platform/linux/backtrace.c:");
    return *place && !(name && strncmp(place, here, (size_t)(name - here)) == 0);
}

size_t pp_backtrace_lines(const pp_backtrace *trace, pp_source_line *lines, size_t capacity) {
    pid_t child = 0;
    FILE *answers = start_addr2line(trace, &child);
    if (!answers) {
        return 0;
    }
    size_t count = 0;
    pp_source_line here, line;
    bool answered = read_frame(answers, &here);
    while (answered && read_frame(answers, &line)) {
        if (count < capacity && is_in_the_game(line.place, here.place)) {
            lines[count++] = line;
        }
    }
    fclose(answers);
    waitpid(child, NULL, 0);
    return count;
}

void pp_backtrace_print(const pp_backtrace *trace, const char *message) {
    static pp_source_line lines[PP_BACKTRACE_DEPTH];
    size_t count = pp_backtrace_lines(trace, lines, PP_BACKTRACE_DEPTH);
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", count ? lines[0].place : program_invocation_short_name, message);
    for (size_t i = 0; i < count; i++) {
        fprintf(stderr, "    in %s, %s\n", lines[i].function, lines[i].place);
    }
    if (count == 0) {
        fputs("    No line of the game is known. Compile it with -g.\n", stderr);
    }
}

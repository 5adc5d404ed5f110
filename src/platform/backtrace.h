// Where the game was, in files and lines. All of this may be called from the handler of a fault.
#ifndef PP_PLATFORM_BACKTRACE_H
#define PP_PLATFORM_BACKTRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PP_BACKTRACE_DEPTH 32

// Innermost first. Each address lies inside the call or the instruction that was under way.
typedef struct pp_backtrace {
    uintptr_t code[PP_BACKTRACE_DEPTH];
    size_t count;
} pp_backtrace;

typedef struct pp_source_line {
    char function[128];
    char place[512]; // FILE:LINE
} pp_source_line;

// The calls that led here.
pp_backtrace pp_backtrace_here(void);
// In a signal's handler, the instruction that was interrupted and the calls that led to it.
pp_backtrace pp_backtrace_interrupted(void);

// Finds the frames that are the game's own, inlined ones included: not the kit's and not a system
// library's. Returns how many it stored. It takes milliseconds.
size_t pp_backtrace_lines(const pp_backtrace *trace, pp_source_line *lines, size_t capacity);

// Writes "FILE:LINE: MESSAGE" for the game's innermost frame to stderr, then each of its frames.
void pp_backtrace_print(const pp_backtrace *trace, const char *message);

#endif

// Targets for libFuzzer. They are all in one program, and PP_FUZZ names the one to run.
#ifndef PP_FUZZ_FUZZ_H
#define PP_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct fuzz_target {
    const char *name; // NULL ends a list
    void (*run)(const struct fuzz_target *target, const uint8_t *bytes, size_t size);
    const char *file;  // if not NULL, the input is first written to it
    const char *words; // a command's, between spaces
} fuzz_target;

extern const fuzz_target fuzz_chips[], fuzz_commands[], fuzz_engine[], fuzz_pc_files[],
    fuzz_readers[];

// Stops with a crash unless it holds.
void fuzz_require(bool holds, const char *what);
// A copy with no room after it, for the sanitizer to guard. Release it with free().
void *fuzz_copy(const uint8_t *bytes, size_t size);

#endif

// Picks the target. With none named, lists them.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "fuzz.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const fuzz_target *chosen;

int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    const fuzz_target *const lists[] = {fuzz_chips, fuzz_commands, fuzz_engine, fuzz_pc_files,
                                        fuzz_readers};
    const char *name = getenv("PP_FUZZ");
    (void)argc, (void)argv;
    for (size_t i = 0; i < PP_COUNT(lists); i++) {
        for (const fuzz_target *it = lists[i]; it->name; it++) {
            if (!name)
                puts(it->name);
            else if (strcmp(name, it->name) == 0)
                chosen = it;
        }
    }
    if (!chosen)
        exit(name ? 2 : 0);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (chosen->file) {
        FILE *file = fopen(chosen->file, "wb");
        fuzz_require(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0,
                     "the input is written");
    }
    chosen->run(chosen, bytes, size);
    return 0;
}

void fuzz_require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "This should be so, and is not: %s\n", what);
    abort();
}

void *fuzz_copy(const uint8_t *bytes, size_t size) {
    void *copy = malloc(size + !size);
    fuzz_require(copy, "there is memory");
    return memcpy(copy, bytes, size);
}

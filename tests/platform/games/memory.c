// Prints where the console layout has put things, or commits the fault that its argument names.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char zeroed[100000];
static char initialised[] = "data";

static void locate(const char *what, const void *pointer) {
    printf("%s is %s\n", what, pointer && (uintptr_t)pointer < 0xFFFFFF ? "low" : "out of reach");
}

static void tour(void) {
    char local[500000];
    char *block = malloc(100), *cleared = calloc(1000, 1000);
    locate("zeroed data", zeroed);
    locate("data", initialised);
    locate("a constant", "constant");
    locate("the stack", local);
    locate("malloc", block);
    locate("calloc", cleared);
    char *grown = realloc(block, 4 << 20);
    locate("realloc", grown);
    free(grown ? grown : block);
    free(cleared);
    free(strdup("from the host's heap"));

    volatile uint32_t *scratchpad = (volatile uint32_t *)0x1F800000;
    scratchpad[0] = 12;
    scratchpad[255] = 30;
    printf("long has %zu bytes; the scratchpad sums to %u\n", sizeof(long),
           (unsigned)(scratchpad[0] + scratchpad[255]));
}

int main(int argc, char **argv) {
    const char *fault = argc > 1 ? argv[1] : "";
    char *volatile block = malloc(strcmp(fault, "greed") == 0 ? 16 << 20 : 24);
    if (!block)
        return 4;
    if (strcmp(fault, "overrun") == 0)
        block[22 + argc] = 1;
    free(block);
    if (strcmp(fault, "double-free") == 0)
        free(block); // NOLINT(clang-analyzer-unix.Malloc): the fault under test
    tour();
    return 3;
}

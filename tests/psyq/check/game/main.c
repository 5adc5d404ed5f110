#include <libetc.h>
#include <stdio.h>
#include <string.h>

#include "planted.h"

int opaque(int value) {
    return *(volatile int *)&value;
}

void *opaque_pointer(const void *pointer) {
    return *(void *volatile *)&pointer;
}

int main(int argc, char **argv) {
    const planted_case *const files[] = {memory_cases, pool_cases, list_cases, stage_cases,
                                         habit_cases};
    for (size_t i = 0; argc == 2 && i < sizeof files / sizeof(const planted_case *); i++) {
        for (const planted_case *planted = files[i]; planted->name; planted++) {
            if (strcmp(planted->name, argv[1]) == 0) {
                ResetGraph(0);
                planted->run();
                puts("it ran to its end");
                return 0;
            }
        }
    }
    return 2;
}

// A game with a bug for each rule of the checking build, and with correct code that looks like one.
// The argument names the case. A guilty line ends in `// culprit: CASE`.
#ifndef PLANTED_H
#define PLANTED_H

#include <libgpu.h>

typedef struct planted_case {
    const char *name;
    void (*run)(void);
} planted_case;

#define CASE(name)                                                                                 \
    { #name, name }

// Each ends with a null name.
extern const planted_case memory_cases[], pool_cases[], list_cases[], stage_cases[], habit_cases[];

// Its argument, where the compiler cannot see that.
int opaque(int value);
void *opaque_pointer(const void *pointer);

#endif

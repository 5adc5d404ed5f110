// Stores to watched memory. The argument names the case.
#include <pocketport/check.h>

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static volatile struct {
    _Alignas(8) int before;
    int word;
    char bytes[40];
} memory = {.word = 0x1234};

__attribute__((noinline)) static void store(volatile int *where, int value) {
    *where = value; // culprit: word
    memory.bytes[39]++;
}

static int word(void) {
    pp_watch(&memory.word, sizeof memory.word);
    store(&memory.before, 1);
    memory.bytes[0] = 1;
    memory.word = 0x1234;
    store(&memory.word, 0x5678); // culprit: caller
    return 0;
}

static int odd_range(void) {
    pp_watch(&memory.bytes[1], 14);
    memory.bytes[0] = 1;
    memory.bytes[15] = 1;
    memory.bytes[14] = 1; // culprit: odd_range
    return 0;
}

static int library(const char *text) {
    static char name[16];
    pp_watch(&name[4], 1);
    memcpy(name, text, strlen(text) + 1); // culprit: library
    return puts(name) < 0;
}

static void *other_thread(void *argument) {
    memory.word = 0; // culprit: thread
    return argument;
}

static int thread(void) {
    pp_watch(&memory.word, sizeof memory.word);
    pthread_t other;
    return pthread_create(&other, NULL, other_thread, NULL) || pthread_join(other, NULL) ? 2 : 0;
}

// Watchpoints come back when a watch ends, is renewed, or cannot be set whole.
static int reuse(void) {
    int wrong = pp_watch(memory.bytes, 40) || pp_watch(NULL, 4) || pp_watch(memory.bytes, 0);
    memory.bytes[0]++;
    for (int i = 0; i < 3; i++) {
        wrong |= !pp_watch(memory.bytes, 32);
    }
    pp_unwatch(memory.bytes);
    memory.bytes[31]++;
    return wrong || !pp_watch(&memory.word, 4) ? 2 : 0;
}

int main(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    return strcmp(name, "word") == 0        ? word()
           : strcmp(name, "odd_range") == 0 ? odd_range()
           : strcmp(name, "library") == 0   ? library(name)
           : strcmp(name, "thread") == 0    ? thread()
           : strcmp(name, "reuse") == 0     ? reuse()
                                            : !pp_watch(&memory.word, 4);
}

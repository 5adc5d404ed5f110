// A game that waits for its callback in a bare loop; or, given any argument, with pp_yield.
#include <libetc.h>
#include <pocketport/pocketport.h>
#include <stdio.h>

static volatile int blanks;

static void count_blank(void) {
    blanks++;
}

static void wait_for_a_blank(void) {
    // clang-format off
    while (blanks == 0) {} // culprit: bare
    // clang-format on
}

int main(int argc, char **argv) {
    (void)argv;
    VSyncCallback(count_blank);
    while (argc > 1 && blanks < 60)
        pp_yield();
    wait_for_a_blank(); // culprit: caller
    printf("%d blanks\n", blanks);
    return 0;
}

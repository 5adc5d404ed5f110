// Visits twenty stages of one slot, each more than once.
#include <pocketport/stage.h>
#include <stdio.h>

enum { FLOORS = 20 };

static int is_fresh(int number) {
    char name[32];
    snprintf(name, sizeof name, "floor%d", number);
    if (!pp_stage_load(name))
        return 0;
    int (*enter)(void) = pp_stage_symbol(name, "Enter");
    const int *treasure = pp_stage_symbol(name, "treasure");
    return *treasure == 100 + number && enter() == number && *treasure == -number && enter() == 0;
}

int main(void) {
    int fresh = 0;
    for (int number = 1; number <= FLOORS; number++)
        fresh += is_fresh(number) + is_fresh(FLOORS + 1 - number) + is_fresh(number);
    printf("%d of %d visits were fresh\n", fresh, 3 * FLOORS);
    return 0;
}

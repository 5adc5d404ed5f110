// The part of the test's program that is not a library: what a game has, and the stb libraries
// lack.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#define APART __attribute__((__noinline__))
#define TWIN(name)                                                                                 \
    APART int name(int a, int b) {                                                                 \
        int sum = 0;                                                                               \
        while (a-- > b)                                                                            \
            sum += sum / 3 + a % 7;                                                                \
        return sum;                                                                                \
    }

typedef struct stage {
    int (*enter)(int a, int b);
    const short *doors;
} stage;

#ifdef SECOND_BUILD
int added[100] = {1};
#endif
int health = 100;
const short doors[] = {3, 1, 4, 1, 5, 9, 2, 6};

// Nothing uses the first two, and only a table the others.
TWIN(lost_twin)
TWIN(other_lost_twin)
TWIN(enter_forest)
TWIN(enter_town)

stage forest = {enter_forest, doors}, town = {enter_town, NULL};
stage *stages[] = {&forest, &town, NULL};

APART int roll(int sides) {
#ifdef SECOND_BUILD
    char text[16];
    snprintf(text, sizeof text, "%d", rand() * sides);
    return (int)strtol(text + 1, NULL, 10) + puts(text);
#else
    return sides * sides / 5;
#endif
}

APART int hurt(int amount) {
    assert(amount >= 0); // line: hurt
    health -= roll(amount) + amount * 3;
    return health > 0 ? health / 7 : stages[amount]->enter(amount, health) + 1;
}

int main(int argc, char **argv) {
    (void)argv;
    return hurt(argc) + 1;
}

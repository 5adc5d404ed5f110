// Usage: fogtown-tool FOLDER [PERCENT | heavy]
// Makes fogtown in that folder. PERCENT adds that share of the retail game's bulk, and `heavy`
// makes each room as large as the retail game's largest, and the fog as thick by night as by day.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fogtown.h"

int main(int argc, char **argv) {
    long percent = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (argc < 2 || argc > 3 || percent < 0 || percent > 170) {
        fputs("Usage: fogtown-tool FOLDER [PERCENT, up to 170 | heavy]\n", stderr);
        return 2;
    }
    heavy = argc == 3 && strcmp(argv[2], "heavy") == 0;
    mkdir(argv[1], 0777);
    if (chdir(argv[1]) != 0) {
        perror(argv[1]);
        return 1;
    }
    make_town();
    make_rooms();
    make_figures();
    make_things();
    make_sounds();
    make_texts();
    make_movie();
    make_scene();
    if (heavy)
        save_heavy_music();
    if (percent > 0)
        make_bulk((int)percent);
    save_executable();
    return 0;
}

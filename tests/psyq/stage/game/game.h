#ifndef GAME_H
#define GAME_H

// What a room finds when it is visited.
typedef struct report {
    const char *name;
    int collision, hit_points, visits, tentative, calls, also_in_the_game;
} report;

extern int visits_to_all, last_stopped;

void Visit(report *seen);
int CountSwings(void);

#endif

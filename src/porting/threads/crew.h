// Threads that do a round of chores together, many thousand times a second.
#ifndef PP_PORTING_THREADS_CREW_H
#define PP_PORTING_THREADS_CREW_H

#include <pthread.h>
#include <stdatomic.h>

#include "base/error.h"

enum { PP_MOST_THREADS = 16 };

typedef struct pp_crew {
    void (*chore)(void *argument, int index);
    void *argument;
    int size; // with the thread that leads it
    atomic_int unclaimed, unfinished, asleep;
    atomic_bool dismissed;
    pthread_mutex_t lock;
    pthread_cond_t wake;
    pthread_t helpers[PP_MOST_THREADS];
    int helper_count;
} pp_crew;

// The first three members are set, and the rest are zeros. It needs stopping even if this fails.
bool pp_crew_start(pp_crew *crew, pp_error *error);
// Does each chore below the crew's size once, on whichever thread is free. They see all that was
// written before the call, and when it returns all that they wrote can be seen.
void pp_crew_work(pp_crew *crew);
void pp_crew_stop(pp_crew *crew);

#endif

#include "porting/threads/crew.h"

#include <sched.h>
#include <string.h>

// Waking a thread takes as long as drawing a frame, so a helper stays up for about a millisecond.
enum { LOOKS_BEFORE_SLEEP = 2000 };

static bool do_a_chore(pp_crew *crew) {
    int left = atomic_load(&crew->unclaimed);
    while (left > 0 && !atomic_compare_exchange_weak(&crew->unclaimed, &left, left - 1))
        continue;
    if (left == 0)
        return false;
    crew->chore(crew->argument, crew->size - left);
    atomic_fetch_sub(&crew->unfinished, 1);
    return true;
}

static void sleep_until_needed(pp_crew *crew) {
    pthread_mutex_lock(&crew->lock);
    atomic_fetch_add(&crew->asleep, 1);
    if (atomic_load(&crew->unclaimed) == 0 && !atomic_load(&crew->dismissed))
        pthread_cond_wait(&crew->wake, &crew->lock);
    atomic_fetch_sub(&crew->asleep, 1);
    pthread_mutex_unlock(&crew->lock);
}

static void *help(void *argument) {
    pp_crew *crew = argument;
    for (int looks = 0; !atomic_load(&crew->dismissed);) {
        if (do_a_chore(crew)) {
            looks = 0;
        } else if (looks < LOOKS_BEFORE_SLEEP) {
            looks++;
            sched_yield();
        } else {
            sleep_until_needed(crew);
        }
    }
    return NULL;
}

static void wake_all(pp_crew *crew) {
    pthread_mutex_lock(&crew->lock);
    pthread_cond_broadcast(&crew->wake);
    pthread_mutex_unlock(&crew->lock);
}

bool pp_crew_start(pp_crew *crew, pp_error *error) {
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->wake, NULL);
    for (; crew->helper_count < crew->size - 1; crew->helper_count++) {
        int failure = pthread_create(&crew->helpers[crew->helper_count], NULL, help, crew);
        if (failure)
            return pp_fail(error, "cannot start %d threads: %s", crew->size, strerror(failure));
    }
    return true;
}

void pp_crew_work(pp_crew *crew) {
    atomic_store(&crew->unfinished, crew->size);
    atomic_store(&crew->unclaimed, crew->size);
    if (atomic_load(&crew->asleep) > 0)
        wake_all(crew);
    while (do_a_chore(crew))
        continue;
    while (atomic_load(&crew->unfinished) > 0)
        sched_yield();
}

void pp_crew_stop(pp_crew *crew) {
    atomic_store(&crew->dismissed, true);
    wake_all(crew);
    for (int i = 0; i < crew->helper_count; i++)
        pthread_join(crew->helpers[i], NULL);
    pthread_cond_destroy(&crew->wake);
    pthread_mutex_destroy(&crew->lock);
}

#include "platform/desktop/audio_worker.h"

#include <pthread.h>
#include <signal.h>

#include "platform/audio.h"

static struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    pthread_t thread;
    bool running;
    void (*job)(void *argument); // until it has finished
    void *argument;
} worker = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void *work(void *unused) {
    pthread_mutex_lock(&worker.lock);
    while (worker.running) {
        if (!worker.job) {
            pthread_cond_wait(&worker.changed, &worker.lock);
            continue;
        }
        pthread_mutex_unlock(&worker.lock);
        worker.job(worker.argument);
        pthread_mutex_lock(&worker.lock);
        worker.job = NULL;
        pthread_cond_signal(&worker.changed);
    }
    pthread_mutex_unlock(&worker.lock);
    return unused;
}

bool pp_audio_worker_start(void) {
    // Signals are for the game's thread.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    worker.running = true;
    if (pthread_create(&worker.thread, NULL, work, NULL) != 0)
        worker.running = false;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return worker.running;
}

void pp_platform_audio_wait(void) {
    pthread_mutex_lock(&worker.lock);
    while (worker.job)
        pthread_cond_wait(&worker.changed, &worker.lock);
    pthread_mutex_unlock(&worker.lock);
}

static void tell(bool running, void (*job)(void *argument), void *argument) {
    pp_platform_audio_wait();
    pthread_mutex_lock(&worker.lock);
    worker.running = running;
    worker.job = job;
    worker.argument = argument;
    pthread_cond_signal(&worker.changed);
    pthread_mutex_unlock(&worker.lock);
}

void pp_platform_audio_post(void (*job)(void *argument), void *argument) {
    if (worker.running)
        tell(true, job, argument);
    else
        job(argument);
}

void pp_audio_worker_stop(void) {
    if (!worker.running)
        return;
    tell(false, NULL, NULL);
    pthread_join(worker.thread, NULL);
}

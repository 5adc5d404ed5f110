#include "platform/run/worker.h"

#include "platform/audio.h"
#include "platform/disc.h"

static struct {
    pp_disc_thread *thread;
    bool stopping;
    void (*job)(void *argument); // until it has finished
    void *argument;
} worker;

static void work(void *unused) {
    (void)unused;
    pp_disc_thread_lock(worker.thread);
    while (!worker.stopping) {
        if (!worker.job) {
            pp_disc_thread_wait(worker.thread);
            continue;
        }
        pp_disc_thread_unlock(worker.thread);
        worker.job(worker.argument);
        pp_disc_thread_lock(worker.thread);
        worker.job = NULL;
        pp_disc_thread_wake(worker.thread);
    }
    pp_disc_thread_unlock(worker.thread);
}

bool pp_audio_worker_start(void) {
    worker.stopping = false;
    return pp_disc_thread_start(&worker.thread, work, NULL);
}

void pp_platform_audio_wait(void) {
    if (!worker.thread)
        return;
    pp_disc_thread_lock(worker.thread);
    while (worker.job)
        pp_disc_thread_wait(worker.thread);
    pp_disc_thread_unlock(worker.thread);
}

static void tell(bool stopping, void (*job)(void *argument), void *argument) {
    pp_platform_audio_wait();
    pp_disc_thread_lock(worker.thread);
    worker.stopping = stopping;
    worker.job = job;
    worker.argument = argument;
    pp_disc_thread_wake(worker.thread);
    pp_disc_thread_unlock(worker.thread);
}

void pp_platform_audio_post(void (*job)(void *argument), void *argument) {
    if (worker.thread)
        tell(false, job, argument);
    else
        job(argument);
}

void pp_audio_worker_stop(void) {
    if (!worker.thread)
        return;
    tell(true, NULL, NULL);
    pp_disc_thread_join(worker.thread);
    worker.thread = NULL;
}

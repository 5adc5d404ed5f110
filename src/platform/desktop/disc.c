// The disc on a desktop: it may be an XML layout, it is found beside the executable, and a POSIX
// thread reads it.
#include "platform/disc.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/desktop/mkpsxiso.h"
#include "platform/desktop/system.h"
#include "platform/disc/paths.h"
#include "platform/platform.h"

bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error) {
    if (pp_path_ends_with(path, ".xml") && !pp_path_is_folder(path))
        return pp_image_mount_with(pp_image_read_mkpsxiso, image, path, error);
    return pp_image_mount(image, path, error);
}

bool pp_platform_check_disc(const char *path, pp_error *error) {
    pp_image image;
    bool ok = pp_platform_mount_disc(&image, path, error);
    pp_image_close(&image);
    return ok;
}

char *pp_platform_default_disc(void) {
    const char *program = pp_platform_program_path();
    char *path = pp_path_of_disc(program);
    if (path || !program || !(path = pp_path_join(program, "", ".xml")) || access(path, F_OK) == 0)
        return path;
    free(path);
    return NULL;
}

struct pp_disc_thread {
    pthread_t id;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void (*work)(void *context);
    void *context;
};

static void *run(void *started) {
    pp_disc_thread *thread = started;
    thread->work(thread->context);
    return NULL;
}

bool pp_disc_thread_start(pp_disc_thread **thread, void (*work)(void *context), void *context) {
    *thread = malloc(sizeof **thread);
    if (!*thread)
        return false;
    **thread = (pp_disc_thread){.lock = PTHREAD_MUTEX_INITIALIZER,
                                .changed = PTHREAD_COND_INITIALIZER,
                                .work = work,
                                .context = context};
    if (pp_system_start_thread(&(*thread)->id, run, *thread) == 0)
        return true;
    free(*thread);
    *thread = NULL;
    return false;
}

void pp_disc_thread_join(pp_disc_thread *thread) {
    pthread_join(thread->id, NULL);
    pthread_cond_destroy(&thread->changed);
    pthread_mutex_destroy(&thread->lock);
    free(thread);
}

void pp_disc_thread_lock(pp_disc_thread *thread) {
    pthread_mutex_lock(&thread->lock);
}

void pp_disc_thread_unlock(pp_disc_thread *thread) {
    pthread_mutex_unlock(&thread->lock);
}

void pp_disc_thread_wait(pp_disc_thread *thread) {
    pthread_cond_wait(&thread->changed, &thread->lock);
}

void pp_disc_thread_wake(pp_disc_thread *thread) {
    pthread_cond_broadcast(&thread->changed);
}

// What each target supplies for the disc. The portable rest is in platform/disc/.
#ifndef PP_PLATFORM_DISC_H
#define PP_PLATFORM_DISC_H

#include "platform/disc/image.h"

// pp_image_mount, and whatever other kinds of disc this target can read.
bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error);
// Mounts a disc and lets it go, to learn whether it is sound.
bool pp_platform_check_disc(const char *path, pp_error *error);
// The path of the disc that came with the game, to be released with free(); or NULL.
char *pp_platform_default_disc(void);

// A thread, with one lock and one condition that it shares with the game's thread.
typedef struct pp_disc_thread pp_disc_thread;

// `work` starts once `*thread` is set.
bool pp_disc_thread_start(pp_disc_thread **thread, void (*work)(void *context), void *context);
// Waits for `work` to return.
void pp_disc_thread_join(pp_disc_thread *thread);
void pp_disc_thread_lock(pp_disc_thread *thread);
void pp_disc_thread_unlock(pp_disc_thread *thread);
// Both with the lock held. Waking is for the other thread, if it waits. A wait may end early.
void pp_disc_thread_wait(pp_disc_thread *thread);
void pp_disc_thread_wake(pp_disc_thread *thread);

#endif

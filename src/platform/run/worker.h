// The thread behind pp_platform_audio_post.
#ifndef PP_PLATFORM_RUN_WORKER_H
#define PP_PLATFORM_RUN_WORKER_H

#include <stdbool.h>

bool pp_audio_worker_start(void);
// Lets its job finish. Any that is posted afterwards runs on the caller's thread.
void pp_audio_worker_stop(void);

#endif

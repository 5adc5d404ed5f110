// What a target supplies for the scene engine, beside render.h, audio.h and the threads of disc.h.
#ifndef PP_PLATFORM_ENGINE_H
#define PP_PLATFORM_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// All that the engine will ever have, which the GPU can read. NULL if there is none.
void *pp_platform_claim_memory(size_t *size);
void pp_platform_return_memory(void *memory);

// The pack to play if none is named, to be released with free(); or NULL.
char *pp_platform_default_pack(void);

// These are for any thread. A failure's message does not name the file.
bool pp_platform_read(const char *path, uint32_t offset, void *to, size_t size, pp_error *error);
int64_t pp_platform_microseconds(void);
void pp_platform_sleep_until(int64_t microseconds);

// For the player's own small files. `size` is the room in `to`, and then the file's size. A
// failure's message does not name the file.
bool pp_platform_fetch(const char *path, void *to, size_t *size, bool *exists, pp_error *error);
// Makes its folders. A failure, or a cut at any moment, leaves the old file whole.
bool pp_platform_keep(const char *path, const void *data, size_t size, pp_error *error);

#endif

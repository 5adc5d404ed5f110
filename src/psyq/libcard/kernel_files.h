// What the kernel's file calls offer to others that route paths and descriptors.
#ifndef PP_PSYQ_LIBCARD_KERNEL_FILES_H
#define PP_PSYQ_LIBCARD_KERNEL_FILES_H

#include "psyq/libcard/cards.h"

// Sony's flags of open. <romio.h> has them too, but also takes the host's calls out of reach.
enum {
    PP_OPEN_READ = 0x0001,
    PP_OPEN_WRITE = 0x0002,
    PP_OPEN_APPEND = 0x0100,
    PP_OPEN_CREATE = 0x0200,
    PP_OPEN_TRUNCATE = 0x0400,
    PP_OPEN_ASYNC = 0x8000,
};

// Whether a path starts with one of the console's devices, such as "bu00:".
bool pp_is_console_path(const char *path);
// The card that a path names, with the rest of the path, or NULL.
pp_card *pp_card_of_path(const char *path, const char **name);

#endif

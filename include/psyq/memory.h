// The host's memcpy and its kin, with the BSD names that Sony's header has.
//
//     #include <memory.h>
//     bzero(&player, sizeof player);
//     bcopy(&player, &saved, sizeof player);    // from, to
//     if (bcmp(&player, &saved, sizeof player) == 0)
//         memset(flags, 1, sizeof flags);
#pragma GCC system_header

#ifndef PP_PSYQ_MEMORY_H
#define PP_PSYQ_MEMORY_H

#include <string.h>

#ifndef __cplusplus
// A strict C mode hides these, but the library has them.
void(bzero)(void *bytes, size_t size);
void(bcopy)(const void *from, void *to, size_t size);
int(bcmp)(const void *a, const void *b, size_t size);
#endif

#endif

// Assertions, at run time and at compile time.
//
//     STATIC_ASSERT(sizeof(Save) <= 8192, "a save is one block");
//     void pick(int slot) {
//         assert(slot < SLOTS);
//         current = &saves[slot];
//     }
#ifndef PSYZ_ASSERT_H
#define PSYZ_ASSERT_H

#include <assert.h>

#ifndef STATIC_ASSERT
#define STATIC_ASSERT _Static_assert
#endif

#endif

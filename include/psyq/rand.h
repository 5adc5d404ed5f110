// The console's random numbers, which run from 0 to 32767 and are the same on every target.
// <stdlib.h> gives them too.
//
//     #include <rand.h>
//     srand(VSync(-1));
//     int face = 1 + rand() % 6;
//     int x = rand() * 320 / (RAND_MAX + 1);

#ifdef __cplusplus // it would undo the renaming if it came later
#include <cstdlib>
#endif

// Outside the guard, as the host's <stdlib.h> may have come since.
#undef RAND_MAX
#define RAND_MAX 32767

#ifndef PP_PSYQ_RAND_H
#define PP_PSYQ_RAND_H

#include "pocketport_types.h"

// The host's keep their names, and its libraries cannot take numbers from the game's sequence.
#define rand pp_rand
#define srand pp_srand

PP_C_BEGIN
int rand(void);
void srand(unsigned int seed);
PP_C_END

#ifdef __cplusplus
namespace std {
using ::rand;
using ::srand;
} // namespace std
#endif

#endif

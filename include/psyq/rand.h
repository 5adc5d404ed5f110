// The console's random numbers, which run from 0 to 32767 and are the same on every target.
#ifndef PP_PSYQ_RAND_H
#define PP_PSYQ_RAND_H

#include <stdlib.h>

#undef RAND_MAX
#define RAND_MAX 32767
#define rand pp_rand
#define srand pp_srand

int rand(void);
void srand(unsigned int seed);

#endif

// Absolute values.
//
//     #include <abs.h>
//     int distance = abs(to - from);
//     short speed = ABS(velocity.vx);    // of any type, and evaluated twice
#ifndef PP_PSYQ_ABS_H
#define PP_PSYQ_ABS_H

#include <stdlib.h>

#ifndef ABS
#define ABS(x) ((x) < 0 ? -(x) : (x))
#endif

#endif

// Floating point, by the host's maths library. Results may differ from the console's in the last
// bit, and errors go to errno: math_errno stays 0.
//
//     #include <libmath.h>
//     double length = sqrt(x * x + y * y);
//     sprintf2(text, "%.2f", length);
//     printf2("%s\n", text);
#ifndef PP_PSYQ_LIBMATH_H
#define PP_PSYQ_LIBMATH_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "pocketport_types.h"

PP_C_BEGIN

extern int math_errno, math_err_point;

#define _ABS(x) ((x) < 0 ? -(x) : (x))
// The console's printf has no %f, and these have.
#define printf2 printf
#define sprintf2 sprintf

PP_C_END

#endif

// All that libmath has beyond the host's maths library.
#include <libmath.h>

int math_errno, math_err_point;

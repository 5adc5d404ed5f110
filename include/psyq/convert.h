// Numbers from text and into it: the host's atoi, atol, strtol, strtoul and labs, and Sony's itoa.
//
//     #include <convert.h>
//     int lives = atoi("3");
//     long colour = strtol("7fff", NULL, 16);
//     strcpy(label, itoa(lives));
#ifndef PP_PSYQ_CONVERT_H
#define PP_PSYQ_CONVERT_H

#include <stdlib.h>

#include "pocketport_types.h"

PP_C_BEGIN

// Other C libraries have an itoa of three arguments.
#define itoa pp_itoa
// In decimal, in a buffer that the next call uses again.
char *itoa(int number);

PP_C_END

#endif

// psyz's name for the C library's everyday calls. They are the host's, but for rand.
//
//     #include <libc.h>
//     char *copy = malloc(strlen(name) + 1);
//     strcpy(copy, name);
//     printf("%s rolls %d\n", copy, rand() % 6);
//     free(copy);
#ifndef PP_PSYQ_LIBC_H
#define PP_PSYQ_LIBC_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rand.h"

#endif

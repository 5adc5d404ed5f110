// The host's <strings.h>, whole. Sony's has all of <string.h> and <memory.h> as well.
//
//     #include <strings.h>
//     char path[32];
//     strcpy(path, "\\DATA\\");
//     strcat(path, name);
//     bzero(path, sizeof path);
#pragma GCC system_header

#include_next <strings.h>

#include "memory.h"

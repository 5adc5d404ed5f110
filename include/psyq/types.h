// The spelling of <sys/types.h> that open PsyQ programs use, for u_long and the <stdint.h> types.
//
//     #include <types.h>
//     #include <libgte.h>
//     #include <libgpu.h>
//     u_long ot[OT_LENGTH];
//     uint16_t pad;
#ifndef PP_PSYQ_TYPES_H
#define PP_PSYQ_TYPES_H

#include "pocketport_types.h"

#endif

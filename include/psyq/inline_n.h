// The name that open toolchains give to Sony's GTE macros. See inline_c.h.
//
//     #include <inline_n.h>
//     gte_ldv0(&vertex);
//     gte_rtps();
//     gte_stsxy(&poly->x0);
//     gte_stszotz(&depth);
#ifndef PP_PSYQ_INLINE_N_H
#define PP_PSYQ_INLINE_N_H

#include "inline_c.h"

#endif

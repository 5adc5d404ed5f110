// Sony's other spelling of its GTE macros, for another assembler. See inline_c.h.
//
//     #include <inline_o.h>
//     gte_ldv0(&vertex);
//     gte_rtps();
//     gte_stsxy(&poly->x0);
//     gte_stszotz(&depth);
#ifndef PP_PSYQ_INLINE_O_H
#define PP_PSYQ_INLINE_O_H

#include "inline_c.h"

#endif

// Sorting, by the host's qsort. Equal elements may end in another order than on the console.
//
//     #include <qsort.h>
//     int by_depth(const void *a, const void *b);
//     qsort(sprites, count, sizeof sprites[0], by_depth);
#ifndef PP_PSYQ_QSORT_H
#define PP_PSYQ_QSORT_H

#include <stdlib.h>

#endif

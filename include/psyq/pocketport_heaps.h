// The console's three heaps. Games get this through <malloc.h>, <stdlib.h> or <libapi.h>.
//
//     static u_long memory[0x10000];
//     InitHeap3(memory, sizeof memory);
//     POLY_F4 *quads = calloc3(100, sizeof *quads);
//     quads = realloc3(quads, 200 * sizeof *quads);
//     free3(quads);
#ifndef PP_PSYQ_POCKETPORT_HEAPS_H
#define PP_PSYQ_POCKETPORT_HEAPS_H

#include "pocketport_types.h"

PP_C_BEGIN

// malloc has a heap already, and does not use this region.
void InitHeap(void *region, unsigned long size);

// These two do use theirs, and each Init frees every block. For a region that is given as an
// address of the console's, such as 0x80100000, they take one from malloc.
void InitHeap2(void *region, unsigned long size);
void *malloc2(size_t size);
void *calloc2(size_t count, size_t size);
void *realloc2(void *block, size_t size);
void free2(void *block);

void InitHeap3(void *region, unsigned long size);
void *malloc3(size_t size);
void *calloc3(size_t count, size_t size);
void *realloc3(void *block, size_t size);
void free3(void *block);

PP_C_END

#endif

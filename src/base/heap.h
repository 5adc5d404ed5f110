// malloc over a region that the caller owns. Freeing takes constant time, and allocating searches
// only free blocks of about the right size. Under AddressSanitizer, what is not allocated is
// poisoned. It has no lock.
#ifndef PP_BASE_HEAP_H
#define PP_BASE_HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PP_HEAP_ALIGNMENT = 8, PP_HEAP_CLASSES = 32 };

// Zeroed, it is a heap with no room.
typedef struct pp_heap {
    uint8_t *start;
    uint32_t size;
    uint32_t free_lists[PP_HEAP_CLASSES]; // by the highest bit of a block's size
} pp_heap;

// Uses at most the first gigabyte.
void pp_heap_init(pp_heap *heap, void *region, size_t size);
// Gives the region back to its owner, with no poison left in it.
void pp_heap_release(pp_heap *heap);

// As malloc and realloc: NULL when there is no room.
void *pp_heap_alloc(pp_heap *heap, size_t size);
void *pp_heap_resize(pp_heap *heap, void *pointer, size_t size);
// False, with nothing changed, if the pointer is seen not to be that of an allocated block.
bool pp_heap_free(pp_heap *heap, void *pointer);

#endif

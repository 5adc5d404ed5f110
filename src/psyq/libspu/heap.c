// SpuMalloc: the first gap that fits, from the bottom of the SPU's memory.
#include <string.h>

#include "psyq/console/console.h"
#include "psyq/libspu/library.h"

// The records are kept here and not in the game's table, which is only big enough by convention.
enum { MAX_BLOCKS = 256 };

typedef struct block {
    uint32_t start, end;
} block;

static struct {
    block blocks[MAX_BLOCKS]; // in the order of their addresses
    long count, allowed;
} heap;

void pp_libspu_reset_heap(void) {
    heap.count = heap.allowed = 0;
}

uint32_t pp_libspu_heap_top(void) {
    return heap.count ? heap.blocks[heap.count - 1].end : PP_SOUND_FIRST_FREE;
}

long SpuInitMalloc(long count, char *records) {
    (void)records;
    if (count <= 0)
        return 0;
    heap.count = 0;
    heap.allowed = count;
    return count;
}

static uint32_t round_up(u_long bytes) {
    return (uint32_t)(bytes + PP_SPU_ADDRESS_UNIT - 1) / PP_SPU_ADDRESS_UNIT * PP_SPU_ADDRESS_UNIT;
}

// The lowest place that starts from `lowest` to `highest`.
static long allot(uint32_t lowest, uint32_t highest, long size) {
    if (size <= 0 || size > PP_SPU_RAM_SIZE || heap.count >= heap.allowed)
        return SPU_ERROR;
    if (heap.count == MAX_BLOCKS) {
        PP_UNSUPPORTED("more than %d blocks at once", MAX_BLOCKS);
        return SPU_ERROR;
    }
    uint32_t length = round_up((u_long)size);
    uint32_t start = lowest;
    long place = 0;
    for (; place < heap.count && heap.blocks[place].start < start + length; place++)
        start = start > heap.blocks[place].end ? start : heap.blocks[place].end;
    if (start > highest || start + length > pp_libspu_heap_limit())
        return SPU_ERROR;
    memmove(heap.blocks + place + 1, heap.blocks + place,
            (size_t)(heap.count++ - place) * sizeof(block));
    heap.blocks[place] = (block){start, start + length};
    return (long)start;
}

long SpuMalloc(long size) {
    return allot(PP_SOUND_FIRST_FREE, PP_SPU_RAM_SIZE, size);
}

long SpuMallocWithStartAddr(u_long addr, long size) {
    if (addr < PP_SOUND_FIRST_FREE || addr >= PP_SPU_RAM_SIZE)
        return SPU_ERROR;
    return allot(round_up(addr), round_up(addr), size);
}

void SpuFree(u_long addr) {
    for (long place = 0; place < heap.count; place++) {
        if (heap.blocks[place].start == addr) {
            memmove(heap.blocks + place, heap.blocks + place + 1,
                    (size_t)(--heap.count - place) * sizeof(block));
            return;
        }
    }
}

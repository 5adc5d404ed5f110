// The heaps that a game gives a region to.
#include <pocketport_heaps.h>
#include <stdlib.h>
#include <string.h>

#include "base/heap.h"
#include "platform/platform.h"
#include "psyq/console/console.h"

enum { CONSOLE_RAM = 2 << 20, DEVELOPMENT_RAM = 8 << 20, ABSURD_SIZE = 256 << 20 };

typedef struct game_heap {
    pp_heap heap;
    void *stand_in; // for a region that only a console has
} game_heap;

static game_heap second, third;

// Cached or uncached, and perhaps sign-extended.
static bool is_console_address(uintptr_t address) {
    uint32_t low = (uint32_t)address;
    return (address == low || address == (uintptr_t)(int32_t)low) &&
           (low & ~UINT32_C(0x20000000)) - UINT32_C(0x80000000) < DEVELOPMENT_RAM;
}

static void start(game_heap *it, void *region, size_t size) {
    pp_heap_release(&it->heap);
    free(it->stand_in);
    *it = (game_heap){0};
    if (!region || size == 0)
        return;
    // A size can be absurd because it runs from the end of the program to a console's address.
    if (is_console_address((uintptr_t)region) || size >= ABSURD_SIZE) {
        // Wider pointers make a game's structs larger.
        size = (size > DEVELOPMENT_RAM ? CONSOLE_RAM : size) * (sizeof(void *) / 4);
        region = it->stand_in = malloc(size);
        if (!region)
            pp_platform_fatal("there is no room for the game's heap of %zu bytes", size);
    }
    pp_heap_init(&it->heap, region, size);
}

static void *allocate_zeros(game_heap *it, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        return NULL;
    void *block = pp_heap_alloc(&it->heap, total);
    return block ? memset(block, 0, total) : NULL;
}

// The console's does not check, and games that free a block twice often get away with it.
static void release(game_heap *it, void *block, const char *call) {
    if (block && !pp_heap_free(&it->heap, block))
        pp_platform_warn("%s(%p): this block is not allocated, or a write past the end of a block "
                         "has damaged the heap",
                         call, block);
}

void InitHeap(void *region, unsigned long size) {
    static bool called;
    (void)region;
    (void)size;
    if (called)
        PP_UNSUPPORTED("emptying malloc's heap; free its blocks, or use InitHeap3 and malloc3");
    called = true;
}

void InitHeap2(void *region, unsigned long size) {
    start(&second, region, size);
}

void *malloc2(size_t size) {
    return pp_heap_alloc(&second.heap, size);
}

void *calloc2(size_t count, size_t size) {
    return allocate_zeros(&second, count, size);
}

void *realloc2(void *block, size_t size) {
    return pp_heap_resize(&second.heap, block, size);
}

void free2(void *block) {
    release(&second, block, __func__);
}

void InitHeap3(void *region, unsigned long size) {
    start(&third, region, size);
}

void *malloc3(size_t size) {
    return pp_heap_alloc(&third.heap, size);
}

void *calloc3(size_t count, size_t size) {
    return allocate_zeros(&third, count, size);
}

void *realloc3(void *block, size_t size) {
    return pp_heap_resize(&third.heap, block, size);
}

void free3(void *block) {
    release(&third, block, __func__);
}

#include "base/heap.h"

#include <string.h>

#ifdef __has_feature
#define SANITIZED __has_feature(address_sanitizer)
#elif defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#else
#define SANITIZED 0
#endif

#if SANITIZED
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

// Blocks lie end to end, and each is named by the offset of its payload, so 0 names none. Two
// words come before the payload. A free block's payload starts with its links in a free list.
enum field { SIZE_BEFORE = -2, SIZE_AND_USED = -1, NEXT = 0, PREVIOUS = 1 };
enum { HEADER = 8, SMALLEST = 16, USED = 1, LIMIT = 1 << 30 };

typedef uint32_t __attribute__((__may_alias__)) word;

// These two alone reach into poisoned memory.
__attribute__((__no_sanitize_address__)) static uint32_t get(const pp_heap *heap, uint32_t block,
                                                             enum field field) {
    return ((const volatile word *)(heap->start + block))[field];
}

__attribute__((__no_sanitize_address__)) static void set(pp_heap *heap, uint32_t block,
                                                         enum field field, uint32_t value) {
    ((volatile word *)(heap->start + block))[field] = value;
}

// With its header.
static uint32_t size_of(const pp_heap *heap, uint32_t block) {
    return get(heap, block, SIZE_AND_USED) & ~(uint32_t)USED;
}

static bool is_free(const pp_heap *heap, uint32_t block) {
    return block < heap->size && !(get(heap, block, SIZE_AND_USED) & USED);
}

static int class_of(uint32_t size) {
    return 31 - __builtin_clz(size);
}

static void mark(pp_heap *heap, uint32_t block, uint32_t size, uint32_t used) {
    set(heap, block, SIZE_AND_USED, size | used);
    if (block + size < heap->size)
        set(heap, block + size, SIZE_BEFORE, size);
}

static void add_free(pp_heap *heap, uint32_t block, uint32_t size) {
    uint32_t *first = &heap->free_lists[class_of(size)];
    mark(heap, block, size, 0);
    set(heap, block, NEXT, *first);
    set(heap, block, PREVIOUS, 0);
    if (*first)
        set(heap, *first, PREVIOUS, block);
    *first = block;
}

// Returns its size.
static uint32_t take_free(pp_heap *heap, uint32_t block) {
    uint32_t next = get(heap, block, NEXT), previous = get(heap, block, PREVIOUS);
    if (previous)
        set(heap, previous, NEXT, next);
    else
        heap->free_lists[class_of(size_of(heap, block))] = next;
    if (next)
        set(heap, next, PREVIOUS, previous);
    return size_of(heap, block);
}

void pp_heap_init(pp_heap *heap, void *region, size_t size) {
    size_t skipped = -(uintptr_t)region % PP_HEAP_ALIGNMENT;
    *heap = (pp_heap){0};
    if (size < skipped + SMALLEST)
        return;
    size -= skipped;
    heap->start = (uint8_t *)region + skipped;
    heap->size = size < LIMIT ? (uint32_t)(size - size % PP_HEAP_ALIGNMENT) : LIMIT;
    ASAN_POISON_MEMORY_REGION(heap->start, heap->size);
    set(heap, HEADER, SIZE_BEFORE, 0);
    add_free(heap, HEADER, heap->size);
}

void pp_heap_release(pp_heap *heap) {
    ASAN_UNPOISON_MEMORY_REGION(heap->start, heap->size);
    *heap = (pp_heap){0};
}

static bool holds(const pp_heap *heap, const void *pointer) {
    return (uintptr_t)pointer - (uintptr_t)heap->start < heap->size;
}

static uint32_t block_size_for(size_t payload) {
    uint32_t size = ((uint32_t)payload + HEADER + PP_HEAP_ALIGNMENT - 1) & -PP_HEAP_ALIGNMENT;
    return size < SMALLEST ? SMALLEST : size;
}

// Hands out the start of `room` bytes that are in no list, and frees the rest.
static void *use(pp_heap *heap, uint32_t block, uint32_t room, size_t payload) {
    uint32_t size = block_size_for(payload);
    if (room - size < SMALLEST)
        size = room;
    mark(heap, block, size, USED);
    if (size < room)
        add_free(heap, block + size, room - size);
    ASAN_UNPOISON_MEMORY_REGION(heap->start + block, payload);
    return heap->start + block;
}

void *pp_heap_alloc(pp_heap *heap, size_t size) {
    if (size > heap->size)
        return NULL;
    uint32_t wanted = block_size_for(size);
    for (int class = class_of(wanted); class < PP_HEAP_CLASSES; class ++) {
        for (uint32_t block = heap->free_lists[class]; block; block = get(heap, block, NEXT)) {
            if (size_of(heap, block) >= wanted)
                return use(heap, block, take_free(heap, block), size);
        }
    }
    return NULL;
}

// The block that starts at the pointer if it is in use and its neighbours agree, or else 0.
static uint32_t find_used(const pp_heap *heap, const void *pointer) {
    uint32_t block = (uint32_t)((uintptr_t)pointer - (uintptr_t)heap->start);
    if (!holds(heap, pointer) || block == 0 || block % PP_HEAP_ALIGNMENT || is_free(heap, block))
        return 0;
    uint32_t size = size_of(heap, block), before = get(heap, block, SIZE_BEFORE);
    if ((size | before) % PP_HEAP_ALIGNMENT || size < SMALLEST ||
        size > heap->size - block + HEADER || before >= block)
        return 0;
    bool follows = before ? size_of(heap, block - before) == before : block == HEADER;
    bool leads = block + size > heap->size || get(heap, block + size, SIZE_BEFORE) == size;
    return follows && leads ? block : 0;
}

bool pp_heap_free(pp_heap *heap, void *pointer) {
    uint32_t block = find_used(heap, pointer);
    if (!block)
        return !pointer;
    uint32_t size = size_of(heap, block), before = get(heap, block, SIZE_BEFORE);
    ASAN_POISON_MEMORY_REGION(pointer, size - HEADER);
    mark(heap, block, size, 0); // so that a second free is seen, even after a merge
    if (is_free(heap, block + size))
        size += take_free(heap, block + size);
    if (before && is_free(heap, block - before)) {
        block -= before;
        size += take_free(heap, block);
    }
    add_free(heap, block, size);
    return true;
}

void *pp_heap_resize(pp_heap *heap, void *pointer, size_t size) {
    if (!pointer)
        return pp_heap_alloc(heap, size);
    uint32_t block = find_used(heap, pointer);
    if (!block || size > heap->size)
        return NULL;
    uint32_t own = size_of(heap, block);
    uint32_t next = is_free(heap, block + own) ? size_of(heap, block + own) : 0;
    if (own + next >= block_size_for(size)) {
        if (next)
            take_free(heap, block + own);
        ASAN_POISON_MEMORY_REGION(pointer, own - HEADER);
        return use(heap, block, own + next, size);
    }
    void *moved = pp_heap_alloc(heap, size);
    if (moved) {
        ASAN_UNPOISON_MEMORY_REGION(pointer, own - HEADER);
        memcpy(moved, pointer, own - HEADER);
        pp_heap_free(heap, pointer);
    }
    return moved;
}

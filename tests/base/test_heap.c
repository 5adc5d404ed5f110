#include <string.h>

#include "base/heap.h"
#include "support/test.h"

enum { SIZE = 1 << 16, HEADER = 8 };

static _Alignas(8) uint8_t region[SIZE];

TEST(random_use_keeps_every_block_apart_and_gives_all_the_room_back) {
    struct {
        uint8_t *bytes;
        size_t size;
    } blocks[64] = {0};
    pp_heap heap;
    pp_heap_init(&heap, region, SIZE);
    uint64_t seed = 1;
    int refused = 0;
    for (int step = 0; step < 20000; step++) {
        int i = test_random_in(&seed, 0, PP_COUNT(blocks) - 1);
        for (size_t j = 0; j < blocks[i].size; j += 7)
            assert_int_equal(blocks[i].bytes[j], i);
        if (test_random(&seed) % 3 == 0) {
            assert_true(pp_heap_free(&heap, blocks[i].bytes));
            blocks[i].bytes = NULL;
            blocks[i].size = 0;
            continue;
        }
        size_t size = (size_t)test_random_in(&seed, 0, step % 2 ? 40 : 6000);
        uint8_t *bytes = pp_heap_resize(&heap, blocks[i].bytes, size);
        refused += !bytes;
        if (!bytes)
            continue;
        assert_int_equal((uintptr_t)bytes % PP_HEAP_ALIGNMENT, 0);
        assert_true(bytes >= region && bytes + size <= region + SIZE);
        for (size_t j = 0; j < size && j < blocks[i].size; j += 7)
            assert_int_equal(bytes[j], i);
        blocks[i].bytes = memset(bytes, i, size);
        blocks[i].size = size;
    }
    assert_in_range(refused, 1, 5000); // so it was full at times, and not always
    for (size_t i = 0; i < PP_COUNT(blocks); i++)
        assert_true(pp_heap_free(&heap, blocks[i].bytes));
    assert_non_null(pp_heap_alloc(&heap, SIZE - HEADER));
    pp_heap_release(&heap);
}

TEST(a_pointer_that_is_not_allocated_is_refused) {
    pp_heap heap;
    pp_heap_init(&heap, region, SIZE);
    uint8_t *first = pp_heap_alloc(&heap, 64), *second = pp_heap_alloc(&heap, 64);
    memset(first, 0x11, 64);
    assert_false(pp_heap_free(&heap, first + 16));
    assert_false(pp_heap_free(&heap, &heap));
    assert_true(pp_heap_free(&heap, first));
    assert_true(pp_heap_free(&heap, second));
    assert_false(pp_heap_free(&heap, first));
    assert_false(pp_heap_free(&heap, second));
    assert_null(pp_heap_resize(&heap, second, 8));
    pp_heap_release(&heap);
}

TEST(odd_regions_and_huge_requests_are_safe) {
    pp_heap heap;
    pp_heap_init(&heap, region + 1, 20);
    assert_null(pp_heap_alloc(&heap, 0));
    pp_heap_init(&heap, region + 1, 23);
    assert_null(pp_heap_alloc(&heap, SIZE_MAX));
    assert_null(pp_heap_alloc(&heap, 9));
    assert_ptr_equal(pp_heap_alloc(&heap, 8), region + 16);
    pp_heap_release(&heap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_use_keeps_every_block_apart_and_gives_all_the_room_back),
        cmocka_unit_test(a_pointer_that_is_not_allocated_is_refused),
        cmocka_unit_test(odd_regions_and_huge_requests_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

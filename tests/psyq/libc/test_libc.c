// What Sony's C library has that the host's does not.
#include <convert.h>
#include <limits.h>
#include <malloc.h>
#include <memory.h>
#include <rand.h>

#include "support/apart.h"

// The generator is the C standard's example too, whose numbers for the seed 1 are well known.
TEST(rand_is_the_consoles_generator) {
    const int wanted[] = {16838, 5758, 10113, 17515, 31051, 5627};
    assert_int_equal(rand(), 0); // the seed starts at 0
    srand(1);
    for (size_t i = 0; i < PP_COUNT(wanted); i++)
        assert_int_equal(rand(), wanted[i]);
    assert_int_equal(RAND_MAX, 32767);
}

TEST(itoa_has_one_argument_and_bzero_and_bcopy_are_declared) {
    assert_string_equal(itoa(INT_MIN), "-2147483648");
    char text[] = "abcd";
    bcopy(text, text + 1, 2); // NOLINT(clang-analyzer-security.insecureAPI.bcopy)
    bzero(text + 3, 1);       // NOLINT(clang-analyzer-security.insecureAPI.bzero)
    assert_string_equal(text, "aab");
}

static const struct game_heap {
    void (*init)(void *region, unsigned long size);
    void *(*malloc_)(size_t size), *(*calloc_)(size_t count, size_t size);
    void *(*realloc_)(void *block, size_t size);
    void (*free_)(void *block);
} heaps[] = {{InitHeap2, malloc2, calloc2, realloc2, free2},
             {InitHeap3, malloc3, calloc3, realloc3, free3}};

static char regions[2][4096];

TEST(each_heap_keeps_to_its_own_region_and_has_room_again_after_a_free) {
    assert_null(malloc3(1));
    for (int n = 0; n < 2; n++) {
        const struct game_heap *heap = &heaps[n];
        heap->init(regions[n] + 1, sizeof regions[n] - 1);
        char *block = heap->malloc_(3000);
        assert_true(block > regions[n] && block + 3000 <= regions[n] + sizeof regions[n]);
        assert_int_equal((uintptr_t)block % 8, 0);
        memset(block, 7, 3000);
        assert_null(heap->malloc_(3000));
        block = heap->realloc_(block, 3500);
        assert_int_equal(block[2999], 7);
        heap->free_(block);
        heap->free_(NULL);
        assert_null(heap->calloc_(SIZE_MAX / 2 + 2, 2));
        assert_memory_equal(heap->calloc_(1000, 3), (char[3000]){0}, 3000);
    }
}

TEST(starting_a_heap_again_frees_all_of_it) {
    for (int round = 0; round < 2; round++) {
        InitHeap3(regions[1], sizeof regions[1]);
        assert_non_null(malloc3(3000));
    }
}

TEST(a_region_at_a_console_address_is_given_memory_of_the_hosts) {
    const uintptr_t addresses[] = {0x80100000, 0xA0100000, (uintptr_t)(int32_t)0x80100000};
    for (size_t i = 0; i < PP_COUNT(addresses); i++) {
        InitHeap3((void *)addresses[i], 0x10000);
        char *block = malloc3(0xF000);
        assert_non_null(block);
        memset(block, 1, 0xF000);
        assert_null(malloc3(0x20000));
    }
}

static void free_twice(void) {
    InitHeap3(regions[1], sizeof regions[1]);
    void *block = malloc3(100);
    free3(block);
    free3(block);
    assert_non_null(malloc3(3000));
}

TEST(a_second_free_is_reported_and_does_no_harm) {
    assert_says_once(free_twice, 0, "this block is not allocated");
}

static void start_malloc_twice(void) {
    InitHeap((void *)0x80100000, 0x10000);
    char *block = malloc(0x20000);
    assert_non_null(block);
    free(block);
    InitHeap((void *)0x80100000, 0x10000);
}

TEST(init_heap_leaves_malloc_working_and_says_that_it_cannot_empty_it) {
    assert_says_once(start_malloc_twice, 0, "InitHeap: not supported: emptying");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rand_is_the_consoles_generator),
        cmocka_unit_test(itoa_has_one_argument_and_bzero_and_bcopy_are_declared),
        cmocka_unit_test(each_heap_keeps_to_its_own_region_and_has_room_again_after_a_free),
        cmocka_unit_test(starting_a_heap_again_frees_all_of_it),
        cmocka_unit_test(a_region_at_a_console_address_is_given_memory_of_the_hosts),
        cmocka_unit_test(a_second_free_is_reported_and_does_no_harm),
        cmocka_unit_test(init_heap_leaves_malloc_working_and_says_that_it_cannot_empty_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

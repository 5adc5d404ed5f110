// What every test program includes: cmocka, a seeded generator, and the outside test data.
#ifndef PP_TEST_H
#define PP_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/bits.h"
#include "base/file.h"

// A test's name is the sentence that it proves.
#define TEST(sentence) static void sentence(void **state __attribute__((unused)))

// Fails with the error's message if a call returns false.
#define assert_ok(call, error) test_assert_ok(call, error, __FILE__, __LINE__)
// Fails unless a call returns false and leaves a message that holds `words`.
#define assert_fails_with(call, error, words)                                                      \
    test_assert_fails(call, error, words, __FILE__, __LINE__)

void test_assert_ok(bool ok, const pp_error *error, const char *file, int line);
void test_assert_fails(bool ok, const pp_error *error, const char *words, const char *file,
                       int line);

// The next number of the sequence that `seed` started.
uint32_t test_random(uint64_t *seed);
// The same, from `low` to `high` inclusive.
int32_t test_random_in(uint64_t *seed, int32_t low, int32_t high);

// Ends the program as skipped unless the outside data holds this file or folder. Call it from main.
void test_require_data(const char *name);
// The path of an outside file, valid until the next call.
const char *test_data_path(const char *format, ...) PP_PRINTF(1, 2);
pp_bytes test_read_file(const char *path);

// A tab-separated file with one header line.
typedef struct test_table {
    pp_bytes text;
    char **cells;
    size_t columns, rows;
} test_table;

test_table test_table_read(const char *path);
const char *test_table_cell(const test_table *table, size_t row, const char *column);
void test_table_free(test_table *table);

#endif

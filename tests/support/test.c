#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { EXIT_SKIPPED = 77, FILE_LIMIT = 1 << 28 };

void test_assert_ok(bool ok, const pp_error *error, const char *file, int line) {
    if (ok)
        return;
    print_error("%s\n", error->message);
    _fail(file, line);
}

void test_assert_fails(bool ok, const pp_error *error, const char *words, const char *file,
                       int line) {
    if (!ok && strstr(error->message, words))
        return;
    print_error("expected \"%s\", got %s\n", words, ok ? "success" : error->message);
    _fail(file, line);
}

uint32_t test_random(uint64_t *seed) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*seed >> 32);
}

int32_t test_random_in(uint64_t *seed, int32_t low, int32_t high) {
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(test_random(seed) * choices >> 32));
}

const char *test_data_path(const char *format, ...) {
    static char path[4096];
    const char *folder = getenv("PP_TEST_DATA");
    int length = snprintf(path, sizeof path / 2, "%.2000s/", folder ? folder : "../shared");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path + length, sizeof path - (size_t)length, format, arguments);
    va_end(arguments);
    return path;
}

void test_require_data(const char *name) {
    const char *path = test_data_path("%s", name);
    if (access(path, R_OK) == 0)
        return;
    printf("skipped: %s is absent\n", path);
    exit(EXIT_SKIPPED);
}

pp_bytes test_read_file(const char *path) {
    pp_bytes bytes;
    pp_error error;
    assert_ok(pp_file_read(path, FILE_LIMIT, &bytes, &error), &error);
    return bytes;
}

test_table test_table_read(const char *path) {
    test_table table = {.text = test_read_file(path)};
    table.cells = calloc(table.text.size + 1, sizeof *table.cells);
    if (!table.cells)
        abort();
    size_t count = 0;
    for (char *cell = (char *)table.text.data; *cell;) {
        table.cells[count++] = cell;
        cell += strcspn(cell, "\t\n");
        if (*cell != '\t' && table.columns == 0)
            table.columns = count;
        else if (*cell != '\t')
            assert_int_equal(count, (++table.rows + 1) * table.columns);
        if (*cell)
            *cell++ = 0;
    }
    assert_true(table.rows > 0);
    return table;
}

const char *test_table_cell(const test_table *table, size_t row, const char *column) {
    for (size_t i = 0; i < table->columns; i++) {
        if (strcmp(table->cells[i], column) == 0)
            return table->cells[(row + 1) * table->columns + i];
    }
    fail_msg("the table has no column %s", column);
    return "";
}

void test_table_free(test_table *table) {
    free(table->cells);
    free(table->text.data);
}

// The outside cases: a console's answers to short steps, and an emulator's to whole register files.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "psx/gte/gte.h"

static void execute_fast(pp_gte *gte, uint32_t command) {
    pp_gte_execute(gte, command);
}

static pp_gte_operation *const engines[] = {pp_gte_execute_plain, execute_fast};

static void expect(const char *name, const pp_gte *gte, unsigned index, uint32_t value,
                   uint32_t mask) {
    uint32_t found = pp_gte_read(gte, index) & mask;
    if (found != value)
        fail_msg("%s: register %u is %08x, not %08x", name, index, found, value);
}

static void run_steps(const char *name, const char *steps, pp_gte_operation *execute) {
    pp_gte gte = {0};
    char *rest = (char *)steps;
    while (*(rest += strspn(rest, " "))) {
        char kind = *rest;
        unsigned index = kind == 'o' ? 0 : strtoul(rest + 1, NULL, 10);
        uint32_t value = strtoul(strchr(rest, '=') + 1, &rest, 16);
        if (kind == 'o')
            execute(&gte, value);
        else if (kind == 'w')
            pp_gte_write(&gte, index, value);
        else
            expect(name, &gte, index, value, strtoul(rest + 1, &rest, 16));
    }
}

TEST(every_step_case_gives_the_consoles_answer) {
    test_table table = test_table_read(test_data_path("psx-conformance/gte/steps.tsv"));
    assert_true(table.rows > 100);
    for (size_t row = 0; row < table.rows; row++)
        for (size_t i = 0; i < PP_COUNT(engines); i++)
            run_steps(test_table_cell(&table, row, "name"), test_table_cell(&table, row, "steps"),
                      engines[i]);
    test_table_free(&table);
}

static void run_vector(const test_table *table, size_t row, pp_gte_operation *execute) {
    pp_gte gte = {0};
    char *words = (char *)test_table_cell(table, row, "input");
    for (unsigned i = 0; i < PP_GTE_REGISTERS; i++)
        pp_gte_write(&gte, i, strtoul(words, &words, 16));
    const char *command = test_table_cell(table, row, "command");
    if (strcmp(command, "-") != 0)
        execute(&gte, strtoul(command, NULL, 16));
    words = (char *)test_table_cell(table, row, "output");
    for (unsigned i = 0; i < PP_GTE_REGISTERS; i++)
        expect(test_table_cell(table, row, "id"), &gte, i, strtoul(words, &words, 16), UINT32_MAX);
}

TEST(every_register_vector_matches) {
    test_table table = test_table_read(test_data_path("psx-conformance/gte/vectors.tsv"));
    assert_true(table.rows > 1000);
    for (size_t row = 0; row < table.rows; row++)
        for (size_t i = 0; i < PP_COUNT(engines); i++)
            run_vector(&table, row, engines[i]);
    test_table_free(&table);
}

int main(void) {
    test_require_data("psx-conformance/gte");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_case_gives_the_consoles_answer),
        cmocka_unit_test(every_register_vector_matches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

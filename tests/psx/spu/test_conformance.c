// The SPU against waveforms and envelopes that were read from a console.
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "rig.h"

static long number(const test_table *table, size_t row, const char *column, int base) {
    return (long)strtoul(test_table_cell(table, row, column), NULL, base);
}

static void check_waveform(const test_table *table, size_t row, const pp_spu_kernel *kernel) {
    uint8_t adpcm[64];
    const char *hex = test_table_cell(table, row, "adpcm");
    for (size_t i = 0; i < sizeof adpcm; i++)
        adpcm[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    pp_spu *spu = rig_start(kernel);
    rig_upload(spu, RIG_SAMPLE, adpcm, sizeof adpcm);
    rig_play(spu, 1, RIG_SAMPLE, (uint16_t)number(table, row, "pitch", 16), RIG_FULL_AT_ONCE);
    rig_skip(spu, (size_t)number(table, row, "start", 10));
    char *samples = (char *)test_table_cell(table, row, "samples");
    for (long i = 0; i < number(table, row, "period", 10); i++) {
        long wanted = strtol(samples, &samples, 10);
        int got = rig_next_captured(spu);
        if (got != wanted)
            fail_msg("%s, %s: sample %ld is %d, not %ld", test_table_cell(table, row, "name"),
                     pp_spu_kernel_name(kernel), i, got, wanted);
    }
}

TEST(every_waveform_is_the_consoles_exactly) {
    test_table table = test_table_read(test_data_path("psx-conformance/spu/adpcm.tsv"));
    assert_true(table.rows > 0);
    for (size_t kernel = 0; pp_spu_kernel_at(kernel); kernel++)
        for (size_t row = 0; row < table.rows; row++)
            check_waveform(&table, row, pp_spu_kernel_at(kernel));
    test_table_free(&table);
}

// The console polled every 512 samples, starting up to 16 early.
static bool envelope_fits(const test_table *table, size_t row, long early) {
    static const uint8_t endless[16] = {0, PP_ADPCM_LOOP_START | PP_ADPCM_END | PP_ADPCM_REPEAT};
    const char *key_off = test_table_cell(table, row, "key_off_tick");
    long key_off_tick = strcmp(key_off, "-") ? strtol(key_off, NULL, 10) : -1;
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    rig_upload(spu, RIG_SAMPLE, endless, sizeof endless);
    rig_play(spu, 0, RIG_SAMPLE, 0x1000, (uint32_t)number(table, row, "adsr", 16));
    for (int i = 0; i < 0x8000 && rig_level(spu, 0) == 0; i++)
        pp_spu_follow(spu, 1);
    long now = 0;
    for (char *text = (char *)test_table_cell(table, row, "readings"); *text;) {
        long tick = strtol(text, &text, 10);
        long level = strtol(text + 1, &text, 16);
        long tolerance = strtol(text + 1, &text, 10);
        for (; now < tick; now++) {
            if (now == key_off_tick)
                pp_spu_write(spu, PP_SPU_KEY_OFF, 1);
            pp_spu_follow(spu, (size_t)(now == 0 ? 512 - early : 512));
        }
        if (labs(rig_level(spu, 0) - level) > tolerance)
            return false;
    }
    return true;
}

TEST(every_envelope_is_the_consoles_within_its_tolerance) {
    test_table table = test_table_read(test_data_path("psx-conformance/spu/adsr.tsv"));
    assert_true(table.rows > 0);
    for (size_t row = 0; row < table.rows; row++) {
        bool fits = false;
        for (long early = 0; early <= 16 && !fits; early++)
            fits = envelope_fits(&table, row, early);
        if (!fits)
            fail_msg("%s, %s", test_table_cell(&table, row, "name"),
                     test_table_cell(&table, row, "adsr"));
    }
    test_table_free(&table);
}

int main(void) {
    test_require_data("psx-conformance/spu");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_waveform_is_the_consoles_exactly),
        cmocka_unit_test(every_envelope_is_the_consoles_within_its_tolerance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

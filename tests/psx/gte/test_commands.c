// The GTE without outside data: values worked out from the specification, and the fast commands
// against the plain ones.
#include "support/test.h"

#include <string.h>

#include "psx/gte/gte_internal.h"

enum { ONE = 4096 };

static pp_gte camera(void) {
    pp_gte gte = {0};
    for (int i = 0; i < 3; i++)
        for (int k = 0; k < 3; k++)
            gte.matrix[i].m[k][k] = ONE;
    gte.ofx = 160 << 16;
    gte.ofy = 120 << 16;
    gte.h = 256;
    return gte;
}

TEST(narrow_registers_extend_as_specified) {
    static const struct {
        unsigned index;
        uint32_t read;
    } cases[] = {{0, 0x12008900}, {1, 0xFFFF8900},  {7, 0x8900},      {9, 0xFFFF8900},
                 {17, 0x8900},    {36, 0xFFFF8900}, {58, 0xFFFF8900}, {63, 0x92008000}};
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        pp_gte gte = {0};
        pp_gte_write(&gte, cases[i].index, 0x12008900);
        assert_int_equal(pp_gte_read(&gte, cases[i].index), cases[i].read);
    }
}

TEST(mirrored_registers_follow_their_sources) {
    pp_gte gte = {0};
    for (uint32_t i = 1; i <= 4; i++)
        pp_gte_write(&gte, 15, i);
    assert_int_equal(pp_gte_read(&gte, 12), 2);
    assert_int_equal(pp_gte_read(&gte, 15), 4);
    pp_gte_write(&gte, 28, 31 << 10 | 2 << 5 | 1);
    assert_int_equal(pp_gte_read(&gte, 11), 0xF80);
    pp_gte_write(&gte, 9, -1);
    assert_int_equal(pp_gte_read(&gte, 29), 31 << 10 | 2 << 5);
    assert_int_equal(pp_gte_read(&gte, 31), 32);
    pp_gte_write(&gte, 30, 0xFFF00000);
    assert_int_equal(pp_gte_read(&gte, 31), 12);
}

TEST(a_triangle_is_projected_measured_and_sorted) {
    pp_gte gte = camera();
    gte.matrix[PP_GTE_ROTATION].t[2] = 512;
    gte.v[1] = (pp_gte_vector){100, 0, 0, 0};
    gte.v[2] = (pp_gte_vector){0, 200, 512, 0};
    gte.dqa = -0x100, gte.dqb = 0x1000000, gte.zsf3 = ONE / 4;
    pp_gte_execute(&gte, GTE_SF | GTE_RTPT);
    assert_int_equal(gte.sxy[0], gte_pack_xy(160, 120));
    assert_int_equal(gte.sxy[1], gte_pack_xy(210, 120));
    assert_int_equal(gte.sxy[2], gte_pack_xy(160, 170));
    assert_int_equal(gte.ir[0], 0xC00);
    assert_int_equal(gte.flag, 0);
    pp_gte_execute(&gte, GTE_NCLIP);
    assert_int_equal(gte.mac[0], 50 * 50);
    pp_gte_execute(&gte, GTE_AVSZ3);
    assert_int_equal(gte.otz, 512);
}

TEST(a_vertex_behind_the_eye_saturates_and_says_so) {
    pp_gte gte = camera();
    gte.v[0] = (pp_gte_vector){1000, -30000, -5, 0};
    pp_gte_execute(&gte, GTE_SF | GTE_RTPS);
    assert_int_equal(gte.sxy[2], gte_pack_xy(1023, -1024));
    assert_int_equal(gte.sz[3], 0);
    assert_int_equal(gte.flag, 1U << 31 | 1 << 18 | 1 << 17 | 1 << 15 | 1 << 14 | 1 << 13);
}

TEST(light_is_clamped_tinted_and_faded) {
    pp_gte gte = camera();
    gte.v[0] = (pp_gte_vector){ONE / 2, -ONE, 2 * ONE, 0};
    gte.matrix[PP_GTE_LIGHT].t[1] = ONE / 4;
    gte.rgbc = 0x30C8C8C8;
    pp_gte_execute(&gte, GTE_SF | GTE_LM | GTE_NCCS);
    assert_int_equal(gte.rgb[2], 0x30FF3264);
    assert_int_equal(gte.flag, 1U << 31 | 1 << 23 | 1 << 19);
    gte.ir[0] = ONE / 2;
    gte.matrix[PP_GTE_COLOUR].t[0] = 200 << 4;
    pp_gte_execute(&gte, GTE_SF | GTE_LM | GTE_NCDS);
    assert_int_equal(gte.rgb[2], 0x30C81996);
}

TEST(the_accumulator_wraps_at_44_bits) {
    pp_gte gte = camera();
    gte.matrix[PP_GTE_ROTATION].t[0] = INT32_MAX;
    gte.v[0].x = 1;
    pp_gte_execute(&gte, GTE_SF | GTE_MVMVA);
    assert_int_equal(gte.mac[1], INT32_MIN);
    assert_int_equal(gte.flag, 1U << 31 | 1 << 30 | 1 << 24);
}

static void assert_fast_is_plain(const pp_gte *start, uint32_t command) {
    pp_gte fast = *start, plain = *start;
    pp_gte_execute(&fast, command);
    pp_gte_execute_plain(&plain, command);
    if (memcmp(fast.words, plain.words, sizeof fast.words) == 0)
        return;
    for (unsigned i = 0; i < PP_GTE_REGISTERS; i++)
        if (fast.words[i] != plain.words[i])
            fail_msg("command %07x: register %u is %08x, not %08x", command, i, fast.words[i],
                     plain.words[i]);
}

// The largest dividend is where the fast divider's 32 bits are tightest.
TEST(the_fast_divider_is_the_plain_one_for_every_depth) {
    pp_gte gte = camera();
    gte.dqa = 1; // MAC0 becomes the quotient
    for (int32_t z = 1; z <= GTE_Z_MAX; z++) {
        gte.matrix[PP_GTE_ROTATION].t[2] = z;
        gte.h = pp_min(2 * z - 1, UINT16_MAX);
        assert_fast_is_plain(&gte, GTE_SF | GTE_RTPS);
    }
    gte.h = 0xFE3F, gte.matrix[PP_GTE_ROTATION].t[2] = 0x7F20; // rounds up past the limit
    pp_gte_execute(&gte, GTE_SF | GTE_RTPS);
    assert_int_equal(gte.mac[0], 0x1FFFF);
    assert_int_equal(gte.flag, 0);
}

// A number of up to `bits` bits: often at the very edge of a power of two.
static uint32_t edgy(uint64_t *seed, int bits) {
    uint32_t choice = test_random(seed);
    int width = choice & 1 ? bits : 1 + (int)(choice >> 8) % bits;
    if (choice & 6)
        return pp_signed(test_random(seed), width);
    uint32_t edge = (UINT32_C(1) << (width - 1)) - (choice >> 3 & 1);
    return choice & 16 ? ~edge : edge;
}

TEST(fast_commands_are_the_plain_ones_on_any_input) {
    uint64_t seed = 1;
    for (int round = 0; round < 6000; round++) {
        int half_bits = test_random_in(&seed, 12, 16), word_bits = 12 + round % 3 * 10;
        pp_gte gte = {0};
        for (unsigned i = 0; i < PP_GTE_REGISTERS; i++) {
            bool wide = (i >= 24 && i < 28) || (i >= 32 && i < 56 && i % 8 > 4);
            uint32_t low = edgy(&seed, half_bits), high = edgy(&seed, half_bits);
            if (i != 28)
                pp_gte_write(&gte, i, wide ? edgy(&seed, word_bits) : gte_pack_xy(low, high));
        }
        for (uint32_t operation = 0; operation < 64; operation++) {
            uint32_t command = (test_random(&seed) & 0x1FFFFC0) | operation;
            assert_fast_is_plain(&gte, round % 4 ? command | GTE_SF : command);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(narrow_registers_extend_as_specified),
        cmocka_unit_test(mirrored_registers_follow_their_sources),
        cmocka_unit_test(a_triangle_is_projected_measured_and_sorted),
        cmocka_unit_test(a_vertex_behind_the_eye_saturates_and_says_so),
        cmocka_unit_test(light_is_clamped_tinted_and_faded),
        cmocka_unit_test(the_accumulator_wraps_at_44_bits),
        cmocka_unit_test(the_fast_divider_is_the_plain_one_for_every_depth),
        cmocka_unit_test(fast_commands_are_the_plain_ones_on_any_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

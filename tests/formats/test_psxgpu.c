#include <stdlib.h>
#include <string.h>

#include "formats/psxgpu.h"
#include "support/test.h"

// Two GP0 words, a packet of an unknown type, and a vertical blank.
#define PACKETS                                                                                    \
    "\2\0\0\0"                                                                                     \
    "AAAABBBB"                                                                                     \
    "\1\0\0\x77"                                                                                   \
    "CCCC"                                                                                         \
    "\0\0\0\2"
#define STANDARD "PSXGPUDUMPv1r1\0\0"
#define OVER(text) pp_cursor_over(text, sizeof(text) - 1)

static void assert_packet(pp_cursor *dump, uint32_t type, const void *words, size_t count) {
    pp_dump_packet packet;
    assert_true(pp_dump_next(dump, &packet));
    assert_int_equal(packet.type, type);
    assert_int_equal(packet.count, count);
    assert_memory_equal(packet.words, words, count * 4);
}

TEST(both_spellings_of_the_magic_give_the_same_packets) {
    pp_cursor dumps[] = {OVER(STANDARD PACKETS), OVER("PSXGPUDUMPv1\0\0" PACKETS)};
    for (size_t i = 0; i < PP_COUNT(dumps); i++) {
        pp_error error;
        assert_ok(pp_dump_open(&dumps[i], &error), &error);
        assert_packet(&dumps[i], PP_DUMP_GP0, "AAAABBBB", 2);
        assert_packet(&dumps[i], 0x77, "CCCC", 1);
        assert_packet(&dumps[i], PP_DUMP_VSYNC, "", 0);
        assert_false(pp_dump_next(&dumps[i], &(pp_dump_packet){0}));
    }
}

TEST(a_cut_anywhere_but_between_packets_is_an_error_with_an_offset) {
    static const char whole[] = STANDARD PACKETS;
    for (size_t size = 0; size < sizeof whole; size++) {
        pp_cursor dump = pp_cursor_over(whole, size);
        pp_error error;
        if (size == 16 || size == 28 || size == 36 || size == 40)
            assert_ok(pp_dump_open(&dump, &error), &error);
        else
            assert_fails_with(pp_dump_open(&dump, &error), &error,
                              size > 28 && size < 36 ? "offset 28" : "offset");
    }
}

TEST(another_format_version_or_gpu_is_refused) {
    pp_error error;
    pp_cursor foreign = OVER("\x89PNG\r\n\x1A\n........"), newer = OVER("PSXGPUDUMPv2r1\0\0");
    pp_cursor arcade = OVER(STANDARD "\1\0\0\6"
                                     "\3\0\0\0"),
              bare_read = OVER(STANDARD "\0\0\0\4");
    assert_fails_with(pp_dump_open(&foreign, &error), &error, "not a .psxgpu");
    assert_fails_with(pp_dump_open(&newer, &error), &error, "version");
    assert_fails_with(pp_dump_open(&arcade, &error), &error, "1 MB of VRAM");
    assert_fails_with(pp_dump_open(&bare_read, &error), &error, "offset 16 has 0 words");
}

TEST(the_writer_joins_gp0_words_and_keeps_their_order) {
    static uint32_t words[1500];
    for (uint32_t i = 0; i < PP_COUNT(words); i++)
        words[i] = i;
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    pp_dump_writer writer;
    pp_dump_start(&writer, stream);
    pp_dump_write(&writer, PP_DUMP_GP0, words, 3);
    pp_dump_write(&writer, PP_DUMP_GP0, words + 3, 1497);
    pp_dump_write(&writer, PP_DUMP_GP1, words + 9, 1);
    pp_dump_write(&writer, PP_DUMP_GP0, words, 1);
    pp_dump_finish(&writer);
    fclose(stream);

    assert_memory_equal(bytes, STANDARD, 16);
    pp_cursor dump = pp_cursor_over(bytes, size);
    pp_error error;
    assert_ok(pp_dump_open(&dump, &error), &error);
    assert_packet(&dump, PP_DUMP_GPU_VERSION, "\2\0\0\0", 1);
    assert_packet(&dump, PP_DUMP_TRACE_BEGIN, "", 0);
    assert_packet(&dump, PP_DUMP_GP0, words, 1024);
    assert_packet(&dump, PP_DUMP_GP0, words + 1024, 476);
    assert_packet(&dump, PP_DUMP_GP1, words + 9, 1);
    assert_packet(&dump, PP_DUMP_GP0, words, 1);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_spellings_of_the_magic_give_the_same_packets),
        cmocka_unit_test(a_cut_anywhere_but_between_packets_is_an_error_with_an_offset),
        cmocka_unit_test(another_format_version_or_gpu_is_refused),
        cmocka_unit_test(the_writer_joins_gp0_words_and_keeps_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// psyz's calls for the SPU and the disc.
#include <libcd.h>
#include <libetc.h>
#include <libspu.h>
#include <psyz.h>

#include "support/apart.h"

enum { START = 0x1010, PAIRS = 735, ENVELOPE = 0x00C };

static short sound[2 * PAIRS];

TEST(the_memory_is_libspus_and_wraps_at_its_end) {
    unsigned char bytes[8];
    Psyz_SpuInit();
    Psyz_SpuSetTransferAddr(START + 2);
    Psyz_SpuFifoWrite('a' | 'b' << 8);
    Psyz_SpuFifoWriteBulk((const unsigned char *)"cdef", 4);
    assert_int_equal(Psyz_SpuGetTransferAddr(), START + 8);
    SpuSetTransferStartAddr(START);
    SpuRead(bytes, sizeof bytes);
    SpuIsTransferCompleted(SPU_TRANSFER_WAIT);
    assert_memory_equal(bytes + 2, "abcdef", 6);

    Psyz_SpuMemWrite(PSYZ_SPU_RAM_SIZE - 1, "yz", 2);
    Psyz_SpuMemRead(0, bytes, 1);
    Psyz_SpuReset(1);
    Psyz_SpuMemRead(START + 2, bytes + 1, 1);
    Psyz_SpuReset(0);
    Psyz_SpuMemRead(START + 2, bytes + 2, 1);
    assert_memory_equal(bytes, "za", 3);
}

TEST(a_voice_keyed_by_its_registers_is_heard_until_a_reset) {
    // A block that loops on a steady 0x4000, played at half volume on the left only.
    unsigned char block[16] = {0x00, 0x07};
    memset(block + 2, 0x44, sizeof block - 2);
    static const unsigned short writes[][2] = {
        {0x1AA, 0xC000}, {0x180, 0x3FFF},    {0x182, 0x3FFF}, {0x000, 0x2000},
        {0x004, 0x1000}, {0x006, START / 8}, {0x008, 0x000F}, {0x188, 1},
    };
    assert_int_equal(Psyz_AudioInit(), 0);
    Psyz_AudioLock();
    Psyz_SpuMemWrite(START, block, sizeof block);
    for (size_t i = 0; i < PP_COUNT(writes); i++)
        Psyz_SpuWrite(writes[i][0], writes[i][1]);
    Psyz_SpuPullSamples(sound, PAIRS);
    Psyz_AudioUnlock();
    assert_in_range(sound[2 * PAIRS - 2], 0x2000 - 64, 0x2000);
    assert_int_equal(sound[2 * PAIRS - 1], 0);
    assert_int_equal(Psyz_SpuRead(ENVELOPE), 0x7FFF);
    Psyz_SpuReset(1);
    Psyz_SpuPullSamples(sound, PAIRS);
    assert_int_equal(sound[2 * PAIRS - 2], 0);
}

static void pause_the_sound(void) {
    Psyz_AudioPause();
    Psyz_AudioUnpause();
    Psyz_AudioDestroy();
}

TEST(the_sound_cannot_be_stopped_and_says_so) {
    assert_says_once(pause_the_sound, 0, "Psyz_AudioPause: not supported");
    assert_says_once(pause_the_sound, 0, "Psyz_AudioDestroy: not supported");
}

static void insert_nothing(void) {
    assert_int_equal(Psyz_CdSetDiskPath("absent.cue"), -1);
}

TEST(a_cue_sheets_music_can_be_pulled_and_the_lid_opened) {
    static const char cue[] = "FILE \"music.bin\" BINARY\nTRACK 01 AUDIO\nINDEX 01 00:00:00\n";
    static uint8_t track[300 * 2352];
    pp_error error;
    u_char status[8];
    assert_ok(pp_file_write("music.bin", memset(track, 0x10, sizeof track), sizeof track, &error),
              &error);
    assert_ok(pp_file_write("music.cue", cue, strlen(cue), &error), &error);
    assert_says_once(insert_nothing, 0, "absent.cue");
    assert_int_equal(Psyz_CdSetDiskPath("music.cue"), 0);
    CdInit();
    CdControlB(CdlPlay, (u_char *)&(CdlLOC){0, 2, 0, 0}, NULL);
    VSync(60);
    assert_int_equal(Psyz_CdPullSamples(sound, 1), 1);
    assert_int_equal(sound[0], 0x1010);
    Psyz_CdShellOpen(1);
    CdControlB(CdlNop, NULL, status);
    assert_true(status[0] & CdlStatShellOpen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_memory_is_libspus_and_wraps_at_its_end),
        cmocka_unit_test(a_voice_keyed_by_its_registers_is_heard_until_a_reset),
        cmocka_unit_test(the_sound_cannot_be_stopped_and_says_so),
        cmocka_unit_test(a_cue_sheets_music_can_be_pulled_and_the_lid_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

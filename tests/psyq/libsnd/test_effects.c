// libsnd's banks, single notes and mixer.
#include "band.h"

#include <string.h>

enum { LOUDEST = 0x3FFF };

static short key_on(short program, short tone, short note) {
    return SsUtKeyOn(0, program, tone, note, 0, 127, 127);
}

static void assert_volumes(short voice, int left, int right) {
    short got[2];
    band_tick(1);
    assert_int_equal(SsUtGetDetVVol(voice, got, got + 1), 0);
    assert_int_equal(got[0], left);
    assert_int_equal(got[1], right);
}

static int pitch_of(int voice) {
    band_tick(1);
    return voice_register(voice, PP_SPU_PITCH);
}

TEST(a_note_is_heard_from_the_next_tick_until_its_key_is_off) {
    short voice = key_on(BAND_SQUARE, 0, 48);
    assert_int_equal(hear().left, 0);
    band_tick(1);
    heard sound = hear();
    assert_about(sound.hz, EAR_HZ / 2, 10);
    assert_about(sound.left, EAR_LEVEL, 30);
    assert_int_equal(SsUtKeyOff(voice, 0, BAND_SQUARE, 0, 49), -1);
    assert_int_equal(SsUtKeyOff(voice, 0, BAND_SQUARE, 0, 48), 0);
    SsUtFlush();
    assert_int_equal(hear().left, 0);
    assert_int_equal(SsUtKeyOnV(23, 0, BAND_SQUARE, 0, 60, 0, 127, 127), 23);
    assert_int_equal(SsUtKeyOffV(23), 0);
    band_tick(1);
    assert_int_equal(hear().left, 0);
    key_on(BAND_SQUARE, 0, 60);
    band_tick(1);
    SsUtAllKeyOff(0);
    assert_int_equal(hear().left, 0);
}

TEST(what_a_bank_lacks_is_refused) {
    assert_int_equal(key_on(1, 0, 60), -1);
    assert_int_equal(key_on(128, 0, 60), -1);
    assert_int_equal(key_on(BAND_SQUARE, 1, 60), -1);
    assert_int_equal(key_on(BAND_SQUARE, 16, 60), -1);
    assert_int_equal(SsUtKeyOn(1, 0, 0, 60, 0, 127, 127), -1);
    assert_int_equal(SsUtKeyOnV(24, 0, 0, 0, 60, 0, 127, 127), -1);
    assert_int_equal(SsUtKeyOffV(-1), -1);
    SsVabClose(0);
    assert_int_equal(key_on(BAND_SQUARE, 0, 60), -1);
}

TEST(a_notes_volume_is_squared_and_a_pan_turns_one_side_down) {
    assert_volumes(SsUtKeyOn(0, BAND_SQUARE, 0, 60, 0, 64, 64), 4160, 4160); // 8256^2 / 16383
    assert_volumes(SsUtKeyOn(0, BAND_SQUARE, 0, 60, 0, 0, 127), 0, LOUDEST);
    assert_volumes(key_on(BAND_SPLIT, 1, 60), LOUDEST, 0);
    SsSetMono();
    assert_volumes(key_on(BAND_SPLIT, 1, 60), LOUDEST, LOUDEST);
    SsSetStereo();
    assert_volumes(key_on(BAND_SPLIT, 1, 60), LOUDEST, 0);
}

TEST(a_sounding_notes_volume_can_be_set_or_ramped) {
    short voice = key_on(BAND_SQUARE, 0, 60);
    short left, right;
    SsUtSetVVol(voice, 10, 100);
    assert_volumes(voice, 1290, 12900);
    SsUtGetVVol(voice, &left, &right);
    assert_true(left == 10 && right == 100);
    SsUtAutoVol(voice, 100, 20, 8);
    band_tick(3);
    assert_volumes(voice, 60 * 129, 60 * 129);
    band_tick(20);
    assert_volumes(voice, 20 * 129, 20 * 129);
    SsUtAutoPan(voice, 64, 0, 2);
    assert_volumes(voice, 20 * 129, 20 * 129 * 32 / 63);
    assert_volumes(voice, 20 * 129, 0);
}

TEST(a_sounding_notes_pitch_and_envelope_can_be_changed) {
    short voice = SsUtKeyOn(0, BAND_SQUARE, 0, 60, 64, 127, 127);
    assert_int_equal(pitch_of(voice), 0x1078);
    assert_int_equal(SsUtChangePitch(voice, 0, BAND_SQUARE, 61, 0, 67, 0), -1);
    assert_int_equal(SsUtChangePitch(voice, 0, BAND_SQUARE, 60, 0, 67, 0), 0);
    assert_int_equal(pitch_of(voice), 0x17F9);
    SsUtPitchBend(voice, 0, BAND_SQUARE, 60, 127);
    assert_int_equal(pitch_of(voice), 0x2000);
    SsUtPitchBend(voice, 0, BAND_SQUARE, 60, 0);
    assert_int_equal(pitch_of(voice), 0x1C67 / 2); // a sixteenth more than two semitones down
    assert_int_equal(SsUtChangeADSR(voice, 0, BAND_SQUARE, 60, 0x1234, 0x5678), 0);
    band_tick(1);
    assert_int_equal(pp_sound_read_pair(pp_spu_voice_register(voice, PP_SPU_ADSR1)), 0x56781234);
}

TEST(a_program_plays_each_tone_whose_range_has_the_note) {
    SpuSetReverbVoice(SPU_ON, SPU_23CH | SPU_1CH);
    assert_int_equal(SsVoKeyOn(BAND_SPLIT, 60 << 8, 127, 127), 3);
    assert_int_equal(SsVoKeyOn(BAND_SPLIT, 61 << 8, 127, 127), 4);
    band_tick(1);
    assert_int_equal(SpuGetReverbVoice(), SPU_23CH | SPU_0CH);
    assert_int_equal(SsVoKeyOff(BAND_SPLIT, 60 << 8), 2);
    band_tick(1);
    assert_int_equal(hear().right, 0);
    assert_int_equal(SsVoKeyOn(BAND_DRUMS, 123 << 8, 127, 127), 1 << 3);
    band_tick(1);
    assert_true(SpuGetNoiseVoice() == SPU_3CH && SpuGetNoiseClock() == 63);
    assert_true(hear().right > 30000);
}

TEST(the_oldest_voice_of_the_lowest_priority_gives_way) {
    assert_int_equal(SsSetReservedVoice(25), (char)-1);
    assert_int_equal(SsSetReservedVoice(4), 4);
    SsSetVoiceMask(SPU_0CH);
    assert_int_equal(key_on(BAND_SPLIT, 1, 60), 1);
    assert_int_equal(key_on(BAND_SQUARE, 0, 60), 2);
    assert_int_equal(key_on(BAND_SQUARE, 0, 60), 3);
    assert_int_equal(key_on(BAND_SQUARE, 0, 60), 2);
    assert_int_equal(key_on(BAND_SPLIT, 1, 60), 3);
    assert_int_equal(key_on(BAND_SPLIT, 1, 60), 2);
    assert_int_equal(key_on(BAND_SQUARE, 0, 60), -1);
}

TEST(a_held_note_gives_up_its_voice_after_fifteen_silent_ticks) {
    for (short keeps = 0; keeps < 2; keeps++) {
        SsUtAllKeyOff(0);
        SsSetAutoKeyOffMode(keeps);
        key_on(BAND_DRUMS, 0, 60);
        band_tick(14);
        assert_int_equal(key_on(BAND_SQUARE, 0, 60), 1);
        band_tick(4);
        assert_int_equal(key_on(BAND_SQUARE, 0, 60), keeps ? 2 : 0);
    }
}

TEST(a_body_may_come_in_parts_of_any_size_to_an_address_of_the_games) {
    const u_char *body = band_file() + BAND_HEADER_SIZE;
    u_char got[BAND_BODY_SIZE];
    assert_int_equal(SsVabOpenHeadSticky(band_file(), 0, 0x8000), -1);
    assert_int_equal(SsVabOpenHeadSticky(band_file(), 5, 0x7FFF0), -1);
    assert_int_equal(SsVabOpenHeadSticky(band_file(), 5, 0x8000), 5);
    assert_int_equal(SsVabTransBodyPartly(body, 3, 5), -2);
    assert_int_equal(SsVabTransBodyPartly(body + 3, 2, 5), -2);
    assert_int_equal(SsUtKeyOn(5, 0, 0, 60, 0, 127, 127), -1);
    assert_int_equal(SsVabTransBodyPartly(body + 5, 2048, 5), 5);
    assert_int_equal(SsVabTransCompleted(SS_IMMEDIATE), 0);
    assert_int_equal(SsVabTransCompleted(SS_WAIT_COMPLETED), 1);
    pp_sound_download(0x8000, got, sizeof got);
    assert_memory_equal(got, body, sizeof got);
    assert_int_equal(SsUtGetVagAddrFromTone(5, BAND_DRUMS, 0), 0x8010);
    assert_int_equal(SsVabFakeBody(SsVabFakeHead(band_file(), 6, 0x8000)), 6);
    SsUtKeyOn(6, 0, 0, 60, 0, 127, 127);
    band_tick(1);
    assert_about(hear().hz, EAR_HZ, 10);
}

TEST(closing_a_bank_frees_its_number_and_its_memory) {
    assert_int_equal(SsVabOpen(band_file(), NULL), 1);
    assert_int_equal(SsUtGetVBaddrInSB(1), 0x1010 + BAND_BODY_SIZE);
    SsVabClose(0);
    assert_int_equal(SsVabOpenHead(band_file(), -1), 0);
    assert_int_equal(SsUtGetVBaddrInSB(0), 0x1010);
    assert_int_equal(SsVabTransBody(band_file() + BAND_HEADER_SIZE, 0), 0);
}

TEST(a_banks_records_change_without_a_write_to_the_games_header) {
    VabHdr totals;
    ProgAtr program;
    VagAtr tone;
    assert_int_equal(SsUtGetVabHdr(0, &totals), 0);
    assert_int_equal(SsUtGetProgAtr(0, BAND_SPLIT, &program), 0);
    assert_int_equal(SsUtGetVagAtr(0, BAND_SPLIT, 1, &tone), 0);
    assert_true(totals.vs == 2 && program.tones == 2 && tone.prior == 9);
    totals.mvol = 64;
    totals.ps = program.tones = 0; // the counts cannot be changed
    program.mpan = 127;
    tone.pan = 64;
    tone.center = 72;
    assert_int_equal(SsUtSetVabHdr(0, &totals), 0);
    assert_int_equal(SsUtSetProgAtr(0, BAND_SPLIT, &program), 0);
    assert_int_equal(SsUtSetVagAtr(0, BAND_SPLIT, 1, &tone), 0);
    assert_volumes(key_on(BAND_SPLIT, 1, 60), 0, 4160);
    assert_int_equal(pitch_of(0), 0x800);
}

TEST(the_mixers_volumes_run_to_127) {
    SpuCommonAttr common;
    SndVolume volume;
    SsSetMVol(127, 10);
    SsSetSerialVol(SS_SERIAL_A, 200, 20);
    SsSetSerialAttr(SS_SERIAL_A, SS_MIX, SS_SON);
    SsSetSerialAttr(SS_SERIAL_B, SS_REV, SS_SON);
    SpuGetCommonAttr(&common);
    assert_true(common.mvol.left == LOUDEST && common.mvol.right == 1290);
    assert_true(common.cd.volume.left == 0x7FFE && common.cd.volume.right == 20 * 258);
    assert_true(common.cd.mix && !common.cd.reverb && !common.ext.mix && common.ext.reverb);
    assert_true(SsGetSerialAttr(SS_CD, SS_MIX) && !SsGetSerialAttr(SS_CD, SS_REV));
    SsGetMVol(&volume);
    assert_int_equal(volume.right, 10);
    key_on(BAND_SQUARE, 0, 60);
    band_tick(1);
    SsSetMute(SS_MUTE_ON);
    assert_true(SsGetMute() && hear().left == 0);
    SsInitHot();
    SsGetSerialVol(SS_CD, &volume);
    assert_true(volume.right == 20 && !SsGetMute() && hear().left == 0);
}

TEST(a_tone_with_reverb_rings_on_while_the_reverb_is_on) {
    SndVolume depth;
    assert_int_equal(SsUtSetReverbType(10), -1);
    assert_int_equal(SsUtSetReverbType(-SS_REV_TYPE_HALL), SS_REV_TYPE_HALL);
    assert_int_equal(SsUtGetReverbType(), SS_REV_TYPE_HALL);
    SsUtSetReverbDepth(127, 0);
    SsGetRVol(&depth);
    assert_int_equal(depth.left, 127);
    for (int on = 0; on < 2; on++) {
        SsUtReverbOn();
        if (!on)
            SsUtReverbOff();
        short voice = key_on(BAND_SPLIT, 0, 48);
        band_tick(100);
        SsUtKeyOffV(voice);
        band_tick(1);
        heard tail = hear();
        assert_true(on ? tail.left > 500 : tail.left == 0);
        assert_int_equal(tail.right, 0);
    }
}

TEST(a_bank_with_two_wrong_counts_that_disagree_is_refused) {
    enum { PROGRAM_COUNT_AT = 18, TONES_OF_PROGRAM_1_AT = 32 + 16 };
    u_char *header = memcpy(malloc(BAND_HEADER_SIZE), band_file(), BAND_HEADER_SIZE);
    header[PROGRAM_COUNT_AT] = 9;
    header[TONES_OF_PROGRAM_1_AT] = 1;
    assert_int_equal(SsVabOpenHead(header, -1), -1);
    free(header);
}

// The header and the body are blocks of just their sizes, so the sanitizers see any read past one.
TEST(a_damaged_bank_is_refused_or_plays_within_its_bounds) {
    enum { TONES_AT = 32 + 128 * 16, ROUNDS = 2000 };
    static const int places[] = {0, 0, 32, TONES_AT, TONES_AT + 512, BAND_HEADER_SIZE - 512};
    uint64_t seed = 7;
    int opened = 0;
    u_char *header = malloc(BAND_HEADER_SIZE);
    u_char *body = memcpy(malloc(BAND_BODY_SIZE), band_file() + BAND_HEADER_SIZE, BAND_BODY_SIZE);
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(header, band_file(), BAND_HEADER_SIZE);
        int at = places[round % PP_COUNT(places)];
        at += test_random_in(&seed, 0, at ? 63 : 31);
        header[at] = (u_char)(test_random(&seed) % (round % 5 ? 8 : 256));
        short bank = SsVabTransfer(header, body, -1, SS_IMMEDIATE);
        opened += bank >= 0;
        for (int program = 0; program < 5; program++)
            SsVoKeyOn((bank & 0xFF) << 8 | program, 60 << 8, 127, 127);
        SsSeqCalledTbyT();
        SsVabClose(bank);
    }
    free(header);
    free(body);
    assert_in_range(opened, ROUNDS / 2, ROUNDS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_note_is_heard_from_the_next_tick_until_its_key_is_off, band_start),
        cmocka_unit_test_setup(what_a_bank_lacks_is_refused, band_start),
        cmocka_unit_test_setup(a_notes_volume_is_squared_and_a_pan_turns_one_side_down, band_start),
        cmocka_unit_test_setup(a_sounding_notes_volume_can_be_set_or_ramped, band_start),
        cmocka_unit_test_setup(a_sounding_notes_pitch_and_envelope_can_be_changed, band_start),
        cmocka_unit_test_setup(a_program_plays_each_tone_whose_range_has_the_note, band_start),
        cmocka_unit_test_setup(the_oldest_voice_of_the_lowest_priority_gives_way, band_start),
        cmocka_unit_test_setup(a_held_note_gives_up_its_voice_after_fifteen_silent_ticks,
                               band_start),
        cmocka_unit_test_setup(a_body_may_come_in_parts_of_any_size_to_an_address_of_the_games,
                               band_start),
        cmocka_unit_test_setup(closing_a_bank_frees_its_number_and_its_memory, band_start),
        cmocka_unit_test_setup(a_banks_records_change_without_a_write_to_the_games_header,
                               band_start),
        cmocka_unit_test_setup(the_mixers_volumes_run_to_127, band_start),
        cmocka_unit_test_setup(a_tone_with_reverb_rings_on_while_the_reverb_is_on, band_start),
        cmocka_unit_test_setup(a_bank_with_two_wrong_counts_that_disagree_is_refused, band_start),
        cmocka_unit_test_setup(a_damaged_bank_is_refused_or_plays_within_its_bounds, band_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// libspu's voices, keys and mixer, by what is heard and what the chip's registers hold.
#include "ear.h"

#include <libspu.h>

enum { SAMPLE = 0x1010, FULL = 0x3FFF };

static int start(void **state) {
    static const u_char square[] = {EAR_SQUARE};
    (void)state;
    SpuInit();
    SpuStart();
    SpuSetCommonMasterVolume(FULL, FULL);
    SpuSetTransferStartAddr(SAMPLE);
    SpuWrite(square, sizeof square);
    return 0;
}

static void play(u_long voices, short left, short right) {
    SpuSetKeyOnWithAttr(&(SpuVoiceAttr){
        .voice = voices,
        .mask =
            SPU_VOICE_VOLL | SPU_VOICE_VOLR | SPU_VOICE_PITCH | SPU_VOICE_WDSA | SPU_VOICE_ADSR_SL,
        .volume = {left, right},
        .pitch = 0x1000,
        .addr = SAMPLE,
        .sl = 15,
    });
}

TEST(a_voice_sounds_at_its_pitch_and_volume_between_its_keys) {
    assert_int_equal(hear().left, 0);
    play(SPU_KEYCH(20), FULL, FULL / 2);
    heard sound = hear();
    assert_about(sound.hz, EAR_HZ, 10);
    assert_about(sound.left, EAR_LEVEL, 30);
    assert_about(sound.right, EAR_LEVEL / 2, 30);
    SpuSetVoicePitch(20, 0x800);
    SpuSetVoiceVolume(20, FULL / 4, 0);
    sound = hear();
    assert_about(sound.hz, EAR_HZ / 2, 10);
    assert_about(sound.left, EAR_LEVEL / 4, 30);
    assert_int_equal(sound.right, 0);
    SpuSetKey(SPU_OFF, SPU_VOICECH(20));
    assert_int_equal(hear().left, 0);
}

TEST(the_master_volume_and_the_mute_turn_all_voices_down) {
    play(SPU_0CH | SPU_1CH, FULL, FULL);
    SpuSetCommonAttr(&(SpuCommonAttr){.mask = SPU_COMMON_MVOLL, .mvol = {FULL / 4, 1}});
    heard sound = hear();
    assert_about(sound.left, EAR_LEVEL / 2, 30);
    assert_about(sound.right, 2 * EAR_LEVEL, 60);
    SpuSetMute(SPU_ON);
    assert_int_equal(SpuGetMute(), SPU_ON);
    assert_int_equal(hear().right, 0);
    SpuSetMute(SPU_OFF);
    assert_int_equal(hear().right, sound.right);
}

TEST(a_note_is_measured_from_the_samples_own) {
    static const struct {
        u_short note, pitch;
    } scale[] = {{60 << 8, 0x1000},
                 {72 << 8, 0x2000},
                 {48 << 8, 0x800},
                 {67 << 8, 0x17F9},
                 {60 << 8 | 64, 0x1078}};
    SpuSetVoiceSampleNote(3, 60 << 8);
    for (size_t i = 0; i < PP_COUNT(scale); i++) {
        u_short pitch, note;
        SpuSetVoiceNote(3, scale[i].note);
        SpuGetVoicePitch(3, &pitch);
        SpuGetVoiceNote(3, &note);
        assert_int_equal(pitch, scale[i].pitch);
        assert_int_equal(note, scale[i].note);
    }
}

TEST(an_envelopes_fields_go_where_the_chip_has_them) {
    SpuSetVoiceADSRAttr(5, 0x12, 3, 0x45, 0x16, 7, SPU_VOICE_EXPIncN, SPU_VOICE_EXPDec,
                        SPU_VOICE_EXPDec);
    assert_int_equal(voice_register(5, PP_SPU_ADSR1), 0x9237);
    assert_int_equal(voice_register(5, PP_SPU_ADSR2), 0xC000 | 0x45 << 6 | 0x20 | 0x16);
    SpuSetVoiceAR(5, 1000);
    SpuSetVoiceRR(5, 2);
    assert_int_equal(voice_register(5, PP_SPU_ADSR1), 0x7F37);
    assert_int_equal(voice_register(5, PP_SPU_ADSR2), 0xC000 | 0x45 << 6 | 2);
    u_short got[5];
    SpuSetVoiceADSR(5, 1, 2, 3, 4, 5);
    SpuGetVoiceADSR(5, got, got + 1, got + 2, got + 3, got + 4);
    assert_memory_equal(got, ((u_short[]){1, 2, 3, 4, 5}), sizeof got);
    assert_int_equal(voice_register(5, PP_SPU_ADSR2), 0x4000 | 3 << 6 | 4);
}

TEST(attributes_change_only_the_voices_and_fields_that_are_named) {
    SpuVoiceAttr attr = {.voice = SPU_2CH | SPU_23CH,
                         .mask = SPU_VOICE_VOLR | SPU_VOICE_LSAX | SPU_VOICE_ADSR_ADSR2,
                         .volume = {11, -22},
                         .pitch = 5,
                         .loop_addr = 0x2001,
                         .adsr2 = 0x8043};
    SpuSetVoiceAttr(&attr);
    SpuSetVoiceStartAddr(23, 0x7000);
    SpuVoiceAttr got = {.voice = SPU_23CH};
    SpuGetVoiceAttr(&got);
    assert_true(got.volume.left == 0 && got.volume.right == -22 && got.volumex.right == -44);
    assert_true(got.addr == 0x7000 && got.loop_addr == 0x2008 && got.pitch != 5);
    assert_true(got.s_mode == SPU_VOICE_EXPIncN && got.sr == 1 && got.rr == 3);
    attr.volume.right = 33;
    assert_int_equal(SpuRSetVoiceAttr(0, 10, &attr), SPU_SUCCESS);
    assert_int_equal(SpuRSetVoiceAttr(9, 8, &attr), SPU_INVALID_ARGS);
    SpuLSetVoiceAttr(2, (SpuLVoiceAttr[]){{4, 0, attr}, {24, 0, attr}});
    for (int voice = 0; voice < PP_SPU_VOICES; voice++) {
        short left, right;
        SpuGetVoiceVolume(voice, &left, &right);
        assert_int_equal(right, voice == 2 || voice == 4 ? 33 : voice == 23 ? -22 : 0);
    }
}

TEST(a_volume_with_a_mode_sweeps) {
    short left, right, modes[2];
    play(SPU_0CH, 0, FULL);
    SpuSetVoiceVolumeAttr(0, 44, 44, SPU_VOICE_LINEARIncN, SPU_VOICE_LINEARDecN);
    SpuSetCommonMasterVolumeAttr(44, FULL, SPU_VOICE_LINEARDecN, SPU_VOICE_DIRECT);
    pass_samples(1000); // at this rate, each goes up by 7 or down by 8
    SpuGetVoiceVolumeX(0, &left, &right);
    assert_int_equal(left, 7000);
    assert_int_equal(right, 2 * FULL - 8000);
    SpuGetCommonMasterVolumeX(&left, &right);
    assert_int_equal(left, 2 * FULL - 8000);
    SpuGetVoiceVolumeAttr(0, &left, &right, modes, modes + 1);
    assert_true(left == 44 && modes[0] == SPU_VOICE_LINEARIncN && modes[1] == SPU_VOICE_LINEARDecN);
}

TEST(a_keys_status_joins_its_key_and_its_envelope) {
    static const u_char once[16] = {0, PP_ADPCM_END};
    char all[PP_SPU_VOICES];
    SpuSetTransferStartAddr(0x2000);
    SpuWrite(once, sizeof once);
    play(SPU_1CH | SPU_2CH | SPU_3CH, FULL, FULL);
    SpuSetVoiceRR(2, 12);
    SpuSetVoiceStartAddr(3, 0x2000);
    pass_samples(100);
    SpuSetKey(SPU_OFF, SPU_2CH);
    pass_samples(100);
    SpuGetAllKeysStatus(all);
    assert_memory_equal(all, ((char[]){SPU_OFF, SPU_ON, SPU_OFF_ENV_ON, SPU_ON_ENV_OFF}), 4);
    int turns = 0;
    while (SpuGetKeyStatus(SPU_2CH) != SPU_OFF && turns < 100000)
        turns++;
    // The release takes 8 from the level every other sample.
    assert_about(turns * PP_POLL_CYCLES / EAR_SAMPLE_CYCLES, 0x8000 / 4 - 100, 5);
    assert_int_equal(SpuGetKeyStatus(0), -1);
}

TEST(queued_keys_and_effects_wait_for_a_flush) {
    SpuSetEnv(&(SpuEnv){.mask = SPU_ENV_EVENT_QUEUEING, .queueing = SPU_ON});
    play(SPU_0CH, FULL, FULL);
    SpuSetNoiseVoice(SPU_ON, SPU_0CH);
    assert_int_equal(hear().left, 0);
    assert_int_equal(SpuFlush(SPU_EVENT_KEY), SPU_EVENT_KEY);
    assert_about(hear().hz, EAR_HZ, 10);
    assert_int_equal(SpuFlush(SPU_EVENT_ALL), SPU_EVENT_NOISE);
    assert_int_equal(pp_sound_read_pair(PP_SPU_NOISY), 1);
}

TEST(noise_replaces_a_voices_wave) {
    play(SPU_17CH, FULL, FULL);
    assert_int_equal(SpuSetNoiseClock(99), 63);
    assert_int_equal(SpuGetNoiseClock(), 63);
    assert_int_equal(SpuSetNoiseVoice(SPU_ON, SPU_17CH | SPU_0CH), SPU_17CH | SPU_0CH);
    heard sound = hear();
    assert_true(sound.left > 32000);
    assert_about(sound.hz, PP_SPU_RATE / 4, 600); // one pair in four of random signs rises
    assert_int_equal(SpuSetNoiseVoice(SPU_OFF, SPU_17CH), SPU_0CH);
    assert_about(hear().hz, EAR_HZ, 10);
}

TEST(a_voice_is_bent_by_the_one_before) {
    static const u_char steady[16] = {0,    7,    0x44, 0x44, 0x44, 0x44, 0x44, 0x44,
                                      0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44, 0x44};
    SpuSetTransferStartAddr(0x2000);
    SpuWrite(steady, sizeof steady); // a half of full scale, which adds a half to the pitch
    play(SPU_0CH, 0, 0);
    SpuSetVoiceStartAddr(0, 0x2000);
    play(SPU_1CH, FULL, FULL);
    assert_int_equal(SpuSetPitchLFOVoice(SPU_BIT, SPU_1CH), SPU_1CH);
    assert_about(hear().hz, EAR_HZ * 3 / 2, 15);
}

static void steady_cd(int16_t *frames, size_t count) {
    for (size_t i = 0; i < 2 * count; i++)
        frames[i] = i % 2 ? -2000 : 1000;
}

TEST(the_cd_is_heard_when_mixed_and_can_always_be_read_back) {
    SpuDecodedData data = {0};
    pp_sound_set_cd_source(steady_cd);
    SpuSetCommonCDVolume(0x7FFF, 0x4000);
    assert_int_equal(hear().left, 0);
    long half = SpuReadDecodedData(&data, SPU_CDONLY);
    assert_true(data.cd_left[0] == 1000 && data.cd_right[511] == -2000);
    pass_samples(256);
    assert_int_equal(SpuReadDecodeData(&data, SPU_ALL), !half);
    SpuSetCommonCDMix(SPU_ON);
    heard sound = hear();
    assert_about(sound.left, 1000, 2);
    assert_about(sound.right, 1000, 2);
    SpuSetCommonCDReverb(SPU_ON);
    SpuInitHot();
    SpuCommonAttr got;
    SpuGetCommonAttr(&got);
    assert_true(got.cd.volume.right == 0x4000 && !got.cd.mix && !got.cd.reverb);
    pp_sound_set_cd_source(NULL);
}

static void start_delay(long delay) {
    SpuSetReverbModeParam(&(SpuReverbAttr){.mask = SPU_REV_MODE | SPU_REV_DELAYTIME,
                                           .mode = SPU_REV_MODE_DELAY | SPU_REV_MODE_CLEAR_WA,
                                           .delay = delay});
    SpuSetReverbModeDepth(0x7FFF, 0);
    assert_int_equal(SpuSetReverb(SPU_ON), SPU_ON);
}

// 127 is 16,384 samples at half rate, which is 0.74 s.
TEST(an_echo_comes_after_its_delay_from_what_is_sent_to_it) {
    start_delay(64);
    assert_int_equal(SpuSetReverbVoice(SPU_ON, SPU_0CH), SpuGetReverbVoice() | SPU_0CH);
    play(SPU_0CH | SPU_1CH, FULL, FULL);
    hear();
    SpuSetKey(SPU_OFF, SPU_ALLCH);
    pass_samples(7000);
    assert_in_range(hear().left, 0, 2);
    pass_samples(500);
    heard echo = hear();
    assert_about(echo.left, EAR_LEVEL, EAR_LEVEL / 5);
    assert_int_equal(echo.right, 0);

    start_delay(64);
    pp_sound_set_cd_source(steady_cd);
    SpuSetCommonCDVolume(0x7FFF, 0);
    SpuSetCommonCDMix(SPU_ON);
    SpuSetCommonCDReverb(SPU_ON);
    pass_samples(10000);
    pp_sound_set_cd_source(NULL);
    pass_samples(7000);
    assert_about(hear().left, 1000, 10);
}

TEST(setting_a_reverb_mode_sets_its_depth_to_nothing) {
    SpuReverbAttr got;
    long mode;
    SpuSetReverbDepth(&(SpuReverbAttr){.mask = SPU_REV_DEPTHR, .depth = {5, 6}});
    SpuGetReverbModeParam(&got);
    assert_true(got.depth.left == 0 && got.depth.right == 6);
    assert_int_equal(SpuSetReverbModeType(SPU_REV_MODE_ECHO), SPU_SUCCESS);
    assert_int_equal(SpuSetReverbModeType(SPU_REV_MODE_MAX), SPU_ERROR);
    SpuGetReverbModeType(&mode);
    SpuGetReverbModeParam(&got);
    assert_true(mode == SPU_REV_MODE_ECHO && got.depth.right == 0);
    assert_true(got.delay == 127 && got.feedback == 127);
    assert_int_equal(pp_sound_read(PP_SPU_REVERB_BASE), (0x80000 - 0x18040) / 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_voice_sounds_at_its_pitch_and_volume_between_its_keys, start),
        cmocka_unit_test_setup(the_master_volume_and_the_mute_turn_all_voices_down, start),
        cmocka_unit_test_setup(a_note_is_measured_from_the_samples_own, start),
        cmocka_unit_test_setup(an_envelopes_fields_go_where_the_chip_has_them, start),
        cmocka_unit_test_setup(attributes_change_only_the_voices_and_fields_that_are_named, start),
        cmocka_unit_test_setup(a_volume_with_a_mode_sweeps, start),
        cmocka_unit_test_setup(a_keys_status_joins_its_key_and_its_envelope, start),
        cmocka_unit_test_setup(queued_keys_and_effects_wait_for_a_flush, start),
        cmocka_unit_test_setup(noise_replaces_a_voices_wave, start),
        cmocka_unit_test_setup(a_voice_is_bent_by_the_one_before, start),
        cmocka_unit_test_setup(the_cd_is_heard_when_mixed_and_can_always_be_read_back, start),
        cmocka_unit_test_setup(an_echo_comes_after_its_delay_from_what_is_sent_to_it, start),
        cmocka_unit_test_setup(setting_a_reverb_mode_sets_its_depth_to_nothing, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

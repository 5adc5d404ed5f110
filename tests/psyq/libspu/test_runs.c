// Whole runs of a game with sound, each in a process of its own.
#include "ear.h"

#include <libetc.h>
#include <libspu.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/platform.h"

enum { WAV_HEADER = 44 };

// `settings` is names and values in turn. What the run says goes to said.txt.
static void run(void (*game)(void), const char *const *settings) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        for (; *settings; settings += 2)
            setenv(settings[0], settings[1], 1);
        if (!freopen("said.txt", "w", stderr))
            _exit(2);
        game();
        pp_platform_quit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void act_at_random(uint64_t *seed) {
    int voice = test_random_in(seed, 0, PP_SPU_VOICES - 1);
    int choice = test_random_in(seed, 0, 99);
    u_char bytes[512];
    short level;
    if (choice < 2) {
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (u_char)test_random(seed);
        SpuSetTransferStartAddr(0x1010 + 256UL * voice);
        SpuWrite(bytes, sizeof bytes);
    } else if (choice < 3) {
        SpuSetPitchLFOVoice(SPU_BIT, voice < 6 ? SPU_KEYCH(voice) : 0);
    } else if (choice < 4) {
        SpuSetIRQ(voice < 6);
    } else if (choice < 30) {
        SpuSetKey(choice < 22, SPU_KEYCH(voice));
    } else if (choice < 50) { // what is read goes into what is heard
        SpuGetVoiceEnvelope(voice, &level);
        SpuSetVoicePitch((voice + 1) % PP_SPU_VOICES, (u_short)(0x400 + level / 4));
    } else if (choice < 70) {
        SpuSetVoiceStartAddr(voice, 0x1010 + 16UL * test_random_in(seed, 0, 400));
        SpuSetVoiceVolume(voice, 0x1000, 0x800);
        SpuSetVoiceADSR(voice, choice - 30, 8, 60, 10, 8);
    } else {
        pass_samples(test_random_in(seed, 0, 400));
    }
}

static void busy_game(void) {
    uint64_t seed = 4;
    SpuInit();
    SpuSetCommonMasterVolume(0x3FFF, 0x3FFF);
    SpuSetReverbModeType(SPU_REV_MODE_HALL);
    SpuSetReverbModeDepth(0x4000, 0x4000);
    SpuSetReverbVoice(SPU_ON, 0x555555);
    SpuSetReverb(SPU_ON);
    for (int i = 0; i < 3000; i++)
        act_at_random(&seed);
}

static int peak_of(pp_bytes file, size_t from) {
    int peak = 0;
    for (size_t at = from; at + 1 < file.size; at += 2)
        peak = pp_max(peak, abs((int16_t)(file.data[at] | file.data[at + 1] << 8)));
    return peak;
}

TEST(mixing_on_another_thread_gives_the_same_samples) {
    run(busy_game, (const char *[]){"POCKETPORT_AUDIO", "here.wav", NULL});
    run(busy_game,
        (const char *[]){"POCKETPORT_AUDIO", "there.wav", "POCKETPORT_AUDIO_THREAD", "1", NULL});
    pp_bytes here = test_read_file("here.wav");
    pp_bytes there = test_read_file("there.wav");
    assert_true(peak_of(here, WAV_HEADER) > 5000);
    assert_int_equal(here.size, there.size);
    assert_int_equal(memcmp(here.data, there.data, here.size), 0);
    free(here.data);
    free(there.data);
}

// Ten frames of nothing, and then twenty of the square wave.
static void late_game(void) {
    static const u_char square[] = {EAR_SQUARE};
    VSync(10);
    SpuInit();
    SpuSetCommonMasterVolume(0x3FFF, 0x3FFF);
    SpuWrite(square, sizeof square);
    SpuSetVoiceStartAddr(0, SpuGetTransferStartAddr());
    SpuSetVoiceVolume(0, 0x3FFF, 0x3FFF);
    SpuSetVoicePitch(0, 0x1000);
    SpuSetKey(SPU_ON, SPU_0CH);
    VSync(20);
}

TEST(a_recording_starts_with_the_run_and_keeps_time_with_its_frames) {
    run(late_game, (const char *[]){"POCKETPORT_AUDIO", "late.wav", NULL});
    pp_bytes file = test_read_file("late.wav");
    uint32_t stated;
    memcpy(&stated, file.data + WAV_HEADER - 4, 4);
    assert_int_equal(stated, file.size - WAV_HEADER);
    assert_about(stated / 4, 30 * PP_SPU_RATE * 1001 / 60000, 2);
    assert_about(peak_of(file, WAV_HEADER), EAR_LEVEL, 30);
    file.size = WAV_HEADER + 4 * (10 * PP_SPU_RATE * 1001 / 60000);
    assert_int_equal(peak_of(file, WAV_HEADER), 0);
    free(file.data);
}

static void windowed_game(void) {
    unsetenv("POCKETPORT_HEADLESS");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    late_game();
}

TEST(a_sound_device_is_given_the_sound) {
    run(windowed_game,
        (const char *[]){"SDL_AUDIODRIVER", "disk", "SDL_DISKAUDIOFILE", "device.raw", NULL});
    pp_bytes file = test_read_file("device.raw");
    assert_about(peak_of(file, 0), EAR_LEVEL, EAR_LEVEL / 4); // resampling overshoots a square
    free(file.data);
}

TEST(with_no_sound_device_the_game_runs_and_says_so_once) {
    run(windowed_game, (const char *[]){"SDL_AUDIODRIVER", "absent", NULL});
    pp_bytes said = test_read_file("said.txt");
    const char *first = strstr((char *)said.data, "no sound device");
    assert_true(first && !strstr(first + 1, "no sound device"));
    free(said.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mixing_on_another_thread_gives_the_same_samples),
        cmocka_unit_test(a_recording_starts_with_the_run_and_keeps_time_with_its_frames),
        cmocka_unit_test(a_sound_device_is_given_the_sound),
        cmocka_unit_test(with_no_sound_device_the_game_runs_and_says_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

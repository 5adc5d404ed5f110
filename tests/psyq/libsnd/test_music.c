// libsnd's pieces and its ticks.
#include "band.h"

#include <libapi.h>
#include <libetc.h>
#include <string.h>

#define CONTROL(number, value) 0xB0, number, value
#define MARK(value) CONTROL(99, 40), 0, CONTROL(98, value)
#define LONG_WAIT 0xFF, 0x7F

enum { LOUDEST = 0x3FFF, HALF = 4160 }; // a voice's volume at 127 and at 64

static int ticks;
static char marks[200]; // "value@tick " for each

static void note_mark(short song, short piece, short value) {
    (void)song;
    (void)piece;
    size_t length = strlen(marks);
    snprintf(marks + length, sizeof marks - length, "%d@%d ", value, ticks);
}

static short play(const u_char *seq, short plays) {
    short song = SsSeqOpen(seq, 0);
    assert_true(song >= 0);
    SsSetMarkCallback(song, 0, note_mark);
    SsSeqPlay(song, SSPLAY_PLAY, plays);
    ticks = 0;
    marks[0] = '\0';
    return song;
}

static void tick(int count) {
    for (int i = 0; i < count; i++) {
        ticks++;
        band_tick(1);
    }
}

static int volume_of(int voice, int side) {
    return voice_register(voice, PP_SPU_VOLUME + 2U * side);
}

TEST(a_scores_notes_are_heard_in_turn_and_released_at_its_end) {
    short song = play(SCORE(0, 0x90, 60, 127, 20, 60, 0, 0, 72, 64, 20, END), 1);
    tick(2);
    heard sound = hear();
    assert_about(sound.hz, EAR_HZ, 10);
    assert_about(sound.left, EAR_LEVEL, 30);
    tick(9);
    sound = hear();
    assert_about(sound.hz, 2 * EAR_HZ, 10);
    assert_about(sound.left, EAR_LEVEL * HALF / LOUDEST, 30);
    tick(8);
    assert_int_equal(SsIsEos(song, 0), 1);
    tick(2);
    assert_int_equal(SsIsEos(song, 0), 0);
    assert_int_equal(hear().left, 0);
}

TEST(events_keep_the_tempo_of_the_header_the_score_and_the_game) {
    short song = play(
        SCORE(48, MARK(1), 0, 0xFF, 0x51, 0x03, 0x0D, 0x40, 48, MARK(2), 48, MARK(3), 0, END), 1);
    tick(36);
    SsSetTempo(song, 0, 75);
    tick(100);
    assert_string_equal(marks, "1@24 2@36 3@84 ");
}

// 130 a minute is 17.3 tenths of the score's ticks in each of the library's, and becomes 17.
TEST(a_tempo_is_rounded_as_on_the_console) {
    SsSetTempo(play(SCORE(0x81, 42, MARK(1), 0, END), 1), 0, 130);
    tick(101);
    assert_string_equal(marks, "1@100 ");
}

TEST(a_tempo_can_slide) {
    short song = play(SCORE(71, MARK(1), 49, MARK(2), 0, END), 1);
    SsSeqSetAccelerando(song, 300, 20); // from 2 a tick to 4, which covers 61
    tick(22);
    SsSeqSetRitardando(song, 75, 1);
    tick(100);
    assert_string_equal(marks, "1@24 2@73 ");
}

TEST(a_piece_plays_as_many_times_as_asked_and_then_starts_the_next) {
    u_char first[64];
    memcpy(first, SCORE(4, MARK(1), 20, END), sizeof first);
    short next = play(SCORE(4, MARK(2), 0, END), 1);
    SsSeqStop(next);
    SsSeqSetNext(play(first, 3), next);
    tick(100);
    assert_string_equal(marks, "1@2 1@12 1@22 2@34 ");
    play(first, SSPLAY_INFINITY);
    tick(50);
    assert_string_equal(marks, "1@2 1@12 1@22 1@32 1@42 ");
}

TEST(a_loop_takes_its_count_from_either_controller_and_127_never_ends) {
    static const struct {
        u_char controller, count;
        const char *marks;
    } loops[] = {{98, 3, "1@2 1@7 1@12 2@15 "},
                 {6, 2, "1@2 1@7 2@10 "},
                 {6, 0, "1@2 2@5 "},
                 {98, 127, "1@2 1@7 1@12 1@17 "}};
    for (size_t i = 0; i < PP_COUNT(loops); i++) {
        short song = play(SCORE(0, CONTROL(99, 20), 0, CONTROL(loops[i].controller, loops[i].count),
                                4, MARK(1), 6, CONTROL(99, 30), 0, MARK(2), 0, END),
                          1);
        tick(20);
        assert_string_equal(marks, loops[i].marks);
        SsSeqClose(song);
    }
}

TEST(a_pause_keeps_the_place_and_a_stop_goes_back) {
    short song = play(SCORE(0, 0x90, 60, 127, 20, MARK(1), LONG_WAIT, END), 1);
    tick(5);
    SsSeqPause(song);
    tick(50);
    assert_int_equal(hear().left, 0);
    SsSeqReplay(song);
    tick(10);
    SsSeqStop(song);
    SsSeqReplay(song);
    tick(35);
    SsSeqPlay(song, SSPLAY_PAUSE, 1);
    tick(100);
    SsSeqReplay(song);
    tick(10);
    assert_string_equal(marks, "1@60 1@210 ");
    assert_true(hear().left > 0);
    SsSeqClose(song);
    tick(1);
    assert_int_equal(hear().left, 0);
}

TEST(a_pieces_volume_and_its_fades_reach_notes_that_are_sounding) {
    short song = play(SCORE(0, 0x90, 60, 127, LONG_WAIT, END), 1);
    short left, right;
    tick(1);
    SsSeqSetVol(song, 64, 127);
    tick(1);
    assert_true(volume_of(0, 0) == HALF && volume_of(0, 1) == LOUDEST);
    SsSeqSetDecrescendo(song, 100, 50);
    tick(25);
    SsSeqGetVol(song, 0, &left, &right);
    assert_true(left == 14 && right == 77);
    tick(50);
    SsSeqGetVol(song, 0, &left, &right);
    assert_true(left == 1 && right == 27);
    SsSeqSetCrescendo(song, 63, 5);
    tick(6);
    assert_int_equal(volume_of(0, 0), HALF);
}

TEST(controllers_change_the_notes_of_their_channels_program) {
    play(SCORE(0, 0x90, 60, 127, 0, 0xC5, BAND_SPLIT, 0, 0x95, 48, 127, 4, CONTROL(7, 64), 2,
               CONTROL(10, 0), 2, CONTROL(7, 127), 0, CONTROL(11, 64), 0, 0xE0, 0, 127, LONG_WAIT,
               END),
         1);
    tick(3);
    assert_true(volume_of(0, 0) == HALF && volume_of(0, 1) == HALF);
    tick(1);
    assert_true(volume_of(0, 0) == HALF && volume_of(0, 1) == 0);
    tick(1);
    assert_true(volume_of(0, 0) == HALF && voice_register(0, PP_SPU_PITCH) == 0x2000);
    assert_true(volume_of(1, 1) == LOUDEST && voice_register(1, PP_SPU_PITCH) == 0x800);
}

TEST(a_score_can_change_its_bank_its_tones_and_the_reverb) {
    VagAtr tone;
    assert_int_equal(SsVabOpen(band_file(), NULL), 1);
    play(SCORE(0, CONTROL(0, 1), 0, 101, 0, 0, 100, 0, 0, 6, 5, // the range of bends
               0, 99, 16, 0, 98, 11, 0, 6, 9,                   // an exponential release
               0, 99, 16, 0, 98, 15, 0, 6, SS_REV_TYPE_PIPE, 0, 91, 127, 0, 64, 127, // the damper
               0, 0x90, 60, 127, LONG_WAIT, END),
         1);
    tick(2);
    SsUtGetVagAtr(1, 0, 0, &tone);
    assert_true(tone.pbmin == 5 && tone.pbmax == 5 && tone.adsr2 == (0x20 | 9));
    assert_int_equal(voice_register(0, PP_SPU_ADSR2), 0x20 | 11);
    assert_int_equal(voice_register(0, PP_SPU_START) * 8, SsUtGetVagAddr(1, 1));
    assert_int_equal(SsUtGetReverbType(), SS_REV_TYPE_PIPE);
    assert_int_equal(pp_sound_read(PP_SPU_REVERB_VOLUME), 0x7FFF);
}

TEST(a_muted_channel_starts_no_notes) {
    short song = play(SCORE(0, 0x90, 60, 127, 0, 0x92, 72, 127, LONG_WAIT, END), 1);
    SsChannelMute(song, 0, 1);
    assert_int_equal(SsGetChannelMute(song, 0), 1);
    tick(2);
    assert_about(hear().hz, 2 * EAR_HZ, 10);
}

// clang-format off
static const u_char sep[] = {
    'p', 'Q', 'E', 'S', 0, 0,
    0, 0, 0, 48, 0x06, 0x1A, 0x80, 4, 2, 0, 0, 0, 8, 0, 0x90, 60, 127, 100, END,
    0, 1, 0, 48, 0x06, 0x1A, 0x80, 4, 2, 0, 0, 0, 8, 0, 0x90, 60, 127, 10, END,
};
// clang-format on

TEST(the_pieces_of_a_sep_play_apart) {
    short song = SsSepOpen(sep, 0, 2);
    SsSepSetVol(song, 0, 127, 0);
    SsSepSetVol(song, 1, 0, 64);
    SsSepSetVol(song, 2, 1, 1);
    SsSepPlay(song, 0, SSPLAY_PLAY, 1);
    SsSepPlay(song, 1, SSPLAY_PLAY, 1);
    tick(2);
    assert_about(hear().right, EAR_LEVEL * HALF / LOUDEST, 30);
    tick(5);
    heard sound = hear();
    assert_about(sound.left, EAR_LEVEL, 30);
    assert_int_equal(sound.right, 0);
}

TEST(only_so_many_songs_open_and_only_what_is_music) {
    SsSetTableSize(NULL, 1, 1);
    assert_int_equal(SsSeqOpen(sep, 0), -1);
    assert_int_equal(SsSeqOpen(band_file(), 0), -1);
    assert_int_equal(SsSeqOpen(SCORE(0, END), 0), 0);
    assert_int_equal(SsSeqOpen(SCORE(0, END), 0), -1);
    SsSeqClose(0);
    assert_int_equal(SsSepOpen(sep, 0, 2), 0);
}

static void close_song(short song, short piece, short value) {
    note_mark(song, piece, value);
    SsSeqClose(song);
}

TEST(a_marks_callback_may_close_its_song) {
    SsSetMarkCallback(play(SCORE(0, MARK(1), 0, MARK(2), 0, END), 1), 0, close_song);
    tick(2);
    assert_string_equal(marks, "1@1 ");
}

TEST(a_piece_that_repeats_in_no_time_does_not_hang_the_game) {
    short song = play(SCORE(0, END), SSPLAY_INFINITY);
    tick(3);
    assert_int_equal(SsIsEos(song, 0), 1);
}

// Each is a block of just its size, so the sanitizers see any read past it.
TEST(a_damaged_score_ends_within_its_bounds) {
    static const u_char score[] = {0,
                                   CONTROL(99, 20),
                                   0,
                                   98,
                                   2,
                                   0,
                                   0xC0,
                                   2,
                                   1,
                                   0x90,
                                   60,
                                   99,
                                   1,
                                   60,
                                   0,
                                   1,
                                   0xE0,
                                   0,
                                   3,
                                   0,
                                   0xFF,
                                   0x51,
                                   1,
                                   2,
                                   3,
                                   1,
                                   CONTROL(99, 30),
                                   2,
                                   END};
    enum { SIZE = 15 + sizeof score };
    uint64_t seed = 11;
    int ended = 0;
    for (int round = 0; round < 300; round++) {
        u_char *seq = memcpy(malloc(SIZE), band_seq(score, sizeof score), SIZE);
        for (int i = 0; i <= round % 3; i++)
            seq[test_random_in(&seed, 8, SIZE - 4)] = (u_char)test_random(&seed);
        short song = SsSeqOpen(seq, 0);
        SsSeqPlay(song, SSPLAY_PLAY, 2);
        for (int i = 0; i < 20; i++)
            SsSeqCalledTbyT();
        ended += !SsIsEos(song, 0);
        SsSeqClose(song);
        free(seq);
    }
    assert_in_range(ended, 150, 299);
}

static int blanks;

static void count_tick(void) {
    assert_true(pp_console_in_handler());
    ticks++;
}

static void count_blank(void) {
    blanks++;
}

static int ticks_in_a_second(void) {
    ticks = blanks = 0;
    pp_console_wait(PP_CLOCK_HZ + 1000);
    return ticks;
}

TEST(each_mode_ticks_at_its_rate_until_the_end) {
    static const int modes[][2] = {{SS_TICK60, 60},     {SS_TICK240, 240},  {SS_TICK120, 120},
                                   {SS_TICK50, 50},     {SS_TICKVSYNC, 60}, {20, 20},
                                   {SS_NOTICK | 90, 0}, {SS_NOTICK0, 0}};
    SsSetTickCallback(count_tick);
    VSyncCallback(count_blank);
    for (size_t i = 0; i < PP_COUNT(modes); i++) {
        SsSetTickMode(modes[i][0]);
        SsStart();
        assert_about(ticks_in_a_second(), modes[i][1], modes[i][1] == 60);
        assert_about(blanks, 60, 1);
        SsEnd();
    }
    SsSetTickMode(SS_TICK60);
    SsStart2();
    assert_about(ticks_in_a_second(), 60, 1);
    assert_int_equal(blanks, 0);
    SsEnd();
    assert_int_equal(ticks_in_a_second(), 0);
    assert_ptr_equal(SsSetTickCallback(SsSeqCalledTbyT), count_tick);
}

TEST(a_piece_takes_the_same_time_at_any_rate_and_waits_for_a_critical_section) {
    for (long mode = SS_TICK60; mode <= SS_TICK50; mode++) {
        SsSetTickMode(mode);
        SsStart();
        short song = play(SCORE(60, END), 1);
        EnterCriticalSection();
        pp_console_wait(PP_CLOCK_HZ / 10);
        ExitCriticalSection();
        pp_cycles began = pp_console_now();
        while (SsIsEos(song, 0))
            continue;
        assert_in_range((pp_console_now() - began) * 1000 / PP_CLOCK_HZ, 460, 501);
        SsSeqClose(song);
    }
    SpuSetTransferCallback(count_blank);
    SsEnd();
    SsQuit();
    assert_null(SpuSetTransferCallback(NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_scores_notes_are_heard_in_turn_and_released_at_its_end,
                               band_start),
        cmocka_unit_test_setup(events_keep_the_tempo_of_the_header_the_score_and_the_game,
                               band_start),
        cmocka_unit_test_setup(a_tempo_is_rounded_as_on_the_console, band_start),
        cmocka_unit_test_setup(a_tempo_can_slide, band_start),
        cmocka_unit_test_setup(a_piece_plays_as_many_times_as_asked_and_then_starts_the_next,
                               band_start),
        cmocka_unit_test_setup(a_loop_takes_its_count_from_either_controller_and_127_never_ends,
                               band_start),
        cmocka_unit_test_setup(a_pause_keeps_the_place_and_a_stop_goes_back, band_start),
        cmocka_unit_test_setup(a_pieces_volume_and_its_fades_reach_notes_that_are_sounding,
                               band_start),
        cmocka_unit_test_setup(controllers_change_the_notes_of_their_channels_program, band_start),
        cmocka_unit_test_setup(a_score_can_change_its_bank_its_tones_and_the_reverb, band_start),
        cmocka_unit_test_setup(a_muted_channel_starts_no_notes, band_start),
        cmocka_unit_test_setup(the_pieces_of_a_sep_play_apart, band_start),
        cmocka_unit_test_setup(only_so_many_songs_open_and_only_what_is_music, band_start),
        cmocka_unit_test_setup(a_marks_callback_may_close_its_song, band_start),
        cmocka_unit_test_setup(a_piece_that_repeats_in_no_time_does_not_hang_the_game, band_start),
        cmocka_unit_test_setup(a_damaged_score_ends_within_its_bounds, band_start),
        cmocka_unit_test_setup(each_mode_ticks_at_its_rate_until_the_end, band_start),
        cmocka_unit_test_setup(
            a_piece_takes_the_same_time_at_any_rate_and_waits_for_a_critical_section, band_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

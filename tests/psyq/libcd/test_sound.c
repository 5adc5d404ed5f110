// XA and CD audio, as they come out of the SPU.
#include "disc_fixture.h"

static u_char result[8];

static void play_channel(int channel, int mode) {
    CdControl(CdlSetmode, &(u_char){mode | CdlModeSpeed | CdlModeSF}, NULL);
    CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){1, channel, 0}, NULL);
    CdControl(CdlReadS, (u_char *)&music_place, NULL);
    wait_ms(100);
}

static void assert_hears_track(int track) {
    assert_hears(track_level(track), track_level(track) / 2);
}

static void play_track(int track, int mode) {
    CdlLOC toc[CdlMAXTOC];
    CdGetToc(toc);
    CdControl(CdlSetmode, &(u_char){mode}, NULL);
    CdControl(CdlPlay, (u_char *)&toc[track], NULL);
    do
        CdControl(CdlGetlocP, NULL, result);
    while (result[0] != track || result[1] != 1);
    wait_ms(50);
}

TEST(the_filter_picks_a_channel_which_plays_with_no_gap) {
    for (int channel = 0; channel < 4; channel++) {
        play_channel(channel, CdlModeRT);
        wait_ms(50);
        for (int ms = 0; ms < 200; ms++)
            assert_hears(channel_level(channel), channel_level(channel) / 2);
    }
    CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){1, 1, 0}, NULL);
    wait_ms(200);
    assert_hears(channel_level(1), channel_level(1) / 2);
    CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){2, 1, 0}, NULL);
    wait_ms(200);
    assert_hears(0, 0);
}

TEST(xa_is_silent_unless_the_mode_asks_for_it) {
    play_channel(0, 0);
    assert_hears(0, 0);
}

TEST(only_the_sectors_between_the_music_are_announced) {
    play_channel(0, CdlModeRT | CdlModeSize1);
    for (int i = 0; i < 20; i++) {
        CdlLOC header[3];
        assert_int_equal(CdReady(0, NULL), CdlDataReady);
        CdGetSector(header, 3);
        assert_in_range((CdPosToInt(header) - CdPosToInt(&music_place)) % 8, 4, 7);
    }
}

TEST(the_mixer_and_the_mute_act_at_once) {
    int level = channel_level(3);
    play_channel(3, CdlModeRT);
    CdMix(&(CdlATV){.val1 = 128, .val3 = 64});
    assert_hears(level / 4, level);
    CdMute();
    assert_hears(0, 0);
    CdDeMute();
    CdMix(&(CdlATV){.val0 = 64, .val2 = 128});
    assert_hears(level / 2, level / 2);
    CdPause();
    wait_ms(200);
    assert_hears(0, 0);
}

TEST(a_track_plays_and_pauses_at_its_end) {
    CdReadyCallback(tell);
    play_track(2, CdlModeDA | CdlModeAP | CdlModeRept);
    assert_hears_track(2);
    assert_true(CdStatus() & CdlStatPlay);
    told[CdlDataReady] = 0;
    wait_ms(800);
    assert_in_range(told[CdlDataReady], 6, 7); // a report for every ten sectors
    assert_memory_equal(last_told + 1, "\2\1", 2);
    assert_int_equal((last_told[6] | last_told[7] << 8) & 0x7fff,
                     track_level(2) >> (last_told[7] >> 7));
    wait_ms(300);
    assert_int_equal(told[CdlDataEnd], 1);
    assert_hears(0, 0);
}

static int position(void) {
    CdControl(CdlGetlocP, NULL, result);
    return CdPosToInt(&(CdlLOC){result[5], result[6], result[7], 0});
}

TEST(a_search_moves_faster_than_playing) {
    play_track(2, CdlModeDA);
    int start = position();
    CdForward();
    wait_ms(200);
    int ahead = position();
    assert_true(ahead > start + 2 * 15);
    CdBackward();
    wait_ms(200);
    assert_true(position() < ahead - 2 * 15);
}

TEST(a_list_of_tracks_plays_once_or_over_and_over) {
    int tracks[] = {3, 2, 0};
    for (int mode = 1; mode <= 2; mode++) {
        assert_int_equal(CdPlay(mode, tracks, 0), 0);
        wait_ms(500);
        assert_hears_track(3);
        wait_ms(1000);
        assert_hears_track(2);
        assert_int_equal(CdPlay(3, NULL, 0), 1);
        wait_ms(1000);
        assert_int_equal(CdPlay(3, NULL, 0), mode == 1 ? -1 : 0);
    }
    assert_hears_track(3);
    assert_int_equal(CdPlay(0, tracks, 0), -1);
    wait_ms(100);
    assert_hears(0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DISC_TEST(the_filter_picks_a_channel_which_plays_with_no_gap),
        DISC_TEST(xa_is_silent_unless_the_mode_asks_for_it),
        DISC_TEST(only_the_sectors_between_the_music_are_announced),
        DISC_TEST(the_mixer_and_the_mute_act_at_once),
        DISC_TEST(a_track_plays_and_pauses_at_its_end),
        DISC_TEST(a_search_moves_faster_than_playing),
        DISC_TEST(a_list_of_tracks_plays_once_or_over_and_over),
    };
    return cmocka_run_group_tests(tests, make_disc, NULL);
}

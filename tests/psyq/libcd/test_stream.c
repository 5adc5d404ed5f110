// A movie's frames, gathered in the ring.
#include <stdlib.h>
#include <string.h>

#include "disc_fixture.h"

extern int StCdIntrFlag;

enum { FRAME_DATA = SECTOR - 32, RING = 8 };

static int frames_told, ends_told;

static void count_frame(void) {
    frames_told++;
}

static void count_end(void) {
    ends_told++;
}

static void start(u_long first, u_long end, int mode) {
    frames_told = ends_told = 0;
    StSetRing(buffer, RING);
    StSetStream(0, first, end, count_frame, count_end);
    CdControl(CdlSetloc, (u_char *)&movie_place, NULL);
    assert_int_equal(CdRead2(mode | CdlModeSpeed | CdlModeRT), 1);
}

// Returns the frame's number, or 0 if none comes.
static int take_frame(int channel) {
    u_long *data, *header;
    for (int ms = 0; StGetNext(&data, &header) != 0; ms++) {
        if (ms == 600)
            return 0;
        wait_ms(1);
    }
    StHEADER frame = *(StHEADER *)header;
    assert_int_equal(frame.width, 320);
    assert_int_equal(frame.height, 240);
    for (int at = 0; at < FRAME_SECTORS * FRAME_DATA; at += FRAME_DATA / 4)
        assert_int_equal(((uint8_t *)data)[at],
                         movie_byte(channel, frame.frameCount, at / FRAME_DATA));
    assert_int_equal(StFreeRing(data), 0);
    return (int)frame.frameCount;
}

TEST(every_frame_comes_whole_and_in_order_round_a_small_ring) {
    start(1, 0xffffffff, CdlModeStream);
    for (int frame = 1; frame <= MOVIE_FRAMES; frame++)
        assert_int_equal(take_frame(0), frame);
    assert_int_equal(take_frame(0), 0);
    assert_int_equal(frames_told, MOVIE_FRAMES);
    assert_int_equal(((uint8_t *)buffer)[RING * SECTOR], 0xee);
    assert_int_equal(StCdIntrFlag, 0);
    assert_int_equal(StGetBackloc(&(CdlLOC){0}), -1);
}

TEST(a_stream_runs_from_its_first_frame_to_just_before_its_end) {
    start(4, 7, CdlModeStream);
    for (int frame = 4; frame < 7; frame++)
        assert_int_equal(take_frame(0), frame);
    assert_int_equal(take_frame(0), 0);
    assert_int_equal(ends_told, 1);
}

TEST(the_mask_skips_ahead_and_the_channel_picks_a_movie) {
    start(1, 0xffffffff, CdlModeStream);
    assert_int_equal(take_frame(0), 1);
    StSetMask(1, 5, 0xffffffff);
    assert_int_equal(take_frame(0), 5);
    assert_int_equal(StSetChannel(1), 0);
    assert_int_equal(take_frame(1), 6);
    assert_int_equal(StSetChannel(32), 1);
}

TEST(a_full_ring_drops_frames_and_says_where_to_read_again) {
    short free_sectors, waiting;
    CdlLOC again;
    start(1, 0xffffffff, CdlModeStream2);
    wait_ms(300);
    StRingStatus(&free_sectors, &waiting);
    assert_int_equal(waiting, 2 * FRAME_SECTORS);
    assert_int_equal(free_sectors, RING - waiting);
    assert_int_equal(StGetBackloc(&again), 2);
    assert_int_equal(take_frame(0), 1);
    assert_int_equal(take_frame(0), 2);
    assert_true(take_frame(0) > 6);

    CdControlB(CdlPause, NULL, NULL);
    StClearRing();
    StRingStatus(&free_sectors, &waiting);
    assert_int_equal(free_sectors, RING);
    StSetMask(1, 3, 0xffffffff);
    CdControl(CdlReadS, (u_char *)&again, NULL);
    assert_int_equal(take_frame(0), 3);
}

TEST(a_frame_can_be_looked_at_before_it_is_taken) {
    u_long *seen = NULL, *data, *header;
    start(1, 0xffffffff, CdlModeStream);
    assert_int_equal(StNextStatus(&seen, &header), StFREE);
    while (StNextStatus(&seen, &header) != StBUSY)
        continue;
    while (StGetNextS(&seen, &header) != 0)
        continue;
    assert_int_equal(StFreeRing(seen), 1);
    assert_int_equal(StGetNext(&data, &header), 0);
    assert_ptr_equal(data, seen);
    assert_int_equal(StNextStatus(&seen, &header), StLOCK);
    StUnSetRing();
    wait_ms(200);
    assert_int_equal(frames_told, 1);
}

TEST(a_movie_in_memory_moves_a_sector_for_each_interrupt) {
    pp_bytes movie = test_read_file("movie.str");
    StSetRing(buffer, RING);
    StSetEmulate((u_long *)movie.data, 0, 2, 0xffffffff, NULL, NULL);
    for (int i = 0; i < 4 * FRAME_SECTORS; i++)
        StCdInterrupt();
    assert_int_equal(take_frame(0), 2);
    assert_int_equal(take_frame(0), 0);
    StSetStream(0, 1, 0xffffffff, NULL, NULL);
    free(movie.data);
}

TEST(damaged_headers_keep_within_the_ring) {
    static uint16_t sectors[3000][SECTOR / 2];
    uint64_t seed = 6;
    int taken = 0;
    for (size_t i = 0; i < PP_COUNT(sectors); i++) {
        memcpy(sectors[i], (uint16_t[]){0x160, 0x8001, i % 3, 3, i / 3}, 10);
        if (test_random(&seed) % 8 == 0)
            sectors[i][test_random_in(&seed, 2, 4)] = test_random_in(&seed, -1, RING + 1);
    }
    u_long *ring = malloc(RING * SECTOR), *data, *header;
    StSetRing(ring, RING);
    StSetEmulate((u_long *)sectors, 0, 0, 0xffffffff, NULL, NULL);
    for (size_t i = 0; i < PP_COUNT(sectors); i++) {
        StCdInterrupt();
        if (test_random(&seed) % 3 != 0 || StGetNext(&data, &header) != 0)
            continue;
        size_t end = (char *)data - (char *)ring + ((StHEADER *)header)->nSectors * FRAME_DATA;
        assert_in_range(end, 1, RING * SECTOR);
        assert_int_equal(StFreeRing(data), 0);
        taken++;
    }
    assert_in_range(taken, 400, 1000);
    StSetStream(0, 1, 0xffffffff, NULL, NULL);
    StSetRing(NULL, 0);
    free(ring);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DISC_TEST(every_frame_comes_whole_and_in_order_round_a_small_ring),
        DISC_TEST(a_stream_runs_from_its_first_frame_to_just_before_its_end),
        DISC_TEST(the_mask_skips_ahead_and_the_channel_picks_a_movie),
        DISC_TEST(a_full_ring_drops_frames_and_says_where_to_read_again),
        DISC_TEST(a_frame_can_be_looked_at_before_it_is_taken),
        DISC_TEST(a_movie_in_memory_moves_a_sector_for_each_interrupt),
        DISC_TEST(damaged_headers_keep_within_the_ring),
    };
    return cmocka_run_group_tests(tests, make_disc, NULL);
}

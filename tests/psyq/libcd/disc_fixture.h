// The disc that these tests play, and an ear on the SPU's output.
#ifndef PP_TEST_DISC_FIXTURE_H
#define PP_TEST_DISC_FIXTURE_H

#include <libcd.h>

#include "support/test.h"

// \DATA\FILE.BIN holds `data_byte`. MUSIC.XA has 8 sectors to a round: stereo in channels 0 to 3 of
// file 1, then padding. MOVIE.STR has two movies, whose sectors take turns. Tracks 2 and 3 are
// audio.
enum { SECTOR = 2048, FILE_SECTORS = 40, FILE_SIZE = FILE_SECTORS * SECTOR - 100 };
enum { MUSIC_ROUNDS = 20, MOVIE_FRAMES = 12, FRAME_SECTORS = 3, TRACK_SECTORS = 75 };
enum { SECOND = 33868800 };

extern CdlLOC file_place, music_place, movie_place;
extern u_long buffer[64 * 2340 / sizeof(u_long)];

uint8_t data_byte(size_t offset);
void assert_file_data(const void *bytes, size_t offset, size_t size);
// Every byte of a movie's sector, after its header.
uint8_t movie_byte(int channel, int frame, int sector);
// Each track and channel is a steady level on the left, and half of it on the right.
int track_level(int track);
int channel_level(int channel);

// Lets time pass.
void wait_ms(int milliseconds);
// What reaches the SPU now, to within its volumes' rounding.
void assert_hears(int left, int right);
CdlLOC *place_after(CdlLOC place, int sectors);

// A callback that keeps count of what it is told.
extern int told[8];
extern u_char last_told[8];
void tell(u_char interrupt, u_char *result);

int make_disc(void **state);
int reset_drive(void **state);
#define DISC_TEST(name) cmocka_unit_test_setup(name, reset_drive)

#endif

#include "disc_fixture.h"

#include <libds.h>
#include <pocketport/disc.h>
#include <stdlib.h>
#include <string.h>

#include "formats/wav.h"
#include "psyq/console/console.h"
#include "psyq/libspu/sound.h"

CdlLOC file_place, music_place, movie_place;
u_long buffer[64 * 2340 / sizeof(u_long)];
int told[8];
u_char last_told[8];
static int16_t heard[2];

uint8_t data_byte(size_t offset) {
    return (uint8_t)(offset % 251 + offset / SECTOR);
}

void assert_file_data(const void *bytes, size_t offset, size_t size) {
    size_t same = 0;
    while (same < size && ((const uint8_t *)bytes)[same] == data_byte(offset + same))
        same++;
    assert_int_equal(same, size);
}

uint8_t movie_byte(int channel, int frame, int sector) {
    return (uint8_t)(channel * 128 + frame * 4 + sector);
}

int track_level(int track) {
    return 2000 * track;
}

// The drive's filter passes 0.906 of a steady level.
int channel_level(int channel) {
    return (512 << channel) * 906 / 1000;
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    return file;
}

static void write_music(void) {
    FILE *file = create("music.xa");
    for (int i = 0; i < 8 * MUSIC_ROUNDS; i++) {
        int channel = i % 8;
        uint8_t sector[2336] = {1, channel, 0x64, 1, 1, channel, 0x64, 1};
        for (uint8_t *group = sector + 8; group < sector + 8 + 18 * 128; group += 128) {
            memset(group, (4 - channel) & 15, 16); // no prediction, and this shift
            memset(group + 16, 0x12, 112);
        }
        if (channel >= 4)
            memset(sector, 0, sizeof sector);
        fwrite(sector, 1, sizeof sector, file);
    }
    fclose(file);
}

static void write_movie(void) {
    FILE *file = create("movie.str");
    for (int i = 0; i < 2 * MOVIE_FRAMES * FRAME_SECTORS; i++) {
        int channel = i % 2, part = i / 2 % FRAME_SECTORS, frame = 1 + i / 2 / FRAME_SECTORS;
        uint16_t header[16] = {
            0x160, 0x8001 | channel << 10, part, FRAME_SECTORS, frame, 0, 0, 0, 320, 240};
        fwrite(header, 1, sizeof header, file);
        for (size_t at = sizeof header; at < SECTOR; at++)
            fputc(movie_byte(channel, frame, part), file);
    }
    fclose(file);
}

static void write_track(const char *path, int track) {
    FILE *file = create(path);
    uint8_t header[PP_WAV_HEADER_SIZE];
    pp_wav_header(header, 2, 44100, TRACK_SECTORS * 588, 0);
    fwrite(header, 1, sizeof header, file);
    for (int i = 0; i < TRACK_SECTORS * 588; i++)
        fwrite((int16_t[]){track_level(track), track_level(track) / 2}, 2, 2, file);
    fclose(file);
}

static CdlLOC place_of(char *name) {
    CdlFILE file;
    assert_non_null(CdSearchFile(&file, name));
    return file.pos;
}

int make_disc(void **state) {
    (void)state;
    FILE *file = create("file.bin");
    for (size_t i = 0; i < FILE_SIZE; i++)
        fputc(data_byte(i), file);
    fclose(file);
    write_music();
    write_movie();
    write_track("2.wav", 2);
    write_track("3.wav", 3);
    file = create("disc.xml");
    fputs("<iso_project><track type='data'><directory_tree>"
          "<dir name='data'><file name='file.bin'/></dir>"
          "<file name='music.xa' type='xa'/><file name='movie.str' type='str'/>"
          "<dummy sectors='1000'/></directory_tree></track>"
          "<track type='audio' source='2.wav'/><track type='audio' source='3.wav'/></iso_project>",
          file);
    fclose(file);
    return 0;
}

int reset_drive(void **state) {
    (void)state;
    assert_int_equal(pp_disc_insert("disc.xml"), 1);
    wait_ms(1100); // for the lid to close
    DsClose();
    CdDataCallback(NULL);
    assert_int_equal(CdInit(), 1);
    file_place = place_of("\\DATA\\FILE.BIN;1");
    music_place = place_of("\\MUSIC.XA;1");
    movie_place = place_of("\\MOVIE.STR;1");
    memset(buffer, 0xee, sizeof buffer);
    memset(told, 0, sizeof told);
    return 0;
}

void wait_ms(int milliseconds) {
    pp_console_wait((pp_cycles)SECOND * milliseconds / 1000);
}

static void listen(const int16_t *frames, size_t count) {
    if (count > 0)
        memcpy(heard, frames + 2 * (count - 1), sizeof heard);
}

// CdInit leaves the SPU's CD input at half volume.
void assert_hears(int left, int right) {
    pp_sound_listen(listen);
    wait_ms(1);
    pp_sound_listen(NULL);
    if (abs(2 * heard[0] - left) > 4 + left / 200 || abs(2 * heard[1] - right) > 4 + right / 200)
        fail_msg("heard %d and %d, not %d and %d", 2 * heard[0], 2 * heard[1], left, right);
}

CdlLOC *place_after(CdlLOC place, int sectors) {
    static CdlLOC moved;
    return CdIntToPos(CdPosToInt(&place) + sectors, &moved);
}

void tell(u_char interrupt, u_char *result) {
    assert_true(pp_console_in_handler());
    told[interrupt]++;
    memcpy(last_told, result, sizeof last_told);
}

// What a compact disc is made of: sectors, their addresses, and the table of tracks.
#ifndef PP_BASE_CD_H
#define PP_BASE_CD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Places in a sector of mode 2, and its sizes.
enum {
    PP_SECTOR_ADDRESS = 12,
    PP_SECTOR_MODE = 15,
    PP_SECTOR_SUBHEADER = 16, // the next four, twice over
    PP_SECTOR_FILE = 16,
    PP_SECTOR_CHANNEL = 17,
    PP_SECTOR_SUBMODE = 18,
    PP_SECTOR_CODING = 19,
    PP_SECTOR_DATA = 24,

    PP_SECTOR_DATA_SIZE = 2048,
    PP_SECTOR_MODE2_SIZE = 2336, // from the subheader on
    PP_SECTOR_SIZE = 2352,
};

enum {
    PP_SUBMODE_END_OF_RECORD = 0x01,
    PP_SUBMODE_VIDEO = 0x02,
    PP_SUBMODE_AUDIO = 0x04,
    PP_SUBMODE_DATA = 0x08,
    PP_SUBMODE_FORM2 = 0x20,
    PP_SUBMODE_REAL_TIME = 0x40,
    PP_SUBMODE_END_OF_FILE = 0x80,
};

enum {
    PP_SECTORS_A_SECOND = 75,
    PP_LEAD_IN = 2 * PP_SECTORS_A_SECOND,                             // sector 0 is at 00:02:00
    PP_MAX_SECTORS = 100 * 60 * PP_SECTORS_A_SECOND - PP_LEAD_IN - 1, // the end is 99:59:74
    PP_MAX_TRACKS = 99,
};

typedef struct pp_track {
    int32_t pregap; // the first sector of index 0, or `start` if it has none
    int32_t start;
    bool audio;
} pp_track;

typedef struct pp_toc {
    pp_track tracks[PP_MAX_TRACKS];
    int count;
    int32_t end; // the number of sectors
} pp_toc;

// The index in `tracks` of the one that holds a sector, its pregap included.
int pp_toc_find(const pp_toc *toc, int32_t sector);

static inline uint8_t pp_to_bcd(int number) {
    return (uint8_t)(number / 10 * 16 + number % 10);
}

static inline int pp_from_bcd(uint8_t digits) {
    return digits / 16 * 10 + digits % 16;
}

// Between a number of sectors and minutes, seconds and sectors in BCD.
void pp_time_from_sectors(int32_t sectors, uint8_t time[3]);
int32_t pp_time_to_sectors(const uint8_t time[3]);

bool pp_sector_has_sync(const uint8_t *sector);
// Writes the 16 bytes that come ahead of the subheader.
void pp_sector_set_header(uint8_t *sector, int32_t number);
void pp_sector_set_subheader(uint8_t *sector, int file, int channel, int submode, int coding);

// Whether the drive takes a sector for XA audio.
static inline bool pp_sector_is_xa(const uint8_t *sector) {
    int both = PP_SUBMODE_AUDIO | PP_SUBMODE_REAL_TIME;
    return (sector[PP_SECTOR_SUBMODE] & both) == both;
}

#endif

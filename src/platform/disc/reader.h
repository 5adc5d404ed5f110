// Reads a disc off the game's thread. It keeps ahead of the drive's head, and in the time left over
// serves one load, in pieces small enough that music never waits long.
//
// What the game sees never depends on how fast that thread is: a call waits for data that is not
// there yet. With a throttle, the pieces instead take their turns on a modelled card, by the clock
// that the caller passes in, and a call may find that its data is late.
#ifndef PP_PLATFORM_DISC_READER_H
#define PP_PLATFORM_DISC_READER_H

#include "platform/disc/image.h"

enum { PP_PIECE_SIZE = 64 * 1024, PP_READ_AHEAD = 64 }; // in bytes, and in sectors

typedef struct pp_reader pp_reader;

// Which sectors ahead of the head are worth reading whole. Of the others only the start is read: at
// double speed the whole of an XA file is 353 KB a second, and one channel an eighth of that.
typedef struct pp_sector_choice {
    bool music;    // XA plays, so empty sectors are padding
    bool filtered; // and so is XA of any other file or channel
    uint8_t file, channel;
} pp_sector_choice;

typedef enum pp_arrival {
    PP_ARRIVED,
    PP_ARRIVED_IN_PART, // its first PP_PEEK_SIZE bytes
    PP_LATE,
    PP_UNREADABLE,
} pp_arrival;

// Takes over the image, even if it fails. `ticks_a_kb` is the throttle, or 0 for none.
pp_reader *pp_reader_open(pp_image *image, uint64_t ticks_a_kb);
void pp_reader_close(pp_reader *reader);

const pp_toc *pp_reader_toc(const pp_reader *reader);
// Gives the first failure to read, once.
bool pp_reader_take_error(pp_reader *reader, pp_error *error);

// Says which sector the head will want next.
void pp_reader_follow(pp_reader *reader, uint64_t now, int32_t number, pp_sector_choice choice);
// Copies out that sector.
pp_arrival pp_reader_take(pp_reader *reader, uint64_t now, uint8_t *sector);
// Reads any one sector out of turn, and waits for it.
bool pp_reader_fetch(pp_reader *reader, uint64_t now, int32_t number, uint8_t *sector);

// Starts to copy the data of sectors that are on the disc. No other load may be unfinished.
void pp_reader_load(pp_reader *reader, uint64_t now, int32_t first, size_t size, void *buffer);
// Returns once the buffer is no longer being written.
void pp_reader_cancel_load(pp_reader *reader);
// How many of the first `wanted` bytes have been loaded, or -1 after a failure.
long pp_reader_loaded(pp_reader *reader, uint64_t now, size_t wanted);

#endif

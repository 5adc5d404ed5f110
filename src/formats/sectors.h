// Files that are runs of sectors, as XA music, STR movies and disc images are: how each is laid
// out, and how its sectors become whole ones.
#ifndef PP_FORMATS_SECTORS_H
#define PP_FORMATS_SECTORS_H

#include "base/cd.h"

typedef struct pp_sector_layout {
    int offset; // of the first sector
    int stride; // 2352 for whole sectors, 2336 from the subheader on, 2048 for the data alone
} pp_sector_layout;

// Windows puts a header of this size ahead of the streams that it copies from a disc.
enum { PP_STREAM_RIFF_SIZE = 44 };
// How much of the start of a file pp_sector_layout_of_stream would like to see.
enum { PP_STREAM_SAMPLE_SIZE = 8 * PP_SECTOR_SIZE };

// Tells the layout of music or a movie from its first bytes. Anything else counts as data alone.
pp_sector_layout pp_sector_layout_of_stream(const uint8_t *start, size_t size);

// Turns `stride` bytes at `stored`, which may overlap `sector`, into a whole sector of mode 2 with
// the given number. Error codes that were not stored are zero.
void pp_sector_complete(uint8_t *sector, const uint8_t *stored, int stride, int32_t number);

#endif

// A mounted disc: its tracks, and where on the host each sector is kept. Whatever it was mounted
// from, a data sector reads as 2352 bytes of mode 2.
#ifndef PP_PLATFORM_DISC_IMAGE_H
#define PP_PLATFORM_DISC_IMAGE_H

#include <stdio.h>

#include "base/cd.h"
#include "base/error.h"
#include "formats/iso9660.h"

enum {
    PP_STRIDE_WITH_SUBCHANNELS = 2448,
    PP_PEEK_SIZE = 64,   // the start of a sector: its subheader, and any movie header after it
    PP_CARD_BLOCK = 512, // the least that a card can be asked for
};

typedef enum pp_extent_kind {
    PP_EXTENT_DATA,
    PP_EXTENT_FILE, // data whose last sector is marked as the end of a file
    PP_EXTENT_AUDIO,
    PP_EXTENT_AUDIO_BIG_ENDIAN,
} pp_extent_kind;

// A run of sectors that are stored one after another. A sector in no extent is empty or silent.
typedef struct pp_extent {
    int32_t first, count;
    pp_extent_kind kind;
    int stride;
    char *path;           // its file, or NULL if it is in...
    uint8_t *memory;      // ...the heap
    int64_t offset, size; // in bytes; zeros fill the last sector
} pp_extent;

typedef struct pp_image {
    pp_toc toc;
    pp_extent *extents; // in order, once it is mounted
    int extent_count;
    bool lacks_xa; // an ISO file, which keeps neither subheaders nor whole XA sectors

    // Music and a load take turns, so two files stay open. The first is the last used.
    struct pp_open_file {
        const pp_extent *extent;
        FILE *stream;
    } open[2];
    uint64_t bytes_read; // from the host, in whole card blocks
} pp_image;

// Mounts a cue sheet, a bare image or a folder. An error names the file, and leaves nothing open.
bool pp_image_mount(pp_image *image, const char *path, pp_error *error);
void pp_image_close(pp_image *image);

// Reads `count` whole sectors, which must all be on the disc.
bool pp_image_read(pp_image *image, int32_t first, int count, uint8_t *sectors, pp_error *error);
// Reads a sector's first PP_PEEK_SIZE bytes, and may spoil the rest of `sector`.
bool pp_image_peek(pp_image *image, int32_t number, uint8_t *sector, pp_error *error);

// For those that read a kind of disc. A reader fills in the tracks and adds the extents.
typedef bool pp_image_reader(pp_image *image, const char *path, pp_error *error);

pp_image_reader pp_image_read_cue, pp_image_read_folder;

bool pp_image_mount_with(pp_image_reader *read, pp_image *image, const char *path, pp_error *error);
// Copies the path, and takes over the memory.
bool pp_image_add(pp_image *image, pp_extent extent, const char *path, pp_error *error);

#endif

// Reading ISO 9660, the file system of a disc's data track.
#ifndef PP_FORMATS_ISO9660_H
#define PP_FORMATS_ISO9660_H

#include "base/cd.h"

enum { PP_ISO_VOLUME_SECTOR = 16, PP_ISO_MAX_DEPTH = 32 };

// Places in the volume descriptor and in a directory's record.
enum { PP_ISO_VOLUME_SIZE = 80, PP_ISO_VOLUME_ROOT = 156 };
enum { PP_ISO_RECORD_FLAGS = 25, PP_ISO_RECORD_NAME = 33, PP_ISO_RECORD_XA_SIZE = 14 };
enum { PP_ISO_FLAG_DIRECTORY = 2 };

// The attributes that CD-XA adds to a record.
enum {
    PP_ISO_XA_FILE = 0x0d55,
    PP_ISO_XA_STREAM = 0x3d55,
    PP_ISO_XA_TRACK = 0x4555,
    PP_ISO_XA_DIRECTORY = 0x8d55,
};

typedef struct pp_iso_source {
    // The 2048 bytes of a sector's data, valid until the next call; NULL if it cannot be read.
    const uint8_t *(*read)(void *context, int32_t sector);
    void *context;
} pp_iso_source;

typedef struct pp_iso_file {
    char name[256]; // as recorded, such as "MAIN.EXE;1"
    uint32_t sector, size;
    bool directory;
    bool track; // a name for an audio track, with no sectors in the data track
} pp_iso_file;

// Whether a sector's data starts as a volume descriptor does.
bool pp_iso_is_volume(const uint8_t *data);
// False if there is no file system. `sectors` is the size that the volume claims.
bool pp_iso_root(pp_iso_source source, pp_iso_file *root, uint32_t *sectors);

// Letter case, the kind of slash, a version and a final dot do not matter.
bool pp_iso_find(pp_iso_source source, const char *path, pp_iso_file *file);
// Looks for a file or directory that runs past the first `sectors`, as in an image cut short.
bool pp_iso_find_beyond(pp_iso_source source, int32_t sectors, pp_iso_file *file);

static inline uint32_t pp_iso_sectors(uint32_t bytes) {
    return bytes / PP_SECTOR_DATA_SIZE + (bytes % PP_SECTOR_DATA_SIZE != 0);
}

#endif

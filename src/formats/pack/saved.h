// The wrapping of a story's saved games and settings: a header, and one record that may only gain
// fields at its end. docs/story.md is the specification.
#ifndef PP_FORMATS_PACK_SAVED_H
#define PP_FORMATS_PACK_SAVED_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_SAVED_VERSION = 1, PP_SAVED_MAX_SIZE = 16 << 10 };

typedef struct pp_saved_header {
    char magic[4];
    uint32_t checksum;      // of the rest of the file
    uint16_t version;       // of the writer
    uint16_t needs_version; // the oldest reader that can use the file
    uint32_t size;          // of the file
} pp_saved_header;

// Returns the file's size. `file` has room for the header and the record.
size_t pp_saved_wrap(uint8_t *file, const char *magic, const void *record, size_t size);
// Fields that the file lacks are 0. On failure the record is untouched.
bool pp_saved_unwrap(const uint8_t *file, size_t file_size, const char *magic, void *record,
                     size_t size, pp_error *error);

#endif

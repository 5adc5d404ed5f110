// Reads one file of a pack: a table of sections, each an array of records with a checksum. Nothing
// here allocates or copies a section. docs/pack-format.md is the specification.
//
//     pp_pack_file file;
//     if (!pp_pack_file_open(&file, bytes, size, &error)) ...
//     pp_pack_section draws = pp_pack_find(&file, "DRAW");
//     pp_pack_draw first = PP_PACK_RECORD(pp_pack_draw, draws, 0);
#ifndef PP_FORMATS_PACK_FILE_H
#define PP_FORMATS_PACK_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "formats/pack/checksum.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "records are used as they are stored");

#define PP_PACK_MAGIC "PPAK"
enum { PP_PACK_VERSION = 1 };
enum { PP_PACK_ALIGNMENT = 128 }; // of sections and textures, as the 3DS's GPU needs
enum { PP_PACK_MAX_FILE_SIZE = 1 << 30 };

typedef struct pp_pack_header {
    char magic[4];
    uint32_t checksum;      // of the rest of this header and the entries after it
    uint16_t version;       // of the writer
    uint16_t needs_version; // the oldest reader that can use the file
    uint32_t size, section_count;
} pp_pack_header;

typedef struct pp_pack_entry {
    char tag[4];
    uint32_t offset, stride, count, checksum;
} pp_pack_entry;

typedef struct pp_pack_file {
    const uint8_t *bytes;
    pp_pack_header header;
} pp_pack_file;

typedef struct pp_pack_section {
    const uint8_t *bytes;
    uint32_t stride, count;
} pp_pack_section;

// How far a file has been checked. It starts zeroed.
typedef struct pp_pack_checking {
    size_t section, at;
    pp_pack_sum sum;
} pp_pack_checking;

// Checks every byte of a whole file.
bool pp_pack_file_open(pp_pack_file *file, const void *bytes, size_t size, pp_error *error);
// Checks only the header and entries, given at least those, for a file that is to be streamed.
bool pp_pack_file_open_head(pp_pack_file *file, const void *bytes, size_t size, pp_error *error);
// Then checks the rest as it arrives, so that no step is long. `size` is all that has come.
bool pp_pack_file_check(const pp_pack_file *file, pp_pack_checking *checking, size_t size,
                        pp_error *error);
// An absent section has no records. After pp_pack_file_open_head, use only the first of these.
pp_pack_entry pp_pack_find_entry(const pp_pack_file *file, const char *tag);
pp_pack_section pp_pack_find(const pp_pack_file *file, const char *tag);

// Copies a record and returns `to`. Fields that the file lacks, or a record that it lacks, are 0.
void *pp_pack_copy_record(pp_pack_section section, size_t index, void *to, size_t size);
#define PP_PACK_RECORD(type, section, index)                                                       \
    (*(type *)pp_pack_copy_record(section, index, &(type){0}, sizeof(type)))

// The string at an offset of a section of strings, or "" if there is none.
const char *pp_pack_string(pp_pack_section strings, uint32_t offset);

#endif

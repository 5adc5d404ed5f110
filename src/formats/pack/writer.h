// Builds one file of a pack in memory. A zeroed writer is empty.
#ifndef PP_FORMATS_PACK_WRITER_H
#define PP_FORMATS_PACK_WRITER_H

#include "base/file.h"
#include "formats/pack/file.h"

enum { PP_PACK_MAX_SECTIONS = 32 };

typedef struct pp_pack_list {
    char tag[4];
    uint8_t *bytes;
    size_t stride, count, room;
} pp_pack_list;

typedef struct pp_pack_writer {
    pp_pack_list lists[PP_PACK_MAX_SECTIONS];
    size_t list_count;
    bool full; // something could not be added, which pp_pack_finish reports
} pp_pack_writer;

// Adds zeroed records to a section and returns the first, which the section's next growth may
// move. NULL if `count` is 0 or there is no memory.
void *pp_pack_grow(pp_pack_writer *writer, const char *tag, size_t stride, size_t count);
void pp_pack_add(pp_pack_writer *writer, const char *tag, const void *records, size_t stride,
                 size_t count);
#define PP_PACK_ADD(writer, tag, record) pp_pack_add(writer, tag, &(record), sizeof(record), 1)
// Adds to the STRS section and returns the offset.
uint32_t pp_pack_add_string(pp_pack_writer *writer, const char *text);

uint32_t pp_pack_count(const pp_pack_writer *writer, const char *tag);
// A section's records so far, or NULL.
void *pp_pack_records(const pp_pack_writer *writer, const char *tag);

void pp_pack_remove(pp_pack_writer *writer, const char *tag);
// Drops every section after the first `list_count`. With 0, it releases the writer.
void pp_pack_drop(pp_pack_writer *writer, size_t list_count);
// Lays the file out, and releases the writer even if it fails.
bool pp_pack_finish(pp_pack_writer *writer, pp_bytes *file, pp_error *error);

#endif

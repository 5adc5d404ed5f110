// The ps1dev community's .psxgpu format: a recording of what was written to the GPU's two ports.
// A magic is followed by packets, each a word of type and length and then that many words.
#ifndef PP_FORMATS_PSXGPU_H
#define PP_FORMATS_PSXGPU_H

#include <stdio.h>

#include "base/cursor.h"
#include "base/error.h"

// A reader skips any other type.
typedef enum pp_dump_type {
    PP_DUMP_GP0,
    PP_DUMP_GP1,
    PP_DUMP_VSYNC,
    PP_DUMP_DISCARD,     // its word is a count of reads from GPUREAD
    PP_DUMP_READBACK,    // the same, where the program kept what it read
    PP_DUMP_TRACE_BEGIN, // what came before only set the scene
    PP_DUMP_GPU_VERSION,
} pp_dump_type;

typedef struct pp_dump_packet {
    uint32_t type;
    const uint8_t *words; // not aligned
    size_t count;
} pp_dump_packet;

// Checks a whole dump, and leaves the cursor at its first packet. Errors give the offset.
bool pp_dump_open(pp_cursor *dump, pp_error *error);
// False at the end.
bool pp_dump_next(pp_cursor *dump, pp_dump_packet *packet);

// Joins GP0 words into long packets. A failed write is left in the stream's error flag.
typedef struct pp_dump_writer {
    FILE *stream;
    uint32_t held[1024];
    size_t held_count;
} pp_dump_writer;

// Starts the dump of a GPU that has just been reset, with VRAM cleared.
void pp_dump_start(pp_dump_writer *writer, FILE *stream);
// `count` is less than 2^24 for all but GP0 words.
void pp_dump_write(pp_dump_writer *writer, pp_dump_type type, const void *words, size_t count);
// Writes out what is held. The stream stays open.
void pp_dump_finish(pp_dump_writer *writer);

#endif

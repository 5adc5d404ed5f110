// An XA or STR file, read a sector at a time, and the sound in it. Errors name the file.
#ifndef PP_PORTING_STREAM_FILE_H
#define PP_PORTING_STREAM_FILE_H

#include <stdio.h>

#include "formats/sectors.h"
#include "formats/tools/convert.h"
#include "formats/tools/pcm.h"

typedef struct pp_stream_file {
    const char *path;
    FILE *stream;
    pp_sector_layout layout;
    int32_t count;
    long file, channel; // of the stream to take; either may be PP_CONVERT_UNSET for any
    uint8_t sector[PP_SECTOR_SIZE];
} pp_stream_file;

bool pp_stream_open(pp_stream_file *in, const pp_convert_job *job, pp_error *error);
void pp_stream_close(pp_stream_file *in);
// Reads a sector into `in->sector`.
bool pp_stream_read(pp_stream_file *in, int32_t number, pp_error *error);
// Whether that sector's file, and `channel`, are those that were asked for.
bool pp_stream_is_chosen(const pp_stream_file *in, int channel);

// Decodes the XA at its own rate; with none, there are no frames. It fails if several channels fit.
// `spacing` is the number of sectors from each of its own to the next, or 0 if there is only one.
bool pp_stream_read_sound(pp_stream_file *in, pp_pcm *sound, double *spacing, pp_error *error);

#endif

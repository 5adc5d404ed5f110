// Cue sheets: the text that lists a disc image's files and tracks.
#ifndef PP_FORMATS_CUE_H
#define PP_FORMATS_CUE_H

#include "base/cd.h"
#include "base/error.h"

typedef enum pp_cue_encoding { PP_CUE_BINARY, PP_CUE_BIG_ENDIAN, PP_CUE_WAVE } pp_cue_encoding;

typedef struct pp_cue_file {
    const char *name; // as written
    pp_cue_encoding encoding;
} pp_cue_file;

// A place in one of the files, in sectors.
typedef struct pp_cue_index {
    int file; // -1 if the sheet does not give it
    int32_t sector;
} pp_cue_index;

typedef struct pp_cue_track {
    bool audio;
    int stride;              // bytes a sector
    pp_cue_index indexes[2]; // the first may be in an earlier file than the second
    int32_t pregap, postgap; // sectors that no file holds
} pp_cue_track;

typedef struct pp_cue {
    pp_cue_file files[PP_MAX_TRACKS];
    pp_cue_track tracks[PP_MAX_TRACKS];
    int file_count, track_count;
} pp_cue;

// Cuts up `text`, into which the names then point. An error gives the line.
bool pp_cue_parse(char *text, pp_cue *cue, pp_error *error);
// Reads "minutes:seconds:sectors".
bool pp_cue_parse_time(const char *text, int32_t *sectors, pp_error *error);

#endif

// Writes a movie by way of ffmpeg, in the format that its name's extension says.
#ifndef PP_PORTING_MOVIE_WRITER_H
#define PP_PORTING_MOVIE_WRITER_H

#include <stdio.h>
#include <sys/types.h>

#include "formats/tools/pcm.h"

typedef struct pp_movie_format {
    int width, height;
    long frames, seconds; // its rate, as a fraction
} pp_movie_format;

typedef struct pp_movie_writer {
    FILE *pixels; // takes each frame as rows of red, green and blue bytes; write with no checks
    const char *path;
    char *unfinished, *sound_path;
    pid_t ffmpeg;
} pp_movie_writer;

// `sound` may have no frames.
bool pp_movie_open(pp_movie_writer *movie, const char *path, pp_movie_format format,
                   const pp_pcm *sound, pp_error *error);
// With `keep`, gives the movie its name. Otherwise, or on failure, what had that name is untouched.
bool pp_movie_close(pp_movie_writer *movie, bool keep, pp_error *error);

#endif

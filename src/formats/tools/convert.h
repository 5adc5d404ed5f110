// One file into another format: what `pocketport convert` asks of each conversion.
#ifndef PP_FORMATS_TOOLS_CONVERT_H
#define PP_FORMATS_TOOLS_CONVERT_H

#include "base/error.h"

// A number that the user did not give.
enum { PP_CONVERT_UNSET = -1 };

typedef struct pp_convert_job {
    const char *in, *out; // paths

    long depth;          // TIM: bits a pixel
    long x, y;           // TIM: the picture's place in VRAM
    long clut_x, clut_y; // TIM: the palette's
    long palette;        // TIM: which row of several palettes to show
    bool opaque;         // TIM: no pixel is transparent
    bool reduce;         // TIM: colours may be merged to fit the palette
    bool mipmaps;        // T3X

    long rate;       // VAG: samples a second
    long loop_start; // VAG and ADX: the sample that a loop returns to

    long file, channel; // XA and STR: the subheader numbers of the stream to take
    long interleave;    // XA: one sector in this many is sound
} pp_convert_job;

// Writes `out` whole, or leaves it as it was. An error names the file at fault.
typedef bool pp_conversion(const pp_convert_job *job, pp_error *error);

#endif

// Input scripts: what happens to the pads at which frame, as text. docs/running.md has the format.
#ifndef PP_FORMATS_SCRIPT_H
#define PP_FORMATS_SCRIPT_H

#include <stdio.h>

#include "base/error.h"
#include "base/pad.h"

enum { PP_SCRIPT_MAX_BYTES = 256 << 20, PP_SCRIPT_MAX_FRAME = 1000000000 };

// How things stand from a frame on.
typedef struct pp_script_step {
    uint32_t frame;
    pp_pad pads[PP_PAD_PORTS];
    bool quit;
} pp_script_step;

// Steps in rising order of frame, and how many have been played. Zeroed, it is an empty script.
typedef struct pp_script {
    pp_script_step *steps;
    size_t count, played;
} pp_script;

// Before any event: a pad at rest in the first port, and none in the second.
pp_script_step pp_script_start(void);

// An error gives the line.
bool pp_script_parse(pp_script *script, const void *text, size_t size, pp_error *error);
bool pp_script_read(pp_script *script, const char *path, pp_error *error);
void pp_script_free(pp_script *script);

// How things stand at `frame`, which is never less than at the last call.
pp_script_step pp_script_play(pp_script *script, uint32_t frame);
// Whether the script has events that are still to be played.
bool pp_script_has_more(const pp_script *script);

// Writes the lines that lead from one step to the next.
void pp_script_write(FILE *stream, const pp_script_step *before, const pp_script_step *after);

#endif

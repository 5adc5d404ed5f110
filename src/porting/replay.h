// Plays a .psxgpu dump on a GPU of its own, a frame at a time.
#ifndef PP_PORTING_REPLAY_H
#define PP_PORTING_REPLAY_H

#include "base/file.h"
#include "formats/psxgpu.h"
#include "psx/gpu/gpu.h"

// Of a dump, packed or not: about an hour of a 2D game.
#define PP_REPLAY_SIZE_LIMIT ((size_t)2 << 30)

typedef struct pp_replay {
    pp_gpu gpu;
    pp_vram vram;
    pp_bytes file;
    pp_cursor next;
    size_t first_packet, trace_begin; // offsets
} pp_replay;

// Reads and checks the whole file, then plays what comes before "trace begin". NULL on failure.
pp_replay *pp_replay_open(const char *path, const pp_kernel *kernel, pp_error *error);
void pp_replay_close(pp_replay *replay);

// Plays up to and including the next vertical blank. False if the dump ended first.
bool pp_replay_frame(pp_replay *replay);
// Goes back to "trace begin", leaving VRAM and the GPU's settings as they are.
void pp_replay_rewind(pp_replay *replay);
// Starts again from cleared VRAM, as pp_replay_open does.
void pp_replay_restart(pp_replay *replay, const pp_kernel *kernel);

#endif

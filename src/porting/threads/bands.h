// Shares a GPU's drawing among threads. Primitives are gathered until a flush, the drawing area is
// cut into bands of about equal work, and a copy of the GPU's own kernel draws each.
#ifndef PP_PORTING_THREADS_BANDS_H
#define PP_PORTING_THREADS_BANDS_H

#include "porting/threads/crew.h"
#include "psx/gpu/gpu.h"

typedef struct pp_bands pp_bands;

// From now on `threads` draw for `gpu`, up to PP_MOST_THREADS. NULL on failure.
pp_bands *pp_bands_start(pp_gpu *gpu, int threads, pp_error *error);
// The GPU must then be left alone, or set up anew. Takes NULL too.
void pp_bands_stop(pp_bands *bands);

#endif

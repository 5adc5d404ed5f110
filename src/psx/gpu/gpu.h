// The GPU as the processor sees it: two ports to write, two to read, and the picture that it sends.
// Any stream of words is safe. Drawing takes no time, though a kernel may put it off until
// something looks at VRAM.
#ifndef PP_PSX_GPU_GPU_H
#define PP_PSX_GPU_GPU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/picture.h"
#include "psx/gpu/gpu_internal.h"

// "reference", "banded", "simd" (its best form for this processor), or one form such as
// "simd-avx2". NULL for any other name, and for a form that this processor cannot run.
const pp_kernel *pp_kernel_named(const char *name);
// The kernels that this processor can run, slowest first, and then NULL.
enum { PP_MOST_KERNELS = 5 };
const pp_kernel *pp_kernel_at(size_t index);
const pp_kernel *pp_kernel_fastest(void);

// Clears VRAM and resets the GPU. Both are large, and aligned to 64 bytes.
void pp_gpu_init(pp_gpu *gpu, pp_vram *vram, const pp_kernel *kernel);
// From now on it is told of each finished picture. NULL for none.
void pp_gpu_set_viewer(pp_gpu *gpu, const pp_viewer *viewer);

// A command may be split across calls. `words` are little-endian and need no alignment.
void pp_gpu_write_gp0(pp_gpu *gpu, const void *words, size_t count);
void pp_gpu_write_gp1(pp_gpu *gpu, uint32_t word);
// GPUREAD and GPUSTAT.
uint32_t pp_gpu_read(pp_gpu *gpu);
uint32_t pp_gpu_status(const pp_gpu *gpu);
// A vertical blank: finishes the frame's drawing and moves to the next field.
void pp_gpu_vblank(pp_gpu *gpu);

// No command is waiting for more words.
bool pp_gpu_between_commands(const pp_gpu *gpu);
// GPUREAD has pixels of a download left to give.
bool pp_gpu_is_sending(const pp_gpu *gpu);
bool pp_gpu_is_pal(const pp_gpu *gpu);
// What is on the screen. It points into VRAM, so it holds until the next write.
pp_picture pp_gpu_picture(pp_gpu *gpu);
// The PP_VRAM_WIDTH pixels of a row, with all drawing done.
const uint16_t *pp_gpu_row(pp_gpu *gpu, int y);

#endif

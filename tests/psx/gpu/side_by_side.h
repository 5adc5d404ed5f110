// A GPU for each kernel, all given the same words.
#ifndef TEST_GPU_SIDE_BY_SIDE_H
#define TEST_GPU_SIDE_BY_SIDE_H

#include "psx/gpu/gpu.h"

// In the order of pp_kernel_at.
extern pp_gpu gpus[PP_MOST_KERNELS];

// VRAM starts as noise, with some of it zero so that some texels are clear.
void side_by_side_start(uint64_t seed);
void write_to_all(const uint32_t *words, size_t count);
// Every kernel's VRAM is the reference kernel's. The arguments are for the message.
void assert_all_agree(uint64_t seed, int command);
// A few, or PP_TEST_SEEDS.
uint64_t seed_count(void);

#endif

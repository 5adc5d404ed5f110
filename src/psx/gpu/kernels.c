// Which kernels there are, and which of them this processor can run.
#include "psx/gpu/gpu.h"

const pp_kernel *pp_kernel_at(size_t index) {
    const pp_kernel *kernels[PP_MOST_KERNELS] = {&pp_kernel_reference, &pp_kernel_banded};
#if defined(__x86_64__) || defined(__i386__)
    if (__builtin_cpu_supports("sse4.1"))
        kernels[2] = &pp_kernel_sse4;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        kernels[3] = &pp_kernel_avx2;
#endif
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq"))
        kernels[4] = &pp_kernel_avx512;
#elif defined(__aarch64__)
    kernels[2] = &pp_kernel_neon;
#endif
    return index < PP_COUNT(kernels) ? kernels[index] : NULL;
}

const pp_kernel *pp_kernel_fastest(void) {
    size_t index = 0;
    while (pp_kernel_at(index + 1))
        index++;
    return pp_kernel_at(index);
}

const pp_kernel *pp_kernel_named(const char *name) {
    if (strcmp(name, "simd") == 0 && pp_kernel_fastest() != &pp_kernel_banded)
        return pp_kernel_fastest();
    for (size_t index = 0; pp_kernel_at(index); index++) {
        if (strcmp(name, pp_kernel_at(index)->name) == 0)
            return pp_kernel_at(index);
    }
    return NULL;
}

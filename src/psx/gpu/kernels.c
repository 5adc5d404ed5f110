// Which kernels there are, and which of them this processor can run.
#include "psx/gpu/gpu.h"

const pp_kernel *pp_kernel_at(size_t index) {
    const pp_kernel *kernels[3] = {&pp_kernel_reference};
#if defined(__x86_64__) || defined(__i386__)
    kernels[1] = __builtin_cpu_supports("sse4.1") ? &pp_kernel_sse4 : NULL;
    kernels[2] = __builtin_cpu_supports("avx2") ? &pp_kernel_avx2 : NULL;
#elif defined(__aarch64__)
    kernels[1] = &pp_kernel_neon;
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
    if (strcmp(name, "simd") == 0 && pp_kernel_fastest() != &pp_kernel_reference)
        return pp_kernel_fastest();
    for (size_t index = 0; pp_kernel_at(index); index++) {
        if (strcmp(name, pp_kernel_at(index)->name) == 0)
            return pp_kernel_at(index);
    }
    return NULL;
}

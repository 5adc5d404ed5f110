// The encoder in 128-bit vectors, and the choice between the forms.
#define LANES 4
#include "pack/etc1/search.h"

void pp_etc1_encode_narrow(const uint8_t *rgba, int width, int height, uint64_t *blocks) {
    encode_picture(rgba, width, height, blocks);
}

void pp_etc1_encode(const uint8_t *rgba, int width, int height, uint64_t *blocks) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        pp_etc1_encode_avx2(rgba, width, height, blocks);
        return;
    }
#endif
    pp_etc1_encode_narrow(rgba, width, height, blocks);
}

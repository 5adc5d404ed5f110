#include "formats/pc/mesh.h"

#include <math.h>

void pp_pc_read_strip(pp_pc_input *in, uint64_t at, uint32_t length, uint32_t vertex_count,
                      pp_pack_writer *out) {
    const uint8_t *bytes = pp_pc_span(in, at, length, 2, "a strip's indices");
    uint16_t a = 0, b = 0;
    for (size_t i = 0; bytes && i < length; i++) {
        uint16_t c = (uint16_t)(bytes[2 * i] | bytes[2 * i + 1] << 8);
        if (!pp_pc_rule(in, c < vertex_count, at + 2 * i,
                        "an index must name one of %u vertices, not %u", vertex_count, c))
            return;
        if (i >= 2 && a != b && b != c && a != c)
            pp_pack_add(out, "INDX", (uint16_t[]){i % 2 ? b : a, i % 2 ? a : b, c}, 2, 3);
        a = b;
        b = c;
    }
}

void pp_pc_store_normal(const float normal[3], int8_t to[4]) {
    float length = sqrtf(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    bool usable = isfinite(length) && length > 1e-12f;
    for (int i = 0; i < 3; i++)
        to[i] = (int8_t)(usable ? lrintf(normal[i] / length * 127) : i == 1 ? -127 : 0);
    to[3] = 0;
}

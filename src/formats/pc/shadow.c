// .kg1 and .kg2: the hulls that cast shadows.
#include "formats/pc/readers.h"

static void add_triangle(pp_pc_input *in, uint64_t a, uint64_t b, uint64_t c, pp_pack_writer *out) {
    int16_t corners[3][3];
    for (int i = 0; i < 3; i++)
        pp_pc_copy(in, i == 0 ? a : i == 1 ? b : c, corners[i], sizeof corners[i], "a point");
    PP_PACK_ADD(out, "HTRI", corners);
}

// After a strip's first two points, each has a normal before it.
static uint64_t strip_point(uint64_t data, uint32_t index) {
    return data + (index < 2 ? 8 * index : 16 * index - 8);
}

static uint64_t read_shape(pp_pc_input *in, uint64_t at, pp_pack_hull hull, pp_pack_writer *out) {
    uint32_t points = pp_pc_u16(in, at), size = 16u * pp_pc_u16(in, at + 6);
    int type = hull.type = (int16_t)pp_pc_u16(in, at + 2);
    bool reversed = type == 6 || type == 9, strip = reversed || type == 5 || type == 8;
    if (!pp_pc_rule(in, type >= 1 && type <= 10, at + 2, "a shape's type must be 1 to 10, not %d",
                    type) ||
        !pp_pc_rule(in, size >= 16 && size >= (strip ? 16 * points : 24 + 8 * points), at + 6,
                    "a shape must be large enough for its %u points", points) ||
        !pp_pc_span(in, at, size, 1, "a shape"))
        return at;
    pp_pc_copy(in, at + 8, hull.sphere, sizeof hull.sphere, "a shape");
    hull.first_triangle = pp_pack_count(out, "HTRI");
    uint64_t data = at + 16;
    for (uint32_t i = 0; i + 2 < points; i++, hull.triangle_count++) {
        uint32_t swap = (i + reversed) % 2;
        if (strip)
            add_triangle(in, strip_point(data, i + swap), strip_point(data, i + 1 - swap),
                         strip_point(data, i + 2), out);
        else
            add_triangle(in, data + 8, data + 16 + 8 * i, data + 24 + 8 * i, out);
    }
    PP_PACK_ADD(out, "HULL", hull);
    return at + size;
}

bool pp_pc_read_shadow(pp_pc_input *in, pp_pack_writer *out) {
    pp_pc_span(in, 0, 1, 16, "the header");
    uint32_t objects = pp_pc_u16(in, 4);
    uint64_t at = 16;
    for (uint32_t object = 0; object < objects && in->ok; object++) {
        pp_pack_hull hull = {.bone = (int16_t)pp_pc_u16(in, at + 4), .object = object};
        uint32_t shapes = pp_pc_u16(in, at + 6);
        float matrix[16];
        pp_pc_floats(in, at + 0x20, matrix, 16);
        PP_PACK_ADD(out, "HOBJ", matrix);
        for (at += 0x60; shapes > 0 && in->ok; shapes--)
            at = read_shape(in, at, hull, out);
    }
    return in->ok;
}

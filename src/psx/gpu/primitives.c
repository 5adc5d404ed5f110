// Decodes polygons, rectangles and lines, and hands them to the kernel.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

// The brush of a primitive that is neither shaded nor dithered. Loads its palette, if it has one.
static inline pp_brush brush_for(pp_gpu *gpu, uint32_t command, uint32_t texture_word) {
    pp_brush brush = {
        .source = PP_SOURCE_COLOUR,
        .blend = command & PP_GP0_BLENDED ? pp_bits(gpu->mode, 5, 2) : PP_BLEND_NONE,
    };
    if (!(command & PP_GP0_TEXTURED))
        return brush;
    brush.source = command & PP_GP0_RAW ? PP_SOURCE_TEXEL : PP_SOURCE_MODULATED;
    brush.depth = pp_min(pp_bits(gpu->mode, 7, 2), PP_DEPTH_15);
    brush.page_x = pp_bits(gpu->mode, 0, 4) * 64;
    brush.page_y = pp_bits(gpu->mode, 4, 1) * 256;
    if (brush.depth != PP_DEPTH_15)
        pp_gpu_load_palette(gpu, pp_bits(texture_word, 16, 15),
                            brush.depth == PP_DEPTH_4 ? 16 : 256);
    brush.palette = gpu->palette.entries;
    return brush;
}

static inline void set_vertex(pp_vertex *vertex, const pp_gpu *gpu, uint32_t position,
                              uint32_t colour, uint32_t texture_word) {
    uint64_t attributes = (colour & 0xFFFFFF) | (uint64_t)(texture_word & 0xFFFF) << 8 * PP_U;
    vertex->x = pp_signed(position, 11) + gpu->offset_x;
    vertex->y = pp_signed(position >> 16, 11) + gpu->offset_y;
    memcpy(vertex->attribute, &attributes, sizeof attributes);
}

// Coordinates wrap at 2048, so what lies left of -1024 is on the screen again. A triangle or a line
// that is small enough to be drawn cannot be there and at 0 as well, so it is moved whole.
static void unwrap(pp_vertex *vertices, int count) {
    int32_t left = 0, top = 0;
    for (int i = 0; i < count; i++) {
        left = pp_min(left, vertices[i].x);
        top = pp_min(top, vertices[i].y);
    }
    for (int i = 0; i < count; i++) {
        vertices[i].x += left < -1024 ? 2048 : 0;
        vertices[i].y += top < -1024 ? 2048 : 0;
    }
}

static void draw_unwrapped(pp_gpu *gpu, const pp_brush *brush, const pp_vertex *vertices,
                           int count) {
    for (int first = 0; first + 3 <= count; first++) {
        pp_vertex triangle[3] = {vertices[first], vertices[first + 1], vertices[first + 2]};
        unwrap(triangle, 3);
        gpu->kernel->polygon(&gpu->canvas, brush, triangle, 3);
    }
}

void pp_gpu_polygon(pp_gpu *gpu, const uint8_t *words) {
    uint32_t command = pp_gp0_word(words, 0);
    bool shaded = command & PP_GP0_SHADED, textured = command & PP_GP0_TEXTURED;
    int count = command & PP_GP0_QUAD ? 4 : 3;
    // A vertex is a colour if shaded, a position, and a texture word if textured.
    size_t stride = 1 + shaded + textured, colour_stride = shaded ? stride : 0;

    pp_vertex vertices[4];
    int32_t least = 0;
    for (int i = 0; i < count; i++) {
        set_vertex(&vertices[i], gpu, pp_gp0_word(words, i * stride + 1),
                   pp_gp0_word(words, i * colour_stride),
                   pp_gp0_word(words, i * stride + 1 + textured));
        least = pp_min(least, pp_min(vertices[i].x, vertices[i].y));
    }
    if (textured)
        pp_gpu_set_mode(gpu, pp_gp0_word(words, stride + 2) >> 16,
                        PP_MODE_PAGE | PP_MODE_UPPER_BANK);

    pp_brush brush = brush_for(gpu, command, pp_gp0_word(words, 2));
    brush.shaded = shaded && brush.source != PP_SOURCE_TEXEL;
    brush.dithered =
        gpu->mode & PP_MODE_DITHER && (brush.shaded || brush.source == PP_SOURCE_MODULATED);
    if (least < -1024)
        draw_unwrapped(gpu, &brush, vertices, count);
    else
        gpu->kernel->polygon(&gpu->canvas, &brush, vertices, count);
}

void pp_gpu_rectangle(pp_gpu *gpu, const uint8_t *words) {
    static const uint32_t fixed_sizes[4] = {0, 0x00010001, 0x00080008, 0x00100010};
    uint32_t command = pp_gp0_word(words, 0);
    bool textured = command & PP_GP0_TEXTURED;
    uint32_t texture_word = pp_gp0_word(words, 1 + textured);
    uint32_t size = fixed_sizes[pp_bits(command, 27, 2)];
    if (size == 0)
        size = pp_gp0_word(words, 2 + textured);

    pp_rectangle shape = {
        .width = pp_bits(size, 0, 10),
        .height = pp_bits(size, 16, 9),
        .step_u = gpu->mode & PP_MODE_FLIP_X ? -1 : 1,
        .step_v = gpu->mode & PP_MODE_FLIP_Y ? -1 : 1,
    };
    // A flipped rectangle starts from an odd U.
    set_vertex(&shape.corner, gpu, pp_gp0_word(words, 1), command,
               texture_word | (shape.step_u < 0));
    shape.corner.x = pp_signed(shape.corner.x, 11);
    shape.corner.y = pp_signed(shape.corner.y, 11);
    pp_brush brush = brush_for(gpu, command, texture_word);
    gpu->kernel->rectangle(&gpu->canvas, &brush, &shape);
}

void pp_gpu_line_to(pp_gpu *gpu, uint32_t colour, uint32_t position) {
    pp_vertex ends[2];
    set_vertex(&ends[0], gpu, gpu->polyline_position, gpu->polyline_colour, 0);
    set_vertex(&ends[1], gpu, position, colour, 0);
    unwrap(ends, 2);
    gpu->polyline_colour = colour;
    gpu->polyline_position = position;

    pp_brush brush = brush_for(gpu, gpu->polyline_command & ~(uint32_t)PP_GP0_TEXTURED, 0);
    brush.shaded = gpu->polyline_command & PP_GP0_SHADED;
    brush.dithered = gpu->mode & PP_MODE_DITHER;
    gpu->kernel->line(&gpu->canvas, &brush, ends);
}

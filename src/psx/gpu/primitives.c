// Decodes polygons, rectangles and lines, and hands them to the kernel.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

_Static_assert(PP_SOURCE_COLOUR == 0 && PP_SOURCE_TEXEL == PP_SOURCE_MODULATED - 1,
               "see choose_brush");

// A brush's key is the draw mode's bits and the command's that it depends on, and these.
enum { IS_POLYGON = 1 << 16, IS_LINE = 1 << 17, IS_RECTANGLE = 1 << 18 };
enum { PAINT_BITS = PP_GP0_RAW | PP_GP0_BLENDED | PP_GP0_TEXTURED };

// It has no branches, since what they would test follows no pattern.
static void choose_brush(pp_gpu *gpu, uint32_t key) {
    bool textured = key & PP_GP0_TEXTURED, raw = textured & !!(key & PP_GP0_RAW);
    uint32_t texture = key & -(uint32_t)textured, opaque = -(uint32_t) !(key & PP_GP0_BLENDED);
    uint32_t depth = pp_min(pp_bits(texture, 7, 2), PP_DEPTH_15), page = pp_bits(texture, 0, 5);
    bool shaded = !!(key & PP_GP0_SHADED) & !raw;
    bool smooth = !!(key & IS_LINE) | shaded | (!!(key & IS_POLYGON) & textured & !raw);
    pp_brush *brush = &gpu->brush;
    brush->source = textured * PP_SOURCE_MODULATED - raw;
    brush->blend = (pp_bits(key, 5, 2) & ~opaque) | (PP_BLEND_NONE & opaque);
    brush->page_wraps = page % 16 + (1 << depth) > 16;
    brush->depth = depth;
    brush->shaded = shaded;
    brush->dithered = !!(key & PP_MODE_DITHER) & smooth;
    brush->page = page;
    brush->page_in_area = gpu->pages_in_area[depth] >> page & textured;
    gpu->brush_key = key;
}

// Loads its palette, if it has one.
PP_SPECIALISED const pp_brush *brush_for(pp_gpu *gpu, uint32_t kind, bool textured,
                                         uint32_t texture_word) {
    uint32_t key = kind | (gpu->mode & (PP_MODE_PAGE | PP_MODE_DITHER));
    if (key != gpu->brush_key)
        choose_brush(gpu, key);
    if (!textured)
        return &gpu->brush;
    int32_t count = 16 << 4 * gpu->brush.depth & 0x110; // none at 15 bits
    uint32_t address = pp_bits(texture_word, 16, 15);
    if (count > (gpu->palette.count & -(address == gpu->palette.address)))
        pp_gpu_load_palette(gpu, address, count);
    gpu->brush.palette = gpu->palette.entries;
    return &gpu->brush;
}

// Adds the drawing offset to a word's two 11-bit coordinates at once, and gives two 16-bit ones.
// Flipping a sign bit adds half the range, so both sums are positive and neither borrows.
static inline uint32_t position_of(const pp_gpu *gpu, uint32_t word) {
    return (((word & 0x07FF07FF) ^ 0x04000400) + gpu->offset_bias) ^ 0x80008000;
}

static inline void set_vertex(pp_vertex *vertex, uint32_t position, uint32_t colour,
                              uint32_t texture_word) {
    uint32_t words[3] = {position, colour & 0xFFFFFF, texture_word & 0xFFFF};
    memcpy(vertex, &words[0], sizeof(uint32_t));
    memcpy(&vertex->attribute[PP_RED], &words[1], sizeof(uint32_t));
    memcpy(&vertex->attribute[PP_U], &words[2], sizeof(uint32_t));
}

// Coordinates wrap at 2048, so what lies left of -1024 is on the screen again. A triangle or a line
// that is small enough to be drawn cannot be there and at 0 as well, so it is moved whole.
static bool unwrap(pp_vertex *vertices, int count) {
    int32_t left = 0, top = 0;
    for (int i = 0; i < count; i++) {
        left = pp_min(left, vertices[i].x);
        top = pp_min(top, vertices[i].y);
    }
    for (int i = 0; i < count; i++) {
        vertices[i].x += left < -1024 ? 2048 : 0;
        vertices[i].y += top < -1024 ? 2048 : 0;
    }
    return left < -1024 || top < -1024;
}

static void draw_unwrapped(pp_gpu *gpu, const pp_brush *brush, const pp_vertex *vertices,
                           int count) {
    pp_vertex first[3] = {vertices[0], vertices[1], vertices[2]};
    pp_vertex last[3] = {vertices[count - 3], vertices[count - 2], vertices[count - 1]};
    bool first_moved = unwrap(first, 3), last_moved = unwrap(last, 3);
    if (!first_moved && !last_moved) {
        gpu->kernel->polygon(&gpu->canvas, brush, vertices, count);
        return;
    }
    gpu->kernel->polygon(&gpu->canvas, brush, first, 3);
    if (count == 4)
        gpu->kernel->polygon(&gpu->canvas, brush, last, 3);
}

PP_SPECIALISED void draw_polygon(bool shaded, bool textured, pp_gpu *gpu, const uint8_t *words) {
    pp_gpu_before_drawing(gpu);
    uint32_t command = pp_gp0_word(words, 0);
    int count = command & PP_GP0_QUAD ? 4 : 3;
    // A vertex is a colour if shaded, a position, and a texture word if textured.
    size_t stride = 1 + shaded + textured;
    if (textured)
        pp_gpu_set_mode(gpu, pp_gp0_word(words, stride + 2) >> 16,
                        PP_MODE_PAGE | PP_MODE_UPPER_BANK);
    const pp_brush *brush = brush_for(gpu, IS_POLYGON | (command & (PAINT_BITS | PP_GP0_SHADED)),
                                      textured, pp_gp0_word(words, 2));

    pp_vertex vertices[4];
    PP_UNROLLED for (int i = 0; i < 4; i++) {
        const uint8_t *vertex = words + i * stride * sizeof(uint32_t);
        if (i < count)
            set_vertex(&vertices[i], position_of(gpu, pp_gp0_word(vertex, 1)),
                       shaded ? pp_gp0_word(vertex, 0) : command,
                       textured ? pp_gp0_word(vertex, 2) : 0);
    }
    if (gpu->offset_negative)
        draw_unwrapped(gpu, brush, vertices, count);
    else
        gpu->kernel->polygon(&gpu->canvas, brush, vertices, count);
}

void pp_gpu_flat_polygon(pp_gpu *gpu, const uint8_t *words) {
    draw_polygon(false, false, gpu, words);
}

void pp_gpu_textured_polygon(pp_gpu *gpu, const uint8_t *words) {
    draw_polygon(false, true, gpu, words);
}

void pp_gpu_shaded_polygon(pp_gpu *gpu, const uint8_t *words) {
    draw_polygon(true, false, gpu, words);
}

void pp_gpu_shaded_textured_polygon(pp_gpu *gpu, const uint8_t *words) {
    draw_polygon(true, true, gpu, words);
}

PP_SPECIALISED void draw_rectangle(bool textured, pp_gpu *gpu, const uint8_t *words) {
    static const uint32_t fixed_sizes[4] = {0, 0x00010001, 0x00080008, 0x00100010};
    pp_gpu_before_drawing(gpu);
    uint32_t command = pp_gp0_word(words, 0);
    uint32_t texture_word = pp_gp0_word(words, 1 + textured);
    uint32_t size = fixed_sizes[pp_bits(command, 27, 2)];
    if (size == 0)
        size = pp_gp0_word(words, 2 + textured);

    int32_t flip_x = (gpu->mode & PP_MODE_FLIP_X) != 0, flip_y = (gpu->mode & PP_MODE_FLIP_Y) != 0;
    pp_rectangle shape;
    shape.width = pp_bits(size, 0, 10);
    shape.height = pp_bits(size, 16, 9);
    shape.step_u = -flip_x | 1;
    shape.step_v = -flip_y | 1;
    // Its corner wraps at 11 bits. A flipped rectangle starts from an odd U.
    uint32_t at = position_of(gpu, pp_gp0_word(words, 1));
    set_vertex(&shape.corner, (((at & 0x07FF07FF) ^ 0x04000400) + 0x7C007C00) ^ 0x80008000, command,
               texture_word | flip_x);
    gpu->kernel->rectangle(
        &gpu->canvas, brush_for(gpu, IS_RECTANGLE | (command & PAINT_BITS), textured, texture_word),
        &shape);
}

void pp_gpu_flat_rectangle(pp_gpu *gpu, const uint8_t *words) {
    draw_rectangle(false, gpu, words);
}

void pp_gpu_textured_rectangle(pp_gpu *gpu, const uint8_t *words) {
    draw_rectangle(true, gpu, words);
}

void pp_gpu_line_to(pp_gpu *gpu, uint32_t colour, uint32_t position) {
    pp_vertex ends[2];
    set_vertex(&ends[0], position_of(gpu, gpu->polyline_position), gpu->polyline_colour, 0);
    set_vertex(&ends[1], position_of(gpu, position), colour, 0);
    unwrap(ends, 2);
    gpu->polyline_colour = colour;
    gpu->polyline_position = position;

    uint32_t kind = IS_LINE | (gpu->polyline_command & (PP_GP0_BLENDED | PP_GP0_SHADED));
    gpu->kernel->line(&gpu->canvas, brush_for(gpu, kind, false, 0), ends);
}

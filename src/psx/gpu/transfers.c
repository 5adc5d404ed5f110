// Fills, copies, uploads and downloads. They ignore the drawing area and wrap at VRAM's edges.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

enum { COLUMN_MASK = PP_VRAM_WIDTH - 1 };

// Pixels are handled this many at a time, which compilers turn into vector code.
enum { GROUP = 16 };

static void fill_groups(uint16_t *at, uint32_t count, uint32_t two_pixels) {
    typedef uint32_t eight_pixels __attribute__((vector_size(16), may_alias));
    for (const uint16_t *end = at + count; at < end; at += GROUP)
        ((eight_pixels *)at)[0] = ((eight_pixels *)at)[1] = (eight_pixels){0} + two_pixels;
}

static void draw_fill(pp_gpu *gpu, pp_box box, uint32_t colour) {
    pp_rectangle shape = {.corner = {box.left, box.top, {colour, colour >> 8, colour >> 16}},
                          .width = box.right - box.left + 1,
                          .height = box.bottom - box.top + 1};
    pp_canvas unmasked = gpu->canvas;
    unmasked.mask_set = unmasked.mask_test = 0;
    gpu->kernel->rectangle(&unmasked, &(pp_brush){.blend = PP_BLEND_NONE}, &shape);
}

void pp_gpu_fill(pp_gpu *gpu, const uint8_t *words) {
    uint32_t colour = pp_gp0_word(words, 0), at = pp_gp0_word(words, 1);
    uint32_t size = pp_gp0_word(words, 2);
    uint32_t two_pixels =
        UINT32_C(0x00010001) *
        (pp_bits(colour, 3, 5) | pp_bits(colour, 11, 5) << 5 | pp_bits(colour, 19, 5) << 10);

    // The left edge rounds down to a whole group, and the width up.
    int32_t left = at & 0x3F0, width = (pp_bits(size, 0, 10) + GROUP - 1) / GROUP * GROUP;
    int32_t top = pp_bits(at, 16, 9), height = pp_bits(size, 16, 9);
    pp_box box = {left, top, left + width - 1, top + height - 1};
    pp_gpu_view_write(gpu, (pp_transfer){.x = left, .y = top, .width = width, .rows_left = height});
    if (gpu->kernel->gathers && pp_box_holds(gpu->canvas.area, box)) {
        draw_fill(gpu, box, colour);
        return;
    }
    pp_gpu_settle(gpu);
    uint32_t before_edge = pp_min(width, PP_VRAM_WIDTH - left);
    for (int32_t y = box.top; y <= box.bottom; y++) {
        uint16_t *row = pp_canvas_row(&gpu->canvas, y);
        fill_groups(row + left, before_edge, two_pixels);
        fill_groups(row, width - before_edge, two_pixels);
    }
}

static inline void put_masked(uint16_t *restrict to, const uint8_t *restrict from, int32_t count,
                              uint16_t set, uint16_t test) {
    for (int32_t i = 0; i < count; i++) {
        uint16_t pixel;
        memcpy(&pixel, from + i * sizeof pixel, sizeof pixel);
        to[i] = to[i] & test ? to[i] : pixel | set;
    }
}

static void put_run(const pp_canvas *canvas, uint16_t *to, const uint8_t *from, int32_t count) {
    uint16_t set = canvas->mask_set, test = canvas->mask_test;
    if (!set && !test) {
        memcpy(to, from, count * sizeof *to);
        return;
    }
    for (; count >= GROUP; count -= GROUP, to += GROUP, from += GROUP * sizeof *to)
        put_masked(to, from, GROUP, set, test);
    put_masked(to, from, count, set, test);
}

// Writes up to a row of pixels, under the mask settings.
static void put(const pp_canvas *canvas, int32_t x, int32_t y, const void *pixels, int32_t count) {
    uint16_t *row = pp_canvas_row(canvas, y);
    x &= COLUMN_MASK;
    int32_t before_edge = pp_min(count, PP_VRAM_WIDTH - x);
    put_run(canvas, row + x, pixels, before_edge);
    if (before_edge < count)
        put_run(canvas, row, (const uint8_t *)pixels + before_edge * sizeof *row,
                count - before_edge);
}

static void get(const pp_canvas *canvas, int32_t x, int32_t y, uint16_t *pixels, int32_t count) {
    const uint16_t *row = pp_canvas_row(canvas, y);
    x &= COLUMN_MASK;
    int32_t before_edge = pp_min(count, PP_VRAM_WIDTH - x);
    memcpy(pixels, row + x, before_edge * sizeof *row);
    if (before_edge < count)
        memcpy(pixels + before_edge, row, (count - before_edge) * sizeof *row);
}

// The rectangle in a command's second and third words. A size of 0 stands for the largest.
pp_transfer pp_transfer_from(const uint8_t *words) {
    uint32_t at = pp_gp0_word(words, 1), size = pp_gp0_word(words, 2);
    return (pp_transfer){.x = pp_bits(at, 0, 10),
                         .y = pp_bits(at, 16, 9),
                         .width = pp_bits(size - 1, 0, 10) + 1,
                         .rows_left = pp_bits((size >> 16) - 1, 0, 9) + 1};
}

static void advance(pp_transfer *transfer, int32_t pixels) {
    transfer->column += pixels;
    if (transfer->column == transfer->width) {
        transfer->column = 0;
        transfer->y++;
        transfer->rows_left--;
    }
}

void pp_gpu_copy(pp_gpu *gpu, const uint8_t *words) {
    enum { RUN = 128 }; // pixels read before any is written, which shows when a copy overlaps
    uint32_t from = pp_gp0_word(words, 1);
    int32_t from_x = pp_bits(from, 0, 10), from_y = pp_bits(from, 16, 9);
    pp_transfer to = pp_transfer_from(words + sizeof from);
    pp_gpu_settle(gpu);
    pp_gpu_view_write(gpu, to);
    for (int32_t row = 0; row < to.rows_left; row++) {
        for (int32_t column = 0; column < to.width; column += RUN) {
            uint16_t run[RUN];
            int32_t count = pp_min(RUN, to.width - column);
            get(&gpu->canvas, from_x + column, from_y + row, run, count);
            put(&gpu->canvas, to.x + column, to.y + row, run, count);
        }
    }
}

size_t pp_gpu_upload(pp_gpu *gpu, const uint8_t *words, size_t count) {
    pp_transfer *upload = &gpu->upload;
    size_t used = 0, offered = count * 2; // in pixels
    while (upload->rows_left > 0 && used < offered) {
        int32_t run = upload->width - upload->column;
        if ((size_t)run > offered - used)
            run = (int32_t)(offered - used);
        put(&gpu->canvas, upload->x + upload->column, upload->y, words + used * sizeof(uint16_t),
            run);
        advance(upload, run);
        used += run;
    }
    if (upload->rows_left == 0)
        gpu->phase = PP_GP0_COMMAND;
    return (used + 1) / 2;
}

uint32_t pp_gpu_read(pp_gpu *gpu) {
    pp_transfer *download = &gpu->download;
    if (download->rows_left == 0)
        return gpu->read_latch;
    gpu->kernel->flush(&gpu->canvas);
    gpu->read_latch = 0;
    for (int shift = 0; shift < 32 && download->rows_left > 0; shift += 16) {
        const uint16_t *row = pp_canvas_row(&gpu->canvas, download->y);
        gpu->read_latch |= (uint32_t)row[(download->x + download->column) & COLUMN_MASK] << shift;
        advance(download, 1);
    }
    return gpu->read_latch;
}

bool pp_gpu_is_sending(const pp_gpu *gpu) {
    return gpu->download.rows_left > 0;
}

const uint16_t *pp_gpu_row(pp_gpu *gpu, int y) {
    gpu->kernel->flush(&gpu->canvas);
    return pp_canvas_row(&gpu->canvas, y);
}

// The GPU's state, and what the files of its front end ask of each other.
#ifndef PP_PSX_GPU_GPU_INTERNAL_H
#define PP_PSX_GPU_GPU_INTERNAL_H

#include <stddef.h>
#include <string.h>

#include "psx/gpu/banded/work.h"
#include "psx/gpu/kernel.h"
#include "psx/gpu/simd/work.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words and pixels are copied as bytes");

// The longest command of fixed length: a shaded, textured quad.
enum { PP_GP0_MAX_WORDS = 12 };

// The bits of a drawing command's top byte.
enum {
    PP_GP0_RAW = 1 << 24,
    PP_GP0_BLENDED = 1 << 25,
    PP_GP0_TEXTURED = 1 << 26,
    PP_GP0_QUAD = 1 << 27,     // of a polygon
    PP_GP0_POLYLINE = 1 << 27, // of a line
    PP_GP0_SHADED = 1 << 28,
};

// The draw mode, GP0(E1).
enum {
    PP_MODE_PAGE = 0x1FF, // page, blend and depth: what a textured polygon sets too
    PP_MODE_DITHER = 1 << 9,
    PP_MODE_UPPER_BANK = 1 << 11,
    PP_MODE_FLIP_X = 1 << 12,
    PP_MODE_FLIP_Y = 1 << 13,
};

// What the next GP0 word is.
typedef enum pp_gp0_phase { PP_GP0_COMMAND, PP_GP0_PIXELS, PP_GP0_POLYLINE_VERTEX } pp_gp0_phase;

// A rectangle of VRAM on its way in or out.
typedef struct pp_transfer {
    int32_t x, y, width;
    int32_t column;    // how far into row `y` it has got
    int32_t rows_left; // 0 when it is over
} pp_transfer;

// The console copies a palette before use and does not notice VRAM changing. We put the copy off
// until something could change it, so `entries` points into VRAM or at `copy`.
typedef struct pp_palette_cache {
    const uint16_t *entries;
    uint32_t address;
    int32_t count; // 0, 16 or 256
    uint16_t copy[256 + 1];
} pp_palette_cache;

// The last words written to GP1(03) to GP1(08).
typedef struct pp_display {
    uint32_t off, dma, start, columns, rows, mode;
    bool odd_field;
} pp_display;

// What a viewer has been told.
typedef struct pp_view {
    const pp_viewer *viewer;
    pp_picture picture;
    bool offered;
    bool wary;             // the picture or the drawing area is new since the last primitive
    bool flipping;         // the display's start has moved, and its other registers may follow
    bool flipped, spoilt;  // since the last blank; and the picture has been written to since that
    bool draws_after_flip; // so this game's picture is not finished until the blank
} pp_view;

typedef union pp_kernel_work {
    pp_banded_work banded;
#if PP_HAS_SIMD
    pp_simd_work simd;
#endif
} pp_kernel_work;

typedef struct pp_gpu {
    const pp_kernel *kernel;
    pp_canvas canvas;
    uint32_t mode;                               // GP0(E1)
    uint32_t window, area_from, area_to, offset; // GP0(E2) to GP0(E5), as GP1(10) returns them
    uint32_t pages_in_area[3]; // for each depth, a bit for each texture page that overlaps the area
    uint32_t offset_bias;      // see position_of
    bool offset_negative;
    pp_brush brush;     // the last primitive's, since the next often has the same
    uint32_t brush_key; // what it was made from, or 0
    pp_palette_cache palette;

    pp_gp0_phase phase;
    uint32_t pending[PP_GP0_MAX_WORDS]; // the start of a command that was split
    size_t pending_count;
    uint32_t polyline_command;
    uint32_t polyline_colour, polyline_position; // of its last vertex
    pp_transfer upload, download;

    pp_display display;
    pp_view view;
    uint32_t read_latch;
    bool interrupt, upper_bank_allowed;

    pp_kernel_work work;
} pp_gpu;

_Static_assert(sizeof(void *) > 4 || sizeof(pp_gpu) <= 65536, "a board gives it 64 KB of SRAM");

// Word `index` of a command. Commands are aligned, which spares the LX7 loading bytes.
static inline uint32_t pp_gp0_word(const uint8_t *words, size_t index) {
    uint32_t word;
    memcpy(&word, __builtin_assume_aligned(words + index * sizeof word, sizeof word), sizeof word);
    return word;
}

// Replaces the bits of the draw mode that are set in `which`.
static inline void pp_gpu_set_mode(pp_gpu *gpu, uint32_t bits, uint32_t which) {
    if (!gpu->upper_bank_allowed)
        bits &= ~(uint32_t)PP_MODE_UPPER_BANK;
    gpu->mode = (gpu->mode & ~which) | (bits & which);
}

// settings.c
void pp_gpu_set(pp_gpu *gpu, uint32_t word);

// palette.c
// For one that the cache does not hold.
void pp_gpu_load_palette(pp_gpu *gpu, uint32_t address, int32_t count);
// Finishes drawing and takes the palette out of VRAM, ahead of a write from anywhere but a kernel.
void pp_gpu_settle(pp_gpu *gpu);

// primitives.c
typedef void pp_gp0_command(pp_gpu *gpu, const uint8_t *words);
pp_gp0_command pp_gpu_flat_polygon, pp_gpu_textured_polygon, pp_gpu_shaded_polygon,
    pp_gpu_shaded_textured_polygon, pp_gpu_flat_rectangle, pp_gpu_textured_rectangle;
// Draws from the polyline's last vertex to this one.
void pp_gpu_line_to(pp_gpu *gpu, uint32_t colour, uint32_t position);

// viewer.c
void pp_gpu_view_flip(pp_gpu *gpu);
void pp_gpu_view_blank(pp_gpu *gpu);
// Ahead of a transfer into a rectangle, and of a primitive while the view is wary.
void pp_gpu_view_write(pp_gpu *gpu, pp_transfer box);
void pp_gpu_view_draw(pp_gpu *gpu);

static inline void pp_gpu_before_drawing(pp_gpu *gpu) {
    if (gpu->view.wary)
        pp_gpu_view_draw(gpu);
}

// transfers.c
void pp_gpu_fill(pp_gpu *gpu, const uint8_t *words);
void pp_gpu_copy(pp_gpu *gpu, const uint8_t *words);
pp_transfer pp_transfer_from(const uint8_t *words);
// Returns how many of the words belonged to the upload.
size_t pp_gpu_upload(pp_gpu *gpu, const uint8_t *words, size_t count);

#endif

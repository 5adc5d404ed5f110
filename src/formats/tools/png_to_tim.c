// Writes a TIM.
#include "formats/tools/convert_tim.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/picture.h"
#include "formats/tim.h"
#include "formats/tools/palette.h"
#include "formats/tools/png_image.h"

enum { CLEAR_BELOW_ALPHA = 32, DEFAULT_CLUT_Y = 480 };

typedef struct tim_plan {
    long depth, x, y, clut_x, clut_y;
    int words;         // in a row
    int width, height; // in pixels, with those that fill the row's last word
    uint16_t *pixels;
    uint8_t *indices;
    uint16_t *palette;
} tim_plan;

static uint16_t pixel_of(pp_rgba colour, bool opaque) {
    if (!opaque && colour.a < CLEAR_BELOW_ALPHA)
        return PP_PIXEL_CLEAR;
    unsigned pixel = colour.r >> 3 | colour.g >> 3 << 5 | colour.b >> 3 << 10;
    return (uint16_t)(pixel == 0 || (!opaque && colour.a < 255) ? pixel | PP_PIXEL_STP : pixel);
}

static long first_set(long given, long noted, long otherwise) {
    return given != PP_CONVERT_UNSET ? given : noted >= 0 ? noted : otherwise;
}

// A PNG that was made from a TIM has a note of its depth and places.
static void choose_depth_and_places(const pp_convert_job *job, const pp_png_image *image,
                                    tim_plan *plan) {
    long noted[5];
    const char *text = image->note;
    for (int i = 0; i < 5; i++) {
        char *end;
        long number = strtol(text, &end, 10);
        noted[i] = end > text && number < PP_VRAM_WIDTH ? number : PP_CONVERT_UNSET;
        text = end;
    }
    plan->depth = first_set(job->depth, noted[0],
                            !image->indices       ? 16
                            : image->colours > 16 ? 8
                                                  : 4);
    plan->x = first_set(job->x, noted[1], 0);
    plan->y = first_set(job->y, noted[2], 0);
    plan->clut_x = first_set(job->clut_x, noted[3], 0);
    plan->clut_y = first_set(job->clut_y, noted[4], DEFAULT_CLUT_Y);
}

static bool check_places(const pp_convert_job *job, const tim_plan *plan, pp_error *error) {
    if (plan->x + plan->words > PP_VRAM_WIDTH || plan->y + plan->height > PP_VRAM_HEIGHT)
        return pp_fail(error, "%d x %d words at %ld,%ld would run off VRAM's 1024 x 512",
                       plan->words, plan->height, plan->x, plan->y);
    if (plan->depth > 8)
        return true;
    long clut_end = plan->clut_x + (1 << plan->depth);
    if (plan->clut_x % 16 != 0 || clut_end > PP_VRAM_WIDTH || plan->clut_y >= PP_VRAM_HEIGHT)
        return pp_fail(error, "the palette must lie within VRAM, at an x that is a multiple of 16");
    bool placed = job->x != PP_CONVERT_UNSET || job->clut_x != PP_CONVERT_UNSET;
    if (placed && plan->clut_y >= plan->y && plan->clut_y < plan->y + plan->height &&
        clut_end > plan->x && plan->clut_x < plan->x + plan->words)
        return pp_fail(error,
                       "the palette at %ld,%ld would lie on the picture; move it with --clut",
                       plan->clut_x, plan->clut_y);
    return true;
}

// Games swap and cycle palettes, so a PNG's own order is kept whenever its indices fit.
static bool keep_palette(const pp_png_image *image, bool opaque, tim_plan *plan) {
    int size = 1 << plan->depth, filler = 0;
    for (int i = (image->colours < size ? image->colours : size) - 1; i >= 0; i--) {
        plan->palette[i] = pixel_of(image->palette[i], opaque);
        if (plan->palette[i] == PP_PIXEL_CLEAR)
            filler = i;
    }
    if (plan->palette[filler] != PP_PIXEL_CLEAR && image->colours < size)
        filler = image->colours;
    for (int y = 0; y < plan->height; y++) {
        for (int x = 0; x < plan->width; x++) {
            int index = x < image->width ? image->indices[y * image->width + x] : filler;
            if (index >= size)
                return false;
            plan->indices[y * plan->width + x] = (uint8_t)index;
        }
    }
    return true;
}

static bool find_palette(const pp_convert_job *job, const pp_png_image *image, tim_plan *plan,
                         pp_error *error) {
    if (image->indices && keep_palette(image, job->opaque, plan))
        return true;
    size_t count = (size_t)plan->width * plan->height;
    size_t colours = pp_palette_count_colours(plan->pixels, count);
    int size = 1 << plan->depth;
    if (colours > (size_t)size && !job->reduce)
        return pp_fail(error,
                       "the picture has %zu of the console's colours, and %ld bits hold %d; "
                       "--reduce merges the nearest",
                       colours, plan->depth, size);
    return pp_palette_choose(plan->pixels, count, size, plan->palette, plan->indices) ||
           pp_fail(error, "out of memory");
}

static bool make_plan(const pp_convert_job *job, const pp_png_image *image, tim_plan *plan,
                      pp_error *error) {
    choose_depth_and_places(job, image, plan);
    int depth = (int)plan->depth;
    if (depth != 4 && depth != 8 && depth != 16 && depth != 24)
        return pp_fail(error, "a TIM has 4, 8, 16 or 24 bits a pixel, not %d", depth);
    int step = depth == 4 ? 4 : depth == 16 ? 1 : 2;
    plan->width = (image->width + step - 1) / step * step;
    plan->height = image->height;
    plan->words = plan->width * depth / 16;
    if (!check_places(job, plan, error))
        return false;

    plan->pixels = calloc((size_t)plan->width * plan->height, sizeof *plan->pixels);
    plan->indices = calloc((size_t)plan->width, (size_t)plan->height);
    if (!plan->pixels || !plan->indices)
        return pp_fail(error, "out of memory");
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++)
            plan->pixels[y * plan->width + x] =
                pixel_of(image->pixels[y * image->width + x], job->opaque);
    }
    return depth > 8 || find_palette(job, image, plan, error);
}

static void put_words(FILE *stream, const uint16_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        putc(words[i] & 0xFF, stream);
        putc(words[i] >> 8, stream);
    }
}

// The size is rounded up, as the data is, to the 32-bit words that LoadImage reads.
static void put_section_header(FILE *stream, long x, long y, int words, int height) {
    uint32_t size = PP_TIM_BLOCK_HEADER_SIZE + (uint32_t)(words * height + 1) / 2 * 4;
    put_words(stream, (uint16_t[]){size & 0xFFFF, size >> 16, x, y, words, height}, 6);
}

static void put_tim(FILE *stream, const pp_png_image *image, const tim_plan *plan) {
    int type = (int)plan->depth / 8, count = plan->width * plan->height;
    put_words(stream,
              (uint16_t[]){PP_TIM_MAGIC, 0, plan->depth > 8 ? type : type | PP_TIM_HAS_PALETTE, 0},
              4);
    if (plan->depth <= 8) {
        put_section_header(stream, plan->clut_x, plan->clut_y, 1 << plan->depth, 1);
        put_words(stream, plan->palette, (size_t)1 << plan->depth);
    }
    put_section_header(stream, plan->x, plan->y, plan->words, plan->height);
    if (plan->depth == 4) {
        for (int i = 0; i < count; i += 2)
            putc(plan->indices[i] | plan->indices[i + 1] << 4, stream);
    } else if (plan->depth == 8) {
        fwrite(plan->indices, 1, (size_t)count, stream);
    } else if (plan->depth == 16) {
        put_words(stream, plan->pixels, (size_t)count);
    } else {
        for (int i = 0; i < count; i++) {
            int x = i % plan->width, y = i / plan->width;
            fwrite(x < image->width ? &image->pixels[y * image->width + x] : &(pp_rgba){0}, 1, 3,
                   stream);
        }
    }
    put_words(stream, &(uint16_t){0}, (size_t)(plan->words * plan->height % 2));
}

bool pp_convert_png_to_tim(const pp_convert_job *job, pp_error *error) {
    pp_png_image image;
    if (!pp_png_image_read(job->in, 4 * PP_VRAM_WIDTH, PP_VRAM_HEIGHT, &image, error))
        return false;
    tim_plan plan = {.palette = (uint16_t[256]){0}};
    pp_output output;
    bool ok = make_plan(job, &image, &plan, error) || pp_fail_in(error, "%s", job->in);
    if (ok && pp_output_open(&output, job->out, error)) {
        put_tim(output.stream, &image, &plan);
        ok = pp_output_commit(&output, error);
    } else {
        ok = false;
    }
    free(plan.pixels);
    free(plan.indices);
    pp_png_image_free(&image);
    return ok;
}

// Shows a TIM as a PNG that converts back to the same TIM.
#include "formats/tools/convert_tim.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/file.h"
#include "formats/tim.h"
#include "formats/tools/palette.h"
#include "formats/tools/png_image.h"

// Whether a pixel blends is up to its primitive, and most that may do not. So it looks solid.
enum { MAX_FILE_SIZE = 64 << 20, BLENDING_ALPHA = 254 };

static pp_rgba colour_of(const uint8_t *word, bool opaque) {
    unsigned pixel = word[0] | word[1] << 8;
    uint8_t channels[3];
    for (int i = 0; i < 3; i++)
        channels[i] = (uint8_t)(pp_bits(pixel, i * 5, 5) * 33 / 4);
    uint8_t alpha = pixel == PP_PIXEL_CLEAR ? 0 : pixel > PP_PIXEL_BLACK ? BLENDING_ALPHA : 255;
    return (pp_rgba){channels[0], channels[1], channels[2], opaque ? 255 : alpha};
}

// A TIM whose palette is in another file is shown in greys.
static bool take_palette(const pp_convert_job *job, const pp_tim *tim, pp_png_image *image,
                         long *first, pp_error *error) {
    long size = image->colours, words = (long)tim->palette.width * tim->palette.height;
    long count = words > size ? words / size : 1;
    if (job->palette >= count)
        return pp_fail(error, "its palettes are numbered 0 to %ld", count - 1);
    *first = job->palette == PP_CONVERT_UNSET ? 0 : job->palette * size;
    for (long i = 0; i < size; i++) {
        uint8_t grey = (uint8_t)(i * 255 / (size - 1));
        if (words == 0)
            image->palette[i] = (pp_rgba){grey, grey, grey, 255};
        else if (*first + i < words)
            image->palette[i] = colour_of(tim->palette.words + 2 * (*first + i), job->opaque);
    }
    return true;
}

static void take_pixels(const pp_tim *tim, int depth, bool opaque, pp_png_image *image) {
    for (size_t y = 0, at = 0; y < (size_t)image->height; y++) {
        const uint8_t *row = tim->pixels.words + y * tim->pixels.width * 2;
        for (int x = 0; x < image->width; x++, at++) {
            const uint8_t *bytes = row + x * depth / 8;
            if (image->indices)
                image->indices[at] = (uint8_t)pp_bits(*bytes, x * depth % 8, depth);
            else if (depth == 16)
                image->pixels[at] = colour_of(bytes, opaque);
            else
                image->pixels[at] = (pp_rgba){bytes[0], bytes[1], bytes[2], 255};
        }
    }
}

static bool decode(const pp_convert_job *job, const pp_bytes *file, pp_png_image *image,
                   pp_error *error) {
    static const int depths[] = {4, 8, 16, 24, [PP_TIM_MIXED] = 16};
    pp_cursor cursor = pp_cursor_over(file->data, file->size);
    pp_tim tim;
    if (!pp_tim_read(&cursor, &tim, error))
        return false;
    int depth = depths[tim.depth];
    image->width = tim.pixels.width * 16 / depth;
    image->height = tim.pixels.height;
    size_t count = (size_t)image->width * image->height;
    if (count == 0)
        return pp_fail(error, "the TIM has no pixels");

    long first = 0, row = tim.palette.width ? tim.palette.width : 1;
    if (depth <= 8) {
        image->colours = 1 << depth;
        if (!take_palette(job, &tim, image, &first, error))
            return false;
        image->indices = malloc(count);
    } else {
        image->pixels = malloc(count * sizeof *image->pixels);
    }
    if (!image->indices && !image->pixels)
        return pp_fail(error, "out of memory");
    take_pixels(&tim, depth, job->opaque, image);
    snprintf(image->note, sizeof image->note, tim.palette.words ? "%d %d %d %ld %ld" : "%d %d %d",
             depth, tim.pixels.x, tim.pixels.y, tim.palette.x + first % row,
             tim.palette.y + first / row);
    return true;
}

bool pp_convert_tim_to_png(const pp_convert_job *job, pp_error *error) {
    pp_bytes file;
    if (!pp_file_read(job->in, MAX_FILE_SIZE, &file, error))
        return false;
    pp_png_image image = {0};
    bool ok = (decode(job, &file, &image, error) || pp_fail_in(error, "%s", job->in)) &&
              pp_png_image_write(job->out, &image, error);
    pp_png_image_free(&image);
    free(file.data);
    return ok;
}

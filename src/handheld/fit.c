#include "handheld/fit.h"

#include <string.h>

#include "base/bits.h"

// No progressive mode has this many rows, so a picture that has is interlaced, and is halved.
enum { INTERLACED_ROWS = 320 };
// A blend's weights add up to this.
enum { WEIGHT_BITS = 5, WHOLE = 1 << WEIGHT_BITS };

pp_fit pp_fit_picture(const pp_picture *picture, bool stretch) {
    pp_fit fit = {.picture = *picture};
    if (picture->blank)
        return fit;
    fit.width = stretch ? PP_PANEL_WIDTH : pp_min(picture->width, PP_PANEL_WIDTH);
    fit.height = picture->height < INTERLACED_ROWS ? picture->height : picture->height / 2;
    fit.height = pp_min(fit.height, PP_PANEL_HEIGHT);
    fit.left = (PP_PANEL_WIDTH - fit.width) / 2;
    fit.top = (PP_PANEL_HEIGHT - fit.height) / 2;
    fit.first_tile = fit.left / PP_TILE_WIDTH;
    fit.end_tile = (fit.left + fit.width + PP_TILE_WIDTH - 1) / PP_TILE_WIDTH;
    return fit;
}

static const uint16_t *source_row(const pp_picture *picture, int y) {
    return picture->vram + (unsigned)(picture->y + y) % PP_VRAM_HEIGHT * picture->stride;
}

static void copy_row(const pp_picture *picture, int y, uint16_t *out) {
    const uint16_t *row = source_row(picture, y);
    int before_edge = pp_min(picture->width, PP_VRAM_WIDTH - picture->x);
    memcpy(out, row + picture->x, before_edge * sizeof *out);
    if (before_edge < picture->width)
        memcpy(out + before_edge, row, (picture->width - before_edge) * sizeof *out);
}

// A pixel with its green moved up, which leaves room above each channel to multiply by a weight.
enum { SPREAD = 0x03E07C1F, SPREAD_HALF = 0x00200401 * (WHOLE / 2) };

PP_SPECIALISED uint32_t spread_pixel(const uint16_t *row, uint32_t left, uint32_t x,
                                     bool true_colour) {
    if (!true_colour) {
        uint32_t pixel = row[(left + x) % PP_VRAM_WIDTH];
        return (pixel | pixel << 16) & SPREAD;
    }
    const uint8_t *bytes = (const uint8_t *)row;
    uint32_t at = left * 2 + x * 3, size = PP_VRAM_WIDTH * 2;
    return bytes[at % size] >> 3 | (uint32_t)(bytes[(at + 1) % size] >> 3) << 21 |
           (uint32_t)(bytes[(at + 2) % size] >> 3) << 10;
}

static inline uint32_t blend(uint32_t a, uint32_t b, uint32_t weight_of_b) {
    return (a * (WHOLE - weight_of_b) + b * weight_of_b + SPREAD_HALF) >> WEIGHT_BITS & SPREAD;
}

// Where the centres of `to` samples lie among `from` samples, in 16.16.
typedef struct scale {
    int32_t first, step, last;
} scale;

static scale scale_between(int from, int to) {
    int32_t step = (from << 16) / to;
    return (scale){.first = step / 2 - 0x8000, .step = step, .last = (from - 1) << 16};
}

static inline uint32_t weight_at(uint32_t position) {
    return pp_bits(position, 16 - WEIGHT_BITS, WEIGHT_BITS);
}

// With a weight, the row is blended into the one that `out` already holds.
PP_SPECIALISED void scale_row_as(const pp_fit *fit, int y, uint32_t weight, uint16_t *out,
                                 bool true_colour) {
    const uint16_t *row = source_row(&fit->picture, y);
    uint32_t left = fit->picture.x;
    scale across = scale_between(fit->picture.width, fit->width);
    int32_t position = across.first;
    for (const uint16_t *end = out + fit->width; out < end; out++, position += across.step) {
        uint32_t at = pp_clamp(position, 0, across.last), x = at >> 16;
        uint32_t pixel = spread_pixel(row, left, x, true_colour);
        if (weight_at(at))
            pixel = blend(pixel, spread_pixel(row, left, x + 1, true_colour), weight_at(at));
        if (weight)
            pixel = blend(spread_pixel(out, 0, 0, false), pixel, weight);
        *out = (uint16_t)(pixel | pixel >> 16);
    }
}

static void scale_row(const pp_fit *fit, int y, uint32_t weight, uint16_t *out) {
    if (fit->picture.true_colour)
        scale_row_as(fit, y, weight, out, true);
    else if (weight || fit->width != fit->picture.width)
        scale_row_as(fit, y, weight, out, false);
    else
        copy_row(&fit->picture, y, out);
}

static void fit_row(const pp_fit *fit, int y, uint16_t *out) {
    scale down = scale_between(fit->picture.height, fit->height);
    uint32_t at = pp_min(down.first + y * down.step, down.last);
    scale_row(fit, at >> 16, 0, out);
    if (weight_at(at))
        scale_row(fit, (at >> 16) + 1, weight_at(at), out);
}

static void blacken(uint16_t *row, int from, int to) {
    if (from < to)
        memset(row + from, 0, (to - from) * sizeof *row);
}

void pp_fit_band(const pp_fit *fit, int index, pp_band *band) {
    int from = fit->first_tile * PP_TILE_WIDTH, to = fit->end_tile * PP_TILE_WIDTH;
    for (int row = 0; row < PP_BAND_HEIGHT; row++) {
        uint16_t *out = band->pixels[row];
        int y = index * PP_BAND_HEIGHT + row - fit->top;
        if (y < 0 || y >= fit->height) {
            blacken(out, from, to);
            continue;
        }
        blacken(out, from, fit->left);
        fit_row(fit, y, out + fit->left);
        blacken(out, fit->left + fit->width, to);
    }
}

void pp_fit_copy(const pp_fit *fit, const pp_band *from, pp_band *to) {
    int left = fit->first_tile * PP_TILE_WIDTH, right = fit->end_tile * PP_TILE_WIDTH;
    for (int row = 0; row < PP_BAND_HEIGHT; row++)
        memcpy(to->pixels[row] + left, from->pixels[row] + left, (right - left) * sizeof(uint16_t));
}

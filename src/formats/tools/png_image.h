// PNG files as artists use them: in full colour, or as indices whose order in the palette matters.
#ifndef PP_FORMATS_TOOLS_PNG_IMAGE_H
#define PP_FORMATS_TOOLS_PNG_IMAGE_H

#include <stdint.h>

#include "base/error.h"

typedef struct pp_rgba {
    uint8_t r, g, b, a;
} pp_rgba;

typedef struct pp_png_image {
    int width, height;
    pp_rgba *pixels;  // may be NULL when writing indices
    uint8_t *indices; // NULL unless the picture has a palette
    pp_rgba palette[256];
    int colours;
    char note[64]; // the text chunk with the keyword "TIM", or ""
} pp_png_image;

bool pp_png_image_read(const char *path, int max_width, int max_height, pp_png_image *image,
                       pp_error *error);
bool pp_png_image_write(const char *path, const pp_png_image *image, pp_error *error);
void pp_png_image_free(pp_png_image *image);

#endif

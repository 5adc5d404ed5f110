// The textures of maps, models and pictures: finding them, and decoding their pixels.
#ifndef PP_FORMATS_PC_IMAGE_H
#define PP_FORMATS_PC_IMAGE_H

#include "formats/pc/readers.h"

enum { PP_PC_MAX_SIDE = 8192 };
enum { PP_PC_DXT1, PP_PC_DXT3, PP_PC_DXT5, PP_PC_PALETTED, PP_PC_BGRA };

typedef struct pp_pc_image {
    uint32_t id;
    uint32_t format, width, height;
    uint32_t offset, size; // of its pixels, and its palette, in the file
} pp_pc_image;

// Lists the textures of the chunk body at `at`: `count` of them, or with PP_PC_UNTIL_MARK, up to
// the end mark.
#define PP_PC_UNTIL_MARK UINT32_MAX
bool pp_pc_read_images(pp_pc_input *in, uint64_t at, uint32_t count, pp_pack_writer *out);

// `pixels` is the image's `size` bytes. Writes rows of red, green, blue and alpha from the top.
void pp_pc_image_decode(const pp_pc_image *image, const uint8_t *pixels, uint8_t *rgba);

#endif

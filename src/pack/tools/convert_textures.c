// PNG to and from the 3DS's T3X and Android's PKM, and the game's pictures to PNG.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/store.h"
#include "formats/etc1.h"
#include "formats/pc/image.h"
#include "formats/tools/png_image.h"
#include "formats/tools/t3x.h"
#include "pack/etc1/encoder.h"
#include "pack/texture.h"
#include "pack/tools/conversions.h"

#define PKM_MAGIC "PKM 10"
enum { PKM_HEADER_SIZE = 16, MAX_FILE_SIZE = 64 << 20 };

// Takes a rectangle from the top left corner on. Past the picture's edges it repeats them, which
// keeps them from the filter and from ETC1's blocks.
static bool reframe(pp_png_image *image, int left, int top, int width, int height,
                    pp_error *error) {
    pp_rgba *pixels =
        image->pixels ? malloc((size_t)width * (size_t)height * sizeof *pixels) : NULL;
    for (int y = 0; pixels && y < height; y++) {
        for (int x = 0; x < width; x++)
            pixels[(size_t)y * width + x] =
                image->pixels[(size_t)pp_min(top + y, image->height - 1) * image->width +
                              pp_min(left + x, image->width - 1)];
    }
    pp_png_image_free(image);
    *image = (pp_png_image){.width = width, .height = height, .pixels = pixels};
    return pixels || pp_fail(error, "out of memory");
}

static pp_png_image blank_image(int width, int height) {
    return (pp_png_image){.width = width,
                          .height = height,
                          .pixels = calloc((size_t)width * (size_t)height, sizeof(pp_rgba))};
}

static int power_of_two_for(int side) {
    int power = PP_TILE_SIDE;
    while (power < side)
        power *= 2;
    return power;
}

bool pp_convert_png_to_t3x(const pp_convert_job *job, pp_error *error) {
    pp_png_image image;
    pp_texture texture = {0};
    pp_output out;
    if (!pp_png_image_read(job->in, PP_TILED_MAX_SIDE, PP_TILED_MAX_SIDE, &image, error))
        return false;
    int width = image.width, height = image.height;
    bool ok = reframe(&image, 0, 0, power_of_two_for(width), power_of_two_for(height), error) &&
              pp_texture_encode((uint8_t *)image.pixels, image.width, image.height,
                                PP_TILED_MAX_SIDE, job->mipmaps, &texture, error) &&
              pp_output_open(&out, job->out, error);
    if (ok)
        pp_t3x_write(&(pp_t3x){texture.alpha ? PP_ETC1A4 : PP_ETC1,
                               texture.width,
                               texture.height,
                               texture.levels,
                               0,
                               0,
                               width,
                               height,
                               {texture.texels, texture.size}},
                     out.stream);
    free(texture.texels);
    pp_png_image_free(&image);
    return ok && pp_output_commit(&out, error);
}

bool pp_convert_t3x_to_png(const pp_convert_job *job, pp_error *error) {
    pp_bytes file;
    pp_t3x t3x = {0};
    if (!pp_file_read(job->in, MAX_FILE_SIZE, &file, error))
        return false;
    bool ok = pp_t3x_read(&file, &t3x, error) || pp_fail_in(error, "%s", job->in);
    pp_png_image image = ok ? blank_image(t3x.width, t3x.height) : (pp_png_image){0};
    if (image.pixels)
        pp_tiled_decode(t3x.format, t3x.texels.data, t3x.width, t3x.height,
                        (uint8_t *)image.pixels);
    ok = ok && reframe(&image, t3x.left, t3x.top, t3x.picture_width, t3x.picture_height, error) &&
         pp_png_image_write(job->out, &image, error);
    pp_png_image_free(&image);
    free(t3x.texels.data);
    free(file.data);
    return ok;
}

// After the magic come five big-endian numbers: 0, the sides in whole blocks, and the true sides.
bool pp_convert_png_to_pkm(const pp_convert_job *job, pp_error *error) {
    pp_png_image image;
    if (!pp_png_image_read(job->in, PP_PC_MAX_SIDE, PP_PC_MAX_SIDE, &image, error))
        return false;
    const int fields[] = {0, (image.width + 3) & ~3, (image.height + 3) & ~3, image.width,
                          image.height};
    size_t count = (size_t)fields[1] * (size_t)fields[2] / 16;
    uint64_t *file = malloc(PKM_HEADER_SIZE + count * sizeof *file),
             *blocks = file ? file + 2 : NULL;
    bool ok = (file || pp_fail(error, "out of memory")) &&
              reframe(&image, 0, 0, fields[1], fields[2], error);
    if (ok) {
        uint8_t *to = pp_store_text((uint8_t *)file, PKM_MAGIC);
        for (size_t i = 0; i < PP_COUNT(fields); i++)
            to = pp_store_be(to, (uint32_t)fields[i], 2);
        pp_etc1_encode((uint8_t *)image.pixels, image.width, image.height, blocks);
        for (size_t i = 0; i < count; i++)
            blocks[i] = __builtin_bswap64(blocks[i]);
        ok = pp_file_write(job->out, file, PKM_HEADER_SIZE + count * sizeof *file, error);
    }
    free(file);
    pp_png_image_free(&image);
    return ok;
}

static void decode_pkm(pp_cursor *in, const pp_png_image *image) {
    for (int y = 0; image->pixels && y < image->height; y += 4) {
        for (int x = 0; x < image->width; x += 4) {
            uint8_t texels[64];
            uint64_t high = pp_cursor_be32(in);
            pp_etc1_decode(high << 32 | pp_cursor_be32(in), texels);
            for (int row = 0; row < 4; row++)
                memcpy(&image->pixels[(size_t)(y + row) * image->width + x], texels + 16 * row, 16);
        }
    }
}

bool pp_convert_pkm_to_png(const pp_convert_job *job, pp_error *error) {
    pp_bytes file;
    if (!pp_file_read(job->in, MAX_FILE_SIZE, &file, error))
        return false;
    pp_cursor in = pp_cursor_over(file.data, file.size);
    bool ok = (pp_cursor_match(&in, PKM_MAGIC) || pp_cursor_match(&in, "PKM 20")) &&
              pp_cursor_be16(&in) == 0;
    int across = pp_cursor_be16(&in), down = pp_cursor_be16(&in), width = pp_cursor_be16(&in),
        height = pp_cursor_be16(&in);
    ok = (ok && width > 0 && height > 0 && across == ((width + 3) & ~3) &&
          down == ((height + 3) & ~3)) ||
         pp_fail(error, "%s: it is not a PKM file of ETC1", job->in);
    ok = ok && (pp_cursor_left(&in) >= (size_t)across * (size_t)down / 2 ||
                pp_fail(error, "%s: it is cut short", job->in));
    pp_png_image image = ok ? blank_image(across, down) : (pp_png_image){0};
    decode_pkm(&in, &image);
    ok = ok && reframe(&image, 0, 0, width, height, error) &&
         pp_png_image_write(job->out, &image, error);
    pp_png_image_free(&image);
    free(file.data);
    return ok;
}

bool pp_convert_tex_to_png(const pp_convert_job *job, pp_error *error) {
    pp_pc_file file = {0};
    pp_png_image image = {0};
    bool ok = pp_pc_file_open(&file, job->in, pp_pc_read_picture, error);
    if (ok) {
        const pp_pc_image *first = pp_pack_records(&file.sections, PP_PC_IMAGES);
        image = blank_image((int)first->width, (int)first->height);
        ok = image.pixels || pp_fail(error, "out of memory");
        if (ok)
            pp_pc_image_decode(first, file.bytes.data + first->offset, (uint8_t *)image.pixels);
    }
    ok = ok && pp_png_image_write(job->out, &image, error);
    pp_png_image_free(&image);
    pp_pc_file_close(&file);
    return ok;
}

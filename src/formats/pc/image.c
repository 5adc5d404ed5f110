#include "formats/pc/image.h"

#include <string.h>

#include "base/bits.h"

enum { HEADER_SIZE = 0x20, PALETTE_SIZE = 256 * 4 };

static void read_format(pp_pc_input *in, uint64_t at, pp_pc_image *image) {
    static const uint8_t blocks[] = {PP_PC_DXT1, PP_PC_DXT3, PP_PC_DXT3, PP_PC_DXT5, PP_PC_DXT5};
    uint8_t code = pp_pc_u8(in, at); // models have other things in the higher bytes
    uint32_t pixels = image->width * image->height;
    if (code < PP_COUNT(blocks)) {
        image->format = blocks[code];
        image->size = (image->width + 3) / 4 * ((image->height + 3) / 4) * (code == 0 ? 8 : 16);
    } else if (code == 8) {
        image->format = PP_PC_PALETTED;
        image->size = pixels;
    } else if (pp_pc_rule(in, code == 0x20, at,
                          "a texture must be DXT, paletted or 32-bit, not format 0x%X", code)) {
        image->format = PP_PC_BGRA;
        image->size = pixels * 4;
    }
}

// Returns where the texture ends.
static uint64_t read_image(pp_pc_input *in, uint64_t at, pp_pack_writer *out) {
    uint32_t sprites = pp_pc_u32(in, at + 0x0C);
    pp_pc_image image = {.id = pp_pc_u32(in, at)};
    if (!pp_pc_rule(in, sprites > 0, at + 0x0C, "a texture must have a sprite") ||
        !pp_pc_span(in, at + HEADER_SIZE, sprites, HEADER_SIZE, "a texture's sprites"))
        return at;
    uint64_t sprite = at + HEADER_SIZE;
    for (uint32_t i = 1; i < sprites; i++, sprite += HEADER_SIZE)
        pp_pc_expect(in, sprite + 0x10, 0, "the pixel bytes of a sprite before the last");
    image.width = pp_pc_u16(in, sprite + 8);
    image.height = pp_pc_u16(in, sprite + 10);
    if (!pp_pc_rule(in, image.width - 1 < PP_PC_MAX_SIDE && image.height - 1 < PP_PC_MAX_SIDE,
                    sprite + 8, "a texture's sides must be from 1 to %d, not %u by %u",
                    PP_PC_MAX_SIDE, image.width, image.height))
        return at;
    read_format(in, sprite + 0x0C, &image);
    pp_pc_expect(in, sprite + 0x10, image.size, "a texture's pixel bytes");
    pp_pc_expect(in, sprite + 0x1C, 0x99000000, "a sprite's last word");
    if (image.format == PP_PC_PALETTED)
        image.size += HEADER_SIZE + PALETTE_SIZE;
    image.offset = (uint32_t)(sprite + HEADER_SIZE);
    if (pp_pc_span(in, image.offset, image.size, 1, "a texture's pixels"))
        PP_PACK_ADD(out, PP_PC_IMAGES, image);
    return (uint64_t)image.offset + image.size;
}

bool pp_pc_read_images(pp_pc_input *in, uint64_t at, uint32_t count, pp_pack_writer *out) {
    pp_pc_expect(in, at, 0x19990901, "the textures' magic number");
    at += 16;
    for (uint32_t i = 0; i < count && in->ok; i++) {
        if (count == PP_PC_UNTIL_MARK && pp_pc_u32(in, at) == 0)
            break;
        at = read_image(in, at, out);
    }
    return in->ok;
}

bool pp_pc_read_picture(pp_pc_input *in, pp_pack_writer *out) {
    // A picture's id may be 0, so the first is not taken for the end mark.
    pp_pc_expect(in, 0, 0x19990901, "the textures' magic number");
    uint64_t at = 16;
    do
        at = read_image(in, at, out);
    while (in->ok && at < in->cursor.size && pp_pc_u32(in, at) != 0);
    return in->ok;
}

bool pp_pc_is_ps2_picture(const uint8_t *bytes, size_t size) {
    return size >= 16 && memcmp(bytes + 12, "\xA7\xA7\xA7\xA7", 4) == 0;
}

static uint64_t load(const uint8_t *bytes, int count) {
    uint64_t value = 0;
    memcpy(&value, bytes, count);
    return value;
}

static void decode_colours(const uint8_t *block, bool may_cut_out, uint8_t texels[16][4]) {
    uint8_t colours[4][4];
    uint32_t ends[2] = {(uint32_t)load(block, 2), (uint32_t)load(block + 2, 2)};
    for (int i = 0; i < 2; i++) {
        uint32_t r = ends[i] >> 11, g = ends[i] >> 5 & 63, b = ends[i] & 31;
        colours[i][0] = (uint8_t)(r << 3 | r >> 2);
        colours[i][1] = (uint8_t)(g << 2 | g >> 4);
        colours[i][2] = (uint8_t)(b << 3 | b >> 2);
        colours[i][3] = 255;
    }
    bool cut_out = may_cut_out && ends[0] <= ends[1];
    for (int c = 0; c < 4; c++) {
        int a = colours[0][c], b = colours[1][c];
        colours[2][c] = (uint8_t)(cut_out ? (a + b) / 2 : (2 * a + b) / 3);
        colours[3][c] = (uint8_t)(cut_out ? 0 : (a + 2 * b) / 3);
    }
    uint32_t choices = (uint32_t)load(block + 4, 4);
    PP_UNROLLED
    for (int i = 0; i < 16; i++)
        memcpy(texels[i], colours[choices >> 2 * i & 3], 4);
}

static void decode_smooth_alpha(const uint8_t *block, uint8_t texels[16][4]) {
    int a = block[0], b = block[1];
    uint8_t levels[8] = {block[0], block[1], [7] = 255};
    for (int i = 1; i < (a > b ? 7 : 5); i++)
        levels[i + 1] = (uint8_t)(a > b ? ((7 - i) * a + i * b) / 7 : ((5 - i) * a + i * b) / 5);
    uint64_t choices = load(block, 8) >> 16;
    PP_UNROLLED
    for (int i = 0; i < 16; i++)
        texels[i][3] = levels[choices >> 3 * i & 7];
}

static void decode_block(uint32_t format, const uint8_t *block, uint8_t texels[16][4]) {
    decode_colours(format == PP_PC_DXT1 ? block : block + 8, format == PP_PC_DXT1, texels);
    if (format == PP_PC_DXT5)
        decode_smooth_alpha(block, texels);
    if (format == PP_PC_DXT3) {
        uint64_t nibbles = load(block, 8);
        PP_UNROLLED
        for (int i = 0; i < 16; i++)
            texels[i][3] = (uint8_t)((nibbles >> 4 * i & 15) * 17);
    }
}

static void decode_blocks(const pp_pc_image *image, const uint8_t *block, uint8_t *rgba) {
    size_t width = image->width, height = image->height;
    for (size_t y = 0; y < height; y += 4) {
        for (size_t x = 0; x < width; x += 4, block += image->format == PP_PC_DXT1 ? 8 : 16) {
            uint8_t texels[16][4];
            decode_block(image->format, block, texels);
            for (size_t row = 0; row < 4 && y + row < height; row++) {
                uint8_t *to = rgba + ((y + row) * width + x) * 4;
                if (x + 4 <= width)
                    memcpy(to, texels[row * 4], 16);
                else
                    memcpy(to, texels[row * 4], (width - x) * 4);
            }
        }
    }
}

void pp_pc_image_decode(const pp_pc_image *image, const uint8_t *pixels, uint8_t *rgba) {
    size_t count = (size_t)image->width * image->height;
    if (image->format == PP_PC_PALETTED) {
        for (size_t i = 0; i < count; i++)
            memcpy(rgba + 4 * i, pixels + count + HEADER_SIZE + 4 * pixels[i], 4);
    } else if (image->format == PP_PC_BGRA) {
        for (const uint8_t *end = pixels + 4 * count; pixels < end; pixels += 4, rgba += 4)
            memcpy(rgba, (uint8_t[]){pixels[2], pixels[1], pixels[0], pixels[3]}, 4);
    } else {
        decode_blocks(image, pixels, rgba);
    }
}

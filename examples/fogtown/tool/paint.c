#include "paint.h"

#include <math.h>
#include <stb_dxt.h>
#include <stb_easy_font.h>
#include <string.h>

float noise(float u, float v, int cells_across, int cells_down, uint32_t seed) {
    float x = (u - floorf(u)) * (float)cells_across, y = (v - floorf(v)) * (float)cells_down,
          sum = 0;
    float across = x - floorf(x), down = y - floorf(y);
    across *= across * (3 - 2 * across);
    down *= down * (3 - 2 * down);
    for (int corner = 0; corner < 4; corner++)
        sum += (corner & 1 ? across : 1 - across) * (corner & 2 ? down : 1 - down) *
               chance((uint32_t)(((int)x + corner % 2) % cells_across),
                      (uint32_t)(((int)y + corner / 2) % cells_down), seed);
    return sum;
}

float clouds(float u, float v, int cells, uint32_t seed) {
    float sum = 0;
    for (int octave = 0; octave < 4; octave++)
        sum += noise(u, v, cells << octave, cells << octave, seed + (uint32_t)octave) *
               (float)(8 >> octave) / 15;
    return sum;
}

bool is_ink(const char *text, float u, float v) {
    static const char *laid_out;
    static float corners[1024][4][4]; // of each stroke: x, y, and two more
    static int strokes, width;
    if (!text || u < 0 || u > 1 || v < 0 || v > 1)
        return false;
    if (text != laid_out) {
        stb_easy_font_spacing(0);
        strokes = stb_easy_font_print(0, 0, (char *)text, NULL, corners, sizeof corners);
        width = stb_easy_font_width((char *)text) - 1;
        laid_out = text;
    }
    float x = u * (float)width, y = v * (float)(stb_easy_font_height((char *)text) - 4);
    for (int i = 0; i < strokes; i++) {
        if (x >= corners[i][0][0] && x < corners[i][2][0] && y >= corners[i][0][1] &&
            y < corners[i][2][1])
            return true;
    }
    return false;
}

static void paint_pixel(Look look, int x, int y, uint8_t rgba[4]) {
    Colour colour =
        look.paint(((float)x + 0.5F) / (float)look.width, ((float)y + 0.5F) / (float)look.height);
    const float channels[] = {colour.r, colour.g, colour.b, colour.a};
    for (int i = 0; i < 4; i++)
        rgba[i] = (uint8_t)lrintf(255 * fminf(fmaxf(channels[i], 0), 1));
}

static void put_block(Bytes *to, Look look, int left, int top) {
    uint8_t pixels[16][4], block[16];
    for (int i = 0; i < 16; i++)
        paint_pixel(look, left + i % 4, top + i / 4, pixels[i]);
    for (int i = 0; look.format == DXT3 && i < 16; i += 2)
        U8(to, pixels[i][3] >> 4 | (pixels[i + 1][3] & 0xF0));
    stb_compress_dxt_block(block, pixels[0], look.format >= DXT4, STB_DXT_NORMAL);
    put(to, block, look.format >= DXT4 ? 16 : 8);
}

// A paletted picture is white, and its index is its alpha.
void put_pixels(Bytes *to, Look look) {
    int step = look.format >= DXT1 ? 4 : 1;
    for (int y = 0; y < look.height; y += step) {
        for (int x = 0; x < look.width; x += step) {
            uint8_t rgba[4];
            if (step == 4) {
                put_block(to, look, x, y);
                continue;
            }
            paint_pixel(look, x, y, rgba);
            if (look.format == BGRA)
                U8(to, rgba[2], rgba[1], rgba[0]);
            U8(to, rgba[3]);
        }
    }
}

void put_texture(Bytes *to, uint32_t id, Look look, Bytes *pixels) {
    U32(to, id);
    U16(to, look.width, look.height, look.width, look.height, 1, 0, 1, 1);
    U32(to, 0, 0, 0, id);
    U16(to, 0, 0, look.width, look.height);
    U32(to, look.format, pixels->size, pixels->size + 16, 0, 0x99000000);
    append(to, pixels);
    if (look.format == PALETTED)
        put_zeros(to, 0x20);
    for (int i = 0; look.format == PALETTED && i < 256; i++)
        U8(to, 255, 255, 255, i);
}

void begin_textures(Bytes *to) {
    U32(to, 0x19990901, 0, 0, 1);
}

int put_textures(Bytes *to, const bool wanted[TEXTURE_END]) {
    int count = 0;
    begin_textures(to);
    for (uint32_t id = 1; id < TEXTURE_END; id++) {
        Bytes pixels = {0};
        if (!wanted[id])
            continue;
        put_pixels(&pixels, looks[id]);
        put_texture(to, id, looks[id], &pixels);
        count++;
    }
    put_zeros(to, 16);
    return count;
}

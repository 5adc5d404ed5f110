// The large font, for text in Shift-JIS.
#include <string.h>

#include "base/glyphs.h"
#include "formats/tim.h"
#include "psyq/console/console.h"
#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/text_stream.h"

enum { SIZE = PP_GLYPH_LARGE_SIZE, ROW_BYTES = SIZE / 2, A_LINE = 16, MOST_IN_A_TIM = 256 };

static pp_text_streams streams;

static int take_character(const char **text) {
    unsigned first = (unsigned char)*(*text)++;
    bool two_bytes = (first >= 0x81 && first <= 0x9F) || (first >= 0xE0 && first <= 0xFC);
    int character = two_bytes && **text ? pp_glyph_for_sjis(first << 8 | (unsigned char)*(*text)++)
                                        : (int)first;
    if (character >= PP_GLYPH_BOX)
        PP_UNSUPPORTED("Japanese characters, which are in the console's ROM; boxes stand for them");
    return character;
}

// As 4-bit texels, with ink as 1.
static void draw_glyph(int character, uint8_t *texels, size_t stride) {
    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x += 2)
            texels[y * stride + x / 2] = pp_glyph_large_has_ink(character, x, y) |
                                         pp_glyph_large_has_ink(character, x + 1, y) << 4;
    }
}

int KanjiFntOpen(int x, int y, int w, int h, int vram_x, int vram_y, int clut_x, int clut_y,
                 int background, int count) {
    static const uint16_t palette[16] = {0, 0x7FFF};
    return pp_text_open(&streams,
                        (pp_text_stream){.area = {x, y, w, h},
                                         .background = background,
                                         .glyphs = {vram_x, vram_y, SIZE / 4, SIZE},
                                         .clut = LoadClut2((u_long *)palette, clut_x, clut_y),
                                         .capacity = count});
}

void KanjiFntClose(void) {
    streams.count = streams.used = 0;
}

int(KanjiFntPrint)(const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    int length = pp_text_print(&streams, format, rest);
    va_end(rest);
    return length;
}

// Each character is drawn before the next is taken, so all can pass through one cell of VRAM.
static void take(const pp_text_stream *stream, const char **text, SPRT *sprite) {
    uint8_t texels[SIZE * ROW_BYTES];
    RECT cell = stream->glyphs;
    draw_glyph(take_character(text), texels, ROW_BYTES);
    LoadImage2(&cell, (u_long *)texels);
    setUV0(sprite, cell.x % 64 * 4, cell.y);
    setWH(sprite, SIZE, SIZE);
}

u_long *KanjiFntFlush(int id) {
    static const pp_text_font font = {SIZE, take};
    return pp_text_flush(pp_text_find(&streams, id), &font);
}

// Lays text out in lines of 16 cells, and gives the count of cells. `texels` may be NULL.
static int draw_lines(const char *text, uint8_t *texels, size_t stride) {
    int cell = 0;
    while (*text && cell < MOST_IN_A_TIM) {
        int character = take_character(&text);
        if (character != '\n' && texels)
            draw_glyph(character,
                       texels + cell / A_LINE * SIZE * stride + cell % A_LINE * ROW_BYTES, stride);
        cell += character == '\n' ? A_LINE - cell % A_LINE : 1;
    }
    return cell;
}

typedef struct tim_header {
    uint32_t magic, flags;
    uint32_t palette_length;
    RECT palette_rect;
    uint16_t palette[16];
    uint32_t pixels_length;
    RECT pixels_rect;
} tim_header;

static RECT rect_for(const u_char *text, int x, int y) {
    int cells = draw_lines((const char *)text, NULL, 0);
    return (RECT){x, y, pp_min(cells, A_LINE) * SIZE / 4, (cells + A_LINE - 1) / A_LINE * SIZE};
}

int GetTimSize(u_char *text) {
    RECT rect = rect_for(text, 0, 0);
    return (int)sizeof(tim_header) + rect.w * rect.h * 2;
}

int Krom2Tim(u_char *text, u_long *file, int x, int y, int clut_x, int clut_y, u_int ink,
             u_int paper) {
    RECT rect = rect_for(text, x, y);
    size_t size = rect.w * rect.h * 2;
    const tim_header header = {
        .magic = PP_TIM_MAGIC,
        .flags = PP_TIM_4_BIT | PP_TIM_HAS_PALETTE,
        .palette_length = PP_TIM_BLOCK_HEADER_SIZE + sizeof header.palette,
        .palette_rect = {clut_x, clut_y, 16, 1},
        .palette = {paper, ink},
        .pixels_length = PP_TIM_BLOCK_HEADER_SIZE + size,
        .pixels_rect = rect,
    };
    memcpy(file, &header, sizeof header);
    uint8_t *texels = memset((uint8_t *)file + sizeof header, 0, size);
    draw_lines((const char *)text, texels, rect.w * 2);
    return 0;
}

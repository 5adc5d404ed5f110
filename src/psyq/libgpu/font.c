// The debug font.
#include "base/glyphs.h"
#include "psyq/libgpu/text_stream.h"

// The console's sheet, which games may draw from themselves: 16 characters a row, from the space
// on.
enum { COLUMNS = 16, ROWS = 4, SHEET_WIDTH = COLUMNS * PP_GLYPH_SIZE, PALETTE_BELOW = 128 };

static pp_text_streams streams;
static RECT sheet;
static u_short clut;

void FntLoad(int x, int y) {
    // Games recolour the text by writing over these two entries.
    static const uint16_t palette[16] = {0, 0xFFFF};
    clut = LoadClut2((u_long *)palette, x, y + PALETTE_BELOW);
    sheet = (RECT){x, y, SHEET_WIDTH / 4, ROWS * PP_GLYPH_SIZE};
    for (int row = 0; row < ROWS; row++) {
        uint8_t texels[PP_GLYPH_SIZE][SHEET_WIDTH / 2] = {{0}};
        for (int v = 0; v < PP_GLYPH_SIZE; v++) {
            for (int u = 0; u < SHEET_WIDTH; u++) {
                int character = ' ' + row * COLUMNS + u / PP_GLYPH_SIZE;
                texels[v][u / 2] |= pp_glyph_has_ink(character, u % PP_GLYPH_SIZE, v) << u % 2 * 4;
            }
        }
        LoadImage(&(RECT){x, y + row * PP_GLYPH_SIZE, sheet.w, PP_GLYPH_SIZE}, (u_long *)texels);
    }
    streams.count = streams.used = 0;
}

int FntOpen(int x, int y, int w, int h, int background, int count) {
    return pp_text_open(&streams, (pp_text_stream){.area = {x, y, w, h},
                                                   .background = background,
                                                   .glyphs = sheet,
                                                   .clut = clut,
                                                   .capacity = count});
}

int(FntPrint)(const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    int length = pp_text_print(&streams, format, rest);
    va_end(rest);
    return length;
}

void SetDumpFnt(int id) {
    if (id < 0 || id > streams.count)
        return;
    streams.default_id = id;
    GPU_printf = FntPrint;
}

// The sheet has no room for the signs after the small letters, so the like ones stand for them.
static void take(const pp_text_stream *stream, const char **text, SPRT *sprite) {
    int character = (unsigned char)*(*text)++;
    if (character >= '`' && character <= '~')
        character = character == '`' ? '\'' : character == '|' ? '!' : character - ('a' - 'A');
    int place = character < ' ' || character > '_' ? 0 : character - ' ';
    setUV0(sprite, stream->glyphs.x % 64 * 4 + place % COLUMNS * PP_GLYPH_SIZE,
           stream->glyphs.y + place / COLUMNS * PP_GLYPH_SIZE);
    setWH(sprite, PP_GLYPH_SIZE, PP_GLYPH_SIZE);
}

u_long *FntFlush(int id) {
    static const pp_text_font font = {PP_GLYPH_SIZE, take};
    return pp_text_flush(pp_text_find(&streams, id), &font);
}

#include "gpu_fixture.h"

#include <string.h>

#include "psyq/libgpu/packet.h"

static char text[4096];
static size_t text_length;

static PP_PRINTF(1, 2) int keep_text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text + text_length, sizeof text - text_length, format, arguments);
    va_end(arguments);
    text_length += strlen(text + text_length);
    return length;
}

const char *printed(void) {
    text[text_length] = '\0';
    text_length = 0;
    return text;
}

int reset_the_gpu(void **state) {
    (void)state;
    SetVideoMode(MODE_NTSC);
    ResetGraph(0);
    GPU_printf = keep_text;
    text_length = 0;
    // Two fills, as one cannot be as tall as VRAM, and then the drawing area's far corner.
    static const uint32_t words[] = {0x02000000,
                                     0,
                                     511 << 16 | 1023,
                                     0x02000000,
                                     511 << 16,
                                     1 << 16 | 1023,
                                     0xE4000000 | 239 << 10 | 319};
    pp_video_write_gp0(words, PP_COUNT(words));
    return 0;
}

uint16_t pixel_at(int x, int y) {
    return pp_gpu_row(pp_video_gpu(), y)[x];
}

static int count_in(uint16_t colour, RECT rect) {
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const uint16_t *row = pp_gpu_row(pp_video_gpu(), y);
        for (int x = rect.x; x < rect.x + rect.w; x++)
            count += row[x] == colour;
    }
    return count;
}

int count_of(uint16_t colour) {
    return count_in(colour, (RECT){0, 0, PP_VRAM_WIDTH, PP_VRAM_HEIGHT});
}

bool is_only_rect(uint16_t colour, RECT rect) {
    int inside = count_in(colour, rect), all = count_of(colour);
    if (inside == rect.w * rect.h && all == inside)
        return true;
    print_error("%d pixels inside have the colour %04x, and %d outside\n", inside, colour,
                all - inside);
    return false;
}

void set_tile(TILE *tile, uint16_t colour, int x, int y, int w, int h) {
    setTile(tile);
    setRGB0(tile, pp_bits(colour, 0, 5) * 8, pp_bits(colour, 5, 5) * 8, pp_bits(colour, 10, 5) * 8);
    setXY0(tile, x, y);
    setWH(tile, w, h);
}

void draw_tile(uint16_t colour, int x, int y, int w, int h) {
    TILE tile = {0};
    set_tile(&tile, colour, x, y, w, h);
    DrawPrim(&tile);
}

bool has_words(const void *packet, const uint32_t *words, size_t count) {
    uint32_t found[PP_PACKET_MAX_WORDS];
    size_t found_count = pp_packet_words(packet, found);
    if (found_count == count && memcmp(found, words, count * sizeof *words) == 0)
        return true;
    for (size_t i = 0; i < found_count; i++)
        print_error("word %zu is %08x\n", i, (unsigned)found[i]);
    return false;
}

#include "psyq/libgpu/text_stream.h"

#include <stdio.h>

#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/packet.h"

enum { TAB_WIDTH = 32, PLAIN = 128, SHADED_BACKGROUND = 2 };
// No string is at so low an address.
enum { HIGHEST_ID = 255 };

int pp_text_open(pp_text_streams *streams, pp_text_stream stream) {
    if (streams->count == FNT_MAX_ID)
        return -1;
    int left = FNT_MAX_SPRT - (streams->used - streams->count);
    stream.capacity = pp_clamp(stream.capacity, 0, left);
    stream.text = streams->text + streams->used;
    stream.text[0] = '\0';
    streams->used += stream.capacity + 1;
    streams->open[streams->count] = stream;
    return streams->count++;
}

pp_text_stream *pp_text_find(pp_text_streams *streams, intptr_t id) {
    if (id < 0 || id >= streams->count)
        id = streams->default_id;
    return id < streams->count ? &streams->open[id] : NULL;
}

int pp_text_print(pp_text_streams *streams, const char *first, va_list rest) {
    intptr_t id = (intptr_t)first;
    pp_text_stream *stream = pp_text_find(streams, id);
    if (!stream)
        return -1;
    const char *format = id >= -1 && id <= HIGHEST_ID ? va_arg(rest, const char *) : first;
    int room = stream->capacity - stream->length;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    int added = format ? vsnprintf(stream->text + stream->length, room + 1, format, rest) : 0;
#pragma GCC diagnostic pop
    stream->length += pp_clamp(added, 0, room);
    stream->text[stream->length] = '\0';
    return added > room ? -1 : stream->length;
}

// "~c" and a digit each for red, green and blue. A tilde takes the next character in any case.
static const char *take_escape(const char *text, SPRT *sprite) {
    if (text[1] != 'c' || !text[2] || !text[3] || !text[4])
        return text + (text[1] ? 2 : 1);
    setRGB0(sprite, 16 * (text[2] - '0'), 16 * (text[3] - '0'), 16 * (text[4] - '0'));
    return text + 5;
}

// Gives the area that the text covers.
static RECT lay_out(const pp_text_stream *stream, const pp_text_font *font, bool draw) {
    const RECT *area = &stream->area;
    SPRT sprite = {.r0 = PLAIN, .g0 = PLAIN, .b0 = PLAIN, .clut = stream->clut};
    setSprt(&sprite);
    int x = 0, y = 0, widest = 0;
    for (const char *text = stream->text; *text;) {
        char first = *text;
        if (first == '~') {
            text = take_escape(text, &sprite);
        } else if (first == '\n' || first == '\t' || first == ' ') {
            x += first == '\t' ? TAB_WIDTH : first == ' ' ? 8 : 0;
            text++;
        } else {
            font->take(stream, &text, &sprite);
            setXY0(&sprite, area->x + x, area->y + y);
            if (draw)
                pp_packet_send(&sprite);
            x += sprite.w;
        }
        widest = pp_max(widest, x);
        if (first == '\n' || (area->w != 0 && x >= area->w)) {
            x = 0;
            y += font->line_height;
            if (y >= area->h)
                break;
        }
    }
    return (RECT){area->x, area->y, widest, y + font->line_height};
}

u_long *pp_text_flush(pp_text_stream *stream, const pp_text_font *font) {
    if (!stream)
        return NULL;
    // As on the console, these settings outlast the text.
    SetDrawMode(&stream->mode, 0, 0, getTPage(0, 0, stream->glyphs.x, stream->glyphs.y),
                &(RECT){0, 0, 256, 256});
    termPrim(&stream->mode);
    pp_packet_send(&stream->mode);
    if (stream->background) {
        RECT area = stream->area.w != 0 ? stream->area : lay_out(stream, font, false);
        TILE tile = {.x0 = area.x, .y0 = area.y, .w = area.w, .h = area.h};
        setTile(&tile);
        setSemiTrans(&tile, stream->background == SHADED_BACKGROUND);
        pp_packet_send(&tile);
    }
    lay_out(stream, font, true);
    stream->length = 0;
    stream->text[0] = '\0';
    pp_libgpu_finished();
    return (u_long *)&stream->mode;
}

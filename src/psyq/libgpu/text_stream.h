// The streams of text that FntPrint and KanjiFntPrint add to. Each font has a set of them.
#ifndef PP_PSYQ_LIBGPU_TEXT_STREAM_H
#define PP_PSYQ_LIBGPU_TEXT_STREAM_H

#include <libgpu.h>
#include <stdarg.h>
#include <stdbool.h>

typedef struct pp_text_stream {
    RECT area;
    int background;
    RECT glyphs; // where its font is in VRAM
    u_short clut;
    char *text; // ends in a 0
    int length, capacity;
    DR_MODE mode; // its last drawing began with this
} pp_text_stream;

typedef struct pp_text_streams {
    pp_text_stream open[FNT_MAX_ID];
    int count, default_id;
    int used; // of `text`
    char text[FNT_MAX_SPRT + FNT_MAX_ID];
} pp_text_streams;

// Gives the id, or -1 if all are open. A stream gets no more room than the others have left.
int pp_text_open(pp_text_streams *streams, pp_text_stream stream);
// The default stream for an id that is not open, and NULL if that is not open either.
pp_text_stream *pp_text_find(pp_text_streams *streams, intptr_t id);
// `first` is an id, with the format after it, or the format. Gives the stream's length, or -1.
int pp_text_print(pp_text_streams *streams, const char *first, va_list rest);

typedef struct pp_text_font {
    int line_height;
    // Takes a character from `*text`, and sets the sprite's texels and size.
    void (*take)(const pp_text_stream *stream, const char **text, SPRT *sprite);
} pp_text_font;

// Draws and empties a stream, which may be NULL. Gives what FntFlush does.
u_long *pp_text_flush(pp_text_stream *stream, const pp_text_font *font);

#endif

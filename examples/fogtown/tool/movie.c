// The opening movie. Nothing free can write Bink, so the movie is an
// uncompressed AVI under Bink's name, which ffmpeg reads as well.
#include "colours.h"
#include "fogtown.h"

enum { WIDTH = 200, HEIGHT = 120, FPS = 15, FRAMES = 4 * FPS, RATE = 15 * 1024, TRACKS = 2 };

// A chunk's size comes before it. Returns where, for `end_chunk`.
static uint32_t begin_chunk(Bytes *to, const char *tag, const char *kind) {
    put_text(to, tag);
    uint32_t at = to->size;
    U32(to, 0);
    put_text(to, kind);
    return at;
}

static void end_chunk(Bytes *to, uint32_t at) {
    patch(to, at, to->size - at - 4);
}

static void put_stream_header(Bytes *to, bool sound) {
    uint32_t list = begin_chunk(to, "LIST", "strl"),
             chunk = begin_chunk(to, "strh", sound ? "auds" : "vids");
    U32(to, 0, 0, 0, 0, 1, sound ? RATE : FPS, 0, sound ? FRAMES * RATE / FPS : FRAMES, 0, 0,
        sound ? 2 : 0, 0, 0);
    end_chunk(to, chunk);
    chunk = begin_chunk(to, "strf", "");
    if (sound)
        U32(to, 0x10001, RATE, 2 * RATE, 0x100002);
    else
        U32(to, 40, WIDTH, HEIGHT, 0x180001, 0, 3 * WIDTH * HEIGHT, 0, 0, 0, 0);
    end_chunk(to, chunk);
    end_chunk(to, list);
}

// Rows go from the bottom up, in blue, green and red.
static void put_picture(Bytes *to, float seconds) {
    uint32_t chunk = begin_chunk(to, "00db", "");
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int row = i / WIDTH;
        float u = (float)(i % WIDTH) / WIDTH, v = 1 - (float)row / HEIGHT;
        float ink = ramp(1.5F, 2.5F, seconds) *
                    is_ink("F O G T O W N", (u - 0.15F) / 0.7F, (v - 0.16F) / 0.134F);
        Colour colour = shade(mix(paint_town_at_dusk(u, v, seconds), rgb(0xE0DCCC), ink),
                              255 * ramp(0, 1, seconds));
        U8(to, lrintf(colour.b), lrintf(colour.g), lrintf(colour.r));
    }
    end_chunk(to, chunk);
}

// A bell, which the second track rings a fifth higher.
static void put_sound(Bytes *to, int track, int frame) {
    uint32_t chunk = begin_chunk(to, track ? "02wb" : "01wb", "");
    for (int i = frame * RATE / FPS; i < (frame + 1) * RATE / FPS; i++) {
        float time = (float)i / RATE, turns = 2 * GLM_PIf * (track ? 330.0F : 220.0F) * time;
        U16(to, lrintf(12000 * ramp(0, 0.01F, time) * expf(-1.4F * time) *
                       (sinf(turns) + 0.3F * sinf(2.76F * turns))));
    }
    end_chunk(to, chunk);
}

void make_movie(void) {
    Bytes file = {0};
    uint32_t whole = begin_chunk(&file, "RIFF", "AVI "), list = begin_chunk(&file, "LIST", "hdrl");
    put_text(&file, "avih");
    U32(&file, 56, 1000000 / FPS, 0, 0, 0, FRAMES, 0, 1 + TRACKS, 0, WIDTH, HEIGHT, 0, 0, 0, 0);
    for (int stream = 0; stream <= TRACKS; stream++)
        put_stream_header(&file, stream > 0);
    end_chunk(&file, list);
    list = begin_chunk(&file, "LIST", "movi");
    for (int frame = 0; frame < FRAMES; frame++) {
        put_picture(&file, (float)frame / FPS);
        for (int track = 0; track < TRACKS; track++)
            put_sound(&file, track, frame);
    }
    end_chunk(&file, list);
    end_chunk(&file, whole);
    save(&file, "data/movie/open.bik");
}

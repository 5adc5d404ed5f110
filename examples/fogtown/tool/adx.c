// The files that sound goes into: ADX, AIX, AFS and WAV.
#include <stdlib.h>

#include "fogtown.h"

enum { FRAME = 32, CUTOFF = 500, ADX_HEADER = 0x40, PAYLOAD = 36 * 50 };

typedef struct Channel {
    int last, before;
} Channel;

// `samples` are two apart.
static void put_frame_of_adx(Bytes *to, const float *samples, int count, Channel *channel,
                             const int weights[2]) {
    int wanted[FRAME] = {0}, scale = 1, packed = 0;
    Channel ideal = *channel;
    for (int i = 0; i < FRAME; i++) {
        wanted[i] = i < count ? (int)lrintf(32767 * glm_clamp(samples[2 * i], -1, 1)) : 0;
        int needed =
            abs(wanted[i] - ((weights[0] * ideal.last + weights[1] * ideal.before) >> 12)) / 6 + 1;
        scale = needed > scale ? needed : scale;
        ideal = (Channel){wanted[i], ideal.last};
    }
    BE16(to, scale - 1);
    for (int i = 0; i < FRAME; i++) {
        int guess = (weights[0] * channel->last + weights[1] * channel->before) >> 12;
        int nibble = (int)lrintf(glm_clamp((float)(wanted[i] - guess) / (float)scale, -8, 7));
        *channel = (Channel){(int)glm_clamp((float)(guess + nibble * scale), -32768, 32767),
                             channel->last};
        packed = (packed << 4 | (nibble & 15)) & 255;
        if (i % 2)
            U8(to, packed);
    }
}

void put_adx(Bytes *to, const float *samples, int frames, int rate, int loop_end) {
    double a = sqrt(2) - cos(2 * GLM_PI * CUTOFF / rate), b = sqrt(2) - 1,
           c = (a - sqrt((a + b) * (a - b))) / b;
    const int weights[2] = {(int)(8192 * c), (int)(-4096 * c * c)};
    Channel channels[2] = {{0}};
    BE32(to, 0x80000000 + ADX_HEADER - 4, 0x03120402, rate, frames, CUTOFF << 16 | 0x0400, 0, 0, 0);
    BE32(to, loop_end > 0, loop_end > 0, 0, ADX_HEADER, loop_end,
         ADX_HEADER + (loop_end + FRAME - 1) / FRAME * 36);
    put(to, "\0\0(c)CRI", 8);
    for (int first = 0; first < frames; first += FRAME) {
        for (int side = 0; side < 2; side++)
            put_frame_of_adx(to, samples + 2 * first + side, frames - first, &channels[side],
                             weights);
    }
    BE16(to, 0x8001, 14);
    put_zeros(to, 14);
}

void put_wav_header(Bytes *to, int frames, int rate) {
    put_text(to, "RIFF");
    U32(to, 36 + 2 * frames);
    put_text(to, "WAVEfmt ");
    U32(to, 16, 0x10001, rate, 2 * rate, 0x100002);
    put_text(to, "data");
    U32(to, 2 * frames);
}

void put_archive(Bytes *to, Bytes *entries, int count) {
    put(to, "AFS", 4);
    U32(to, count);
    put_zeros(to, 8 * (size_t)count);
    for (uint32_t i = 0; i < (uint32_t)count; i++) {
        align(to, 2048);
        patch(to, 8 + 8 * i, to->size);
        patch(to, 12 + 8 * i, entries[i].size);
        append(to, &entries[i]);
    }
}

// The layers are all of one length, and take turns in blocks. Each one's header has a block to
// itself.
void put_layers(Bytes *to, Bytes *layers, int count, int frames, int rate) {
    enum { START = 0x1800 };
    Bytes blocks = {0};
    for (uint32_t at = 0, size = ADX_HEADER; at < layers->size; at += size, size = PAYLOAD) {
        size = size < layers->size - at ? size : layers->size - at;
        for (int i = 0; i < count; i++) {
            put_text(&blocks, "AIXP");
            BE32(&blocks, size + 8, i << 24 | count << 16 | (int)size,
                 at ? (at - ADX_HEADER) / 36 * FRAME : UINT32_MAX);
            put(&blocks, layers[i].data + at, size);
        }
    }
    put_text(&blocks, "AIXE");
    BE32(&blocks, 8, 0, 0);
    put_text(to, "AIXF");
    BE32(to, START - 8, 0x01000014, 0x800, 0, 0, 1 << 16, 0, START, blocks.size, frames, rate,
         1 << 24, 0, 0, 0, count << 24, 0);
    for (int i = 0; i < count; i++) {
        BE32(to, rate, 2 << 24);
        free(layers[i].data);
        layers[i] = (Bytes){0};
    }
    align(to, START);
    append(to, &blocks);
}

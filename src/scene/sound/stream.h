// Plays an ADX of one or more layers from a feed, on the mixer's thread.
#ifndef PP_SCENE_SOUND_STREAM_H
#define PP_SCENE_SOUND_STREAM_H

#include "scene/pack/card.h"

enum { PP_MAX_LAYERS = 16 };

// What the game wants of a stream.
typedef struct pp_stream_wish {
    uint32_t serial; // another starts `asset` from the top
    uint32_t asset;  // PP_PACK_NONE for silence
    bool loops;      // even if the file has no loop
    uint32_t limit;  // the frames that it may have played by now, which keeps it in step
    float gains[PP_MAX_LAYERS];
    float fade; // seconds from silent to full, or back
} pp_stream_wish;

typedef struct pp_stream {
    pp_feed *feed;
    uint32_t serial;
    enum { PP_STREAM_SILENT, PP_STREAM_OPENING, PP_STREAM_FILLING, PP_STREAM_PLAYING } phase;
    pp_head head;
    struct pp_layer {
        pp_pack_stream record;
        pp_adx adx[2], at_loop[2];
        float gain;
    } layers[PP_MAX_LAYERS];
    uint32_t layer_count, loop_start, end; // in samples; `loop_start` is `end` for no loop
    uint32_t next;                         // the sample after those that are decoded
    int32_t decoded[PP_ADX_FRAME_SAMPLES][2], pair[2][2];
    uint32_t at, until, fraction, played;
    atomic_uint primed;  // the serial, once it can start without a gap
    atomic_uint reached; // `played`, or UINT32_MAX once it has ended
    atomic_uint gaps;    // mixes in which the card was late
} pp_stream;

// Adds `count` pairs.
void pp_stream_mix(pp_stream *it, pp_sd_card *card, const pp_stream_wish *wish, int32_t (*mix)[2],
                   size_t count);

#endif

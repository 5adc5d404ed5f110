#include "scene/sound/stream.h"

#include <string.h>

#include "platform/audio.h"
#include "scene/numbers.h"

enum { SECONDS_AHEAD = 3, MAX_RATE = 192000, MAX_STRIDE = PP_MAX_LAYERS * 2 * PP_ADX_FRAME_BYTES };
enum { FRAME = PP_ADX_FRAME_SAMPLES, ONE = 1 << 16 };

static bool take_layers(pp_stream *it, const pp_stream_wish *wish) {
    pp_pack_section records = pp_head_find(&it->head, "STRM");
    it->end = 0;
    for (it->layer_count = 0; it->layer_count < records.count && it->layer_count < PP_MAX_LAYERS;
         it->layer_count++) {
        pp_pack_stream record = PP_PACK_RECORD(pp_pack_stream, records, it->layer_count);
        if (record.segment > 0)
            break;
        if (record.channels - 1U > 1 || record.rate - 1 >= MAX_RATE || record.stride > MAX_STRIDE ||
            (uint64_t)record.first + record.channels * PP_ADX_FRAME_BYTES > record.stride ||
            record.loop_end > record.samples)
            return false;
        it->layers[it->layer_count] =
            (struct pp_layer){.record = record,
                              .adx = {pp_pack_start_adx(&record, 0), pp_pack_start_adx(&record, 1)},
                              .gain = wish->gains[it->layer_count]};
        it->end = record.samples > it->end ? record.samples : it->end;
    }
    return true;
}

static void open_frames(pp_stream *it, pp_sd_card *card, const pp_stream_wish *wish) {
    bool ok = take_layers(it, wish);
    const pp_pack_stream *first = &it->layers[0].record;
    pp_pack_entry frames = pp_pack_find_entry(&it->head.file, "ADXF");
    bool has_loop = it->layer_count > 0 && first->loop_start < first->loop_end;
    it->end = has_loop ? first->loop_end : it->end;
    it->loop_start = has_loop ? first->loop_start : wish->loops ? 0 : it->end;
    uint64_t size = ((uint64_t)it->end + FRAME - 1) / FRAME * first->stride;
    if (!ok || size > frames.count) {
        pp_sd_fail(card, wish->asset, "its sound is not one that can be played");
        return;
    }
    uint32_t again =
        it->loop_start < it->end ? it->loop_start / FRAME * first->stride : (uint32_t)size;
    pp_feed_open(card, it->feed, wish->asset, frames.offset, frames.offset + (uint32_t)size,
                 frames.offset + again, SECONDS_AHEAD * (first->rate / FRAME) * first->stride);
    it->next = it->at = it->until = it->played = 0;
    it->fraction = 2 * ONE;
    it->phase = PP_STREAM_FILLING;
}

// A silent layer is not decoded. Its predictor catches up well within a fade.
static void add_layer(pp_stream *it, struct pp_layer *layer, const uint8_t *bytes) {
    int32_t gain = (int32_t)(pp_limit(layer->gain, 0, 1) * 4096);
    int16_t samples[2][FRAME] = {{0}};
    int last = layer->record.channels - 1;
    if (gain == 0)
        return;
    for (int channel = 0; channel <= last; channel++)
        pp_adx_decode(&layer->adx[channel],
                      bytes + layer->record.first + channel * PP_ADX_FRAME_BYTES, samples[channel],
                      1);
    for (int i = 0; i < FRAME; i++) {
        it->decoded[i][0] += samples[0][i] * gain >> 12;
        it->decoded[i][1] += samples[last][i] * gain >> 12;
    }
}

// False at the end, or if the card is late.
static bool decode(pp_stream *it, const pp_stream_wish *wish) {
    const pp_pack_stream *first = &it->layers[0].record;
    uint8_t bytes[MAX_STRIDE] = {0};
    bool returns = it->next == it->end;
    if (returns && it->loop_start == it->end) {
        it->phase = PP_STREAM_SILENT;
        return false;
    }
    if (pp_feed_has(it->feed) < first->stride) {
        it->gaps++;
        return false;
    }
    pp_feed_take(it->feed, bytes, first->stride);
    it->next = returns ? it->loop_start : it->next;
    uint32_t start = it->next / FRAME * FRAME;
    float step = wish->fade > 0 ? FRAME / (wish->fade * (float)first->rate) : 1;
    memset(it->decoded, 0, sizeof it->decoded);
    for (uint32_t i = 0; i < it->layer_count; i++) {
        struct pp_layer *layer = &it->layers[i];
        if (returns)
            memcpy(layer->adx, layer->at_loop, sizeof layer->adx);
        else if (it->loop_start - start < FRAME)
            memcpy(layer->at_loop, layer->adx, sizeof layer->adx);
        layer->gain = pp_approach(layer->gain, wish->gains[i], step);
        add_layer(it, layer, bytes);
    }
    it->at = it->next - start;
    it->until = it->end - start < FRAME ? it->end - start : FRAME;
    it->next = start + it->until;
    return true;
}

static void play(pp_stream *it, const pp_stream_wish *wish, int32_t (*mix)[2], size_t count) {
    uint32_t pace = (uint32_t)((uint64_t)it->layers[0].record.rate * ONE / PP_AUDIO_RATE);
    for (size_t i = 0; i < count && it->played < wish->limit; i++, it->fraction += pace) {
        for (; it->fraction >= ONE; it->fraction -= ONE) {
            if (it->at == it->until && !decode(it, wish))
                return;
            memcpy(it->pair[0], it->pair[1], sizeof it->pair[0]);
            memcpy(it->pair[1], it->decoded[it->at++], sizeof it->pair[1]);
        }
        for (int side = 0; side < 2; side++)
            mix[i][side] +=
                it->pair[0][side] +
                ((it->pair[1][side] - it->pair[0][side]) * (int32_t)(it->fraction >> 6) >> 10);
        it->played += wish->limit != UINT32_MAX;
    }
}

void pp_stream_mix(pp_stream *it, pp_sd_card *card, const pp_stream_wish *wish, int32_t (*mix)[2],
                   size_t count) {
    if (wish->serial != it->serial) {
        it->serial = wish->serial;
        it->phase = wish->asset == PP_PACK_NONE ? PP_STREAM_SILENT : PP_STREAM_OPENING;
        pp_head_ask(card, it->feed, wish->asset); // an asset that is not there has no bytes
    }
    if (it->phase == PP_STREAM_OPENING && pp_head_take(card, it->feed, &it->head))
        open_frames(it, card, wish);
    if (it->phase == PP_STREAM_FILLING && pp_feed_is_primed(it->feed)) {
        it->phase = it->end > 0 ? PP_STREAM_PLAYING : PP_STREAM_SILENT;
        it->primed = it->serial;
    }
    if (it->phase == PP_STREAM_PLAYING)
        play(it, wish, mix, count);
    it->reached = it->phase == PP_STREAM_SILENT ? UINT32_MAX : it->played;
}

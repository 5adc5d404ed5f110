// ADX, AIX and AFS: sound that is streamed. Its frames are kept as they are.
#include <stdlib.h>
#include <string.h>

#include "formats/adx.h"
#include "formats/pc/readers.h"

enum { MAX_LAYERS = PP_PC_MAX_LAYERS, MAX_AFS_ENTRIES = 65536 };

static uint64_t frame_count(const pp_pack_stream *stream) {
    return ((uint64_t)stream->samples + PP_ADX_FRAME_SAMPLES - 1) / PP_ADX_FRAME_SAMPLES;
}

static void read_loop(pp_pc_input *in, uint64_t mark, pp_pack_stream *stream) {
    bool has_history = stream->adx_version == 4 && mark >= 0x20;
    for (int i = 0; has_history && i < 2 * stream->channels; i++)
        stream->history[i / 2][i % 2] = (int16_t)pp_pc_be16(in, 0x18 + 2 * i);
    uint64_t at = stream->adx_version == 4 ? 0x20 : 0x14;
    if (at + 24 > mark || pp_pc_be32(in, at + 4) == 0)
        return;
    stream->loop_start = pp_pc_be32(in, at + 8);
    stream->loop_end = pp_pc_be32(in, at + 16);
    if (stream->loop_start >= stream->loop_end || stream->loop_end > stream->samples)
        pp_pc_break(in, at + 8, "a loop must lie within the sound's %u samples", stream->samples);
}

// Returns the frames, or NULL.
static const uint8_t *read_adx(pp_pc_input *in, pp_pack_stream *stream) {
    uint64_t start = pp_pc_be16(in, 2) + 4u, mark = start - 6;
    char signature[6];
    if (!pp_pc_rule(in, pp_pc_be16(in, 0) == 0x8000 && start >= 0x1A, 0,
                    "an ADX must start with 80 00 and its header's size") ||
        !pp_pc_copy(in, mark, signature, sizeof signature, "the ADX's header") ||
        !pp_pc_rule(in, memcmp(signature, "(c)CRI", 6) == 0, mark,
                    "an ADX's header must end with (c)CRI"))
        return NULL;
    stream->channels = pp_pc_u8(in, 7);
    stream->rate = pp_pc_be32(in, 8);
    stream->samples = pp_pc_be32(in, 12);
    stream->cutoff = pp_pc_be16(in, 0x10);
    stream->adx_version = pp_pc_u8(in, 0x12);
    uint16_t version = pp_pc_be16(in, 0x12);
    if (!pp_pc_rule(in, pp_pc_be32(in, 4) >> 8 == 0x031204, 4,
                    "an ADX must have coding 3, frames of 18 bytes and samples of 4 bits") ||
        !pp_pc_rule(in, stream->channels == 1 || stream->channels == 2, 7,
                    "an ADX must have 1 or 2 channels, not %u", stream->channels) ||
        !pp_pc_rule(in, stream->rate > 0, 8, "an ADX must have a sample rate") ||
        !pp_pc_rule(in, version == 0x300 || version == 0x400, 0x12,
                    "an ADX must be of version 3 or 4, and not encrypted"))
        return NULL;
    read_loop(in, mark, stream);
    return pp_pc_span(in, start, frame_count(stream), PP_ADX_FRAME_BYTES * stream->channels,
                      "the ADX's frames");
}

static void add_segment(pp_pack_stream *streams, const uint8_t *const *frames, size_t layers,
                        pp_pack_writer *out) {
    uint32_t stride = 0, first = pp_pack_count(out, "ADXF");
    size_t longest = 0;
    for (size_t i = 0; i < layers; i++) {
        streams[i].first = first + stride;
        stride += PP_ADX_FRAME_BYTES * streams[i].channels;
        longest = frame_count(&streams[i]) > longest ? frame_count(&streams[i]) : longest;
    }
    for (size_t i = 0; i < layers; i++)
        streams[i].stride = stride;
    pp_pack_add(out, "STRM", streams, sizeof *streams, layers);
    uint8_t *to = pp_pack_grow(out, "ADXF", 1, longest * stride);
    for (size_t i = 0; to && i < layers; i++) {
        size_t size = PP_ADX_FRAME_BYTES * streams[i].channels, count = frame_count(&streams[i]);
        if (layers == 1)
            memcpy(to, frames[i], count * size);
        for (size_t frame = 0; layers > 1 && frame < count; frame++)
            memcpy(to + streams[i].first - first + frame * stride, frames[i] + frame * size, size);
    }
}

bool pp_pc_read_adx(pp_pc_input *in, pp_pack_writer *out) {
    pp_pack_stream stream = {0};
    const uint8_t *frames = read_adx(in, &stream);
    if (frames)
        add_segment(&stream, &frames, 1, out);
    return in->ok;
}

bool pp_pc_read_layers(const pp_bytes *files, size_t count, pp_pack_writer *out, pp_error *error) {
    pp_pack_stream streams[MAX_LAYERS] = {0};
    const uint8_t *frames[MAX_LAYERS] = {0};
    for (size_t i = 0; i < count; i++) {
        pp_pc_input in = pp_pc_input_over(files[i].data, files[i].size, error);
        streams[i].layer = (uint16_t)i;
        frames[i] = read_adx(&in, &streams[i]);
        if (!frames[i])
            return false;
    }
    add_segment(streams, frames, count, out);
    return true;
}

static bool has_tag(pp_pc_input *in, uint64_t at, const char *tag) {
    char found[4];
    return pp_pc_copy(in, at, found, sizeof found, "a block") && memcmp(found, tag, 4) == 0;
}

// Joins each layer's payloads in a section of `joined`, whose tag is the layer's number.
static void join_layers(pp_pc_input *in, uint64_t at, size_t layers, pp_pack_writer *joined) {
    while (in->ok && !has_tag(in, at, "AIXE")) {
        uint64_t size = pp_pc_be32(in, at + 4);
        uint8_t layer = pp_pc_u8(in, at + 8);
        size_t payload = pp_pc_be16(in, at + 10);
        if (pp_pc_rule(in, has_tag(in, at, "AIXP"), at, "a block must be AIXP or AIXE") &&
            pp_pc_rule(in, payload + 8 <= size, at + 10, "a payload must fit in its block") &&
            pp_pc_rule(in, layer < layers, at + 8, "a block must name one of %zu layers, not %u",
                       layers, layer))
            pp_pack_add(joined, (char[4]){(char)layer},
                        pp_pc_span(in, at + 16, payload, 1, "a payload"), 1, payload);
        pp_pc_span(in, at, 1, 16, "a block");
        at += 8 + size;
    }
    if (joined->full)
        pp_pc_break(in, at, "out of memory");
}

static void read_segment(pp_pc_input *in, uint16_t segment, size_t layers, pp_pack_writer *out) {
    pp_pack_writer joined = {0};
    pp_pack_stream streams[MAX_LAYERS] = {0};
    const uint8_t *frames[MAX_LAYERS] = {0};
    join_layers(in, pp_pc_be32(in, 0x20 + 16 * segment), layers, &joined);
    for (size_t i = 0; i < layers && in->ok; i++) {
        const char tag[4] = {(char)i};
        pp_pc_input layer =
            pp_pc_input_over(pp_pack_records(&joined, tag), pp_pack_count(&joined, tag), in->error);
        streams[i] = (pp_pack_stream){.segment = segment, .layer = (uint16_t)i};
        frames[i] = read_adx(&layer, &streams[i]);
        if (!frames[i])
            in->ok = pp_fail_in(in->error, "layer %zu", i);
        streams[i].loop_start = 0; // layers loop from the top
        streams[i].loop_end = streams[i].samples;
    }
    if (in->ok)
        add_segment(streams, frames, layers, out);
    pp_pack_drop(&joined, 0);
}

bool pp_pc_read_aix(pp_pc_input *in, pp_pack_writer *out) {
    if (!pp_pc_rule(in, has_tag(in, 0, "AIXF") && pp_pc_be32(in, 8) == 0x01000014, 0,
                    "an AIX must start with AIXF, a size and 01 00 00 14"))
        return false;
    uint16_t segments = pp_pc_be16(in, 0x18);
    uint64_t at = 0x30 + 16 * segments;
    size_t layers = pp_pc_u8(in, at);
    if (!pp_pc_rule(in, segments > 0, 0x18, "an AIX must have a segment") ||
        !pp_pc_rule(in, layers >= 1 && layers <= MAX_LAYERS, at,
                    "an AIX must have 1 to %d layers, not %zu", MAX_LAYERS, layers))
        return false;
    for (uint16_t i = 0; i < segments && in->ok; i++)
        read_segment(in, i, layers, out);
    return in->ok;
}

size_t pp_pc_afs_table_size(pp_pc_input *in) {
    pp_pc_expect(in, 0, 0x00534641, "an archive's magic number, \"AFS\",");
    uint32_t count = pp_pc_u32(in, 4);
    bool ok = pp_pc_rule(in, count <= MAX_AFS_ENTRIES, 4,
                         "an archive must have at most %d entries, not %u", MAX_AFS_ENTRIES, count);
    return ok ? 8 + 8 * (size_t)count : 0;
}

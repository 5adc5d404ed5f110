// Sound stored as plain samples: the effect bank, and the Enhanced Edition's WAVs. They are read
// from memory, and by hand, since the packer's core must also run where libsndfile does not.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats/pc/readers.h"

enum { INTEGERS = 1, FLOATS = 3, EXTENSIBLE = 0xFFFE };

typedef struct chunk {
    uint64_t at;
    uint32_t size;
} chunk;

static chunk find_chunk(pp_pc_input *in, const char *tag) {
    for (uint64_t at = 12; at + 8 <= in->cursor.size && in->ok;) {
        chunk found = {at + 8, pp_pc_u32(in, at + 4)};
        if (memcmp(in->cursor.bytes + at, tag, 4) == 0)
            return found;
        at = found.at + found.size + found.size % 2;
    }
    return (chunk){0};
}

static int16_t sample_at(const uint8_t *bytes, size_t width, bool floating) {
    if (floating) {
        float value;
        memcpy(&value, bytes, sizeof value);
        return (int16_t)(isnan(value) ? 0 : lrintf(fminf(fmaxf(value * 32768, -32768), 32767)));
    }
    return (int16_t)(width == 1 ? (bytes[0] - 128) * 256
                                : bytes[width - 2] | bytes[width - 1] << 8);
}

static void read_wav_loop(pp_pc_input *in, pp_pc_wav *wav) {
    chunk sampler = find_chunk(in, "smpl");
    if (sampler.size < 60 || pp_pc_u32(in, sampler.at + 28) == 0)
        return;
    wav->loop_start = pp_pc_u32(in, sampler.at + 44);
    size_t last = pp_pc_u32(in, sampler.at + 48);
    wav->loop_end = last == wav->frames ? last : last + 1; // many editors name the frame after
    if (wav->loop_start >= wav->loop_end || wav->loop_end > wav->frames)
        pp_pc_break(in, sampler.at + 44, "a loop must lie within the sound");
}

bool pp_pc_read_wav(pp_pc_input *in, pp_pc_wav *wav) {
    *wav = (pp_pc_wav){0};
    pp_pc_expect(in, 8, 0x45564157, "a WAV's type, \"WAVE\",");
    chunk format = find_chunk(in, "fmt "), data = find_chunk(in, "data");
    if (!pp_pc_rule(in, format.size >= 16 && data.at, 12, "a WAV must have a format and samples"))
        return false;
    uint16_t coding = pp_pc_u16(in, format.at), bits = pp_pc_u16(in, format.at + 14);
    coding = coding == EXTENSIBLE ? pp_pc_u16(in, format.at + 24) : coding;
    wav->channels = pp_pc_u16(in, format.at + 2);
    wav->rate = pp_pc_u32(in, format.at + 4);
    size_t width = bits / 8;
    bool known =
        coding == FLOATS ? bits == 32 : coding == INTEGERS && bits % 8 == 0 && width - 1 < 4;
    if (!pp_pc_rule(in, known && (wav->channels == 1 || wav->channels == 2), format.at,
                    "a WAV must be plain samples of 8 to 32 bits, in 1 or 2 channels"))
        return false;
    if (data.size == UINT32_MAX) // written to a pipe
        data.size = (uint32_t)(in->cursor.size - data.at);
    wav->frames = data.size / width / wav->channels;
    read_wav_loop(in, wav);
    size_t count = wav->frames * wav->channels;
    const uint8_t *bytes = pp_pc_span(in, data.at, count, width, "the samples");
    wav->samples = bytes ? calloc(count + 1, sizeof *wav->samples) : NULL;
    if (!pp_pc_rule(in, wav->samples, data.at, "out of memory"))
        return false;
    for (size_t i = 0; i < count; i++)
        wav->samples[i] = sample_at(bytes + i * width, width, coding == FLOATS);
    return true;
}

bool pp_pc_read_effects(pp_pc_input *in, pp_pack_writer *out) {
    enum { HEADER_SIZE = 44, ONE_CHANNEL = 1 << 16 };
    size_t end = in->cursor.size;
    for (size_t at = 0; at + 4 <= end && in->ok;) {
        if (memcmp(in->cursor.bytes + at, "RIFF", 4) != 0) {
            at++;
            continue;
        }
        pp_pack_effect effect = {.bank_offset = (uint32_t)at, .rate = pp_pc_u32(in, at + 0x18)};
        effect.first_sample = pp_pack_count(out, "PCMS");
        effect.sample_count = pp_pc_u32(in, at + 0x28) / 2;
        if (pp_pc_u32(in, at + 0x14) != (ONE_CHANNEL | INTEGERS) || pp_pc_u16(in, at + 0x22) != 16)
            pp_pc_break(in, at + 0x14, "an effect must be one channel of 16-bit samples");
        at += HEADER_SIZE;
        pp_pack_add(out, "PCMS", pp_pc_span(in, at, effect.sample_count, 2, "an effect's samples"),
                    2, effect.sample_count);
        at += 2 * (size_t)effect.sample_count;
        effect.loops = at + 2 <= end && pp_pc_u8(in, at + 1) == 1;
        PP_PACK_ADD(out, "EFCT", effect);
    }
    return pp_pc_rule(in, pp_pack_count(out, "EFCT") > 0, 0, "an effect bank must hold a WAV");
}

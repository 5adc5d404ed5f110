#include "psx/cd/output.h"

#include <string.h>

#include "base/bits.h"

_Static_assert((int)PP_XA_MAX_RESAMPLED <= (int)PP_CD_SECTOR_FRAMES, "a group must fit in frames");

bool pp_cd_output_add(pp_cd_output *output, pp_cd_sound kind, const uint8_t *sector) {
    if (output->count == PP_CD_OUTPUT_SECTORS)
        return false;
    int slot = (output->first + output->count++) % PP_CD_OUTPUT_SECTORS;
    output->sectors[slot].kind = kind;
    memcpy(output->sectors[slot].bytes, sector, PP_SECTOR_SIZE);
    return true;
}

static int unpack_audio(const uint8_t *sector, int step, int16_t *frames) {
    for (int i = 0; i < 2 * PP_CD_SECTOR_FRAMES / step; i++) {
        const uint8_t *sample = sector + i / 2 * 4 * step + i % 2 * 2;
        frames[i] = (int16_t)pp_signed(sample[0] | sample[1] << 8, 16);
    }
    return PP_CD_SECTOR_FRAMES / step;
}

static int unpack_group(pp_cd_output *output, const uint8_t *sector) {
    pp_xa_format format = pp_xa_format_of(sector[PP_SECTOR_CODING]);
    const uint8_t *group = sector + PP_SECTOR_DATA + output->group * PP_XA_GROUP_SIZE;
    int16_t samples[PP_XA_GROUP_SAMPLES];
    int count = pp_xa_decode_group(&output->decoder, format, group, samples);
    return pp_xa_resample(&output->resampler, format, samples, count, output->frames);
}

// Decoding a group at a time spreads the work evenly over the frames, and needs little memory.
static void unpack_next(pp_cd_output *output) {
    pp_cd_sound kind = output->sectors[output->first].kind;
    const uint8_t *sector = output->sectors[output->first].bytes;
    bool xa = kind == PP_CD_XA || kind == PP_CD_XA_AFTER_SEEK;
    if (kind == PP_CD_XA_AFTER_SEEK && output->group == 0)
        output->decoder = (pp_xa_decoder){0};
    output->frames_taken = 0;
    output->frame_count = xa ? unpack_group(output, sector)
                             : unpack_audio(sector, kind == PP_CD_AUDIO ? 1 : 2, output->frames);
    if (xa && ++output->group < PP_XA_GROUPS)
        return;
    output->group = 0;
    output->first = (output->first + 1) % PP_CD_OUTPUT_SECTORS;
    output->count--;
}

size_t pp_cd_output_take(pp_cd_output *output, int16_t *frames, size_t count) {
    size_t made = 0;
    for (; made < count; made++) {
        if (output->frames_taken == output->frame_count) {
            if (output->count == 0)
                break;
            unpack_next(output);
        }
        const int16_t *from = &output->frames[2 * output->frames_taken++];
        for (int side = 0; side < 2; side++) {
            int32_t sum = from[0] * output->volumes[0][side] + from[1] * output->volumes[1][side];
            frames[2 * made + side] = output->muted ? 0 : pp_clamp(sum >> 7, INT16_MIN, INT16_MAX);
        }
    }
    memset(frames + 2 * made, 0, (count - made) * 2 * sizeof *frames);
    return made;
}

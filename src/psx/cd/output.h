// The drive's sound on its way to the SPU: a few sectors that wait their turn, and the mixer.
#ifndef PP_PSX_CD_OUTPUT_H
#define PP_PSX_CD_OUTPUT_H

#include "base/cd.h"
#include "psx/cd/xa.h"

enum { PP_CD_SECTOR_FRAMES = PP_SECTOR_SIZE / 4, PP_CD_OUTPUT_SECTORS = 3 };

typedef enum pp_cd_sound {
    PP_CD_AUDIO,
    PP_CD_AUDIO_DOUBLE_SPEED,
    PP_CD_XA,
    PP_CD_XA_AFTER_SEEK, // it does not follow from the last
} pp_cd_sound;

// Starts zeroed, which is silent until the volumes are set.
typedef struct pp_cd_output {
    bool muted;
    uint8_t volumes[2][2]; // from each side, to each side; 128 is full

    struct {
        pp_cd_sound kind;
        uint8_t bytes[PP_SECTOR_SIZE];
    } sectors[PP_CD_OUTPUT_SECTORS];
    int first, count, group; // `group` is the next of the first sector's

    pp_xa_decoder decoder;
    pp_xa_resampler resampler;
    int16_t frames[2 * PP_CD_SECTOR_FRAMES];
    int frame_count, frames_taken;
} pp_cd_output;

// False if there is no room.
bool pp_cd_output_add(pp_cd_output *output, pp_cd_sound kind, const uint8_t *sector);
// Writes `count` left and right pairs, and returns how many came before the sound ran out.
size_t pp_cd_output_take(pp_cd_output *output, int16_t *frames, size_t count);

#endif

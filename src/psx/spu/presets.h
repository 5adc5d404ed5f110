// The reverb settings that the console's libraries offer, in the order of their mode numbers.
#ifndef PP_PSX_SPU_PRESETS_H
#define PP_PSX_SPU_PRESETS_H

#include <stdint.h>

#include "psx/spu/registers.h"

enum {
    PP_PRESET_OFF,
    PP_PRESET_ROOM,
    PP_PRESET_STUDIO_SMALL,
    PP_PRESET_STUDIO_MEDIUM,
    PP_PRESET_STUDIO_LARGE,
    PP_PRESET_HALL,
    PP_PRESET_SPACE,
    PP_PRESET_ECHO,
    PP_PRESET_DELAY,
    PP_PRESET_PIPE,
    PP_PRESETS,
};

typedef struct pp_reverb_preset {
    uint32_t size; // of the work area, in bytes
    uint16_t registers[PP_REVERB_REGISTERS];
} pp_reverb_preset;

extern const pp_reverb_preset pp_reverb_presets[PP_PRESETS];

#endif

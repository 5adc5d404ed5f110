// VAG, one sound: a big-endian header of 48 bytes, then the SPU's ADPCM.
#ifndef PP_FORMATS_VAG_H
#define PP_FORMATS_VAG_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_VAG_HEADER_SIZE = 48, PP_VAG_NAME_SIZE = 16 };

typedef struct pp_vag {
    const uint8_t *adpcm;
    size_t blocks;
    uint32_t rate;
} pp_vag;

// Takes the one-channel form, which is the one that the PlayStation's tools write.
bool pp_vag_read(const uint8_t *file, size_t size, pp_vag *vag, pp_error *error);
// Of `name`, the first 16 bytes are kept.
void pp_vag_header(uint8_t header[PP_VAG_HEADER_SIZE], uint32_t adpcm_size, uint32_t rate,
                   const char *name);

#endif

// The batch's records, and the lists that sort them into bands.
#ifndef PP_PSX_GPU_BANDED_BATCH_H
#define PP_PSX_GPU_BANDED_BATCH_H

#include "psx/gpu/banded/work.h"

enum {
    PP_LINK_UNIT = _Alignof(pp_record),
    PP_ARENA_BYTES = sizeof((pp_batch *)0)->arena,
    PP_BATCH_BYTES = PP_ARENA_BYTES + sizeof((pp_vram *)0)->spill,
};

_Static_assert(PP_BATCH_BYTES / PP_LINK_UNIT <= UINT16_MAX, "a link must reach every record");

static inline pp_record *pp_record_at(pp_batch *batch, pp_link link) {
    uint32_t offset = link * PP_LINK_UNIT;
    return (pp_record *)(offset < PP_ARENA_BYTES ? batch->arena + offset
                                                 : batch->spill + (offset - PP_ARENA_BYTES));
}

static inline int32_t pp_band_of(int32_t y) {
    return (uint32_t)y / PP_BAND_ROWS;
}

static inline pp_link *pp_record_link(pp_record *record, int32_t band) {
    return (pp_link *)record - 1 - (band - pp_band_of(record->top));
}

#endif

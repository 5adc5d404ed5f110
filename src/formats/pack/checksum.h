// The checksum of a pack's sections and textures, and of saved games.
#ifndef PP_FORMATS_PACK_CHECKSUM_H
#define PP_FORMATS_PACK_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

uint32_t pp_pack_checksum(const void *bytes, size_t size);

// For bytes that are still arriving. It starts zeroed, and `size` counts all that have come.
typedef struct pp_pack_sum {
    uint32_t lanes[4];
    size_t done;
} pp_pack_sum;

void pp_pack_sum_up_to(pp_pack_sum *sum, const void *bytes, size_t size);
uint32_t pp_pack_sum_end(pp_pack_sum sum, const void *bytes, size_t size);

#endif

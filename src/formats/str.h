// The header that starts each picture sector of an STR movie.
#ifndef PP_FORMATS_STR_H
#define PP_FORMATS_STR_H

#include "base/cd.h"

enum {
    PP_STR_MAGIC = 0x0160,
    PP_STR_CHANNELS = 32,
    PP_STR_HEADER_SIZE = 32,
    PP_STR_DATA_SIZE = PP_SECTOR_DATA_SIZE - PP_STR_HEADER_SIZE,
};

typedef struct pp_str_header {
    unsigned channel;
    int index, count; // of this sector in its frame
    uint32_t frame;
    int width, height;
} pp_str_header;

static inline unsigned pp_str_channel(uint16_t type) {
    return type >> 10 & (PP_STR_CHANNELS - 1);
}

// Reads the header from a sector's data. False if that is not part of a picture.
bool pp_str_parse(const uint8_t *data, pp_str_header *header);

#endif

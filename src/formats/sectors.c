#include "formats/sectors.h"

#include <string.h>

static bool is_stream_subheader(const uint8_t *subheader) {
    int channel = subheader[1], submode = subheader[2];
    int type = submode & (PP_SUBMODE_VIDEO | PP_SUBMODE_AUDIO | PP_SUBMODE_DATA);
    bool one_type = type != 0 && (type & (type - 1)) == 0;
    return channel < 32 && one_type && (submode & (PP_SUBMODE_REAL_TIME | PP_SUBMODE_FORM2));
}

static bool starts_with_subheaders(const uint8_t *start, size_t size) {
    bool stream = false;
    for (size_t at = 0; at + 8 <= size; at += PP_SECTOR_MODE2_SIZE) {
        if (memcmp(start + at, start + at + 4, 4) != 0)
            return false;
        stream |= is_stream_subheader(start + at);
    }
    return stream;
}

pp_sector_layout pp_sector_layout_of_stream(const uint8_t *start, size_t size) {
    if (size >= PP_STREAM_RIFF_SIZE && memcmp(start, "RIFF", 4) == 0 &&
        memcmp(start + 8, "CDXA", 4) == 0)
        return (pp_sector_layout){PP_STREAM_RIFF_SIZE, PP_SECTOR_SIZE};
    if (size >= PP_SECTOR_DATA && pp_sector_has_sync(start))
        return (pp_sector_layout){0, PP_SECTOR_SIZE};
    if (starts_with_subheaders(start, size))
        return (pp_sector_layout){0, PP_SECTOR_MODE2_SIZE};
    return (pp_sector_layout){0, PP_SECTOR_DATA_SIZE};
}

void pp_sector_complete(uint8_t *sector, const uint8_t *stored, int stride, int32_t number) {
    enum { DATA_END = PP_SECTOR_DATA + PP_SECTOR_DATA_SIZE };
    if (stride == PP_SECTOR_SIZE) {
        // Mode 1 has no subheader: its data is where that would be.
        bool mode1 = pp_sector_has_sync(stored) && stored[PP_SECTOR_MODE] == 1;
        stored += PP_SECTOR_SUBHEADER;
        stride = mode1 ? PP_SECTOR_DATA_SIZE : PP_SECTOR_MODE2_SIZE;
    }
    if (stride == PP_SECTOR_MODE2_SIZE) {
        memmove(sector + PP_SECTOR_SUBHEADER, stored, PP_SECTOR_MODE2_SIZE);
    } else {
        memmove(sector + PP_SECTOR_DATA, stored, PP_SECTOR_DATA_SIZE);
        memset(sector + DATA_END, 0, PP_SECTOR_SIZE - DATA_END);
        pp_sector_set_subheader(sector, 0, 0, PP_SUBMODE_DATA, 0);
    }
    pp_sector_set_header(sector, number);
}

#include "base/cd.h"

#include <string.h>

static const uint8_t sync_pattern[] = {0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0};

int pp_toc_find(const pp_toc *toc, int32_t sector) {
    int index = 0;
    while (index + 1 < toc->count && toc->tracks[index + 1].pregap <= sector)
        index++;
    return index;
}

void pp_time_from_sectors(int32_t sectors, uint8_t time[3]) {
    time[0] = pp_to_bcd(sectors / PP_SECTORS_A_SECOND / 60);
    time[1] = pp_to_bcd(sectors / PP_SECTORS_A_SECOND % 60);
    time[2] = pp_to_bcd(sectors % PP_SECTORS_A_SECOND);
}

int32_t pp_time_to_sectors(const uint8_t time[3]) {
    int32_t seconds = pp_from_bcd(time[0]) * 60 + pp_from_bcd(time[1]);
    return seconds * PP_SECTORS_A_SECOND + pp_from_bcd(time[2]);
}

bool pp_sector_has_sync(const uint8_t *sector) {
    return memcmp(sector, sync_pattern, sizeof sync_pattern) == 0;
}

void pp_sector_set_header(uint8_t *sector, int32_t number) {
    memcpy(sector, sync_pattern, sizeof sync_pattern);
    pp_time_from_sectors(number + PP_LEAD_IN, sector + PP_SECTOR_ADDRESS);
    sector[PP_SECTOR_MODE] = 2;
}

void pp_sector_set_subheader(uint8_t *sector, int file, int channel, int submode, int coding) {
    const uint8_t subheader[] = {file, channel, submode, coding};
    memcpy(sector + PP_SECTOR_SUBHEADER, subheader, sizeof subheader);
    memcpy(sector + PP_SECTOR_SUBHEADER + sizeof subheader, subheader, sizeof subheader);
}

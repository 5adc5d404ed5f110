// The ring that gathers a movie's frames. It is laid out as Sony's, since games look inside: a
// header for each sector, and after all those the sectors' data, so that a frame's is in one piece.
#include <string.h>

#include "base/bits.h"
#include "formats/str.h"
#include "platform/platform.h"
#include "psyq/libcd/cd.h"

_Static_assert(sizeof(StHEADER) == PP_STR_HEADER_SIZE, "a StHEADER is a sector's own header");

// Games declare this as an int or as a u_long.
extern u_long StCdIntrFlag;
u_long StCdIntrFlag;

static struct {
    StHEADER *headers;
    int size;
    int next;            // the frame that the game gets next
    int frame, gathered; // the one that is coming in, and how many of its sectors have

    bool skipping, has_places;
    uint32_t first_number, end_number;
    unsigned channel, next_channel;
    void (*after_frame)(void), (*at_end)(void);
    const uint8_t *emulated, *emulated_next;

    CdlLOC last_place;
    int last_number;
    bool said_too_small;
} ring;

static uint8_t *data_of(int slot) {
    return (uint8_t *)(ring.headers + ring.size) + (size_t)slot * PP_STR_DATA_SIZE;
}

size_t pp_cd_stream_room(const void *frame) {
    if (ring.size == 0 || frame != data_of(ring.next))
        return SIZE_MAX;
    return (size_t)(ring.size - ring.next) * PP_STR_DATA_SIZE;
}

static bool are_free(int first, int count) {
    for (int i = first; i < first + count; i++)
        if (ring.headers[i].id != StFREE)
            return false;
    return true;
}

static void release(int first, int count) {
    for (int i = first; i < first + count; i++)
        ring.headers[i].id = StFREE;
}

void StClearRing(void) {
    release(0, ring.size);
    ring.next = ring.frame = ring.gathered = 0;
}

void StSetRing(u_long *ring_addr, u_long ring_size) {
    ring.headers = (StHEADER *)ring_addr;
    ring.size = ring_addr && ring_size <= UINT16_MAX ? (int)ring_size : 0;
    StClearRing();
}

void StUnSetRing(void) {
    CdDataCallback(NULL);
    CdReadyCallback(NULL);
}

void StSetMask(u_long mask, u_long start, u_long end) {
    ring.skipping = mask == 1;
    ring.first_number = (uint32_t)start;
    ring.end_number = (uint32_t)end;
}

static void drop_partial_frame(void) {
    release(ring.frame, ring.gathered);
    ring.gathered = 0;
}

void StSetEmulate(u_long *addr, u_long mode, u_long start_frame, u_long end_frame,
                  void (*func1)(void), void (*func2)(void)) {
    (void)mode; // it has the console keep two kinds of DMA apart in a 24-bit movie
    StSetMask(1, start_frame, end_frame);
    drop_partial_frame();
    ring.channel = ring.next_channel = 0;
    ring.after_frame = func1;
    ring.at_end = func2;
    ring.emulated = ring.emulated_next = (const uint8_t *)addr;
}

void StSetStream(u_long mode, u_long start_frame, u_long end_frame, void (*func1)(void),
                 void (*func2)(void)) {
    StSetEmulate(NULL, mode, start_frame, end_frame, func1, func2);
}

int StSetChannel(u_long channel) {
    if (channel >= PP_STR_CHANNELS)
        return 1;
    ring.next_channel = (unsigned)channel;
    return 0;
}

static bool end_stream(void) {
    ring.skipping = true;
    if (ring.at_end)
        ring.at_end();
    return false;
}

// Finds a new frame its place. A slot must be left after it, to mark the turn back to the start.
static bool make_room(int sectors) {
    if (sectors >= ring.size) {
        if (!ring.said_too_small)
            pp_platform_warn("StSetRing: a frame of %d sectors needs a ring of more than %d",
                             sectors, ring.size);
        ring.said_too_small = true;
        return false;
    }
    if (ring.frame + sectors < ring.size)
        return are_free(ring.frame, sectors);
    if (ring.end_number == 0)
        return end_stream();
    if (are_free(0, ring.size)) {
        ring.next = 0;
    } else {
        if (sectors > ring.frame || !are_free(ring.frame, 1) || !are_free(0, sectors))
            return false;
        ring.headers[ring.frame].id = StREWIND;
    }
    ring.frame = 0;
    return true;
}

static bool is_wanted(const StHEADER *header) {
    if (ring.gathered == 0)
        ring.channel = ring.next_channel;
    if (header->id != PP_STR_MAGIC || pp_str_channel(header->type) != ring.channel)
        return false;
    if (ring.skipping && ring.first_number != 0 && header->frameCount != ring.first_number)
        return false;
    ring.skipping = false;

    const StHEADER *first = &ring.headers[ring.frame];
    if (ring.gathered > 0 && header->secCount == ring.gathered &&
        header->frameCount == first->frameCount && header->nSectors == first->nSectors)
        return ring.frame + ring.gathered < ring.size - 1;
    drop_partial_frame();
    if (header->secCount != 0 || header->nSectors == 0)
        return false;
    if (ring.end_number != 0 && header->frameCount >= ring.end_number)
        return end_stream();
    return make_room(header->nSectors);
}

static void copy_from_sector(void *to, size_t offset, size_t size) {
    if (ring.emulated)
        memcpy(to, ring.emulated_next + offset, size);
    else
        pp_cd_copy_sector(to, PP_SECTOR_DATA + offset, size);
}

void StCdInterrupt(void) {
    if (ring.size == 0 || !(ring.emulated || pp_cd.sector_is_new))
        return;
    pp_cd.sector_is_new = false;
    StHEADER header;
    copy_from_sector(&header, 0, sizeof header);
    bool wanted = is_wanted(&header);
    if (wanted) {
        int slot = ring.frame + ring.gathered++;
        copy_from_sector(data_of(slot), PP_STR_HEADER_SIZE, PP_STR_DATA_SIZE);
        if (!ring.emulated)
            pp_cd_copy_sector(&header.loc, PP_SECTOR_ADDRESS, sizeof header.loc);
        ring.headers[slot] = header;
        ring.headers[slot].id = StBUSY;
    }
    if (ring.emulated) // a movie in memory starts again where its sectors end
        ring.emulated_next =
            header.id == PP_STR_MAGIC ? ring.emulated_next + PP_SECTOR_DATA_SIZE : ring.emulated;
    if (!wanted || ring.gathered < header.nSectors)
        return;

    StHEADER *first = &ring.headers[ring.frame];
    first->id = StCOMPLETE;
    ring.last_place = first->loc;
    ring.last_number = (int)first->frameCount;
    ring.frame += ring.gathered;
    ring.gathered = 0;
    if (ring.after_frame)
        ring.after_frame();
}

static void sector_ready(u_char interrupt, u_char *result) {
    (void)result;
    if (interrupt == CdlDataReady)
        StCdInterrupt();
}

void pp_cd_stream_begin(long mode) {
    if (!(mode & CdlModeStream))
        return;
    ring.has_places = mode & CdlModeSize1;
    CdReadyCallback(sector_ready);
}

u_short StNextStatus(u_long **addr, u_long **header) {
    pp_console_poll();
    if (ring.size == 0)
        return StFREE;
    if (ring.headers[ring.next].id == StREWIND) {
        release(ring.next, 1);
        ring.next = 0;
    }
    u_short state = ring.headers[ring.next].id;
    if (state == StCOMPLETE) {
        *addr = (u_long *)data_of(ring.next);
        *header = (u_long *)&ring.headers[ring.next];
    }
    return state;
}

u_long StGetNextS(u_long **addr, u_long **header) {
    return StNextStatus(addr, header) != StCOMPLETE;
}

u_long StGetNext(u_long **addr, u_long **header) {
    if (StGetNextS(addr, header) != 0)
        return 1;
    ring.headers[ring.next].id = StLOCK;
    return 0;
}

u_long StFreeRing(u_long *base) {
    if (ring.size == 0 || (uint8_t *)base != data_of(ring.next) ||
        ring.headers[ring.next].id != StLOCK)
        return 1;
    int sectors = pp_min(ring.headers[ring.next].nSectors, ring.size - 1 - ring.next);
    release(ring.next, sectors);
    ring.next += sectors;
    return 0;
}

void StRingStatus(short *free_sectors, short *over_sectors) {
    pp_console_poll();
    *free_sectors = *over_sectors = 0;
    for (int i = 0; i < ring.size; i++) {
        *free_sectors += ring.headers[i].id == StFREE;
        *over_sectors += ring.headers[i].id != StFREE && ring.headers[i].id != StREWIND;
    }
}

int StGetBackloc(CdlLOC *loc) {
    if (!ring.has_places)
        return -1;
    CdIntToPos(CdPosToInt(&ring.last_place) + 1, loc);
    return ring.last_number;
}

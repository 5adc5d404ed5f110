// Reading a run of sectors into memory, in the background.
#include "base/bits.h"
#include "psyq/libcd/cd.h"

static void tell(pp_interrupt *interrupt);

static struct {
    int left; // in sectors, or -1
    bool begun;
    uint8_t *to;
    size_t offset, size; // of the part of each sector that is wanted
    CdlCB callback;
    int outcome, dma_mode;
    pp_interrupt ended;

    int file_sector, file_bytes; // what CdReadFile has left of its file
} reading = {.ended.handle = tell};

static void tell(pp_interrupt *interrupt) {
    (void)interrupt;
    if (reading.callback)
        reading.callback(reading.outcome, pp_cd.ready_result);
}

static void end(int outcome) {
    pp_cd.intercept = NULL;
    reading.left = outcome == CdlComplete ? 0 : -1;
    reading.outcome = outcome;
    if (outcome == CdlComplete)
        pp_cd_send((pp_cd_command){.code = CdlPause}, NULL);
    pp_interrupt_raise(&reading.ended);
}

static void take_sector(int interrupt) {
    if (!reading.begun)
        return;
    if (interrupt != CdlDataReady || !(pp_cd.status & CdlStatRead)) {
        end(CdlDiskError);
        return;
    }
    pp_cd_copy_sector(reading.to, reading.offset, reading.size);
    reading.to += reading.size;
    if (--reading.left == 0)
        end(CdlComplete);
}

u_char pp_cd_read_prepare(int sectors, void *buffer, int mode) {
    bool whole = (mode & (CdlModeSize0 | CdlModeSize1)) == CdlModeSize1;
    reading.left = sectors;
    reading.begun = false;
    reading.to = buffer;
    reading.offset = whole ? PP_SECTOR_ADDRESS : PP_SECTOR_DATA;
    reading.size = mode & (CdlModeSize0 | CdlModeSize1) ? PP_SECTOR_SIZE - reading.offset
                                                        : PP_SECTOR_DATA_SIZE;
    pp_cd.intercept = take_sector;
    // Sony's library reads each sector's address too, and leaves the drive in that mode.
    return (u_char)(mode | CdlModeSize1);
}

void pp_cd_read_begun(const pp_cd_command *read) {
    if (pp_cd.intercept != take_sector)
        return;
    reading.begun = true;
    if (read->state != CdlComplete)
        end(CdlDiskError);
}

bool pp_cd_read_abandon(void) {
    if (pp_cd.intercept != take_sector)
        return false;
    pp_cd.intercept = NULL;
    reading.left = 0;
    return true;
}

int CdRead(int sectors, u_long *buf, int mode) {
    pp_cd_read_abandon();
    if (sectors <= 0 || !pp_cd_wait_for_line())
        return 0;
    u_char drive_mode = pp_cd_read_prepare(sectors, buf, mode);
    CdlLOC place = pp_cd.last_position;
    pp_cd_send((pp_cd_command){.code = CdlSetmode, .silent = true}, &drive_mode);
    unsigned id = pp_cd_send((pp_cd_command){.code = CdlSetloc, .silent = true}, &place.minute);
    if (!pp_cd_wait_for(id, true, NULL)) {
        pp_cd_read_abandon();
        reading.left = -1;
        return 0;
    }
    pp_cd_send((pp_cd_command){.code = CdlReadN, .silent = true, .then = pp_cd_read_begun}, NULL);
    return 1;
}

int CdReadSync(int mode, u_char *result) {
    pp_console_poll();
    for (;;) {
        // The game has stopped the head, or taken the drive for something else.
        bool taken = pp_cd.intercept != take_sector;
        bool stopped = reading.begun && pp_cd_drive()->motion_after_seek != CdlStatRead;
        if (reading.left > 0 && taken)
            reading.left = -1;
        else if (reading.left > 0 && stopped)
            end(CdlDiskError);
        if (mode != 0 || reading.left <= 0)
            break;
        pp_console_idle();
    }
    pp_cd_give_result(result, pp_cd.ready_result);
    if (reading.left <= 0)
        pp_cd.ready = CdlNoIntr;
    return reading.left;
}

void CdReadBreak(void) {
    if (pp_cd_read_abandon())
        pp_cd_send((pp_cd_command){.code = CdlPause, .silent = true}, NULL);
}

CdlCB CdReadCallback(CdlCB func) {
    CdlCB previous = reading.callback;
    reading.callback = func;
    return previous;
}

int CdReadMode(int mode) {
    int previous = reading.dma_mode;
    reading.dma_mode = mode;
    return previous;
}

int pp_cd_locate_read(char *file, int *bytes, CdlLOC *place) {
    CdlFILE found;
    if (file && !CdSearchFile(&found, file))
        return 0;
    if (file) {
        reading.file_sector = CdPosToInt(&found.pos);
        reading.file_bytes = found.size > INT32_MAX ? 0 : (int)found.size;
    }
    if (*bytes <= 0 || *bytes > reading.file_bytes)
        *bytes = reading.file_bytes;
    int sectors = (int)pp_iso_sectors(*bytes);
    CdIntToPos(reading.file_sector, place);
    reading.file_sector += sectors;
    reading.file_bytes -=
        pp_min(reading.file_bytes, pp_min(sectors, PP_MAX_SECTORS) * PP_SECTOR_DATA_SIZE);
    return sectors;
}

int CdReadFile(char *file, u_long *addr, int nbyte) {
    int sectors = pp_cd_locate_read(file, &nbyte, &pp_cd.last_position);
    return CdRead(sectors, addr, CdlModeSpeed) ? nbyte : 0;
}

int CdRead2(long mode) {
    u_char drive_mode = (u_char)mode;
    pp_cd_read_abandon();
    CdControl(CdlSetmode, &drive_mode, NULL);
    pp_cd_stream_begin(mode);
    return CdControl(CdlReadS, NULL, NULL);
}

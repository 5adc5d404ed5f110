// The three ways in which libds reads: into a buffer, into the movie ring, or sector by sector to a
// callback of the game's.
#include "psyq/libds/ds.h"

enum { READ_RETRIES = 3 };

int DsRead(DslLOC *pos, int sectors, u_long *buf, int mode) {
    if (sectors <= 0 || DsReadSync(NULL) > 0)
        return 0;
    u_char drive_mode = pp_cd_read_prepare(sectors, buf, mode);
    int id = pp_ds_packet(drive_mode, pos, DslReadN, NULL, READ_RETRIES, pp_cd_read_begun);
    if (id == 0)
        pp_cd_read_abandon();
    return id;
}

int DsReadFile(char *file, u_long *addr, int nbyte) {
    DslLOC place;
    int sectors = pp_cd_locate_read(file, &nbyte, &place);
    return DsRead(&place, sectors, addr, DslModeSpeed) ? nbyte : 0;
}

int DsReadSync(u_char *result) {
    return CdReadSync(1, result);
}

void DsReadBreak(void) {
    if (!pp_cd_read_abandon())
        return;
    DsFlush();
    DsCommand(DslPause, NULL, NULL, 0);
}

int DsRead2(DslLOC *pos, int mode) {
    pp_cd_stream_begin(mode);
    return DsPacket((u_char)mode, pos, DslReadS, NULL, -1);
}

static struct {
    DslRCB callback; // NULL unless it is started
    DslCB replaced;
    int retries, outlasts_lid;
    int next; // the sector that should come next, or -1 for any
} ready;

void pp_ds_forget_ready_system(void) {
    if (ready.callback)
        CdReadyCallback(ready.replaced);
    ready.callback = NULL;
}

static void recover(u_char *result) {
    if (DsQueueLen() > 0 || !ready.callback) // the read has yet to begin again
        return;
    bool lid = result[0] & DslStatShellOpen;
    DslLOC place = pp_cd.last_position;
    if (ready.next >= 0)
        CdIntToPos(ready.next, &place);
    if (lid ? ready.outlasts_lid : ready.retries != 0) {
        ready.retries -= !lid && ready.retries > 0;
        DsPacket(pp_cd.mode, &place, DslReadN, NULL, -1);
        return;
    }
    DslRCB callback = ready.callback;
    pp_ds_forget_ready_system();
    callback(DslDiskError, result, NULL);
}

static void sector_ready(u_char interrupt, u_char *result) {
    const pp_drive *drive = pp_cd_drive();
    bool sector = interrupt == DslDataReady && (result[0] & DslStatRead);
    // XA sectors go by unannounced, so only plain reading can tell that one was missed.
    bool missed = sector && ready.next >= 0 && drive->buffer_position != ready.next &&
                  !(drive->mode & (DslModeRT | DslModeSF));
    if (interrupt == DslDiskError || missed) {
        recover(result);
        return;
    }
    u_long header[3]; // as the game may index it
    bool has_header = sector && pp_cd.sector_start == PP_SECTOR_ADDRESS;
    if (has_header) {
        pp_cd.sector_taken = PP_SECTOR_DATA - PP_SECTOR_ADDRESS;
        pp_cd_copy_sector(header, PP_SECTOR_ADDRESS, pp_cd.sector_taken);
    }
    if (sector)
        ready.next = drive->buffer_position + 1;
    if (ready.callback)
        ready.callback(interrupt, result, has_header ? header : NULL);
}

int DsStartReadySystem(DslRCB func, int count) {
    if (ready.callback || !func)
        return 0;
    ready.callback = func;
    ready.retries = count;
    ready.next = -1;
    ready.replaced = CdReadyCallback(sector_ready);
    return 1;
}

void DsEndReadySystem(void) {
    if (!ready.callback)
        return;
    pp_ds_forget_ready_system();
    DsCommand(DslPause, NULL, NULL, READ_RETRIES);
}

int DsReadySystemMode(int mode) {
    int previous = ready.outlasts_lid;
    ready.outlasts_lid = mode;
    return previous;
}

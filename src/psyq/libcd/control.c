// Starting the drive, giving it commands, and the small calls that ask after it.
#include "base/bits.h"
#include "platform/platform.h"
#include "psyq/libapi.h"
#include "psyq/libcd/cd.h"
#include "psyq/libetc.h"
#include "psyq/libspu.h"
#include "psyq/libspu/sound.h"

enum { ATTEMPTS = 4 };

typedef enum patience { SEND_ONLY, UNTIL_ACCEPTED, UNTIL_FINISHED } patience;

static int control(u_char com, const u_char *param, u_char *result, patience wait) {
    if (!param && pp_cd_parameter_count(com) > 0) {
        if (pp_cd.debug > 0)
            pp_platform_log("%s needs a parameter", CdComstr(com));
        return 0;
    }
    for (int attempt = 0; attempt < ATTEMPTS && pp_cd_wait_for_line(); attempt++) {
        if (param && pp_cd_takes_place(com)) {
            unsigned place = pp_cd_send((pp_cd_command){.code = CdlSetloc, .silent = true}, param);
            if (!pp_cd_wait_for(place, true, result))
                continue;
        }
        unsigned id = pp_cd_send((pp_cd_command){.code = com}, param);
        if (wait == SEND_ONLY)
            return 1;
        if (pp_cd_wait_for(id, false, result))
            return wait == UNTIL_ACCEPTED || pp_cd_wait_for(id, true, result);
    }
    return 0;
}

int CdControl(u_char com, u_char *param, u_char *result) {
    return control(com, param, result, UNTIL_ACCEPTED);
}

int CdControlB(u_char com, u_char *param, u_char *result) {
    return control(com, param, result, UNTIL_FINISHED);
}

int CdControlF(u_char com, u_char *param) {
    return control(com, param, NULL, SEND_ONLY);
}

void CdFlush(void) {
    pp_cd_flush();
}

int CdMix(CdlATV *vol) {
    pp_cd_output *output = &pp_cd_drive()->output;
    pp_sound_catch_up();
    output->volumes[0][0] = vol->val0;
    output->volumes[0][1] = vol->val1;
    output->volumes[1][1] = vol->val2;
    output->volumes[1][0] = vol->val3;
    return 1;
}

static void reset_volumes(void) {
    enum { FULL = 0x3fff };
    SpuCommonAttr now = {0};
    SpuGetCommonAttr(&now);
    SpuCommonAttr wanted = {.mask = SPU_COMMON_CDVOLL | SPU_COMMON_CDVOLR | SPU_COMMON_CDMIX,
                            .mvol = {FULL, FULL},
                            .cd = {.volume = {FULL, FULL}, .mix = SPU_ON}};
    if (now.mvolx.left == 0 && now.mvolx.right == 0)
        wanted.mask |= SPU_COMMON_MVOLL | SPU_COMMON_MVOLR;
    SpuSetCommonAttr(&wanted);
    CdMix(&(CdlATV){128, 0, 128, 0});
}

int CdReset(int mode) {
    ResetCallback();
    pp_cd.sync_callback = pp_cd.ready_callback = NULL;
    if (mode == 2)
        return 1;
    pp_cd_read_abandon();
    pp_cd.intercept = NULL;
    pp_cd_flush();
    pp_cd.mode = 0;
    if (!CdControlB(CdlReset, NULL, NULL) || !CdControlB(CdlDemute, NULL, NULL))
        return 0;
    if (mode == 1)
        reset_volumes();
    return 1;
}

static void deliver_completion(u_char interrupt, u_char *result) {
    (void)interrupt, (void)result;
    DeliverEvent(HwCdRom, EvSpCOMP);
}

static void deliver_data(u_char interrupt, u_char *result) {
    (void)interrupt, (void)result;
    DeliverEvent(HwCdRom, EvSpDR);
}

int CdInit(void) {
    if (!CdReset(1))
        return 0;
    CdSyncCallback(deliver_completion);
    CdReadyCallback(deliver_data);
    CdReadCallback(deliver_data);
    return 1;
}

CdlCB CdSyncCallback(CdlCB func) {
    CdlCB previous = pp_cd.sync_callback;
    pp_cd.sync_callback = func;
    return previous;
}

CdlCB CdReadyCallback(CdlCB func) {
    CdlCB previous = pp_cd.ready_callback;
    pp_cd.ready_callback = func;
    return previous;
}

void (*CdDataCallback(void (*func)(void)))(void) {
    void (*previous)(void) = pp_cd.data_callback;
    pp_cd.data_callback = func;
    return previous;
}

static void tell_copied(pp_interrupt *interrupt) {
    (void)interrupt;
    if (pp_cd.data_callback)
        pp_cd.data_callback();
}

int CdGetSector(void *madr, int size) {
    static pp_interrupt copied = {.handle = tell_copied};
    if (size < 0)
        return 0;
    size_t bytes = (size_t)size * PP_CD_WORD;
    pp_cd_copy_sector(madr, pp_cd.sector_start + pp_cd.sector_taken, bytes);
    pp_cd.sector_taken += bytes;
    if (pp_cd.data_callback) {
        pp_interrupt_raise(&copied);
        pp_console_wait(0);
    }
    return 1;
}

int CdGetSector2(void *madr, int size) {
    return CdGetSector(madr, size);
}

int CdDataSync(int mode) {
    (void)mode;
    pp_console_poll();
    return 0;
}

int CdDiskReady(int mode) {
    (void)mode; // a disc here is ready as soon as the lid is shut, so there is nothing to wait for
    return CdControl(CdlNop, NULL, NULL) && pp_cd_reader() ? CdlComplete : CdlDiskError;
}

int CdGetToc(CdlLOC *loc) {
    pp_console_poll();
    const pp_toc *toc = pp_cd_drive()->toc;
    for (int i = 0; toc && i <= toc->count; i++) {
        CdIntToPos(i == 0 ? toc->end : toc->tracks[i - 1].start, &loc[i]);
        loc[i].sector = 0; // the drive tells only minutes and seconds
    }
    return toc ? toc->count : 0;
}

int CdStatus(void) {
    pp_console_poll();
    return pp_cd.status;
}

int CdMode(void) {
    return pp_cd.mode;
}

int CdLastCom(void) {
    return pp_cd.last_command;
}

CdlLOC *CdLastPos(void) {
    return &pp_cd.last_position;
}

int CdSetDebug(int level) {
    int previous = pp_cd.debug;
    pp_cd.debug = level;
    return previous;
}

CdlLOC *CdIntToPos(int i, CdlLOC *p) {
    uint8_t time[3];
    pp_time_from_sectors(pp_min(i, INT32_MAX - PP_LEAD_IN) + PP_LEAD_IN, time);
    p->minute = time[0];
    p->second = time[1];
    p->sector = time[2];
    return p;
}

int CdPosToInt(CdlLOC *p) {
    return pp_time_to_sectors((uint8_t[]){p->minute, p->second, p->sector}) - PP_LEAD_IN;
}

char *CdComstr(u_char com) {
#define NAMED(command) [command] = #command
    static char *const names[] = {
        NAMED(CdlSync),    NAMED(CdlNop),       NAMED(CdlSetloc),  NAMED(CdlPlay),
        NAMED(CdlForward), NAMED(CdlBackward),  NAMED(CdlReadN),   NAMED(CdlStandby),
        NAMED(CdlStop),    NAMED(CdlPause),     NAMED(CdlReset),   NAMED(CdlMute),
        NAMED(CdlDemute),  NAMED(CdlSetfilter), NAMED(CdlSetmode), NAMED(CdlGetparam),
        NAMED(CdlGetlocL), NAMED(CdlGetlocP),   NAMED(CdlGetTN),   NAMED(CdlGetTD),
        NAMED(CdlSeekL),   NAMED(CdlSeekP),     NAMED(CdlReadS),
    };
#undef NAMED
    return com < PP_COUNT(names) && names[com] ? names[com] : "none";
}

char *CdIntstr(u_char intr) {
    static char *const names[] = {"NoIntr",      "DataReady", "Complete",
                                  "Acknowledge", "DataEnd",   "DiskError"};
    return intr < PP_COUNT(names) ? names[intr] : "none";
}

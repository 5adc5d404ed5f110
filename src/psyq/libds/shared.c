// The calls that libds has in common with libcd.
#include "psyq/libds/ds.h"

DslCB DsSyncCallback(DslCB func) {
    return CdSyncCallback(func);
}

DslCB DsReadyCallback(DslCB func) {
    return CdReadyCallback(func);
}

DslCB DsReadCallback(DslCB func) {
    return CdReadCallback(func);
}

DslFILE *DsSearchFile(DslFILE *fp, char *name) {
    return CdSearchFile(fp, name);
}

int DsGetSector(void *madr, int size) {
    return CdGetSector(madr, size);
}

int DsGetSector2(void *madr, int size) {
    return CdGetSector2(madr, size);
}

int DsDataSync(int mode) {
    return CdDataSync(mode);
}

int DsGetToc(DslLOC *loc) {
    return CdGetToc(loc);
}

int DsMix(DslATV *vol) {
    return CdMix(vol);
}

int DsPlay(int mode, int *tracks, int offset) {
    return CdPlay(mode, tracks, offset);
}

DslLOC *DsIntToPos(int i, DslLOC *p) {
    return CdIntToPos(i, p);
}

int DsPosToInt(DslLOC *p) {
    return CdPosToInt(p);
}

u_char DsLastCom(void) {
    return CdLastCom();
}

int DsSetDebug(int level) {
    return CdSetDebug(level);
}

char *DsComstr(u_char com) {
    return CdComstr(com);
}

char *DsIntstr(u_char intr) {
    return CdIntstr(intr);
}

void (*DsDataCallback(void (*func)(void)))(void) {
    return CdDataCallback(func);
}

int DsReady(u_char *result) {
    return CdReady(1, result);
}

DslLOC *DsLastPos(DslLOC *p) {
    *p = *CdLastPos();
    return p;
}

// Sony's library keeps asking the drive for this, so it is never stale.
u_char DsStatus(void) {
    pp_console_poll();
    const pp_drive *drive = pp_cd_drive();
    return pp_drive_status(drive) & ~(drive->lid_open ? 0 : DslStatShellOpen);
}

int DsShellOpen(void) {
    return 1 + pp_cd_lid_openings();
}

int DsGetDiskType(void) {
    int type = CdGetDiskType();
    if (type == CdlStatShellOpen)
        return DslStatShellOpen;
    if (type == CdlStatNoDisk)
        return DslStatNoDisk;
    return type == CdlCdromFormat ? DslCdromFormat : DslOtherFormat;
}

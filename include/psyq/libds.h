// libds: the disc drive through a queue of commands, which run in the background and are retried.
// It drives the same drive as libcd, whose header explains the commands, modes and St* calls.
//
//     DslFILE file;
//     DsInit();
//     DsSearchFile(&file, "\\DATA\\TITLE.TIM;1");
//     DsRead(&file.pos, (file.size + 2047) / 2048, buffer, DslModeSpeed);
//     while (DsReadSync(NULL) > 0) VSync(0);
#ifndef PP_PSYQ_LIBDS_H
#define PP_PSYQ_LIBDS_H

#include "libcd.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DslNop CdlNop
#define DslSetloc CdlSetloc
#define DslPlay CdlPlay
#define DslForward CdlForward
#define DslBackward CdlBackward
#define DslReadN CdlReadN
#define DslStandby CdlStandby
#define DslStop CdlStop
#define DslPause CdlPause
#define DslMute CdlMute
#define DslDemute CdlDemute
#define DslSetfilter CdlSetfilter
#define DslSetmode CdlSetmode
#define DslGetparam CdlGetparam
#define DslGetlocL CdlGetlocL
#define DslGetlocP CdlGetlocP
#define DslGetTN CdlGetTN
#define DslGetTD CdlGetTD
#define DslSeekL CdlSeekL
#define DslSeekP CdlSeekP
#define DslReadS CdlReadS

#define DslModeDA CdlModeDA
#define DslModeAP CdlModeAP
#define DslModeRept CdlModeRept
#define DslModeSF CdlModeSF
#define DslModeSize0 CdlModeSize0
#define DslModeSize1 CdlModeSize1
#define DslModeRT CdlModeRT
#define DslModeSpeed CdlModeSpeed
#define DslModeStream CdlModeStream
#define DslModeStream2 CdlModeStream2

#define DslStatError CdlStatError
#define DslStatStandby CdlStatStandby
#define DslStatSeekError CdlStatSeekError
#define DslStatShellOpen CdlStatShellOpen
#define DslStatRead CdlStatRead
#define DslStatSeek CdlStatSeek
#define DslStatPlay CdlStatPlay

#define DslMAXTOC CdlMAXTOC
#define DslMAXFILE CdlMAXFILE
#define DslMAXDIR CdlMAXDIR
#define DslMAXLEVEL CdlMAXLEVEL

#define DslNoIntr CdlNoIntr
#define DslDataReady CdlDataReady
#define DslComplete CdlComplete
#define DslAcknowledge CdlAcknowledge
#define DslDataEnd CdlDataEnd
#define DslDiskError CdlDiskError
#define DslNoResult 0x06
#define DslFinished 0x07

// From DsGetDiskType.
#define DslStatNoDisk 0x01
#define DslOtherFormat 0x02
#define DslCdromFormat 0x04

// From DsSystemStatus.
#define DslReady 1
#define DslBusy 2
#define DslNoCD 3

#define DslMaxCOMMANDS 8 // in the queue; a packet counts as four
#define DslMaxRESULTS 8  // kept for DsSync

typedef CdlLOC DslLOC;
typedef CdlATV DslATV;
typedef CdlFILTER DslFILTER;
typedef CdlFILE DslFILE;
typedef CdlCB DslCB;
// `header` is the sector's address, mode and subheader: 12 bytes, or NULL without DslModeSize1.
typedef void (*DslRCB)(u_char interrupt, u_char *result, u_long *header);

int DsInit(void);
int DsReset(void);
void DsClose(void);

// Queues a command, to be retried `count` times (for ever if -1). Returns its number, or 0 if the
// queue is full.
int DsCommand(u_char com, u_char *param, DslCB cbsync, int count);
// The same for DslPause, DslSetmode, DslSetloc and then a read, seek or play, as one.
int DsPacket(u_char mode, DslLOC *pos, u_char com, DslCB func, int count);
int DsControlF(u_char com, u_char *param);
// Both queue a command and wait for its end. They return 1 for success.
int DsControl(u_char com, u_char *param, u_char *result);
int DsControlB(u_char com, u_char *param, u_char *result);
// Empties the queue. A command under way ends with no callback.
void DsFlush(void);

// How command `id` ended, or the latest if 0: DslComplete, DslDiskError, DslNoIntr while it is
// queued, or DslNoResult once it is forgotten.
int DsSync(int id, u_char *result);
int DsReady(u_char *result);
DslCB DsSyncCallback(DslCB func);
DslCB DsReadyCallback(DslCB func);
int DsSystemStatus(void);
int DsQueueLen(void);
u_char DsStatus(void);
// One more than the times that the lid has been opened.
int DsShellOpen(void);

// Calls `func` with each sector of the read under way, and reads again after an error, up to
// `count` times. Returns 0 if that has been started already.
int DsStartReadySystem(DslRCB func, int count);
// Ends it, and pauses the drive.
void DsEndReadySystem(void);
// With mode 1 it outlasts an open lid. Returns the previous mode.
int DsReadySystemMode(int mode);

// Starts a read and returns its packet's number, or 0.
int DsRead(DslLOC *pos, int sectors, u_long *buf, int mode);
int DsReadFile(char *file, u_long *addr, int nbyte);
// The sectors left, or -1 after an error. It does not wait.
int DsReadSync(u_char *result);
DslCB DsReadCallback(DslCB func);
void DsReadBreak(void);
// Starts to stream.
int DsRead2(DslLOC *pos, int mode);

// These do what their namesakes in libcd do.
DslFILE *DsSearchFile(DslFILE *fp, char *name);
int DsGetSector(void *madr, int size);
int DsGetSector2(void *madr, int size);
int DsDataSync(int mode);
int DsGetToc(DslLOC *loc);
int DsGetDiskType(void);
int DsMix(DslATV *vol);
int DsPlay(int mode, int *tracks, int offset);
DslLOC *DsIntToPos(int i, DslLOC *p);
int DsPosToInt(DslLOC *p);
DslLOC *DsLastPos(DslLOC *p);
u_char DsLastCom(void);
int DsSetDebug(int level);
char *DsComstr(u_char com);
char *DsIntstr(u_char intr);
PP_UNPROTOTYPED_BEGIN
void (*DsDataCallback(void (*func)()))();
PP_UNPROTOTYPED_END

#ifdef __cplusplus
}
#endif

#endif

// libcd: the disc drive's commands, files by name, and movie streaming. The drive keeps a console's
// pace on the console's clock, and every callback fires on the game's thread.
//
//     CdlFILE file;
//     CdInit();
//     CdSearchFile(&file, "\\DATA\\TITLE.TIM;1");
//     CdControl(CdlSetloc, (u_char *)&file.pos, NULL);
//     CdRead((file.size + 2047) / 2048, buffer, CdlModeSpeed), CdReadSync(0, NULL);
//
// A `result` is NULL or 8 bytes, the first of which is usually the drive's status. A "word" is four
// bytes in both layouts, whatever the size of u_long.
#ifndef PP_PSYQ_LIBCD_H
#define PP_PSYQ_LIBCD_H

#include "pocketport_types.h"

#ifdef __cplusplus
extern "C" {
#endif

// Commands. Those marked * take an optional CdlLOC, which is sent first as a CdlSetloc.
#define CdlSync 0x00
#define CdlNop 0x01
#define CdlSetloc 0x02 // a CdlLOC
#define CdlPlay 0x03   // *
#define CdlForward 0x04
#define CdlBackward 0x05
#define CdlReadN 0x06 // *
#define CdlStandby 0x07
#define CdlStop 0x08
#define CdlPause 0x09
#define CdlReset 0x0a
#define CdlMute 0x0b
#define CdlDemute 0x0c
#define CdlSetfilter 0x0d // a CdlFILTER
#define CdlSetmode 0x0e   // a byte of CdlMode bits
#define CdlGetparam 0x0f  // gives status, mode, 0, file, channel
#define CdlGetlocL 0x10   // gives the last sector's address, mode and subheader
#define CdlGetlocP 0x11   // gives track, index, time in the track and time on the disc
#define CdlGetTN 0x13     // gives status, first track, last track
#define CdlGetTD 0x14     // a track in BCD, or 0 for the disc's end; gives status, minute, second
#define CdlSeekL 0x15     // *
#define CdlSeekP 0x16     // *
#define CdlReadS 0x1b     // *

#define CdlModeDA 0x01       // CD audio sectors may be read
#define CdlModeAP 0x02       // pause at the end of an audio track
#define CdlModeRept 0x04     // report the position while playing
#define CdlModeSF 0x08       // play only the XA file and channel of CdlSetfilter
#define CdlModeSize0 0x10    // sectors of 2328 bytes
#define CdlModeSize1 0x20    // sectors of 2340 bytes: address, mode and subheader come first
#define CdlModeRT 0x40       // XA audio goes to the SPU
#define CdlModeSpeed 0x80    // 150 sectors a second in place of 75
#define CdlModeStream 0x100  // for CdRead2: fill the ring of StSetRing
#define CdlModeStream2 0x120 // the same, noting each frame's place for StGetBackloc
#define CdlModeSpeedNormal 0
#define CdlModeSpeedDouble 1

// Bits of the status.
#define CdlStatError 0x01
#define CdlStatStandby 0x02 // the motor is on
#define CdlStatSeekError 0x04
#define CdlStatIdError 0x08
#define CdlStatShellOpen 0x10 // the lid is open, or has been since the last CdlNop
#define CdlStatRead 0x20
#define CdlStatSeek 0x40
#define CdlStatPlay 0x80

// What a callback is told, and what CdSync and CdReady return.
#define CdlNoIntr 0x00
#define CdlDataReady 0x01
#define CdlComplete 0x02
#define CdlAcknowledge 0x03
#define CdlDataEnd 0x04
#define CdlDiskError 0x05

// From CdGetDiskType.
#define CdlStatNoDisk 0
#define CdlOtherFormat 1
#define CdlCdromFormat 2

#define CdlMAXTOC 100
// The console's limits on a directory's files, on directories and on depth. They do not bind here.
#define CdlMAXFILE 64
#define CdlMAXDIR 128
#define CdlMAXLEVEL 8

#ifndef btoi
#define btoi(b) ((b) / 16 * 10 + (b) % 16)
#endif
#ifndef itob
#define itob(i) ((i) / 10 * 16 + (i) % 10)
#endif

// A place on the disc, in BCD. Sector 0 is at 00:02:00.
typedef struct {
    u_char minute, second, sector;
    u_char track; // unused
} CdlLOC;

// The drive's mixer: 128 is full volume.
typedef struct {
    u_char val0; // left to left
    u_char val1; // left to right
    u_char val2; // right to right
    u_char val3; // right to left
} CdlATV;

typedef struct {
    u_char file, chan;
    u_short pad;
} CdlFILTER;

typedef struct {
    CdlLOC pos;
    unsigned int size; // in bytes, counting 2048 for each sector of any kind
    char name[16];
} CdlFILE;

typedef void (*CdlCB)(u_char interrupt, u_char *result);

// Mounts the disc (see <pocketport/disc.h>), resets the drive and turns on the SPU's CD input.
int CdInit(void);
// Mode 0 resets the drive, 1 the volumes too, and 2 only forgets the callbacks.
int CdReset(int mode);
// Forgets the command under way and any sector not yet announced.
void CdFlush(void);
// 1 logs failed commands and 2 every command. Returns the previous level.
int CdSetDebug(int level);

// Each waits for the previous command, and returns 1 for success. CdControlF then returns at once,
// CdControl when the drive has accepted the command, and CdControlB when it has finished.
int CdControl(u_char com, u_char *param, u_char *result);
int CdControlB(u_char com, u_char *param, u_char *result);
int CdControlF(u_char com, u_char *param);

#define CdSeekL(p) CdControl(CdlSeekL, (u_char *)(p), 0)
#define CdSeekP(p) CdControl(CdlSeekP, (u_char *)(p), 0)
#define CdStandby() CdControl(CdlStandby, 0, 0)
#define CdPause() CdControl(CdlPause, 0, 0)
#define CdStop() CdControl(CdlStop, 0, 0)
#define CdMute() CdControl(CdlMute, 0, 0)
#define CdDeMute() CdControl(CdlDemute, 0, 0)
#define CdForward() CdControl(CdlForward, 0, 0)
#define CdBackward() CdControl(CdlBackward, 0, 0)

// Mode 0 waits, for 16 seconds at most and then returns -1; mode 1 only looks. CdSync is for the
// end of a command and CdReady for a sector or a report.
int CdSync(int mode, u_char *result);
int CdReady(int mode, u_char *result);
// Each returns the callback that it replaces.
CdlCB CdSyncCallback(CdlCB func);
CdlCB CdReadyCallback(CdlCB func);

// Copies the next `size` words of the sector that is ready, then raises the data callback.
int CdGetSector(void *madr, int size);
int CdGetSector2(void *madr, int size);
// Always 0, since those copies are over when they return.
int CdDataSync(int mode);

int CdStatus(void);
int CdMode(void);
int CdLastCom(void);
CdlLOC *CdLastPos(void);
char *CdComstr(u_char com);
char *CdIntstr(u_char intr);

// CdlComplete, or CdlDiskError if there is no disc or the lid is open.
int CdDiskReady(int mode);
// One of the three types above, or CdlStatShellOpen.
int CdGetDiskType(void);
// Returns the number of tracks. loc[0] is the disc's end and loc[n] the start of track n.
int CdGetToc(CdlLOC *loc);

int CdMix(CdlATV *vol);
// Plays a list of audio tracks that ends with 0, from tracks[offset]. Mode 0 stops, 1 plays it
// once, 2 repeats it and 3 only asks. Returns the index being played, or -1.
int CdPlay(int mode, int *tracks, int offset);

CdlLOC *CdIntToPos(int i, CdlLOC *p);
int CdPosToInt(CdlLOC *p);

// NULL if there is no such file. Letter case, the kind of slash and ";1" do not matter.
CdlFILE *CdSearchFile(CdlFILE *fp, char *name);

// Starts to read from the place of the last CdlSetloc. Returns 1 if it has started.
int CdRead(int sectors, u_long *buf, int mode);
// Starts to read `nbyte` bytes, rounded up to sectors, or with 0 the whole file. A NULL name goes
// on with the last file. Returns the number of bytes, or 0.
int CdReadFile(char *file, u_long *addr, int nbyte);
// The sectors left, or -1 after an error. Mode 0 waits.
int CdReadSync(int mode, u_char *result);
CdlCB CdReadCallback(CdlCB func);
void CdReadBreak(void);
// Chooses between two kinds of DMA, which are alike here. Returns the previous choice.
int CdReadMode(int mode);
// Sets the mode and starts to stream from the place of the last CdlSetloc.
int CdRead2(long mode);

// Streaming gathers the sectors of each frame of a movie in a ring that the game provides.

// The start of each sector of a movie. In the ring, `id` holds one of the states below.
typedef struct {
    u_short id, type, secCount, nSectors;
    unsigned int frameCount, frameSize;
    u_short width, height;
    unsigned int dummy1, dummy2;
    CdlLOC loc;
} StHEADER;

#define StFREE 0x0000
#define StREWIND 0x0001
#define StCOMPLETE 0x0002
#define StBUSY 0x0003
#define StLOCK 0x0004

#define EDC 0
#define SECTOR_SIZE (512) // words
#define HEADER_SIZE (8)

// Places in a StHEADER that is read as an array of u_short.
#define StSTATUS 0x00
#define StVER 0x00
#define StTYPE 0x01
#define StSECTOR_OFFSET 0x02
#define StSECTOR_SIZE 0x03
#define StFRAME_NO 0x04
#define StFRAME_SIZE 0x06
#define StMOVIE_WIDTH 0x08
#define StMOVIE_HEIGHT 0x09

// `ring_size` counts sectors of 2048 bytes. A frame that finds no room is dropped.
void StSetRing(u_long *ring_addr, u_long ring_size);
void StClearRing(void);
void StUnSetRing(void);
// With `mask` 1, skips frames until number `start`. Stops ahead of frame `end`; if that is 0, stops
// when the ring is full.
void StSetMask(u_long mask, u_long start, u_long end);
// Takes only the frames of one channel, 0 to 31, from the next frame on. Returns 0, or 1 for a
// channel that cannot exist.
int StSetChannel(u_long channel);
// Returns 0 and the oldest whole frame, which is the game's until StFreeRing; or returns 1.
u_long StGetNext(u_long **addr, u_long **header);
// The same, without taking the frame.
u_long StGetNextS(u_long **addr, u_long **header);
// The state of that frame, whole or not.
u_short StNextStatus(u_long **addr, u_long **header);
// Returns 0, or 1 if `base` is not a frame that the game holds.
u_long StFreeRing(u_long *base);
// Counts the free sectors of the ring, and those that have been read but not yet freed.
void StRingStatus(short *free_sectors, short *over_sectors);
// The number of the last whole frame, and a place from which to read the one after it. -1 unless
// the mode is CdlModeStream2.
int StGetBackloc(CdlLOC *loc);
// Moves the sector that is ready into the ring. The variable StCdIntrFlag, which asks a game to
// call this, exists but is never set; games declare it themselves.
void StCdInterrupt(void);

// Games pass functions of any parameters to these.
PP_UNPROTOTYPED_BEGIN
void (*CdDataCallback(void (*func)()))();
// `func1` is called after each whole frame, and `func2` where StSetMask says to stop.
void StSetStream(u_long mode, u_long start_frame, u_long end_frame, void (*func1)(),
                 void (*func2)());
// The same for a movie in memory, in sectors of 2048 bytes: each StCdInterrupt moves one.
void StSetEmulate(u_long *addr, u_long mode, u_long start_frame, u_long end_frame, void (*func1)(),
                  void (*func2)());
PP_UNPROTOTYPED_END

#ifdef __cplusplus
}
#endif

#endif

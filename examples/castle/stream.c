// At single speed, stereo XA needs every fourth sector. The drive sends those straight to the SPU.
#include "stream.h"

#include <stddef.h>

#include <libcd.h>

// The track ends in silence, so it may be left a fifth of a second early.
enum { SECTOR_BYTES = 2048, EARLY_SECTORS = 15 };

static CdlFILE track;
static bool playing;

bool open_stream(void) {
    u_char mode = CdlModeRT | CdlModeSF;
    CdlFILTER filter = {.file = 1, .chan = 0};
    return CdInit() && CdDiskReady(1) == CdlComplete && CdSearchFile(&track, "\\TITLE.XA;1") &&
           CdControlB(CdlSetmode, &mode, NULL) && CdControlB(CdlSetfilter, (u_char *)&filter, NULL);
}

void start_stream(void) {
    playing = CdControl(CdlReadS, (u_char *)&track.pos, NULL);
}

void loop_stream(void) {
    union {
        u_char bytes[8];
        CdlLOC place;
    } last;
    if (!playing || !CdControl(CdlGetlocL, NULL, last.bytes))
        return;
    int played = CdPosToInt(&last.place) - CdPosToInt(&track.pos);
    if (!(CdStatus() & CdlStatSeek) && played >= (int)(track.size / SECTOR_BYTES) - EARLY_SECTORS)
        start_stream();
}

void stop_stream(void) {
    if (playing)
        CdControlF(CdlPause, NULL);
    playing = false;
}

// Playing a list of audio tracks.
#include "psyq/libcd/cd.h"

enum { STOP, ONCE, REPEAT, ASK };

static struct {
    int tracks[CdlMAXTOC], count;
    int index; // or -1
    bool repeat;
} list = {.index = -1};

static void track_ended(int interrupt);

static void send(u_char code, const u_char *param) {
    pp_cd_send((pp_cd_command){.code = code, .silent = true}, param);
}

static void stop(void) {
    list.index = -1;
    if (pp_cd.intercept == track_ended)
        pp_cd.intercept = NULL;
}

static void play(int index) {
    const pp_toc *toc = pp_cd_drive()->toc;
    list.index = index == list.count && list.repeat ? 0 : index;
    int track = list.index >= 0 && list.index < list.count ? list.tracks[list.index] : 0;
    if (!toc || track < 1 || track > toc->count) {
        stop();
        return;
    }
    CdlLOC place;
    pp_cd.intercept = track_ended;
    send(CdlSetmode, &(u_char){CdlModeDA | CdlModeAP});
    send(CdlSetloc, &CdIntToPos(toc->tracks[track - 1].start, &place)->minute);
    send(CdlPlay, NULL);
}

static void track_ended(int interrupt) {
    if (interrupt == CdlDataEnd)
        play(list.index + 1);
    else if (interrupt == CdlDiskError)
        stop();
}

int CdPlay(int mode, int *tracks, int offset) {
    pp_console_poll();
    if (mode != ASK && pp_cd_wait_for_line()) {
        stop();
        if (mode == STOP || !tracks) {
            send(CdlPause, NULL);
            return -1;
        }
        for (list.count = 0; list.count < CdlMAXTOC && tracks[list.count] != 0; list.count++)
            list.tracks[list.count] = tracks[list.count];
        list.repeat = mode == REPEAT;
        pp_cd_read_abandon();
        play(offset);
    }
    return pp_cd.intercept == track_ended ? list.index : -1;
}

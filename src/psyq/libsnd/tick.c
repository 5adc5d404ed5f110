// Starting and stopping the library, and its tick: the vertical blank, root counter 2 or the game.
#include <libapi.h>
#include <libetc.h>

#include "psyq/console/video.h"
#include "psyq/libsnd/songs.h"
#include "psyq/libsnd/voices.h"
#include "psyq/libspu/library.h"

enum { COUNTER_HZ = PP_CLOCK_HZ / 8, BANK_BLOCKS = 32 };

typedef enum source { BY_GAME, BY_BLANK, BY_VSYNC_CALLBACK, BY_COUNTER } source;

static struct {
    source chosen, started;
    int rate;
    long event;
    int rings, rings_a_tick; // of the counter, which cannot count a slow tick in one go
    SndTickCallback callback;
    bool in_progress;
} tick = {.rate = 60, .callback = SsSeqCalledTbyT};

static void reset(void) {
    pp_snd_reset_voices();
    pp_snd_close_songs();
    pp_snd_close_banks();
    SpuInitMalloc(BANK_BLOCKS, NULL);
    SpuSetNoiseVoice(SPU_OFF, SPU_ALLCH);
    SpuSetPitchLFOVoice(SPU_OFF, SPU_ALLCH);
    SsSetMVol(PP_SND_FULL, PP_SND_FULL);
}

void SsInit(void) {
    SpuInit();
    SpuClearReverbWorkArea(SPU_REV_MODE_ECHO); // the largest
    reset();
}

void SsInitHot(void) {
    SpuInitHot();
    reset();
}

void SsQuit(void) {
    SpuQuit();
}

void SsSetTickMode(long mode) {
    int blanks = GetVideoMode() == MODE_PAL ? 50 : 60;
    const int rates[SS_TICKMODE_MAX] = {
        [SS_NOTICK0] = blanks, [SS_TICK60] = 60, [SS_TICK240] = 240,
        [SS_TICK120] = 120,    [SS_TICK50] = 50, [SS_TICKVSYNC] = blanks,
    };
    int named = (int)(mode & (SS_NOTICK - 1));
    tick.rate = named < SS_TICKMODE_MAX ? rates[named] : named;
    if (mode & SS_NOTICK || named == SS_NOTICK0)
        tick.chosen = BY_GAME;
    else
        tick.chosen = named < SS_TICKMODE_MAX && tick.rate == blanks ? BY_BLANK : BY_COUNTER;
}

SndTickCallback SsSetTickCallback(SndTickCallback callback) {
    SndTickCallback before = tick.callback;
    tick.callback = callback ? callback : SsSeqCalledTbyT;
    return before;
}

// The voices go first, so a score's note is heard at the tick after the one that reads it.
void SsSeqCalledTbyT(void) {
    if (tick.in_progress)
        return;
    tick.in_progress = true;
    pp_snd_tick_voices();
    pp_snd_tick_songs(tick.rate);
    tick.in_progress = false;
}

static void call_tick(void) {
    tick.callback();
}

static long count_ring(void) {
    tick.rings = (tick.rings + 1) % tick.rings_a_tick;
    if (tick.rings == 0)
        tick.callback();
    return 0;
}

static void start_counter(void) {
    tick.rings = 0;
    tick.rings_a_tick = COUNTER_HZ / tick.rate / (UINT16_MAX + 1) + 1;
    tick.event = OpenEvent(RCntCNT2, EvSpINT, EvMdINTR, count_ring);
    if (tick.event == -1)
        PP_UNSUPPORTED("music while the game has every event open");
    EnableEvent(tick.event);
    SetRCnt(RCntCNT2, (unsigned short)(COUNTER_HZ / tick.rate / tick.rings_a_tick), RCntMdINTR);
    StartRCnt(RCntCNT2);
}

void SsEnd(void) {
    if (tick.started == BY_BLANK) {
        pp_video_on_blank(PP_BLANK_MUSIC, NULL);
    } else if (tick.started == BY_VSYNC_CALLBACK) {
        VSyncCallback(NULL);
    } else if (tick.started == BY_COUNTER) {
        StopRCnt(RCntCNT2);
        CloseEvent(tick.event);
    }
    tick.started = BY_GAME;
}

static void start(source by) {
    SsEnd();
    tick.started = by;
    if (by == BY_BLANK)
        pp_video_on_blank(PP_BLANK_MUSIC, call_tick);
    else if (by == BY_VSYNC_CALLBACK)
        VSyncCallback(call_tick);
    else if (by == BY_COUNTER)
        start_counter();
}

void SsStart(void) {
    start(tick.chosen);
}

void SsStart2(void) {
    start(tick.chosen == BY_BLANK ? BY_VSYNC_CALLBACK : tick.chosen);
}

// The place of psyz's way to tick the root counters from its sound thread. Pocketport has no
// Psyz_RcntAdd, and this header is here only so that including it works. The SDK's own calls do
// that job:
//
//     long tick = OpenEvent(RCntCNT2, EvSpINT, EvMdINTR, on_tick);
//     EnableEvent(tick);
//     SetRCnt(RCntCNT2, 17640, RCntMdINTR);
//     StartRCnt(RCntCNT2);
//     VSync(0); // on_tick runs four times in here
#ifndef PSYZ_TIMERS_H
#define PSYZ_TIMERS_H
#endif

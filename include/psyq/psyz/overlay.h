// The place of psyz's hooks for drawing a user interface with the host's GPU. Pocketport has no
// Psyz_OverlayFrameCB, and this header is here only so that including it works. The SDK's own calls
// do that job:
//
//     static void show_figures(void) {
//         FntPrint("%d", VSync(-1));
//         FntFlush(-1);
//     }
//     Psyz_SetVSyncCb(show_figures);
#ifndef PSYZ_OVERLAY_H
#define PSYZ_OVERLAY_H
#endif

// What a PsyQ game may need of Pocketport itself.
//
//     #include <pocketport/pocketport.h>
//     VSyncCallback(count_blanks);
//     while (blanks < 60)
//         pp_yield();
//
// The console's time passes only in VSync and in polling calls such as DrawSync, CdSync and
// TestEvent, and callbacks run only then. So a loop that waits for a callback or a pad buffer, and
// calls nothing, never ends. On a desktop such a game is told after two seconds where it is stuck.
#ifndef POCKETPORT_POCKETPORT_H
#define POCKETPORT_POCKETPORT_H

#ifdef __cplusplus
extern "C" {
#endif

// Lets a moment pass, as one turn of a polling loop does: about a tenth of a scanline.
void pp_yield(void);

#ifdef __cplusplus
}
#endif

#endif

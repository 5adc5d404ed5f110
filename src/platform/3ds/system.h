// What the files over libctru share.
#ifndef PP_PLATFORM_3DS_SYSTEM_H
#define PP_PLATFORM_3DS_SYSTEM_H

#include <3ds.h>

#include "handheld/sideways.h"
#include "platform/platform.h"

// Those that may be touched from now on. They are copied.
void pp_3ds_set_spots(const pp_spot *spots, int count);
// The renderer's two, while it is open. The first leaves the GPU idle and the screens free.
void pp_3ds_set_renderer(void (*settle)(void), void (*close)(void));

// screens.c
void pp_3ds_show_picture(const pp_picture *picture, pp_refresh refresh);
void pp_3ds_show_buttons(const char *title);
void pp_3ds_show_notice(const char *heading, const char *text, const char *foot);

// card.c
bool pp_3ds_card_is_full(void);
// Finishes any save that a loss of power cut short.
void pp_3ds_recover_saves(const char *root);

// threads.c
typedef enum pp_3ds_place {
    PP_BESIDE_THE_GAME, // on its core, and ahead of it
    PP_ON_ANOTHER_CORE, // if one can be had
    PP_ON_THE_SPARE,    // a New 3DS's third, or not at all
} pp_3ds_place;

// NULL if it cannot be had.
Thread pp_3ds_start_thread(void (*work)(void *argument), void *argument, pp_3ds_place place);
void pp_3ds_join(Thread thread);
// For the next thread of disc.h.
void pp_3ds_place_next_thread(pp_3ds_place place);
// While this is so, threads that sleep on a timer do not wake.
void pp_3ds_hold_timers(bool held);
// NULL with no spare core.
pp_share *pp_3ds_start_sharing(void);
void pp_3ds_stop_sharing(void);

#endif

// Where the game's thread and scanout's meet. Scanout reads a picture out of VRAM only as fast as
// the wire takes it. If the game will want the buffer back before then, the bands that are left are
// saved in PSRAM: by scanout just in time, or failing that by the game.
#ifndef PP_HANDHELD_HANDOVER_H
#define PP_HANDHELD_HANDOVER_H

#include <stdatomic.h>

#include "handheld/fit.h"

// It belongs in PSRAM.
typedef struct pp_scanout_spare {
    _Alignas(64) pp_band bands[PP_PANEL_BANDS];
} pp_scanout_spare;

// A set of bands has a bit for each, the top one lowest.
enum { PP_ALL_BANDS = (1 << PP_PANEL_BANDS) - 1 };

typedef struct pp_offer {
    pp_fit fit;
    uint32_t number;     // from 1
    uint32_t at, period; // when it came, and how soon the next may, in microseconds
} pp_offer;

// The last few of some interval, to guess the next by.
typedef struct pp_history {
    uint32_t values[4];
} pp_history;

typedef struct pp_handover {
    atomic_uint game_is_in, scanout_is_in; // they guard the rest, and VRAM's pixels
    pp_scanout_spare *spare;

    pp_offer offer;
    bool standing, fresh; // its pixels are still there; scanout has not taken it yet
    pp_history lives, periods;

    pp_offer taken;
    bool begun, repair; // a band has been read; the panel has had this picture already
    uint32_t unread, saved;
    uint32_t save_us; // what saving a band takes
} pp_handover;

// What a band that has been read is part of.
typedef struct pp_reading {
    pp_offer offer;
    int index;
    bool first, last, repair;
} pp_reading;

// A black picture stands until the first offer.
void pp_handover_init(pp_handover *handover, pp_scanout_spare *spare);

// For the game's thread.
void pp_handover_offer(pp_handover *handover, const pp_fit *fit, uint32_t now);
void pp_handover_withdraw(pp_handover *handover, uint32_t now);

// For scanout's. It makes the calls below between a successful enter and a leave.
bool pp_handover_enter(pp_handover *handover);
void pp_handover_leave(pp_handover *handover);
// The next band of the picture in hand, or of a new one, or else one of the `stale` ones again.
bool pp_handover_read(pp_handover *handover, uint32_t stale, uint32_t now, pp_band *band,
                      pp_reading *reading);
// Saves a band if that can be put off no longer.
bool pp_handover_save(pp_handover *handover, uint32_t now);
// Tells it how long that took.
void pp_handover_took(pp_handover *handover, uint32_t microseconds);
// Whether time alone, with no new offer, may bring more to read or save.
bool pp_handover_is_waiting(const pp_handover *handover);

#endif

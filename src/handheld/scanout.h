// Carries the game's pictures to a 320x240 SPI panel, from another core. It reads VRAM a band at a
// time, and sends what changed. The game never waits for the wire.
//
//     the game's thread:   pp_scanout_offer and pp_scanout_withdraw, as a pp_viewer's calls
//     scanout's thread:    for (;;) sleep_unless_woken(pp_scanout_step(&scanout));
//
// Wake scanout's thread after an offer, when a transfer is over, and for the bus. Give it the top
// priority on its core: the game may have to wait while it reads one band.
#ifndef PP_HANDHELD_SCANOUT_H
#define PP_HANDHELD_SCANOUT_H

#include "handheld/bus.h"
#include "handheld/changes.h"
#include "handheld/handover.h"

typedef struct pp_scanout_options {
    bool interlace; // send every other pair of rows where a whole picture would be late
    bool stretch;   // widen 256 pixels to 320, in place of centring them
} pp_scanout_options;

// Since the start. They wrap.
typedef struct pp_scanout_counts {
    uint32_t offered;    // pictures
    uint32_t shown;      // those that reached the panel
    uint32_t interlaced; // those of them that did so only in part
    uint32_t latest;     // which picture the last of them was, from 1
    uint32_t bytes;      // of pixels sent
    uint32_t faults;     // transfers refused or lost
    uint32_t sending_us; // from taking each picture until its last byte is due to have left
    uint32_t game_us;    // spent by the game's thread in keeping pictures
} pp_scanout_counts;

// About 21 KB. It must lie in SRAM that DMA can reach.
typedef struct pp_scanout {
    pp_handover handover;
    pp_scanout_options options;
    struct {
        atomic_uint offered, shown, interlaced, latest, bytes, faults, sending_us, game_us;
    } counts;

    // The rest is for scanout's thread alone.
    pp_panel panel;
    pp_bus *bus;
    pp_mirror mirror;
    uint32_t stale; // the bands in which the panel may lack something of the last picture read
    uint32_t healed_at, heals;

    struct {
        uint32_t began, due;
        bool odd, interlaced, spoilt;
    } pass; // over one picture

    pp_band band;
    pp_reading reading; // of `band`
    pp_plan plan;
    int next_patch;
    bool ending; // it is the last of its picture

    struct {
        uint32_t pairs[sizeof(pp_band) / sizeof(uint32_t)];
        pp_patch patch;
    } buffers[PP_WIRE_MAX_QUEUED];
    int turn;    // the buffer to be sent next
    bool packed; // it is ready
} pp_scanout;

// Sends nothing yet: the first steps reset and set up the panel. `bus` is NULL if there is no card.
void pp_scanout_init(pp_scanout *scanout, const pp_board_panel *panel, const pp_wire *wire,
                     pp_bus *bus, pp_scanout_spare *spare, pp_scanout_options options);

// The picture is finished, and its pixels will hold still until the next of these two calls.
void pp_scanout_offer(pp_scanout *scanout, const pp_picture *picture);
// They are about to be overwritten. Whatever scanout still needs of them is copied first.
void pp_scanout_withdraw(pp_scanout *scanout);

// Does a little work. Returns how many microseconds may pass before the next call, unless woken.
uint32_t pp_scanout_step(pp_scanout *scanout);

// For any thread.
pp_scanout_counts pp_scanout_count(pp_scanout *scanout);

#endif

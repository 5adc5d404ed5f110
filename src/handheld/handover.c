#include "handheld/handover.h"

#include "base/bits.h"

enum {
    FRAME_US = 16683,
    LONGEST_US = 100000, // that a picture is counted on to last
    // Scanout may sleep this long between two looks at the time.
    MARGIN_US = 1500,
    FIRST_SAVE_US = 180,
};

static void remember(pp_history *history, uint32_t value) {
    for (size_t i = PP_COUNT(history->values) - 1; i > 0; i--)
        history->values[i] = history->values[i - 1];
    history->values[0] = value < LONGEST_US ? value : LONGEST_US;
}

static int32_t least(const pp_history *history) {
    int32_t value = LONGEST_US;
    for (size_t i = 0; i < PP_COUNT(history->values); i++)
        value = pp_min(value, history->values[i]);
    return value;
}

void pp_handover_init(pp_handover *handover, pp_scanout_spare *spare) {
    pp_history frames = {{FRAME_US, FRAME_US, FRAME_US, FRAME_US}};
    *handover = (pp_handover){.spare = spare,
                              .standing = true,
                              .lives = frames,
                              .periods = frames,
                              .save_us = FIRST_SAVE_US};
}

// Each side raises its flag and then looks at the other's. Scanout gives way, so the game waits for
// one band at the most.
static void game_enter(pp_handover *handover) {
    atomic_store(&handover->game_is_in, 1);
    while (atomic_load(&handover->scanout_is_in))
        continue;
}

static void game_leave(pp_handover *handover) {
    atomic_store(&handover->game_is_in, 0);
}

bool pp_handover_enter(pp_handover *handover) {
    atomic_store(&handover->scanout_is_in, 1);
    if (!atomic_load(&handover->game_is_in))
        return true;
    pp_handover_leave(handover);
    return false;
}

void pp_handover_leave(pp_handover *handover) {
    atomic_store(&handover->scanout_is_in, 0);
}

static void take(pp_handover *handover, uint32_t bands) {
    handover->taken = handover->offer;
    handover->repair = !handover->fresh;
    handover->begun = handover->fresh = false;
    handover->unread = bands;
    handover->saved = 0;
}

static uint32_t unsaved(const pp_handover *handover) {
    return handover->repair ? 0 : handover->unread & ~handover->saved;
}

// The one that would be read last.
static void save_band(pp_handover *handover) {
    int index = 31 - __builtin_clz(unsaved(handover));
    pp_fit_band(&handover->taken.fit, index, &handover->spare->bands[index]);
    handover->saved |= UINT32_C(1) << index;
}

// With `keep`, a picture that scanout has not got round to is taken for it, if it is free.
static void end_offer(pp_handover *handover, uint32_t now, bool keep) {
    if (!handover->standing)
        return;
    if (handover->offer.number)
        remember(&handover->lives, now - handover->offer.at);
    if (handover->repair)
        handover->unread = 0;
    if (keep && handover->fresh && !handover->unread)
        take(handover, PP_ALL_BANDS);
    while (unsaved(handover))
        save_band(handover);
    handover->standing = handover->fresh = false;
}

void pp_handover_offer(pp_handover *handover, const pp_fit *fit, uint32_t now) {
    game_enter(handover);
    end_offer(handover, now, false);
    if (handover->offer.number)
        remember(&handover->periods, now - handover->offer.at);
    uint32_t period = pp_max(least(&handover->periods), FRAME_US);
    handover->offer = (pp_offer){*fit, handover->offer.number + 1, now, period};
    handover->standing = handover->fresh = true;
    game_leave(handover);
}

void pp_handover_withdraw(pp_handover *handover, uint32_t now) {
    game_enter(handover);
    end_offer(handover, now, true);
    game_leave(handover);
}

// Of the standing offer, by how long the last few lasted.
static int32_t time_left(const pp_handover *handover, uint32_t now) {
    return least(&handover->lives) - pp_max((int32_t)(now - handover->offer.at), 0);
}

static int32_t time_to_save(const pp_handover *handover, int bands) {
    return bands * (int32_t)handover->save_us;
}

// To take a picture that is about to go would leave the game to save it, and its successor is near.
static bool is_too_late(const pp_handover *handover, uint32_t now) {
    int32_t left = time_left(handover, now);
    return left > -MARGIN_US && left < least(&handover->lives) / 2 &&
           left < time_to_save(handover, PP_PANEL_BANDS);
}

bool pp_handover_read(pp_handover *handover, uint32_t stale, uint32_t now, pp_band *band,
                      pp_reading *reading) {
    if (!handover->unread && handover->standing) {
        if (!handover->fresh)
            take(handover, stale);
        else if (!is_too_late(handover, now))
            take(handover, PP_ALL_BANDS);
    }
    if (!handover->unread)
        return false;
    int index = __builtin_ctz(handover->unread);
    if (handover->saved >> index & 1)
        pp_fit_copy(&handover->taken.fit, &handover->spare->bands[index], band);
    else
        pp_fit_band(&handover->taken.fit, index, band);
    handover->unread &= handover->unread - 1;
    *reading = (pp_reading){.offer = handover->taken,
                            .index = index,
                            .first = !handover->begun,
                            .last = !handover->unread,
                            .repair = handover->repair};
    handover->begun = true;
    return true;
}

bool pp_handover_save(pp_handover *handover, uint32_t now) {
    int bands = __builtin_popcount(unsaved(handover));
    if (!bands || time_left(handover, now) > time_to_save(handover, bands) + MARGIN_US)
        return false;
    save_band(handover);
    return true;
}

bool pp_handover_is_waiting(const pp_handover *handover) {
    return handover->fresh || handover->unread;
}

void pp_handover_took(pp_handover *handover, uint32_t microseconds) {
    // Half as much again, for the bands that are sent meanwhile.
    uint32_t allowed = pp_min(microseconds, FRAME_US) * 3 / 2;
    handover->save_us = (handover->save_us * 7 + allowed) / 8;
}

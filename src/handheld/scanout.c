// A band goes through three places: it is read and planned in `band`, each of its patches is packed
// into a buffer, and the buffer is queued. Each step does one of those, the nearest to the wire
// first.
#include "handheld/scanout.h"

#include <string.h>

#include "base/bits.h"

enum {
    // One band is sent again this often, changed or not, so that a slipped byte is gone in 3 s.
    HEAL_US = 100000,
    ROUNDS_A_BORDER = 4, // the black round the picture is healed in one round of so many
    OVERDUE_US = 100000, // after which a transfer is taken to be lost
    POLL_US = 1000,
};

void pp_scanout_init(pp_scanout *scanout, const pp_board_panel *panel, const pp_wire *wire,
                     pp_bus *bus, pp_scanout_spare *spare, pp_scanout_options options) {
    memset(scanout, 0, sizeof *scanout);
    pp_handover_init(&scanout->handover, spare);
    pp_panel_init(&scanout->panel, panel, wire);
    scanout->options = options;
    scanout->bus = bus;
    scanout->stale = PP_ALL_BANDS;
}

static uint32_t now_on(const pp_scanout *scanout) {
    return scanout->panel.wire.now(scanout->panel.wire.context);
}

// Each count has one writer.
static void add(atomic_uint *count, uint32_t amount) {
    atomic_store(count, atomic_load(count) + amount);
}

void pp_scanout_offer(pp_scanout *scanout, const pp_picture *picture) {
    uint32_t now = now_on(scanout);
    pp_fit fit = pp_fit_picture(picture, scanout->options.stretch);
    add(&scanout->counts.offered, 1);
    pp_handover_offer(&scanout->handover, &fit, now);
    add(&scanout->counts.game_us, now_on(scanout) - now);
}

void pp_scanout_withdraw(pp_scanout *scanout) {
    uint32_t now = now_on(scanout);
    pp_handover_withdraw(&scanout->handover, now);
    add(&scanout->counts.game_us, now_on(scanout) - now);
}

pp_scanout_counts pp_scanout_count(pp_scanout *scanout) {
    return (pp_scanout_counts){.offered = atomic_load(&scanout->counts.offered),
                               .shown = atomic_load(&scanout->counts.shown),
                               .interlaced = atomic_load(&scanout->counts.interlaced),
                               .latest = atomic_load(&scanout->counts.latest),
                               .bytes = atomic_load(&scanout->counts.bytes),
                               .faults = atomic_load(&scanout->counts.faults),
                               .sending_us = atomic_load(&scanout->counts.sending_us),
                               .game_us = atomic_load(&scanout->counts.game_us)};
}

static void forget(pp_scanout *scanout, int index, int first_tile, int end_tile) {
    pp_mirror_forget(&scanout->mirror, index, first_tile, end_tile);
    scanout->stale |= UINT32_C(1) << index;
}

// Whatever was on its way is in doubt, and will be read again.
static void fail(pp_scanout *scanout) {
    for (int i = 0; i < PP_WIRE_MAX_QUEUED; i++)
        forget(scanout, scanout->buffers[i].patch.top / PP_BAND_HEIGHT, 0, PP_STRIP_TILES);
    forget(scanout, scanout->reading.index, 0, PP_STRIP_TILES);
    scanout->next_patch = scanout->plan.count;
    scanout->packed = false;
    scanout->pass.spoilt = true;
    add(&scanout->counts.faults, 1);
    pp_panel_recover(&scanout->panel, now_on(scanout));
}

static void heal(pp_scanout *scanout, uint32_t now) {
    if (now - scanout->healed_at < HEAL_US)
        return;
    scanout->healed_at = now;
    int index = scanout->heals % PP_PANEL_BANDS;
    const pp_fit *fit = &scanout->reading.offer.fit;
    if (scanout->heals / PP_PANEL_BANDS % ROUNDS_A_BORDER == ROUNDS_A_BORDER - 1)
        forget(scanout, index, 0, PP_STRIP_TILES);
    else
        forget(scanout, index, fit->first_tile, fit->end_tile);
    if (index == 0)
        pp_panel_remind(&scanout->panel);
    scanout->heals++;
}

// When the wire will have sent all that has been packed.
static uint32_t wire_free_at(const pp_scanout *scanout, uint32_t now) {
    const pp_panel *panel = &scanout->panel;
    uint32_t time = panel->wire.pending(panel->wire.context) ? panel->free_at : now;
    pp_patch window = panel->window;
    if (scanout->packed)
        time += pp_panel_cost(panel, &window, scanout->buffers[scanout->turn].patch);
    return time;
}

static void begin_pass(pp_scanout *scanout, uint32_t now) {
    const pp_offer *offer = &scanout->reading.offer;
    // A late start is allowed for up to a point, and the end leaves a little to catch up with.
    uint32_t late = pp_clamp((int32_t)(now - offer->at), 0, offer->period / 4);
    scanout->pass.began = now;
    scanout->pass.due = offer->at + late + offer->period * 31 / 32;
    scanout->pass.odd ^= !scanout->reading.repair;
    scanout->pass.interlaced = scanout->pass.spoilt = false;
}

static void end_pass(pp_scanout *scanout, uint32_t now) {
    pp_panel_close_window(&scanout->panel); // or one bad address would spoil every later picture
    if (scanout->pass.spoilt)
        return;
    if (!scanout->panel.lit) {
        scanout->panel.lit = true;
        pp_panel_remind(&scanout->panel);
    }
    if (scanout->reading.repair)
        return;
    add(&scanout->counts.sending_us, wire_free_at(scanout, now) - scanout->pass.began);
    add(&scanout->counts.interlaced, scanout->pass.interlaced);
    atomic_store(&scanout->counts.latest, scanout->reading.offer.number);
    add(&scanout->counts.shown, 1);
}

// Whether the plan would leave the bands below less than their share of the picture's time.
static bool runs_late(const pp_scanout *scanout, uint32_t now) {
    uint32_t share = scanout->reading.offer.period * 15 / 16 / PP_PANEL_BANDS;
    uint32_t below = (PP_PANEL_BANDS - 1 - scanout->reading.index) * share;
    return (int32_t)(wire_free_at(scanout, now) + scanout->plan.cost + below - scanout->pass.due) >
           0;
}

static void plan_band(pp_scanout *scanout, uint32_t now) {
    const pp_reading *reading = &scanout->reading;
    const pp_panel *panel = &scanout->panel;
    pp_patch window = panel->window;
    if (scanout->packed)
        pp_panel_cost(panel, &window, scanout->buffers[scanout->turn].patch);

    pp_changes changes;
    pp_changes_find(&changes, &scanout->mirror, &reading->offer.fit, reading->index,
                    &scanout->band);
    pp_changes_plan(&changes, PP_ALL_STRIPS, panel, window, &scanout->plan);
    if (scanout->options.interlace && panel->lit && !reading->repair && runs_late(scanout, now)) {
        pp_plan field;
        pp_changes_plan(&changes, scanout->pass.odd ? PP_ODD_STRIPS : PP_EVEN_STRIPS, panel, window,
                        &field);
        if (field.cost < scanout->plan.cost)
            scanout->plan = field;
    }
    bool whole = pp_mirror_update(&scanout->mirror, &changes, &scanout->plan);
    scanout->stale &= ~(UINT32_C(1) << reading->index);
    scanout->stale |= (uint32_t)!whole << reading->index;
    scanout->pass.interlaced |= !whole;
    scanout->next_patch = 0;
}

// A narrower picture does not write over all that a wider one left in the band.
static void blacken_borders(pp_band *band, const pp_fit *fit) {
    int left = fit->first_tile * PP_TILE_WIDTH, right = fit->end_tile * PP_TILE_WIDTH;
    for (int row = 0; row < PP_BAND_HEIGHT; row++) {
        memset(band->pixels[row], 0, left * sizeof(uint16_t));
        memset(band->pixels[row] + right, 0, (PP_PANEL_WIDTH - right) * sizeof(uint16_t));
    }
}

static void take_band(pp_scanout *scanout, uint32_t now) {
    if (scanout->reading.first) {
        blacken_borders(&scanout->band, &scanout->reading.offer.fit);
        begin_pass(scanout, now);
    }
    plan_band(scanout, now);
    scanout->ending = scanout->reading.last;
}

static void pack(pp_scanout *scanout) {
    pp_patch patch = scanout->plan.patches[scanout->next_patch++];
    scanout->buffers[scanout->turn].patch = patch;
    pp_band_pack(&scanout->band, patch, scanout->buffers[scanout->turn].pairs);
    scanout->packed = true;
}

static void send(pp_scanout *scanout) {
    pp_patch patch = scanout->buffers[scanout->turn].patch;
    if (!pp_panel_send(&scanout->panel, patch,
                       (const uint8_t *)scanout->buffers[scanout->turn].pairs)) {
        fail(scanout);
        return;
    }
    add(&scanout->counts.bytes, pp_patch_bytes(patch));
    scanout->turn = (scanout->turn + 1) % PP_WIRE_MAX_QUEUED;
    scanout->packed = false;
}

// Returns whether it did anything.
static bool feed_wire(pp_scanout *scanout, uint32_t now) {
    pp_panel *panel = &scanout->panel;
    int pending = panel->wire.pending(panel->wire.context);
    if (pending && (int32_t)(now - panel->free_at) > OVERDUE_US) {
        panel->wire.abandon(panel->wire.context);
        fail(scanout);
        return true;
    }
    bool planned = scanout->next_patch < scanout->plan.count;
    bool awake = !pp_panel_rest(panel, now), set_up = pp_panel_is_set_up(panel);
    bool has_work = awake && (scanout->packed || planned || !set_up);
    bool may_send =
        (!scanout->bus || pp_bus_arbitrate(scanout->bus, now, has_work, !pending)) && awake;
    if (may_send && !set_up && !pending) {
        if (!pp_panel_set_up(panel))
            fail(scanout);
    } else if (may_send && set_up && scanout->packed &&
               (!pending ||
                pp_panel_continues(&panel->window, scanout->buffers[scanout->turn].patch))) {
        send(scanout);
    } else if (planned && !scanout->packed && pending < PP_WIRE_MAX_QUEUED) {
        pack(scanout);
    } else if (scanout->ending && !planned && !scanout->packed) {
        scanout->ending = false;
        end_pass(scanout, now);
    } else {
        return false;
    }
    return true;
}

// Reads a band if there is room for one, or else saves one. Returns how long scanout may sleep.
static uint32_t visit_vram(pp_scanout *scanout, uint32_t now) {
    pp_handover *handover = &scanout->handover;
    if (!pp_handover_enter(handover))
        return POLL_US / 10;
    bool room = scanout->next_patch == scanout->plan.count && !scanout->ending &&
                pp_panel_is_set_up(&scanout->panel);
    bool read =
        room && pp_handover_read(handover, scanout->stale, now, &scanout->band, &scanout->reading);
    bool saved = !read && pp_handover_save(handover, now);
    if (saved)
        pp_handover_took(handover, now_on(scanout) - now);
    bool waiting = !room || scanout->packed || pp_handover_is_waiting(handover);
    pp_handover_leave(handover);
    if (read)
        take_band(scanout, now);
    return read || saved ? 0 : waiting ? POLL_US : HEAL_US - (now - scanout->healed_at);
}

uint32_t pp_scanout_step(pp_scanout *scanout) {
    uint32_t now = now_on(scanout);
    heal(scanout, now);
    return feed_wire(scanout, now) ? 0 : visit_vram(scanout, now);
}

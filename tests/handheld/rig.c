#include "rig.h"

#include <string.h>

#include "support/test.h"

static rig the_rig;
static pp_wire sound_wire;

static bool happens(rig *it, int odds) {
    return odds && test_random_in(&it->seed, 1, odds) == 1;
}

static void tell_if_shown(rig *it) {
    pp_scanout_counts counts = pp_scanout_count(&it->scanout);
    if (counts.shown == it->shown)
        return;
    if (!it->bytes_due)
        it->bytes_due = counts.bytes;
    if (it->bytes_come < it->bytes_due)
        return;
    it->shown = counts.shown;
    it->bytes_due = 0;
    if (it->on_shown)
        it->on_shown(it, counts.latest);
}

static void deliver(void *context, pp_wire_event event, const uint8_t *bytes, size_t size,
                    uint64_t time) {
    rig *it = context;
    size_t lost = size && happens(it, it->faults.slip) ? test_random_in(&it->seed, 1, size) : 0;
    pp_panel_model_take(&it->model, event, lost ? bytes + lost : bytes, size - lost, time);
    it->bytes_come += size > PP_WIRE_MAX_WRITE ? size : 0;
    tell_if_shown(it);
}

// About what the simulated board takes to read a band, and to save one.
static uint32_t worked(void *context) {
    rig *it = context;
    const pp_handover *handover = &it->scanout.handover;
    uint32_t saves = __builtin_popcount(handover->saved & ~it->saved);
    uint32_t time = 500 + (handover->unread != it->unread ? 150000 : 0) + saves * 120000;
    it->unread = handover->unread;
    it->saved = handover->saved;
    it->saves += saves;
    tell_if_shown(it);
    return time + (happens(it, it->faults.delay) ? test_random_in(&it->seed, 0, 9000000) : 0);
}

static bool write_or_refuse(void *wire, bool data, const uint8_t *bytes, size_t size) {
    assert_int_equal(sound_wire.pending(wire), 0);
    assert_false(the_rig.bus.out);
    return !happens(&the_rig, the_rig.faults.refusal) && sound_wire.write(wire, data, bytes, size);
}

static bool queue_or_lose(void *wire, const uint8_t *bytes, size_t size) {
    rig *it = &the_rig;
    assert_false(it->bus.out);
    if (happens(it, it->faults.refusal))
        return false;
    assert_true(sound_wire.queue(wire, bytes, size));
    if (happens(it, it->faults.loss))
        it->wire.transfers[it->wire.pending - 1].end = UINT64_MAX / 2;
    return true;
}

rig *rig_start(const char *board, pp_scanout_options options) {
    rig *it = &the_rig;
    const pp_board_panel *panel = &pp_board_named(board)->panel;
    memset(it, 0, sizeof *it);
    it->seed = 1;
    // The clock's microseconds wrap soon after the start.
    it->time = ((UINT64_C(1) << 32) - BOOT_US - 300000) * 1000;
    it->wire = (pp_modelled_wire){
        .hz = panel->hz, .context = it, .deliver = deliver, .worked = worked, .now = it->time};
    pp_wire wire = sound_wire = pp_modelled_wire_seam(&it->wire);
    wire.write = write_or_refuse;
    wire.queue = queue_or_lose;
    pp_panel_model_init(&it->model, panel);
    pp_scanout_init(&it->scanout, panel, &wire, &it->bus, &it->spare, options);
    rig_run(it, BOOT_US);
    return it;
}

void rig_run(rig *it, uint32_t microseconds) {
    it->time += microseconds * UINT64_C(1000);
    pp_modelled_wire_run(&it->wire, &it->scanout, it->time);
}

void rig_offer(rig *it, const pp_picture *picture) {
    pp_scanout_offer(&it->scanout, picture);
    it->wire.woken = true;
}

void rig_withdraw(rig *it) {
    pp_scanout_withdraw(&it->scanout);
    it->wire.woken = true;
}

pp_picture rig_picture(rig *it, int x, int y, int width, int height) {
    return (pp_picture){it->vram[0], PP_VRAM_WIDTH, x, y, width, height, false, false};
}

int rig_differences(rig *it, const pp_picture *picture) {
    pp_picture seen = pp_panel_model_picture(&it->model);
    int left = (PP_PANEL_WIDTH - picture->width) / 2, top = (PP_PANEL_HEIGHT - picture->height) / 2;
    int count = 0;
    for (int y = 0; y < PP_PANEL_HEIGHT; y++) {
        uint8_t wanted[PP_PANEL_WIDTH * 3] = {0}, got[PP_PANEL_WIDTH * 3];
        if (y >= top && y < top + picture->height)
            pp_picture_row_to_rgb(picture, y - top, wanted + left * 3);
        pp_picture_row_to_rgb(&seen, y, got);
        // Five bits of green, widened through six, can differ in the lowest two of eight.
        for (int i = 0; i < PP_PANEL_WIDTH * 3; i += 3)
            count += got[i] != wanted[i] || got[i + 1] >> 2 != wanted[i + 1] >> 2 ||
                     got[i + 2] != wanted[i + 2];
    }
    return count;
}

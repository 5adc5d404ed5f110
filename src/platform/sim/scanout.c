// Scanout on the simulated board. There is one processor, so it runs late: each time that the game
// touches the picture, a job for the second core first brings scanout up to the game's time.
#include "handheld/modelled_wire.h"
#include "platform/sim/guest.h"

// A board's panel wakes while the firmware starts, so the wire's clock is ahead by this much.
enum { HEAD_START_NS = 500000000 };
enum { ONE = 256 }; // of `stretch`

static pp_scanout scanout;
__attribute__((__section__(".bss.ext_ram"))) static pp_scanout_spare spare;
static pp_modelled_wire wire;
static pp_sim_panel_setup setup;

// The model learns a job's waits for memory only after the job, so a frame's work is stretched by
// as much as they stretched the frame before.
static struct {
    bool in_job;
    uint64_t asked_at;
    uint64_t bare, with_waits; // scanout's cycles: since the last blank, and in all until then
    uint32_t stretch;
} work = {.stretch = ONE};

static uint64_t nanoseconds(uint64_t cycles) {
    return cycles * 25 / 6; // at 240 MHz
}

static uint32_t worked(void *context) {
    (void)context;
    if (!work.in_job)
        return 0;
    uint64_t now = pp_guest_read_clock().now, cycles = now - work.asked_at;
    work.asked_at = now;
    work.bare += cycles;
    return (uint32_t)nanoseconds(cycles * work.stretch / ONE);
}

static void deliver(void *context, pp_wire_event event, const uint8_t *bytes, size_t size,
                    uint64_t time) {
    (void)context;
    if (!setup.wants_bytes)
        return;
    pp_guest_ask(
        (pp_sim_request){PP_SIM_WIRE, {event, (int32_t)time, (int32_t)(time >> 32)}, size});
    pp_guest_send(bytes, size);
}

static void catch_up(void *argument) {
    (void)argument;
    work.asked_at = pp_guest_read_clock().now;
    work.in_job = true;
    pp_modelled_wire_run(&wire, &scanout, nanoseconds(work.asked_at) + HEAD_START_NS);
    work.in_job = false;
}

static void offer(void *context, const pp_picture *picture) {
    pp_guest_post(PP_SIM_SCANOUT, catch_up, context);
    pp_scanout_offer(&scanout, picture);
    wire.woken = true;
}

static void withdraw(void *context) {
    pp_guest_post(PP_SIM_SCANOUT, catch_up, context);
    pp_scanout_withdraw(&scanout);
    wire.woken = true;
}

const pp_viewer *pp_guest_start_scanout(void) {
    static const pp_viewer viewer = {NULL, offer, withdraw};
    size_t size = sizeof setup;
    pp_guest_call((pp_sim_request){PP_SIM_PANEL, {0}, 0}, NULL, &setup, &size);
    if (!setup.attached)
        return NULL;
    const pp_board_panel *panel = &pp_board_at(setup.board)->panel;
    wire = (pp_modelled_wire){.hz = panel->hz, .deliver = deliver, .worked = worked};
    pp_wire seam = pp_modelled_wire_seam(&wire);
    pp_scanout_init(&scanout, panel, &seam, NULL, &spare,
                    (pp_scanout_options){.interlace = setup.interlace, .stretch = setup.stretch});
    pp_modelled_wire_run(&wire, &scanout, HEAD_START_NS);
    return &viewer;
}

void pp_guest_scan_to_blank(void) {
    enum { ENOUGH_CYCLES = 100000 };
    if (!setup.attached)
        return;
    uint64_t with_waits = pp_guest_read_clock().scanout_cycles,
             spent = with_waits - work.with_waits;
    if (work.bare > ENOUGH_CYCLES && spent >= work.bare)
        work.stretch = (uint32_t)(spent * ONE / work.bare);
    work.with_waits = with_waits;
    work.bare = 0;
    pp_guest_post(PP_SIM_SCANOUT, catch_up, NULL);
    pp_scanout_counts counts = pp_scanout_count(&scanout);
    pp_guest_ask((pp_sim_request){
        PP_SIM_SHOWN,
        {counts.offered, counts.shown, counts.interlaced, (int32_t)(wire.busy / 1000)},
        0});
}

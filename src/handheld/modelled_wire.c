#include "handheld/modelled_wire.h"

enum { US = 1000, TICK = 1000 * US };

static uint64_t earlier(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void catch_up(pp_modelled_wire *wire) {
    wire->now += wire->worked(wire->context);
    while (wire->pending && wire->transfers[0].end <= wire->now) {
        wire->deliver(wire->context, PP_WIRE_DATA, wire->transfers[0].bytes,
                      wire->transfers[0].size, wire->transfers[0].end);
        wire->pending--;
        for (int i = 0; i < wire->pending; i++)
            wire->transfers[i] = wire->transfers[i + 1];
        wire->woken = true;
    }
}

static uint32_t occupy(pp_modelled_wire *wire, uint32_t time) {
    wire->busy += time;
    return time;
}

static uint32_t time_for(const pp_modelled_wire *wire, size_t size) {
    return (uint32_t)size * (8000000 / (wire->hz / 1000));
}

static bool write_bytes(void *context, bool data, const uint8_t *bytes, size_t size) {
    pp_modelled_wire *wire = context;
    catch_up(wire);
    if (wire->pending || size > PP_WIRE_MAX_WRITE)
        return false;
    wire->now += occupy(wire, PP_WIRE_POLLED_US * US + time_for(wire, size));
    wire->deliver(wire->context, data ? PP_WIRE_DATA : PP_WIRE_COMMAND, bytes, size, wire->now);
    return true;
}

static bool queue(void *context, const uint8_t *bytes, size_t size) {
    pp_modelled_wire *wire = context;
    catch_up(wire);
    if (wire->pending == PP_WIRE_MAX_QUEUED)
        return false;
    uint64_t start = wire->pending ? wire->transfers[wire->pending - 1].end : wire->now;
    wire->transfers[wire->pending].bytes = bytes;
    wire->transfers[wire->pending].size = size;
    wire->transfers[wire->pending++].end =
        start + occupy(wire, PP_WIRE_QUEUED_US * US + time_for(wire, size));
    return true;
}

static int pending(void *context) {
    pp_modelled_wire *wire = context;
    catch_up(wire);
    return wire->pending;
}

static void abandon(void *context) {
    pp_modelled_wire *wire = context;
    wire->pending = 0;
}

static void reset(void *context, bool held) {
    pp_modelled_wire *wire = context;
    if (!held)
        wire->deliver(wire->context, PP_WIRE_RESET, NULL, 0, wire->now);
}

static uint32_t now(void *context) {
    pp_modelled_wire *wire = context;
    catch_up(wire);
    return (uint32_t)(wire->now / US);
}

pp_wire pp_modelled_wire_seam(pp_modelled_wire *wire) {
    return (pp_wire){wire, write_bytes, queue, pending, abandon, reset, now};
}

void pp_modelled_wire_run(pp_modelled_wire *wire, pp_scanout *scanout, uint64_t until) {
    for (catch_up(wire); wire->now < until; catch_up(wire)) {
        if (wire->woken || wire->now >= wire->asleep_until) {
            wire->woken = false;
            uint32_t ticks = (pp_scanout_step(scanout) + TICK / US - 1) / (TICK / US);
            wire->asleep_until = wire->now + (uint64_t)ticks * TICK;
        } else {
            uint64_t next = earlier(wire->asleep_until, until);
            wire->now = wire->pending ? earlier(next, wire->transfers[0].end) : next;
        }
    }
}

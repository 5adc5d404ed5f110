// A wire with no panel on it, and a clock of its own: bytes take the time that they would on a
// board, and are then handed on. The simulated board and the tests run scanout over it.
#ifndef PP_HANDHELD_MODELLED_WIRE_H
#define PP_HANDHELD_MODELLED_WIRE_H

#include "handheld/scanout.h"

typedef enum pp_wire_event { PP_WIRE_COMMAND, PP_WIRE_DATA, PP_WIRE_RESET } pp_wire_event;

// Set the first four and zero the rest. Times are in nanoseconds.
typedef struct pp_modelled_wire {
    uint32_t hz;
    void *context;
    // At the time that the last byte leaves, which is when a transfer's buffer is read.
    void (*deliver)(void *context, pp_wire_event event, const uint8_t *bytes, size_t size,
                    uint64_t time);
    // How long the processor has worked since it was last asked.
    uint32_t (*worked)(void *context);

    uint64_t now, asleep_until;
    uint64_t busy; // in all
    bool woken;
    int pending;
    struct {
        const uint8_t *bytes;
        size_t size;
        uint64_t end;
    } transfers[PP_WIRE_MAX_QUEUED];
} pp_modelled_wire;

pp_wire pp_modelled_wire_seam(pp_modelled_wire *wire);

// Is scanout's thread until a time, or the end of the step that passes it. It sleeps in whole
// milliseconds, unless a transfer ends or `woken` is set.
void pp_modelled_wire_run(pp_modelled_wire *wire, pp_scanout *scanout, uint64_t until);

#endif

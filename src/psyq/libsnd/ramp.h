// A change that is spread evenly over some ticks.
#ifndef PP_PSYQ_LIBSND_RAMP_H
#define PP_PSYQ_LIBSND_RAMP_H

#include <stdint.h>

// Zeroed, it is at rest.
typedef struct pp_snd_ramp {
    int32_t amount, ticks, done;
} pp_snd_ramp;

static inline pp_snd_ramp pp_snd_ramp_over(int32_t amount, long ticks) {
    return (pp_snd_ramp){amount, ticks < 1 ? 1 : ticks > INT32_MAX ? INT32_MAX : (int32_t)ticks, 0};
}

// This tick's share of the change.
static inline int32_t pp_snd_ramp_step(pp_snd_ramp *ramp) {
    if (ramp->done == ramp->ticks)
        return 0;
    int64_t before = (int64_t)ramp->amount * ramp->done++ / ramp->ticks;
    return (int32_t)((int64_t)ramp->amount * ramp->done / ramp->ticks - before);
}

#endif

// From run-level codes to pixels. The work is done as the pixels are asked for, and the callback
// follows at once: players wait for it on a bare flag, with no call in which time could pass.
#include <string.h>

#include "psx/mdec/mdec.h"
#include "psyq/console/console.h"
#include "psyq/libetc.h"
#include "psyq/libpress.h"

enum { WORD = 4, MODE_24_BITS = 1, MODE_TOP_BIT = 2 };

_Static_assert(sizeof(DECDCTENV) == sizeof(pp_mdec_tables), "they are the same tables");

typedef struct transfer {
    pp_interrupt ended; // first, so that its handler can find the rest
    DecDCCb callback;
    bool busy;
} transfer;

static void tell(pp_interrupt *interrupt) {
    const transfer *t = (const transfer *)interrupt;
    if (t->callback)
        t->callback();
}

static struct {
    pp_mdec mdec;
    bool has_tables;
    transfer in, out;
    uint8_t *to;
    size_t wanted;
    uint8_t pixels[PP_MDEC_MAX_OUTPUT]; // of a macroblock that has been taken in part
    size_t size, taken;
} press = {.in.ended.handle = tell, .out.ended.handle = tell};

static pp_mdec_tables *tables(void) {
    if (!press.has_tables)
        press.mdec.tables = pp_mdec_standard_tables;
    press.has_tables = true;
    return &press.mdec.tables;
}

static void end_if(transfer *t, bool over) {
    if (!t->busy || !over)
        return;
    t->busy = false;
    if (t->callback)
        pp_interrupt_raise(&t->ended);
}

static void run(void) {
    tables();
    while (press.wanted > 0) {
        if (press.taken == press.size) {
            press.taken = 0;
            press.size = pp_mdec_decode(&press.mdec, press.pixels);
        }
        size_t ready = press.size - press.taken, size = ready < press.wanted ? ready : press.wanted;
        if (size == 0)
            break;
        memcpy(press.to, press.pixels + press.taken, size);
        press.to += size;
        press.taken += size;
        press.wanted -= size;
    }
    end_if(&press.in, press.mdec.codes_left == 0);
    end_if(&press.out, press.wanted == 0);
    pp_console_wait(0);
}

void DecDCTReset(int mode) {
    if (mode == 0) {
        ResetCallback();
        press.has_tables = false;
    }
    press.mdec.codes_left = press.wanted = press.size = press.taken = 0;
    press.in.busy = press.out.busy = false;
    pp_interrupt_cancel(&press.in.ended);
    pp_interrupt_cancel(&press.out.ended);
}

DECDCTENV *DecDCTGetEnv(DECDCTENV *env) {
    return memcpy(env, tables(), sizeof *env);
}

DECDCTENV *DecDCTPutEnv(DECDCTENV *env) {
    memcpy(tables(), env, sizeof *env);
    return env;
}

void DecDCTin(u_long *buf, int mode) {
    const uint16_t *command = (const uint16_t *)buf;
    press.mdec.codes = command + 2;
    press.mdec.codes_left = 2 * (size_t)command[0];
    press.mdec.depth = mode & MODE_24_BITS ? PP_MDEC_24_BITS : PP_MDEC_15_BITS;
    press.mdec.top_bit = mode & MODE_TOP_BIT;
    press.size = press.taken = 0;
    press.in.busy = true;
    run();
}

void DecDCTout(u_long *buf, int size) {
    press.to = (uint8_t *)buf;
    press.wanted = size > 0 ? (size_t)size * WORD : 0;
    press.out.busy = true;
    run();
}

static int look(const transfer *t, int mode) {
    pp_console_poll();
    return !t->busy ? 0 : mode == 0 ? -1 : 1;
}

int DecDCTinSync(int mode) {
    return look(&press.in, mode);
}

int DecDCToutSync(int mode) {
    return look(&press.out, mode);
}

static DecDCCb replace_callback(transfer *t, DecDCCb func) {
    DecDCCb previous = t->callback;
    t->callback = func;
    return previous;
}

DecDCCb DecDCTinCallback(DecDCCb func) {
    return replace_callback(&press.in, func);
}

DecDCCb DecDCToutCallback(DecDCCb func) {
    return replace_callback(&press.out, func);
}

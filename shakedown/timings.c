// Times what the model of the chip assumes, and reports each beside the model's figure.
#include <stdlib.h>

#include "platform/probe.h"
#include "porting/model/costs.h"
#include "shakedown.h"

enum { KB = 1024, LINE = PP_DATA_LINE_BYTES, TRIES = 5 };
// Four times the cache, so that every line misses.
enum { SPAN = 4 * PP_DATA_CACHE_KB * KB, LINES = SPAN / LINE };
// Lines this far apart compete for one set of the cache.
enum { WAY = PP_DATA_CACHE_KB * KB / PP_CACHE_WAYS };

static const uint8_t in_flash[SPAN] = {1};
static uint8_t in_sram[LINE];

// Each does LINES turns.
typedef void exercise(volatile uint8_t *bytes, int stride);

static void load(volatile uint8_t *bytes, int stride) {
    for (int i = 0; i < LINES; i++)
        (void)bytes[i * stride];
}

static void store(volatile uint8_t *bytes, int stride) {
    for (int i = 0; i < LINES; i++)
        bytes[i * stride] = 0;
}

// The pause lets the bus finish each line, so that only the wait for its first word is left.
static void load_and_pause(volatile uint8_t *bytes, int stride) {
    for (int i = 0; i < LINES; i++) {
        (void)bytes[i * stride];
        for (int pause = 0; pause < 200; pause++)
            (void)*(volatile uint8_t *)in_sram;
    }
}

// If the least recently used line is the one dropped, one line too many makes every load miss.
static void overfill_a_set(volatile uint8_t *bytes, int stride) {
    for (int i = 0; i < LINES; i++)
        (void)bytes[i % (PP_CACHE_WAYS + 1) * stride];
}

static uint32_t least_cycles(exercise *volatile run, const uint8_t *bytes, int stride) {
    uint32_t least = UINT32_MAX;
    for (int i = 0; i < TRIES; i++) {
        uint32_t start = pp_probe_cycles();
        run((volatile uint8_t *)bytes, stride);
        uint32_t taken = pp_probe_cycles() - start;
        least = taken < least ? taken : least;
    }
    return least;
}

static void compare(const char *name, uint32_t cycles, int model) {
    report("%-21s %4d, model %3d", name, (int)((int32_t)cycles / LINES), model);
    show_bars();
}

void time_chip(void) {
    uint8_t *psram = calloc(1, SPAN); // too large for SRAM
    if (!psram) {
        report("PSRAM: none");
        return;
    }
    report("cycles a line of %d bytes:", LINE);
    compare(" PSRAM read", least_cycles(load, psram, LINE), PP_COST_PSRAM_FILL_64);
    compare(" PSRAM written", least_cycles(store, psram, LINE),
            PP_COST_PSRAM_FILL_64 + PP_COST_PSRAM_WRITE_64);
    compare(" PSRAM's first word",
            least_cycles(load_and_pause, psram, LINE) - least_cycles(load_and_pause, in_sram, 0),
            PP_COST_PSRAM_WAIT);
    compare(" 9 lines in one set", least_cycles(overfill_a_set, psram, WAY), PP_COST_PSRAM_FILL_64);
    compare(" flash read", least_cycles(load, in_flash, LINE), PP_COST_FLASH_FILL_64);
    free(psram);
}

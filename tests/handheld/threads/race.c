// A board's threads as real ones: the game, scanout, the DMA, the card, the sampler and the
// console. The bus is a plain variable, so two users at once are a race.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/bits.h"
#include "handheld/chores.h"
#include "handheld/controls.h"
#include "handheld/frames.h"

enum { WIDTH = 64, HEIGHT = 240, ENOUGH = 40 };

static pp_scanout scanout;
static pp_scanout_spare spare;
static pp_bus bus;
static pp_controls controls;
static pp_log the_log;
static uint16_t vram[PP_VRAM_HEIGHT][WIDTH];

static atomic_uint over, card_turns, lines_added;
static unsigned on_the_bus, lines_told;
static struct {
    atomic_uint queued, done;
    const uint8_t *bytes[PP_WIRE_MAX_QUEUED];
    size_t sizes[PP_WIRE_MAX_QUEUED];
} dma;

static void expect(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "expected that %s\n", what);
        abort();
    }
}

static void pause_for(long microseconds) {
    nanosleep(&(struct timespec){.tv_nsec = microseconds * 1000}, NULL);
}

// Relaxed, or the clock itself would order the threads and hide their races.
static atomic_uint microseconds;

static uint32_t now(void *context) {
    (void)context;
    return atomic_load_explicit(&microseconds, memory_order_relaxed);
}

static bool write_bytes(void *context, bool data, const uint8_t *bytes, size_t size) {
    (void)context, (void)data, (void)size;
    on_the_bus += bytes[0];
    return true;
}

static bool queue(void *context, const uint8_t *bytes, size_t size) {
    (void)context;
    dma.bytes[dma.queued % PP_WIRE_MAX_QUEUED] = bytes;
    dma.sizes[dma.queued % PP_WIRE_MAX_QUEUED] = size;
    dma.queued++;
    return true;
}

static int pending(void *context) {
    (void)context;
    return (int)(dma.queued - dma.done);
}

static void abandon(void *context) {
    while (pending(context) && !over)
        pause_for(50);
}

static void step_dma(void) {
    if (!pending(NULL))
        return;
    unsigned slot = dma.done % PP_WIRE_MAX_QUEUED;
    on_the_bus += dma.bytes[slot][0] + dma.bytes[slot][dma.sizes[slot] - 1];
    dma.done++;
}

static void step_scanout(void) {
    while (pp_scanout_step(&scanout) == 0)
        continue;
    atomic_fetch_add_explicit(&microseconds, 200, memory_order_relaxed);
}

static void say(const char *who) {
    pp_log_print(&the_log, "%s has a line of more than one cell, %s", who, who);
    atomic_fetch_add_explicit(&lines_added, 1, memory_order_relaxed);
}

static void step_card(void) {
    pp_bus_ask(&bus);
    while (!pp_bus_is_lent(&bus)) {
        if (over)
            return;
        pause_for(50);
    }
    on_the_bus++;
    pp_bus_give_back(&bus);
    card_turns++;
    say("card");
}

static bool is_low(void *context, pp_pin pin) {
    return (now(context) >> 12) % 8 == (unsigned)pin;
}

static void step_controls(void) {
    pp_controls_type(&controls, 'x');
    pp_controls_sample(&controls);
    say("sampler");
}

static bool check_line(void *context, const char *line, size_t size) {
    (void)context;
    char text[PP_LOG_MAX_LINE + 2] = "", first[16], last[16];
    memcpy(text, line, size);
    if (strncmp(text, "log: ", 5) == 0) {
        lines_told += strtoul(text + 5, NULL, 10);
    } else if (strncmp(text, "frame ", 6) != 0) {
        int found = sscanf(text, "%15s has a line of more than one cell, %15s", first, last);
        expect(found == 2 && strcmp(first, last) == 0, "lines are not mixed");
        lines_told++;
    }
    return true;
}

static void step_console(void) {
    pp_log_drain(&the_log, check_line, NULL);
}

static pp_chores chores;

// Counts with no atomics, so that only the pile orders it.
static void count_chore(void *counts, int index, int core) {
    pause_for(core ? 0 : 20);
    ((int *)counts)[index]++;
}

static void step_chores(void) {
    pp_chores_take(&chores, 1);
}

static void share_chores(int count) {
    int counts[8] = {0};
    pp_chores_offer(&chores, count_chore, counts, count);
    pp_chores_take(&chores, 0);
    while (!pp_chores_are_done(&chores))
        pause_for(1);
    for (int i = 0; i < 8; i++)
        expect(counts[i] == (i < count), "each chore is done once");
}

typedef void step(void);

static void *repeat(void *what) {
    while (!over) {
        (**(step **)what)();
        pause_for(20);
    }
    return NULL;
}

// With two buffers for a while, and then with one.
static void play(bool announce) {
    pp_frames frames = {.log = &the_log, .scanout = &scanout};
    for (int frame = 0; pp_scanout_count(&scanout).shown < ENOUGH || card_turns < ENOUGH; frame++) {
        bool single = frame / 16 % 2;
        pp_picture picture = {vram[0], WIDTH,  0,     single ? 0 : frame % 2 * 256,
                              WIDTH,   HEIGHT, false, false};
        if ((single && announce) || frame % 16 == 0)
            pp_scanout_withdraw(&scanout);
        for (int y = 0; y < HEIGHT; y++)
            vram[picture.y + y][y % WIDTH] = frame + pp_controls_pad(&controls).buttons;
        share_chores(frame % 9);
        pp_scanout_offer(&scanout, &picture);
        pp_frames_finish(&frames, &picture, now(NULL));
        say("game");
        pause_for(frame * 397 % 3000);
    }
}

int main(int argc, char **argv) {
    (void)argv;
    static step *steps[] = {step_dma,      step_scanout, step_card,
                            step_controls, step_console, step_chores};
    const pp_board *board = pp_board_named("waveshare");
    pp_wire wire = {NULL, write_bytes, queue, pending, abandon, NULL, now};
    pp_scanout_init(&scanout, &board->panel, &wire, &bus, &spare,
                    (pp_scanout_options){.interlace = true});
    pp_controls_init(&controls, board, &(pp_pins){.is_low = is_low});
    pthread_t threads[PP_COUNT(steps)];
    for (size_t i = 0; i < PP_COUNT(steps); i++)
        expect(pthread_create(&threads[i], NULL, repeat, &steps[i]) == 0, "a thread starts");
    play(argc == 1);
    over = true;
    for (size_t i = 0; i < PP_COUNT(steps); i++)
        pthread_join(threads[i], NULL);
    step_console();
    expect(lines_told >= lines_added && lines_told <= lines_added + now(NULL) / 1000000,
           "each line is told or counted");
    return 0;
}

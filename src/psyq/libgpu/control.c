// Resetting the GPU, asking after it, and the DrawSync callback.
#include <libetc.h>

#include "psyq/console/video.h"
#include "psyq/libgpu/gpu_words.h"

// libgpu's number for the later of the two retail GPUs.
enum { GPU_TYPE = 3 };

static int debug_level;
static bool queue_off;
static void (*drawn_callback)(void);

static void call_back(pp_interrupt *interrupt) {
    (void)interrupt;
    if (drawn_callback)
        drawn_callback();
}

static pp_interrupt drawn_interrupt = {.handle = call_back};

static void raise_drawn(pp_alarm *alarm) {
    (void)alarm;
    pp_interrupt_raise(&drawn_interrupt);
}

static pp_alarm drawn_alarm = {.ring = raise_drawn};

// The delay is so that a callback which draws again cannot keep time from passing.
void pp_libgpu_finished(void) {
    if (drawn_callback)
        pp_alarm_after(&drawn_alarm, PP_POLL_CYCLES);
}

u_long DrawSyncCallback(void (*callback)(void)) {
    u_long before = (uintptr_t)drawn_callback;
    drawn_callback = callback;
    return before;
}

int DrawSync(int mode) {
    (void)mode;
    pp_console_poll();
    return 0;
}

int IsIdleGPU(int max_count) {
    (void)max_count;
    return DrawSync(0);
}

int GetODE(void) {
    pp_console_poll();
    return pp_video_line_is_odd();
}

uint32_t pp_libgpu_setting(uint32_t command) {
    return command_word(command, command == GP0_MODE ? pp_bits(pp_video_status(), 0, 11)
                                                     : pp_video_query(command & 0xF));
}

int ResetGraph(int mode) {
    // Mode 5 is 0 without the console's banner.
    bool whole = (mode & 7) == 0 || (mode & 7) == 5;
    if (whole || (mode & 7) == 3) {
        debug_level = 0;
        queue_off = false;
        drawn_callback = NULL;
        pp_libgpu_forget_environments();
        ResetCallback();
    }
    pp_alarm_cancel(&drawn_alarm);
    pp_interrupt_cancel(&drawn_interrupt);
    pp_video_write_gp1(command_word(whole ? GP1_RESET : GP1_RESET_COMMANDS, 0));
    return (mode & 7) == 0 ? GPU_TYPE : 0;
}

int SetGraphDebug(int level) {
    int before = debug_level;
    debug_level = level;
    return before;
}

int GetGraphDebug(void) {
    return debug_level;
}

int GetGraphType(void) {
    return GPU_TYPE;
}

// With or without the queue, all is drawn at once.
int SetGraphQueue(int mode) {
    int before = !queue_off;
    queue_off = !mode;
    return before;
}

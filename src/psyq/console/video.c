#include "psyq/console/video.h"

#include <string.h>

#include "base/bits.h"
#include "formats/psxgpu.h"
#include "platform/platform.h"
#include "platform/watchdog.h"
#include "psx/gpu/gpu.h"
#include "psyq/libspu/sound.h"

typedef struct standard {
    uint32_t frame_centicycles; // an NTSC frame is no whole number of cycles
    uint32_t scanlines;
    uint32_t dots_a_line; // cycles of the video clock
} standard;

static const standard standards[] = {
    [PP_REFRESH_NTSC] = {56504448, 263, 3413},
    [PP_REFRESH_PAL] = {67737600, 314, 3406},
};

static pp_vram vram;
static pp_gpu gpu;
static pp_dump_writer dump;

static struct {
    bool started, ended;
    pp_refresh refresh; // of the frame in progress
    uint32_t blanks;
    uint32_t scanlines; // at the last blank
    pp_cycles last_blank;
    uint32_t centicycles_over;
    void (*steps[PP_BLANK_STEPS])(void);
} video;

static void record(pp_dump_type type, const void *words, size_t count) {
    if (dump.stream)
        pp_dump_write(&dump, type, words, count);
}

static bool finish_dump(pp_error *error) {
    (void)error;
    pp_dump_finish(&dump);
    dump.stream = NULL;
    return true;
}

static void take_steps(pp_interrupt *interrupt) {
    (void)interrupt;
    for (int step = 0; step < PP_BLANK_STEPS; step++) {
        if (video.steps[step])
            video.steps[step]();
    }
}

static void begin_frame(pp_alarm *alarm) {
    video.refresh = pp_gpu_is_pal(&gpu) ? PP_REFRESH_PAL : PP_REFRESH_NTSC;
    video.last_blank = pp_console_now();
    uint32_t length = standards[video.refresh].frame_centicycles + video.centicycles_over;
    video.centicycles_over = length % 100;
    pp_alarm_after(alarm, length / 100);
}

static void blank(pp_alarm *alarm) {
    static pp_interrupt interrupt = {.handle = take_steps};
    video.blanks++;
    video.scanlines += standards[video.refresh].scanlines;
    begin_frame(alarm);
    pp_gpu_vblank(&gpu);
    record(PP_DUMP_VSYNC, NULL, 0);
    pp_sound_finish_frame();
    pp_picture picture = pp_gpu_picture(&gpu);
    video.ended = !pp_platform_present(&picture, video.refresh);
    if (video.ended)
        pp_platform_quit(0);
    pp_interrupt_raise(&interrupt);
}

static uint32_t progress(void) {
    return (uint32_t)pp_console_now();
}

static void power_on(void) {
    static pp_alarm alarm = {.ring = blank};
    const char *name = pp_platform_options()->kernel;
    const pp_kernel *kernel = name ? pp_kernel_named(name) : pp_kernel_fastest();
    if (!kernel)
        pp_platform_fatal("there is no GPU kernel '%s' for this processor", name);
    pp_gpu_init(&gpu, &vram, kernel);
    pp_gpu_set_viewer(&gpu, pp_platform_options()->viewer);
    if (kernel == &pp_kernel_banded)
        pp_banded_share(gpu.canvas.banded, pp_platform_options()->share);
    if (pp_platform_dump_stream()) {
        pp_dump_start(&dump, pp_platform_dump_stream());
        pp_platform_at_exit(finish_dump);
    }
    pp_watchdog_start(progress);
    video.started = true;
    begin_frame(&alarm);
}

void pp_video_start(void) {
    if (!video.started)
        power_on();
}

pp_gpu *pp_video_gpu(void) {
    pp_video_start();
    return &gpu;
}

void pp_video_write_gp0(const void *words, size_t count) {
    pp_video_start();
    record(PP_DUMP_GP0, words, count);
    pp_gpu_write_gp0(&gpu, words, count);
}

void pp_video_write_gp1(uint32_t word) {
    pp_video_start();
    record(PP_DUMP_GP1, &word, 1);
    pp_gpu_write_gp1(&gpu, word);
}

void pp_video_read(void *bytes, size_t size) {
    pp_video_start();
    uint32_t count = (size + 3) / 4;
    record(PP_DUMP_READBACK, &count, 1);
    for (size_t done = 0; done < size; done += 4) {
        uint32_t word = pp_gpu_read(&gpu);
        memcpy((uint8_t *)bytes + done, &word, size - done < 4 ? size - done : 4);
    }
}

uint32_t pp_video_query(uint32_t index) {
    uint32_t word;
    pp_video_write_gp1(0x10000000 | index);
    pp_video_read(&word, sizeof word);
    return word & 0xFFFFFF;
}

uint32_t pp_video_status(void) {
    return pp_gpu_status(pp_video_gpu());
}

bool pp_video_ended_run(void) {
    return video.ended;
}

uint32_t pp_video_blanks(void) {
    return video.blanks;
}

pp_rate pp_video_scanline_rate(void) {
    const standard *now = &standards[video.refresh];
    return (pp_rate){now->scanlines, now->frame_centicycles / 100};
}

pp_rate pp_video_pixel_rate(void) {
    static const uint8_t dots_a_pixel[8] = {10, 7, 8, 7, 5, 7, 4, 7}; // by GPUSTAT's width
    pp_rate rate = pp_video_scanline_rate();
    rate.ticks *=
        standards[video.refresh].dots_a_line / dots_a_pixel[pp_bits(pp_video_status(), 16, 3)];
    return rate;
}

uint32_t pp_video_scanlines(void) {
    pp_rate rate = pp_video_scanline_rate();
    return video.scanlines +
           (uint32_t)(pp_console_now() - video.last_blank) * rate.ticks / rate.cycles;
}

bool pp_video_line_is_odd(void) {
    enum { TALL_AND_INTERLACED = 1 << 19 | 1 << 22, PICTURE_LINES = 240 };
    uint32_t status = pp_video_status(), line = pp_video_scanlines() - video.scanlines;
    if ((status & TALL_AND_INTERLACED) == TALL_AND_INTERLACED)
        return status >> 31;
    return line >= standards[video.refresh].scanlines - PICTURE_LINES && line % 2;
}

void pp_video_on_blank(pp_blank_step step, void (*call)(void)) {
    pp_video_start();
    video.steps[step] = call;
}

// The console's GPU and its vertical blank. Every word for the GPU's ports comes through here, so
// that a dump of the run has them all.
#ifndef PP_PSYQ_CONSOLE_VIDEO_H
#define PP_PSYQ_CONSOLE_VIDEO_H

#include <stddef.h>

#include "psyq/console/console.h"

// Powers the GPU on and starts the blanks, the first time. Every call here does it, and so does
// time.
void pp_video_start(void);

// `words` need no alignment.
void pp_video_write_gp0(const void *words, size_t count);
void pp_video_write_gp1(uint32_t word);
// Reads `size` bytes from GPUREAD. If they end in half a word, the other half is dropped.
void pp_video_read(void *bytes, size_t size);
// What GP1(10) gives for a register.
uint32_t pp_video_query(uint32_t index);
uint32_t pp_video_status(void);
// To look at: VRAM and the picture. A write to it would be missing from the dump.
struct pp_gpu *pp_video_gpu(void);

// The window was closed, or the run has had its frames.
bool pp_video_ended_run(void);

// Since power-on. Neither lets time pass.
uint32_t pp_video_blanks(void);
uint32_t pp_video_scanlines(void);
// GPUSTAT's top bit. It changes with each field of a 480-line display; of any other, with each
// scanline outside the blank.
bool pp_video_line_is_odd(void);

// So many of something in so many cycles.
typedef struct pp_rate {
    uint32_t ticks, cycles;
} pp_rate;

// In the present display mode.
pp_rate pp_video_scanline_rate(void);
pp_rate pp_video_pixel_rate(void);

// At a blank the picture is shown and the pads are read. Then its interrupt calls these, in order.
typedef enum pp_blank_step {
    PP_BLANK_HOOK, // psyz's, which may set the pads
    PP_BLANK_PADS,
    PP_BLANK_LIBPAD,
    PP_BLANK_EVENTS,
    PP_BLANK_CALLBACKS,
    PP_BLANK_MUSIC, // libsnd's tick
    PP_BLANK_STEPS
} pp_blank_step;

// NULL for none.
void pp_video_on_blank(pp_blank_step step, void (*call)(void));

#endif

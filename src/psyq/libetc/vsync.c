// Waiting for the vertical blank, and the video mode.
#include <libetc.h>

#include "psyq/console/video.h"

static long video_mode = MODE_NTSC;
// When the last wait ended.
static uint32_t last_blanks, last_scanlines;

static void wait_for_blank(uint32_t count) {
    while ((int32_t)(count - pp_video_blanks()) > 0)
        pp_console_idle();
}

int VSync(int mode) {
    if (mode < 0 || mode == 1)
        pp_console_poll();
    if (mode < 0)
        return (int)pp_video_blanks();
    // The scanline counter has 16 bits.
    int elapsed = (uint16_t)(pp_video_scanlines() - last_scanlines);
    if (mode == 1)
        return elapsed;
    // However late the game is, it waits for a blank.
    if (mode > 1)
        wait_for_blank(last_blanks + mode - 1);
    wait_for_blank(pp_video_blanks() + 1);
    last_blanks = pp_video_blanks();
    last_scanlines = pp_video_scanlines();
    return elapsed;
}

long SetVideoMode(long mode) {
    long before = video_mode;
    video_mode = mode;
    return before;
}

long GetVideoMode(void) {
    return video_mode;
}

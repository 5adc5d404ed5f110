// The drawing and display environments.
#include <libetc.h>
#include <limits.h>
#include <string.h>

#include "platform/platform.h"
#include "psyq/console/video.h"
#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/packet.h"

// The bits of GP1_DISPLAY_MODE.
enum {
    TALL = 0x04,
    PAL = 0x08,
    TRUE_COLOUR = 0x10,
    INTERLACED = 0x20,
    WIDTH_368 = 0x40,
    REVERSED = 0x80
};

static DRAWENV last_draw;
static DISPENV last_display;
static uint32_t display_mode;

void pp_libgpu_forget_environments(void) {
    memset(&last_draw, 0xFF, sizeof last_draw);
    memset(&last_display, 0xFF, sizeof last_display);
    display_mode = 0;
}

// A taller picture is interlaced.
static int tallest_field(void) {
    return GetVideoMode() == MODE_NTSC ? 256 : 288;
}

DRAWENV *SetDefDrawEnv(DRAWENV *env, int x, int y, int w, int h) {
    *env = (DRAWENV){.clip = {x, y, w, h},
                     .ofs = {x, y},
                     .tpage = getTPage(0, 0, 640, 0),
                     .dtd = 1,
                     .dfe = h <= tallest_field(),
                     .dr_env = env->dr_env};
    return env;
}

DISPENV *SetDefDispEnv(DISPENV *env, int x, int y, int w, int h) {
    *env = (DISPENV){.disp = {x, y, w, h}};
    return env;
}

// Games patch these words by index, so they are in Sony's order.
static void set_environment(DR_ENV *p, const DRAWENV *env, bool may_fill) {
    const RECT *clip = &env->clip, *window = &env->tw;
    u_long *word = p->code;
    *word++ = corner_word(GP0_AREA_FROM, clip->x, clip->y);
    *word++ = corner_word(GP0_AREA_TO, clip->x + clip->w - 1, clip->y + clip->h - 1);
    *word++ = offset_word(env->ofs[0], env->ofs[1]);
    *word++ = _get_mode(env->dfe, env->dtd, env->tpage);
    *word++ = _get_tw(window);
    *word++ = command_word(GP0_MASK, 0);
    if (env->isbg) {
        bool fill = may_fill && suits_fill(clip);
        *word++ = colour_word(fill ? GP0_FILL : GP0_TILE, env->r0, env->g0, env->b0);
        *word++ = fill ? pair_word(clip->x, clip->y)
                       : pair_word(clip->x - env->ofs[0], clip->y - env->ofs[1]);
        *word++ = clear_size_word(clip);
    }
    setlen(p, word - p->code);
}

void SetDrawEnv(DR_ENV *p, DRAWENV *env) {
    set_environment(p, env, false);
}

DRAWENV *PutDrawEnv(DRAWENV *env) {
    set_environment(&env->dr_env, env, true);
    termPrim(&env->dr_env);
    pp_packet_send(&env->dr_env);
    last_draw = *env;
    pp_libgpu_finished();
    return env;
}

DRAWENV *GetDrawEnv(DRAWENV *env) {
    *env = last_draw;
    return env;
}

// Columns count cycles of the video clock, and rows count scanlines. The figures are those of the
// later libraries; PsyQ 4.0 and before showed only 364 pixels of the 384-pixel mode.
typedef struct width_mode {
    int widest; // that it is chosen for
    uint8_t bits, columns_a_pixel;
    short columns;
    short first_column[2]; // for NTSC and PAL
} width_mode;

static const width_mode width_modes[] = {
    {280, 0, 10, 2560, {590, 610}},        {352, 1, 8, 2560, {600, 624}},
    {400, WIDTH_368, 7, 2688, {539, 560}}, {560, 2, 5, 2560, {615, 635}},
    {SHRT_MAX, 3, 4, 2560, {620, 640}},
};

static void put_columns(const RECT *screen, const width_mode *mode, bool pal) {
    int first = pal ? 540 : 500, last = pal ? 3260 : 3290;
    int left = mode->first_column[pal] + screen->x * mode->columns_a_pixel;
    int right = left + (screen->w ? mode->columns * screen->w >> 8 : mode->columns);
    left = pp_clamp(left, first, last - 40);
    right = pp_clamp(right, left + 4 * mode->columns_a_pixel, last);
    pp_video_write_gp1(command_word(GP1_DISPLAY_COLUMNS, left | right << 12));
}

static void put_rows(const RECT *screen, bool pal) {
    int first = pal ? 19 : 16, last = pal ? 305 : 258;
    int top = first + screen->y, bottom = top + (screen->h ? screen->h : 240);
    top = pp_clamp(top, first, last - 2);
    bottom = pp_clamp(bottom, top + 2, last);
    pp_video_write_gp1(command_word(GP1_DISPLAY_ROWS, top | bottom << 10));
}

// Some emulators show a display that is off, so games that were written on one may leave it off.
static void tell_if_unseen(void) {
    enum { DISPLAY_OFF = 1 << 23, FLIPS = 300 };
    static int unseen;
    if (unseen == FLIPS)
        return;
    unseen = pp_video_status() & DISPLAY_OFF ? unseen + 1 : 0;
    if (unseen == FLIPS)
        pp_platform_warn("PutDispEnv: %d frames have been put on a display that is off, so the "
                         "screen is black. ResetGraph(0) turns it off, and SetDispMask(1) on",
                         FLIPS);
}

DISPENV *PutDispEnv(DISPENV *env) {
    tell_if_unseen();
    pp_video_write_gp1(
        command_word(GP1_DISPLAY_START, (env->disp.x & 0x3FF) | (env->disp.y & 0x3FF) << 10));
    const width_mode *width = width_modes;
    while (env->disp.w > width->widest)
        width++;
    bool pal = GetVideoMode() == MODE_PAL;
    display_mode = (display_mode & REVERSED) | width->bits | (pal ? PAL : 0) |
                   (env->isrgb24 ? TRUE_COLOUR : 0) | (env->isinter ? INTERLACED : 0) |
                   (env->disp.h > tallest_field() ? TALL | INTERLACED : 0);
    pp_video_write_gp1(command_word(GP1_DISPLAY_MODE, display_mode));
    put_columns(&env->screen, width, pal);
    put_rows(&env->screen, pal);
    last_display = *env;
    return env;
}

DISPENV *GetDispEnv(DISPENV *env) {
    *env = last_display;
    return env;
}

void SetDispMask(int on) {
    pp_video_write_gp1(command_word(GP1_DISPLAY_OFF, !on));
}

int SetGraphReverse(int mode) {
    int before = (display_mode & REVERSED) != 0;
    display_mode = (display_mode & ~REVERSED) | (mode ? REVERSED : 0);
    pp_video_write_gp1(command_word(GP1_DISPLAY_MODE, display_mode));
    return before;
}

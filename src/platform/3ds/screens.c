// What the processor draws on the screens by itself.
#include "platform/3ds/system.h"
#include "platform/engine.h"

enum { PAL_PERIOD = 20000 }; // microseconds

static struct {
    bool hurried;
    int64_t due;
} pace;

void pp_platform_set_paced(bool paced) {
    pace.hurried = !paced;
}

// The buffer that is not being shown, once the last swap has happened.
static pp_sideways take_panel(gfxScreen_t screen, bool true_colour) {
    u16 width;
    while (gspIsPresentPending(screen))
        gspWaitForVBlank();
    gfxSetScreenFormat(screen, true_colour ? GSP_BGR8_OES : GSP_RGB5_A1_OES);
    void *pixels = gfxGetFramebuffer(screen, GFX_LEFT, NULL, &width);
    return (pp_sideways){pixels, width, true_colour};
}

static void give_panel(gfxScreen_t screen, pp_sideways panel) {
    GSPGPU_FlushDataCache(panel.pixels,
                          (u32)panel.width * PP_PANEL_HEIGHT * (panel.true_colour ? 3 : 2));
    gfxScreenSwapBuffers(screen, false);
}

// The panels' 59.83 Hz stands for NTSC's 59.94. A late frame does not wait for another blank.
void pp_3ds_show_picture(const pp_picture *picture, pp_refresh refresh) {
    if (pace.hurried && gspIsPresentPending(GFX_TOP))
        return;
    pp_sideways panel = take_panel(GFX_TOP, pp_sideways_wants_true_colour(picture));
    pp_sideways_show(panel, picture);
    give_panel(GFX_TOP, panel);
    if (refresh == PP_REFRESH_PAL && !pace.hurried) {
        int64_t now = pp_platform_microseconds();
        pace.due = now - pace.due > 2 * PAL_PERIOD ? now : pace.due + PAL_PERIOD;
        pp_platform_sleep_until(pace.due);
    }
}

void pp_3ds_show_buttons(const char *title) {
    gfxSetDoubleBuffering(GFX_BOTTOM, false);
    pp_sideways panel = take_panel(GFX_BOTTOM, true);
    pp_sideways_buttons(panel, title);
    give_panel(GFX_BOTTOM, panel);
}

void pp_3ds_show_notice(const char *heading, const char *text, const char *foot) {
    gfxSet3D(false);
    pp_sideways panel = take_panel(GFX_TOP, true);
    pp_sideways_notice(panel, heading, text, foot);
    give_panel(GFX_TOP, panel);
}

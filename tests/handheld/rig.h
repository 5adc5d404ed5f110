// Scanout, a modelled wire and a modelled panel, with faults between them on request.
#ifndef PP_TESTS_HANDHELD_RIG_H
#define PP_TESTS_HANDHELD_RIG_H

#include "porting/panel/panel_model.h"

enum { FRAME_US = 16683, BOOT_US = 500000 };

typedef struct rig {
    pp_scanout_spare spare;
    pp_scanout scanout;
    pp_modelled_wire wire;
    pp_panel_model model;
    pp_bus bus;
    uint16_t vram[PP_VRAM_HEIGHT][PP_VRAM_WIDTH];
    uint64_t time; // the game's, in nanoseconds
    uint64_t seed;
    // Each happens about once in so many times, or with 0 never.
    struct {
        int delay;   // scanout's thread is held up for some milliseconds
        int refusal; // by the driver
        int loss;    // a transfer never ends
        int slip;    // bytes go missing, and nobody is told
    } faults;
    uint32_t unread, saved; // as the handover had them, to tell what work has been done
    uint32_t saves;         // of bands, by either thread
    // Called with the panel as it is once the last byte of each picture has come.
    void (*on_shown)(struct rig *rig, uint32_t number);
    uint32_t bytes_come, bytes_due, shown;
} rig;

// The one rig, started afresh and run until its panel is lit.
rig *rig_start(const char *board, pp_scanout_options options);
void rig_run(rig *it, uint32_t microseconds);
void rig_offer(rig *it, const pp_picture *picture);
void rig_withdraw(rig *it);

pp_picture rig_picture(rig *it, int x, int y, int width, int height);
// How many of the panel's pixels differ from a picture that is centred on black.
int rig_differences(rig *it, const pp_picture *picture);

#endif

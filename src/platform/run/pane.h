// A frame that a GPU draws, in place of a picture in VRAM. A PsyQ game links no renderer:
// whoever fills this does.
#ifndef PP_PLATFORM_RUN_PANE_H
#define PP_PLATFORM_RUN_PANE_H

#include "platform/platform.h"

enum { PP_PANE_WIDTH = 400, PP_PANE_HEIGHT = 240 }; // at a scale of 1

typedef struct pp_pane {
    int width, height; // in pixels, as a desktop sets them
    uint64_t hash;     // that stands for the frame
    // Draws on the screen. On a desktop, the window's OpenGL ES context is current.
    bool (*draw)(const struct pp_pane *pane, pp_error *error);
    // Gives rows of red, green and blue bytes from the top, to be freed; or NULL.
    uint8_t *(*read)(const struct pp_pane *pane, pp_error *error);
} pp_pane;

// One or the other.
typedef struct pp_sight {
    const pp_picture *picture;
    const pp_pane *pane;
} pp_sight;

// As pp_platform_present. A frame that does not count is only shown, and the pads stay as they are.
bool pp_run_present_pane(const pp_pane *pane, bool counts);
// The same on a desktop, which also sets the size.
bool pp_desktop_present_pane(pp_pane *pane, bool counts);

#endif

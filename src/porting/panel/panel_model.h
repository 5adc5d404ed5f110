// An ST7789 or ILI9341 and its glass, as far as a picture depends on them. It knows only the bytes
// that it is sent and when they came.
#ifndef PP_PORTING_PANEL_PANEL_MODEL_H
#define PP_PORTING_PANEL_PANEL_MODEL_H

#include "handheld/modelled_wire.h"

typedef struct pp_panel_model {
    pp_board_panel glass;                             // how it is mounted and wired
    uint16_t memory[PP_PANEL_WIDTH][PP_PANEL_HEIGHT]; // upright: 320 rows of 240
    uint64_t deaf_until, may_wake_at;
    uint32_t misuses; // commands that came too soon, and windows outside the memory

    struct {
        bool awake, on, inverted;
        uint8_t address_mode, pixel_format;
        uint16_t columns[2], rows[2];
    } settings;

    uint8_t command, bytes[4];
    uint32_t count; // of the bytes since the command, or since the last whole pixel
    uint16_t column, row;

    uint16_t seen[PP_PANEL_HEIGHT][PP_PANEL_WIDTH * 3 / 2];
} pp_panel_model;

// As it is when the power comes on, with noise in its memory.
void pp_panel_model_init(pp_panel_model *model, const pp_board_panel *glass);
// `time` is in nanoseconds.
void pp_panel_model_take(pp_panel_model *model, pp_wire_event event, const uint8_t *bytes,
                         size_t size, uint64_t time);
// What a player sees, in true colour. It holds until the next call.
pp_picture pp_panel_model_picture(pp_panel_model *model);

#endif

#include "handheld/panel.h"

#include "base/bits.h"
#include "handheld/fit.h"

// The commands that both controllers have from MIPI's display command set.
enum {
    SOFT_RESET = 0x01,
    SLEEP_OUT = 0x11,
    NORMAL_MODE = 0x13,
    INVERSION_OFF = 0x20,
    INVERSION_ON = 0x21,
    DISPLAY_OFF = 0x28,
    DISPLAY_ON = 0x29,
    COLUMNS = 0x2A,
    ROWS = 0x2B,
    WRITE_MEMORY = 0x2C,
    ADDRESS_MODE = 0x36,
    IDLE_OFF = 0x38,
    PIXEL_FORMAT = 0x3A,
};
enum { MIRROR_Y = 0x80, MIRROR_X = 0x40, SWAP_XY = 0x20, BGR = 0x08, SIXTEEN_BITS = 0x55 };

typedef struct command {
    uint8_t code, count, parameters[4];
} command;

// What each needs besides. A list ends with code 0.
static const command *const own_settings[] = {
    [PP_ST7789] =
        (const command[]){
            {0xB0, 2, {0x00, 0xF0}}, // RAM control: written over SPI, high byte first
            {0},
        },
    [PP_ILI9341] =
        (const command[]){
            {0xC0, 1, {0x23}},       // grey levels up to 4.6 V
            {0xC1, 1, {0x10}},       // the step-up factors
            {0xC5, 2, {0x3E, 0x28}}, // VCOM's high and low levels
            {0xC7, 1, {0x86}},       // and its offset
            {0},
        },
};

enum { HOLD_RESET, RELEASE_RESET, RESET, WAKE, SETTINGS, SET_UP };
// Both want 120 ms after a reset before they are woken, and as long again for the supply to settle.
enum { RESET_PULSE_US = 10000, SETTLE_US = 120000, RECOVER_US = 2000 };

static uint32_t now_on(const pp_panel *panel) {
    return panel->wire.now(panel->wire.context);
}

static void rest_until(pp_panel *panel, uint32_t time) {
    panel->resting = true;
    panel->free_at = time;
}

void pp_panel_init(pp_panel *panel, const pp_board_panel *description, const pp_wire *wire) {
    *panel = (pp_panel){.description = *description,
                        .wire = *wire,
                        .byte_ns = 8000000 / (description->hz / 1000),
                        .stage = description->reset == PP_NO_PIN ? RESET : HOLD_RESET};
    pp_panel_close_window(panel);
}

void pp_panel_remind(pp_panel *panel) {
    panel->stage = pp_min(panel->stage, SETTINGS);
}

void pp_panel_close_window(pp_panel *panel) {
    panel->window = (pp_patch){.top = -1};
}

void pp_panel_recover(pp_panel *panel, uint32_t now) {
    pp_panel_remind(panel);
    pp_panel_close_window(panel);
    rest_until(panel, now + RECOVER_US);
}

uint32_t pp_panel_rest(pp_panel *panel, uint32_t now) {
    int32_t left = (int32_t)(panel->free_at - now);
    panel->resting &= left > 0;
    return panel->resting ? (uint32_t)left : 0;
}

bool pp_panel_is_set_up(const pp_panel *panel) {
    return panel->stage == SET_UP;
}

static bool send(pp_panel *panel, command what) {
    const pp_wire *wire = &panel->wire;
    return wire->write(wire->context, false, &what.code, 1) &&
           (!what.count || wire->write(wire->context, true, what.parameters, what.count));
}

static bool send_list(pp_panel *panel, const command *list) {
    while (list->code && send(panel, *list))
        list++;
    return !list->code;
}

static bool send_settings(pp_panel *panel) {
    const pp_board_panel *it = &panel->description;
    uint8_t address_mode = SWAP_XY | (it->mirror_x ? MIRROR_X : 0) | (it->mirror_y ? MIRROR_Y : 0) |
                           (it->bgr ? BGR : 0);
    const command common[] = {
        {ADDRESS_MODE, 1, {address_mode}},
        {PIXEL_FORMAT, 1, {SIXTEEN_BITS}},
        {.code = it->inverted ? INVERSION_ON : INVERSION_OFF},
        {.code = NORMAL_MODE},
        {.code = IDLE_OFF},
        {.code = panel->lit ? DISPLAY_ON : DISPLAY_OFF},
        {.code = SLEEP_OUT}, // which does nothing to a panel that is awake
        {0},
    };
    pp_panel_close_window(panel);
    return send_list(panel, own_settings[it->controller]) && send_list(panel, common);
}

bool pp_panel_set_up(pp_panel *panel) {
    int stage = panel->stage;
    if (stage == HOLD_RESET || stage == RELEASE_RESET)
        panel->wire.reset(panel->wire.context, stage == HOLD_RESET);
    else if (stage == SETTINGS
                 ? !send_settings(panel)
                 : !send(panel, (command){.code = stage == RESET ? SOFT_RESET : SLEEP_OUT}))
        return false;
    if (stage != SETTINGS)
        rest_until(panel, now_on(panel) + (stage == HOLD_RESET ? RESET_PULSE_US : SETTLE_US));
    panel->stage++;
    return true;
}

static bool has_columns(const pp_patch *window, pp_patch patch) {
    return window->left == patch.left && window->right == patch.right;
}

bool pp_panel_continues(const pp_patch *window, pp_patch patch) {
    return has_columns(window, patch) && window->top == patch.top;
}

static uint32_t transfer_us(const pp_panel *panel, pp_patch patch) {
    return PP_WIRE_QUEUED_US + pp_patch_bytes(patch) * panel->byte_ns / 1000;
}

// A window always reaches the panel's last row, so that the next band can go on with no commands.
static pp_patch window_after(pp_patch patch) {
    return (pp_patch){patch.left, patch.bottom, patch.right, PP_PANEL_HEIGHT};
}

uint32_t pp_panel_cost(const pp_panel *panel, pp_patch *window, pp_patch patch) {
    uint32_t writes = pp_panel_continues(window, patch) ? 0 : has_columns(window, patch) ? 3 : 5;
    *window = window_after(patch);
    return writes * PP_WIRE_POLLED_US + transfer_us(panel, patch);
}

static command range(uint8_t code, int first, int end) {
    return (command){code, 4, {first >> 8, first & 0xFF, (end - 1) >> 8, (end - 1) & 0xFF}};
}

static bool address(pp_panel *panel, pp_patch patch) {
    return (has_columns(&panel->window, patch) ||
            send(panel, range(COLUMNS, patch.left, patch.right))) &&
           send(panel, range(ROWS, patch.top, PP_PANEL_HEIGHT)) &&
           send(panel, (command){.code = WRITE_MEMORY});
}

bool pp_panel_send(pp_panel *panel, pp_patch patch, const uint8_t *pixels) {
    const pp_wire *wire = &panel->wire;
    if (!pp_panel_continues(&panel->window, patch) && !address(panel, patch))
        return false;
    uint32_t now = now_on(panel);
    if (!wire->pending(wire->context) || (int32_t)(now - panel->free_at) > 0)
        panel->free_at = now;
    panel->free_at += transfer_us(panel, patch);
    panel->window = window_after(patch);
    return wire->queue(wire->context, pixels, pp_patch_bytes(patch));
}

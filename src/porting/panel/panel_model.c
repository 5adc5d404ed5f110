#include "porting/panel/panel_model.h"

#include <string.h>

#include "base/bits.h"

// By the data sheets' names, and apart from the driver's, so that the two check each other.
enum {
    NOP = 0x00,
    SWRESET = 0x01,
    SLPIN = 0x10,
    SLPOUT = 0x11,
    INVOFF = 0x20,
    INVON = 0x21,
    DISPOFF = 0x28,
    DISPON = 0x29,
    CASET = 0x2A,
    RASET = 0x2B,
    RAMWR = 0x2C,
    MADCTL = 0x36,
    COLMOD = 0x3A,
};
enum { MY = 1 << 7, MX = 1 << 6, MV = 1 << 5, BGR = 1 << 3 };
enum { COLUMNS = PP_PANEL_HEIGHT, ROWS = PP_PANEL_WIDTH, MS = 1000000 };

static void reset(pp_panel_model *model, uint64_t time) {
    memset(&model->settings, 0, sizeof model->settings);
    model->settings.pixel_format = 0x66;
    model->settings.columns[1] = COLUMNS - 1;
    model->settings.rows[1] = ROWS - 1;
    model->command = NOP;
    model->deaf_until = time + 5 * MS;
    model->may_wake_at = time + 120 * MS;
}

void pp_panel_model_init(pp_panel_model *model, const pp_board_panel *glass) {
    *model = (pp_panel_model){.glass = *glass};
    for (uint32_t i = 0; i < ROWS * COLUMNS; i++)
        model->memory[i / COLUMNS][i % COLUMNS] = (uint16_t)(i * i * 2654435761U >> 16);
    reset(model, 0);
    model->deaf_until = 0;
}

static void take_command(pp_panel_model *model, uint8_t command, uint64_t time) {
    if (time < model->deaf_until || (command == SLPOUT && time < model->may_wake_at)) {
        model->misuses++;
        command = NOP;
    }
    model->command = command;
    model->count = 0;
    if (command == SWRESET) {
        reset(model, time);
    } else if (command == SLPIN || command == SLPOUT) {
        if (model->settings.awake != (command == SLPOUT))
            model->deaf_until = time + 5 * MS;
        model->settings.awake = command == SLPOUT;
    } else if (command == INVOFF || command == INVON) {
        model->settings.inverted = command == INVON;
    } else if (command == DISPOFF || command == DISPON) {
        model->settings.on = command == DISPON;
    } else if (command == RAMWR) {
        model->column = model->settings.columns[0];
        model->row = model->settings.rows[0];
    }
}

// NULL outside the memory.
static uint16_t *cell(pp_panel_model *model, uint8_t address_mode, int column, int row) {
    int x = address_mode & MV ? row : column, y = address_mode & MV ? column : row;
    if (x >= COLUMNS || y >= ROWS)
        return NULL;
    return &model->memory[address_mode & MY ? ROWS - 1 - y : y]
                         [address_mode & MX ? COLUMNS - 1 - x : x];
}

static void take_pixel_byte(pp_panel_model *model, uint8_t byte) {
    bool sixteen_bits = (model->settings.pixel_format & 7) == 5;
    uint8_t *bytes = model->bytes;
    bytes[model->count++] = byte;
    if (model->count < (sixteen_bits ? 2 : 3))
        return;
    model->count = 0;
    uint16_t *to = cell(model, model->settings.address_mode, model->column, model->row);
    if (!to)
        model->misuses++;
    else if (sixteen_bits)
        *to = bytes[0] << 8 | bytes[1];
    else
        *to = bytes[0] >> 3 << 11 | bytes[1] >> 2 << 5 | bytes[2] >> 3;
    if (model->column++ < model->settings.columns[1])
        return;
    model->column = model->settings.columns[0];
    model->row = model->row < model->settings.rows[1] ? model->row + 1 : model->settings.rows[0];
}

static void take_parameter(pp_panel_model *model, uint8_t byte) {
    uint32_t index = model->count++;
    if (index < sizeof model->bytes)
        model->bytes[index] = byte;
    if (index == 0 && model->command == MADCTL)
        model->settings.address_mode = byte;
    if (index == 0 && model->command == COLMOD)
        model->settings.pixel_format = byte;
    if (index == 3 && (model->command == CASET || model->command == RASET)) {
        uint16_t *range = model->command == CASET ? model->settings.columns : model->settings.rows;
        range[0] = model->bytes[0] << 8 | model->bytes[1];
        range[1] = model->bytes[2] << 8 | model->bytes[3];
    }
}

void pp_panel_model_take(pp_panel_model *model, pp_wire_event event, const uint8_t *bytes,
                         size_t size, uint64_t time) {
    if (event == PP_WIRE_RESET)
        reset(model, time);
    for (size_t i = 0; i < size; i++) {
        if (event == PP_WIRE_COMMAND)
            take_command(model, bytes[i], time);
        else if (model->command == RAMWR)
            take_pixel_byte(model, bytes[i]);
        else
            take_parameter(model, bytes[i]);
    }
}

static uint8_t widen(uint32_t value, int bits) {
    return (uint8_t)(value << (8 - bits) | value >> (2 * bits - 8));
}

pp_picture pp_panel_model_picture(pp_panel_model *model) {
    const pp_board_panel *glass = &model->glass;
    uint8_t mounting = MV | (glass->mirror_x ? MX : 0) | (glass->mirror_y ? MY : 0);
    bool lit = model->settings.awake && model->settings.on; // or else the backlight shows white
    int red = glass->bgr == !!(model->settings.address_mode & BGR) ? 0 : 2;
    uint16_t flip = glass->inverted == model->settings.inverted ? 0 : 0xFFFF;
    for (int y = 0; y < PP_PANEL_HEIGHT; y++) {
        uint8_t *rgb = (uint8_t *)model->seen[y];
        for (int x = 0; x < PP_PANEL_WIDTH; x++, rgb += 3) {
            uint16_t pixel = lit ? *cell(model, mounting, x, y) ^ flip : 0xFFFF;
            rgb[red] = widen(pp_bits(pixel, 11, 5), 5);
            rgb[1] = widen(pp_bits(pixel, 5, 6), 6);
            rgb[2 - red] = widen(pp_bits(pixel, 0, 5), 5);
        }
    }
    return (pp_picture){.vram = model->seen[0],
                        .stride = PP_COUNT(model->seen[0]),
                        .width = PP_PANEL_WIDTH,
                        .height = PP_PANEL_HEIGHT,
                        .true_colour = true};
}

// A board is one description: its memories, panel, card, controls and sound. Nothing else in the
// kit knows one board from another, so a new board is a new entry in boards.c.
#ifndef PP_HANDHELD_BOARD_H
#define PP_HANDHELD_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// A GPIO's number. PP_NO_PIN is what ESP-IDF takes for a pin that is not used.
typedef int8_t pp_pin;
enum { PP_NO_PIN = -1 };

// In bytes.
typedef struct pp_board_memory {
    uint32_t sram; // for statics and for code in IRAM, together
    uint32_t psram;
    uint32_t flash;
    uint32_t program; // the part of the flash that holds the firmware; data may have the rest
} pp_board_memory;

typedef struct pp_board_bus {
    pp_pin clock, mosi, miso;
} pp_board_bus;

typedef enum pp_controller { PP_ST7789, PP_ILI9341 } pp_controller;

// 240x320, mounted on its side.
typedef struct pp_board_panel {
    pp_controller controller;
    uint32_t hz;
    pp_pin select, dc, reset, backlight; // the backlight's is active high
    bool mirror_x, mirror_y;             // of the panel's own axes
    bool bgr, inverted;
} pp_board_panel;

typedef struct pp_board_card {
    pp_pin select; // on the panel's bus
    uint32_t hz;
    uint8_t open_files;
    bool holds_data; // or else the game's data is a FAT partition in flash
} pp_board_card;

enum { PP_BOARD_MAX_KEYS = 16, PP_BOARD_MAX_RUNGS = 8 };

// A switch from a pin to ground. The list ends at the first with no button.
typedef struct pp_board_key {
    pp_pin pin;
    uint16_t button; // PP_BUTTON_*
} pp_board_key;

// Switches that each put a resistor from one ADC pin to ground, lowest first. The list ends at the
// first with no button.
typedef struct pp_board_ladder {
    pp_pin pin;
    uint32_t pull_up; // ohms
    struct {
        uint32_t ohms;
        uint16_t button;
    } rungs[PP_BOARD_MAX_RUNGS];
} pp_board_ladder;

typedef struct pp_board_axis {
    pp_pin pin;
    bool inverted; // the reading falls towards the right, or downwards
} pp_board_axis;

typedef struct pp_board_sound {
    pp_pin bit_clock, word_clock, data; // I2S
} pp_board_sound;

typedef struct pp_board {
    const char *name; // as typed after --board
    const char *title;
    pp_board_memory memory;
    pp_board_bus bus;
    pp_board_panel panel;
    pp_board_card card;
    pp_board_key keys[PP_BOARD_MAX_KEYS];
    pp_board_ladder ladder;
    pp_board_axis stick[2]; // x and y
    pp_board_sound sound;
    bool has_uart; // UART0's pins, GPIO43 and 44, are free to be a console
} pp_board;

// NULL for an unknown name. Letter case does not matter.
const pp_board *pp_board_named(const char *name);
// For a name that is unknown: says which there are, and returns false.
bool pp_board_unknown(const char *name, pp_error *error);
// The boards in turn, and then NULL.
const pp_board *pp_board_at(size_t index);

// Refuses a description that an ESP32-S3 cannot honour, such as a pin with two uses.
bool pp_board_check(const pp_board *board, pp_error *error);

#endif

// The boards' descriptions.
#include "base/bits.h"
#include "base/pad.h"
#include "handheld/board.h"

// What ESP-IDF leaves of the 512 KB for statics and IRAM, beside a 32 KB instruction cache.
enum { S3_SRAM = 341760, MB = 1 << 20 };

static const pp_board boards[] = {
    {
        .name = "xiao",
        .title = "XIAO ESP32S3 Sense with an ILI9341",
        .memory = {.sram = S3_SRAM, .psram = 8 * MB, .flash = 8 * MB, .program = 3 * MB},
        .bus = {.clock = 7, .mosi = 9, .miso = 8},
        .panel = {.controller = PP_ILI9341,
                  .hz = 40000000, // bytes slip at 80 MHz on jumper wires
                  .select = 4,
                  .dc = 43,
                  .reset = 5,
                  .backlight = PP_NO_PIN,
                  .mirror_x = true,
                  .mirror_y = true,
                  .bgr = true},
        .card = {.select = 21, .hz = 20000000, .open_files = 16, .holds_data = true},
        .keys = {{6, PP_BUTTON_SQUARE}, {44, PP_BUTTON_CROSS}},
        .ladder = {.pin = 3,
                   .pull_up = 10000,
                   .rungs = {{0, PP_BUTTON_CIRCLE},
                             {2200, PP_BUTTON_R1},
                             {4700, PP_BUTTON_TRIANGLE},
                             {10000, PP_BUTTON_L1},
                             {22000, PP_BUTTON_START},
                             {47000, PP_BUTTON_SELECT}}},
        .stick = {{.pin = 1, .inverted = true}, {.pin = 2}},
        .sound = {PP_NO_PIN, PP_NO_PIN, PP_NO_PIN},
    },
    {
        .name = "waveshare",
        .title = "Waveshare ESP32-S3-Touch-LCD-2",
        .memory = {.sram = S3_SRAM, .psram = 8 * MB, .flash = 16 * MB, .program = 6 * MB},
        .bus = {.clock = 39, .mosi = 38, .miso = 40},
        .panel = {.controller = PP_ST7789,
                  .hz = 80000000,
                  .select = 45,
                  .dc = 42,
                  .reset = PP_NO_PIN,
                  .backlight = 1,
                  .mirror_x = true,
                  .inverted = true},
        .card = {.select = 41, .hz = 20000000, .open_files = 3},
        .keys = {{2, PP_BUTTON_UP},
                 {4, PP_BUTTON_DOWN},
                 {6, PP_BUTTON_LEFT},
                 {16, PP_BUTTON_RIGHT},
                 {17, PP_BUTTON_CROSS},
                 {18, PP_BUTTON_SQUARE},
                 {21, PP_BUTTON_TRIANGLE},
                 {8, PP_BUTTON_CIRCLE},
                 {7, PP_BUTTON_START},
                 {0, PP_BUTTON_START}, // the BOOT button
                 {10, PP_BUTTON_SELECT}},
        .ladder = {.pin = PP_NO_PIN},
        .stick = {{.pin = PP_NO_PIN}, {.pin = PP_NO_PIN}},
        .sound = {PP_NO_PIN, PP_NO_PIN, PP_NO_PIN},
        .has_uart = true,
    },
};

const pp_board *pp_board_at(size_t index) {
    return index < PP_COUNT(boards) ? &boards[index] : NULL;
}

// Finds a board, and holds its description to what the chip can do.
#include "handheld/board.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_named(const pp_board *board, const char *name) {
    const char *own = board->name;
    while (*own && *own == tolower((unsigned char)*name)) {
        own++;
        name++;
    }
    return !*own && !*name;
}

const pp_board *pp_board_named(const char *name) {
    const pp_board *board;
    for (size_t i = 0; (board = pp_board_at(i)); i++) {
        if (is_named(board, name))
            return board;
    }
    return NULL;
}

bool pp_board_unknown(const char *name, pp_error *error) {
    char names[256] = "";
    for (size_t i = 0; pp_board_at(i); i++) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s",
                 i == 0               ? ""
                 : pp_board_at(i + 1) ? ", "
                                      : " or ",
                 pp_board_at(i)->name);
    }
    return pp_fail(error, "--board is %s, not \"%s\"", names, name);
}

enum { GPIO_COUNT = 49 };
typedef enum need { OPTIONAL, REQUIRED, ANALOGUE } need;

typedef struct pin_use {
    const char *name;
    pp_pin pin;
    need need;
} pin_use;

static bool take_pin(const char *owners[GPIO_COUNT], pin_use use, pp_error *error) {
    if (use.pin == PP_NO_PIN)
        return use.need != REQUIRED || pp_fail(error, "%s needs a pin", use.name);
    if (use.pin < 0 || use.pin >= GPIO_COUNT || (use.pin >= 22 && use.pin <= 25))
        return pp_fail(error, "%s is on GPIO%d, which the chip lacks", use.name, use.pin);
    if (owners[use.pin])
        return pp_fail(error, "GPIO%d is both %s and %s", use.pin, owners[use.pin], use.name);
    if (use.need == ANALOGUE && (use.pin < 1 || use.pin > 10))
        return pp_fail(error, "%s is on GPIO%d, but ADC1 has only GPIO1 to 10", use.name, use.pin);
    owners[use.pin] = use.name;
    return true;
}

static bool check_pins(const pp_board *board, pp_error *error) {
    const char *owners[GPIO_COUNT] = {[19] = "USB", [20] = "USB"};
    for (int pin = 26; pin <= 37; pin++)
        owners[pin] = "a line of the flash or PSRAM";
    if (board->has_uart)
        owners[43] = owners[44] = "UART0";
    const pin_use uses[] = {
        {"the bus's clock", board->bus.clock, REQUIRED},
        {"the bus's MOSI", board->bus.mosi, REQUIRED},
        {"the bus's MISO", board->bus.miso, board->card.select == PP_NO_PIN ? OPTIONAL : REQUIRED},
        {"the panel's select", board->panel.select, REQUIRED},
        {"the panel's DC", board->panel.dc, REQUIRED},
        {"the panel's reset", board->panel.reset, OPTIONAL},
        {"the backlight", board->panel.backlight, OPTIONAL},
        {"the card's select", board->card.select, board->card.holds_data ? REQUIRED : OPTIONAL},
        {"the ladder", board->ladder.pin, ANALOGUE},
        {"the stick's x", board->stick[0].pin, ANALOGUE},
        {"the stick's y", board->stick[1].pin, ANALOGUE},
        {"the sound's bit clock", board->sound.bit_clock, OPTIONAL},
        {"the sound's word clock", board->sound.word_clock, OPTIONAL},
        {"the sound's data", board->sound.data, OPTIONAL},
    };
    for (size_t i = 0; i < sizeof uses / sizeof *uses; i++) {
        if (!take_pin(owners, uses[i], error))
            return false;
    }
    for (int i = 0; i < PP_BOARD_MAX_KEYS && board->keys[i].button; i++) {
        if (!take_pin(owners, (pin_use){"a button", board->keys[i].pin, REQUIRED}, error))
            return false;
    }
    return true;
}

static bool check_parts(const pp_board *board, pp_error *error) {
    enum { SPI_SOURCE_HZ = 80000000, SLOWEST_HZ = 10000000 };
    uint32_t hz = board->panel.hz;
    if (hz < SLOWEST_HZ || hz > SPI_SOURCE_HZ || SPI_SOURCE_HZ / (SPI_SOURCE_HZ / hz) != hz)
        return pp_fail(error, "the panel's clock must be 80 MHz divided by 1 to 8");
    const pp_board_ladder *ladder = &board->ladder;
    for (int i = 1; i < PP_BOARD_MAX_RUNGS && ladder->rungs[i].button; i++) {
        if (ladder->rungs[i].ohms <= ladder->rungs[i - 1].ohms)
            return pp_fail(error, "the ladder's resistors must be listed lowest first");
    }
    if (ladder->pin != PP_NO_PIN && !ladder->pull_up)
        return pp_fail(error, "the ladder needs its pull-up's resistance");
    return check_pins(board, error);
}

bool pp_board_check(const pp_board *board, pp_error *error) {
    return check_parts(board, error) || pp_fail_in(error, "board %s", board->name);
}

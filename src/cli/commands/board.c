// pocketport board: a board's description, for someone who wires it or for ESP-IDF's build.
#include <stdio.h>

#include "base/bits.h"
#include "base/pad.h"
#include "cli/command.h"
#include "handheld/board.h"

// The saves stay in the flash's last megabyte, so that every later firmware finds them.
enum { MB = 1 << 20, PROGRAM_OFFSET = 0x10000, SAVES_SIZE = MB };

static void print_sdkconfig(const pp_board *board) {
    printf("CONFIG_ESPTOOLPY_FLASHSIZE_%uMB=y\n", board->memory.flash / MB);
    // With UART0 as the console, USB still gets a copy of the boot's messages and of a panic.
    printf("CONFIG_ESP_CONSOLE_%s=y\n", board->has_uart ? "UART_DEFAULT" : "USB_SERIAL_JTAG");
}

static bool print_partitions(const pp_board *board, pp_error *error) {
    uint32_t data = PROGRAM_OFFSET + board->memory.program;
    uint32_t saves = board->memory.flash - SAVES_SIZE;
    if (!board->card.holds_data && data >= saves)
        return pp_fail(error, "%s: the program leaves no flash for data and saves", board->name);
    printf("factory, app, factory, 0x%X, 0x%X\n", PROGRAM_OFFSET, board->memory.program);
    if (!board->card.holds_data)
        printf("storage, data, fat, 0x%X, 0x%X\nsaves, data, fat, 0x%X, 0x%X\n", data, saves - data,
               saves, SAVES_SIZE);
    return true;
}

static void print_pin(pp_pin pin, const char *use) {
    if (pin != PP_NO_PIN)
        printf("  GPIO%-3d %s\n", pin, use);
}

static void print_buttons(const pp_board *board) {
    for (int i = 0; i < PP_BOARD_MAX_KEYS && board->keys[i].button; i++)
        printf("  GPIO%-3d %s, to ground\n", board->keys[i].pin,
               pp_button_name(board->keys[i].button));
    const pp_board_ladder *ladder = &board->ladder;
    if (ladder->pin != PP_NO_PIN)
        printf("  GPIO%-3d %u ohms to 3V3\n", ladder->pin, ladder->pull_up);
    for (int i = 0; i < PP_BOARD_MAX_RUNGS && ladder->rungs[i].button; i++)
        printf("  GPIO%-3d %s, through %u ohms to ground\n", ladder->pin,
               pp_button_name(ladder->rungs[i].button), ladder->rungs[i].ohms);
}

static void print_wiring(const pp_board *board) {
    printf("%s: %s\n", board->name, board->title);
    print_pin(board->bus.clock, "SPI clock");
    print_pin(board->bus.mosi, "SPI MOSI");
    print_pin(board->bus.miso, "SPI MISO");
    print_pin(board->panel.select, "panel CS");
    print_pin(board->panel.dc, "panel DC");
    print_pin(board->panel.reset, "panel reset");
    print_pin(board->panel.backlight, "backlight");
    print_pin(board->card.select, "card CS");
    print_pin(board->stick[0].pin, "stick X");
    print_pin(board->stick[1].pin, "stick Y");
    print_pin(board->sound.bit_clock, "I2S bit clock");
    print_pin(board->sound.word_clock, "I2S word clock");
    print_pin(board->sound.data, "I2S data");
    print_buttons(board);
}

static int run(const pp_arguments *arguments, pp_error *error) {
    const char *name = arguments->operands[0];
    if (!name && arguments->option_count == 0) {
        for (size_t i = 0; pp_board_at(i); i++)
            printf("%-10s %s\n", pp_board_at(i)->name, pp_board_at(i)->title);
        return PP_EXIT_OK;
    }
    const pp_board *board = name ? pp_board_named(name) : NULL;
    if (!board) {
        pp_board_unknown(name ? name : "", error);
        return PP_EXIT_USAGE;
    }
    if (!pp_board_check(board, error))
        return PP_EXIT_FAILURE;
    if (arguments->option_count == 0)
        print_wiring(board);
    if (pp_option_text(arguments, "sdkconfig"))
        print_sdkconfig(board);
    if (pp_option_text(arguments, "partitions") && !print_partitions(board, error))
        return PP_EXIT_FAILURE;
    return PP_EXIT_OK;
}

const pp_command pp_board_command = {
    .name = "board",
    .operands = "[NAME]",
    .max_operands = 1,
    .summary = "List the boards, or show how one is wired",
    .example = "xiao",
    .options =
        (const pp_option[]){
            {"sdkconfig", NULL, "print the board's own settings for ESP-IDF"},
            {"partitions", NULL, "print its partition table"},
            {0},
        },
    .run = run,
};

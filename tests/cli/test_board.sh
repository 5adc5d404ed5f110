#!/usr/bin/env bash
# pocketport board, which ESP-IDF's build reads too.
source "$PP_SOURCE_DIR/tests/support/test.sh"

test_it_lists_the_boards_and_their_wiring() {
    expect 0 waveshare pocketport board
    expect 0 "GPIO43  panel DC" pocketport board XIAO
    expect 0 "r1, through 2200 ohms to ground" pocketport board xiao
    expect 2 "xiao" pocketport board teapot
}

test_the_console_is_not_on_uart0_where_its_pins_are_the_panels() {
    expect 0 CONFIG_ESP_CONSOLE_USB_SERIAL_JTAG=y pocketport board xiao --sdkconfig
}

# Boards hold saves there, so the last line may never change.
test_the_partitions_fill_the_flash_and_the_saves_have_its_last_megabyte() {
    expect 0 "factory, app, factory, 0x10000, 0x600000
storage, data, fat, 0x610000, 0x8F0000
saves, data, fat, 0xF00000, 0x100000" pocketport board waveshare --partitions
}

run_tests

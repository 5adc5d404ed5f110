// From ESP-IDF's start to the game's task.
#include <esp_heap_caps.h>
#include <esp_timer.h>
#include <sdkconfig.h>

#include "platform/esp32s3/esp32s3.h"
#include "platform/platform.h"

void app_main(void);

const pp_board *pp_esp_board;

// Static, so that the link counts it.
static _Alignas(16) StackType_t game_stack[CONFIG_POCKETPORT_STACK_KB * 1024];
static StaticTask_t game_task;

uint32_t pp_esp_microseconds(void) {
    return (uint32_t)esp_timer_get_time();
}

static void run_game(void *argument) {
    (void)argument;
    pp_esp_open_bus();
    const char *saves = pp_esp_mount();
    pp_esp_start_scanout();
    pp_platform_log("%s on the %s, with %u KB of SRAM and %u KB of PSRAM free", PP_GAME_NAME,
                    pp_esp_board->title, heap_caps_get_free_size(MALLOC_CAP_INTERNAL) / 1024,
                    heap_caps_get_free_size(MALLOC_CAP_SPIRAM) / 1024);
    pp_esp_run_game(saves);
}

// The build has checked the board's description. Returning frees this task's stack.
void app_main(void) {
    pp_esp_board = pp_board_named(PP_BOARD_NAME);
    pp_esp_open_console();
    pp_esp_start_controls();
    xTaskCreateStaticPinnedToCore(run_game, "game", sizeof game_stack, NULL, PP_PRIORITY_GAME,
                                  game_stack, &game_task, PP_GAME_CORE);
}

// The game's core's two watchpoints, and the watch for a game that is stuck. A store that is
// caught is a panic, whose backtrace `pocketport monitor` decodes.
#include "platform/watch.h"

#include <esp_cpu.h>
#include <esp_debug_helpers.h>
#include <soc/soc_caps.h>

#include "platform/esp32s3/esp32s3.h"
#include "platform/platform.h"
#include "platform/watchdog.h"

enum { STUCK_SECONDS = 5, BACKTRACE_DEPTH = 16 };

static const volatile void *owners[SOC_CPU_WATCHPOINTS_NUM];
static uint32_t (*volatile game_progress)(void);

// The largest aligned power of two at the start of a range.
static size_t first_piece(uintptr_t at, size_t size) {
    size_t piece = SOC_CPU_WATCHPOINT_MAX_REGION_SIZE;
    while (piece > size || at % piece != 0)
        piece /= 2;
    return piece;
}

bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error) {
    uintptr_t at = (uintptr_t)address;
    for (int i = 0; i < SOC_CPU_WATCHPOINTS_NUM && size > 0; i++) {
        if (owners[i])
            continue;
        size_t piece = first_piece(at, size);
        ESP_ERROR_CHECK(esp_cpu_set_watchpoint(i, (void *)at, piece, ESP_CPU_WATCHPOINT_STORE));
        owners[i] = address;
        at += piece;
        size -= piece;
    }
    if (size == 0)
        return true;
    pp_platform_unwatch(address);
    return pp_fail(error, "the ESP32-S3 has two watchpoints, each for an aligned power of two of "
                          "bytes up to 64, and too few are free for this range");
}

void pp_platform_unwatch(const volatile void *address) {
    for (int i = 0; i < SOC_CPU_WATCHPOINTS_NUM; i++) {
        if (owners[i] == address) {
            esp_cpu_clear_watchpoint(i);
            owners[i] = NULL;
        }
    }
}

// With NULL, the game has ended.
void pp_watchdog_start(uint32_t (*progress)(void)) {
    game_progress = progress;
}

void pp_esp_check_progress(void) {
    static uint32_t last, samples;
    uint32_t (*progress)(void) = game_progress;
    uint32_t latest = progress ? progress() : last + 1;
    samples = latest == last ? samples + 1 : 0;
    last = latest;
    if (samples != STUCK_SECONDS * 1000 / PP_CONTROLS_PERIOD_MS)
        return;
    pp_platform_warn("no time has passed in the game for %d seconds. A loop that waits for a "
                     "callback needs pp_yield().",
                     STUCK_SECONDS);
    esp_backtrace_print_all_tasks(BACKTRACE_DEPTH);
}

// What the files of the ESP-IDF layer share. They only move bytes: src/handheld decides.
#ifndef PP_PLATFORM_ESP32S3_ESP32S3_H
#define PP_PLATFORM_ESP32S3_ESP32S3_H

#include <driver/spi_master.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>
#include <freertos/task.h>

#include "base/share.h"
#include "handheld/board.h"
#include "handheld/controls.h"
#include "handheld/log.h"
#include "handheld/scanout.h"

#define PP_ESP_SPI SPI2_HOST

enum { PP_GAME_CORE, PP_HELPER_CORE };

// The last are the most urgent. Drawing and mixing can fill the helper's core, so all that is brief
// or holds the bus comes above them.
typedef enum pp_priority {
    PP_PRIORITY_GAME = 2,
    PP_PRIORITY_DRAWING,
    PP_PRIORITY_MIXER,
    PP_PRIORITY_DISC,
    PP_PRIORITY_CONTROLS,
    PP_PRIORITY_SPEAKER,
    PP_PRIORITY_SCANOUT,
} pp_priority;

extern const pp_board *pp_esp_board;
extern pp_log pp_esp_log;
extern pp_controls pp_esp_controls;
extern pp_scanout pp_esp_scanout;
extern const pp_viewer pp_esp_viewer;

// Ends the run if FreeRTOS had no memory for it.
SemaphoreHandle_t pp_esp_made(SemaphoreHandle_t semaphore);
// A task on the helper's core, with its stack in SRAM.
TaskHandle_t pp_esp_start_task(void (*run)(void *argument), void *argument, const char *name,
                               uint32_t stack_size, pp_priority priority);

// A task that runs one job at a time for the game's thread.
typedef struct pp_worker {
    TaskHandle_t task;
    SemaphoreHandle_t done;
    void (*job)(void *argument);
    void *argument;
    bool busy;
} pp_worker;

void pp_worker_start(pp_worker *worker, const char *name, uint32_t stack_size,
                     pp_priority priority);
void pp_worker_post(pp_worker *worker, void (*job)(void *argument), void *argument);
void pp_worker_wait(pp_worker *worker);

pp_share pp_esp_share;

// In the order of their calls.
void pp_esp_open_console(void);
void pp_esp_start_controls(void);
void pp_esp_open_bus(void);
const char *pp_esp_mount(void); // returns the folder for saves
void pp_esp_start_scanout(void);
_Noreturn void pp_esp_run_game(const char *saves);

// Each is called every PP_CONTROLS_PERIOD_MS, by the task that samples.
void pp_esp_serve_console(void);
void pp_esp_check_progress(void);

// Has the bus to itself, with the panel's transfers drained, from the first call to the second.
void pp_esp_take_bus(void);
void pp_esp_give_bus(void);

uint32_t pp_esp_microseconds(void);

#endif

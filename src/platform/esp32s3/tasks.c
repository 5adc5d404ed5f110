// Workers, the disc's thread and coroutines, all as FreeRTOS tasks.
#include <esp_heap_caps.h>
#include <stdlib.h>

#include "handheld/chores.h"
#include "platform/coroutine.h"
#include "platform/disc.h"
#include "platform/esp32s3/esp32s3.h"
#include "platform/platform.h"

enum { DRAWING_STACK = 4096, DISC_STACK = 6144, COROUTINE_STACK = 32768 };

TaskHandle_t pp_esp_start_task(void (*run)(void *argument), void *argument, const char *name,
                               uint32_t stack_size, pp_priority priority) {
    TaskHandle_t task;
    if (xTaskCreatePinnedToCore(run, name, stack_size, argument, priority, &task, PP_HELPER_CORE) !=
        pdPASS)
        pp_platform_fatal("SRAM has no room for the %s task; see pocketport budget", name);
    return task;
}

SemaphoreHandle_t pp_esp_made(SemaphoreHandle_t semaphore) {
    if (!semaphore)
        pp_platform_fatal("SRAM has no room for a semaphore; see pocketport budget");
    return semaphore;
}

static void work(void *argument) {
    pp_worker *worker = argument;
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        worker->job(worker->argument);
        xSemaphoreGive(worker->done);
    }
}

void pp_worker_start(pp_worker *worker, const char *name, uint32_t stack_size,
                     pp_priority priority) {
    worker->done = pp_esp_made(xSemaphoreCreateBinary());
    worker->task = pp_esp_start_task(work, worker, name, stack_size, priority);
}

void pp_worker_wait(pp_worker *worker) {
    if (worker->busy)
        xSemaphoreTake(worker->done, portMAX_DELAY);
    worker->busy = false;
}

void pp_worker_post(pp_worker *worker, void (*job)(void *argument), void *argument) {
    pp_worker_wait(worker);
    worker->job = job;
    worker->argument = argument;
    worker->busy = true;
    xTaskNotifyGive(worker->task);
}

static pp_chores chores;

static void help(void *argument) {
    for (;;) {
        ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
        pp_chores_take(&chores, 1);
    }
}

void pp_esp_share(pp_chore *chore, void *argument, int count) {
    static TaskHandle_t helper;
    if (!helper)
        helper = pp_esp_start_task(help, NULL, "drawing", DRAWING_STACK, PP_PRIORITY_DRAWING);
    pp_chores_offer(&chores, chore, argument, count);
    xTaskNotifyGive(helper);
    pp_chores_take(&chores, 0);
    while (!pp_chores_are_done(&chores))
        continue;
}

// Each side waits on a semaphore of its own. Both wait in loops, so a stale wake does no harm.
struct pp_disc_thread {
    void (*work)(void *context);
    void *context;
    TaskHandle_t task;
    SemaphoreHandle_t lock, woken[2], ended;
};

static bool is_reader(const pp_disc_thread *thread) {
    return xTaskGetCurrentTaskHandle() == thread->task;
}

static void read_disc(void *argument) {
    pp_disc_thread *thread = argument;
    thread->work(thread->context);
    xSemaphoreGive(thread->ended);
    vTaskSuspend(NULL);
}

bool pp_disc_thread_start(pp_disc_thread **thread, void (*run)(void *context), void *context) {
    pp_disc_thread *made = *thread = malloc(sizeof *made);
    if (!made)
        return false;
    *made = (pp_disc_thread){
        .work = run,
        .context = context,
        .lock = pp_esp_made(xSemaphoreCreateMutex()),
        .woken = {pp_esp_made(xSemaphoreCreateBinary()), pp_esp_made(xSemaphoreCreateBinary())},
        .ended = pp_esp_made(xSemaphoreCreateBinary())};
    pp_disc_thread_lock(made);
    made->task = pp_esp_start_task(read_disc, made, "disc", DISC_STACK, PP_PRIORITY_DISC);
    pp_disc_thread_unlock(made);
    return true;
}

// The semaphore may be deleted only once the other core has left the call that gave it.
void pp_disc_thread_join(pp_disc_thread *thread) {
    xSemaphoreTake(thread->ended, portMAX_DELAY);
    while (eTaskGetState(thread->task) != eSuspended)
        vTaskDelay(1);
    vTaskDelete(thread->task);
    vSemaphoreDelete(thread->lock);
    vSemaphoreDelete(thread->woken[0]);
    vSemaphoreDelete(thread->woken[1]);
    vSemaphoreDelete(thread->ended);
    free(thread);
}

void pp_disc_thread_lock(pp_disc_thread *thread) {
    xSemaphoreTake(thread->lock, portMAX_DELAY);
}

void pp_disc_thread_unlock(pp_disc_thread *thread) {
    xSemaphoreGive(thread->lock);
}

void pp_disc_thread_wait(pp_disc_thread *thread) {
    pp_disc_thread_unlock(thread);
    xSemaphoreTake(thread->woken[is_reader(thread)], portMAX_DELAY);
    pp_disc_thread_lock(thread);
}

void pp_disc_thread_wake(pp_disc_thread *thread) {
    xSemaphoreGive(thread->woken[!is_reader(thread)]);
}

// All are on the game's core, and all but one wait for a notification.
struct pp_coroutine {
    TaskHandle_t task;
    void (*entry)(void);
};

static void begin(void *argument) {
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
    ((pp_coroutine *)argument)->entry();
}

static bool create(pp_coroutine *it, uint32_t memory) {
    return xTaskCreatePinnedToCoreWithCaps(begin, "thread", COROUTINE_STACK, it, PP_PRIORITY_GAME,
                                           &it->task, PP_GAME_CORE,
                                           memory | MALLOC_CAP_8BIT) == pdPASS;
}

size_t pp_coroutine_size(void) {
    return sizeof(pp_coroutine);
}

pp_coroutine *pp_coroutine_make(void *memory, void (*entry)(void)) {
    pp_coroutine *it = memory;
    it->entry = entry;
    if (create(it, MALLOC_CAP_INTERNAL))
        return it;
    if (!create(it, MALLOC_CAP_SPIRAM))
        pp_platform_fatal("there is no room for another thread's stack");
    pp_platform_warn("a thread's stack is in PSRAM, so it must not open files in flash");
    return it;
}

void pp_coroutine_end(pp_coroutine *coroutine) {
    vTaskDeleteWithCaps(coroutine->task);
}

pp_coroutine *pp_coroutine_first(void) {
    static pp_coroutine first;
    return &first;
}

void pp_coroutine_switch(pp_coroutine *from, pp_coroutine *to) {
    from->task = xTaskGetCurrentTaskHandle();
    xTaskNotifyGive(to->task);
    ulTaskNotifyTake(pdTRUE, portMAX_DELAY);
}

// The SPI bus, the panel's wire, and scanout's task.
#include <driver/gpio.h>
#include <esp_attr.h>
#include <sdkconfig.h>
#include <string.h>

#include "platform/esp32s3/esp32s3.h"
#include "platform/probe.h"

// A transaction's `user`.
enum { IS_DATA = 1, IS_QUEUED = 2 };

pp_scanout pp_esp_scanout;
static EXT_RAM_BSS_ATTR pp_scanout_spare spare;
static TaskHandle_t task;
static pp_bus bus;
static SemaphoreHandle_t borrower, lent;

static struct {
    spi_device_handle_t device;
    spi_transaction_t transfers[PP_WIRE_MAX_QUEUED];
    unsigned queued, returned; // counts
    bool abandoned;            // those that the driver still holds
} panel;

static void wake(void) {
    if (task)
        xTaskNotifyGive(task);
}

// These two may be in flash: the bus's interrupt is held off while the flash is busy.
static void before_transfer(spi_transaction_t *transfer) {
    gpio_set_level(pp_esp_board->panel.dc, (uintptr_t)transfer->user & IS_DATA);
}

// The interrupt is on scanout's core, so the result has been posted by the time that it wakes.
static void after_transfer(spi_transaction_t *transfer) {
    BaseType_t woken = pdFALSE;
    if (!((uintptr_t)transfer->user & IS_QUEUED))
        return;
    vTaskNotifyGiveFromISR(task, &woken);
    portYIELD_FROM_ISR(woken);
}

static int held_by_driver(void) {
    spi_transaction_t *transfer;
    while (panel.returned != panel.queued &&
           spi_device_get_trans_result(panel.device, &transfer, 0) == ESP_OK)
        panel.returned++;
    if (panel.returned == panel.queued)
        panel.abandoned = false;
    return (int)(panel.queued - panel.returned);
}

// A polled transfer would wait for ever behind a lost one.
static bool write_polled(void *context, bool data, const uint8_t *bytes, size_t size) {
    _Alignas(4) uint8_t in_sram[PP_WIRE_MAX_WRITE];
    spi_transaction_t transfer = {
        .length = 8 * size, .tx_buffer = memcpy(in_sram, bytes, size), .user = (void *)data};
    return held_by_driver() == 0 && spi_device_polling_transmit(panel.device, &transfer) == ESP_OK;
}

static bool queue(void *context, const uint8_t *bytes, size_t size) {
    if (held_by_driver() == PP_WIRE_MAX_QUEUED || panel.abandoned)
        return false;
    spi_transaction_t *transfer = &panel.transfers[panel.queued % PP_WIRE_MAX_QUEUED];
    *transfer = (spi_transaction_t){
        .length = 8 * size, .tx_buffer = bytes, .user = (void *)(IS_DATA | IS_QUEUED)};
    bool taken = spi_device_queue_trans(panel.device, transfer, 0) == ESP_OK;
    panel.queued += taken;
    return taken;
}

static int pending(void *context) {
    int held = held_by_driver();
    return panel.abandoned ? 0 : held;
}

// The driver cannot take a transfer back, so the wire refuses all others until it returns them.
static void abandon(void *context) {
    panel.abandoned = true;
}

static void reset(void *context, bool held) {
    gpio_set_level(pp_esp_board->panel.reset, !held);
}

static uint32_t now(void *context) {
    return pp_esp_microseconds();
}

// Half duplex is what lets the driver pass 26 MHz on pins that go through the GPIO matrix.
static void attach_panel(uint32_t hz) {
    spi_device_interface_config_t device = {.clock_speed_hz = (int)hz,
                                            .spics_io_num = pp_esp_board->panel.select,
                                            .flags = SPI_DEVICE_HALFDUPLEX,
                                            .queue_size = PP_WIRE_MAX_QUEUED,
                                            .pre_cb = before_transfer,
                                            .post_cb = after_transfer};
    ESP_ERROR_CHECK(spi_bus_add_device(PP_ESP_SPI, &device, &panel.device));
}

static void drive_high(pp_pin pin) {
    if (pin == PP_NO_PIN)
        return;
    gpio_set_level(pin, 1);
    ESP_ERROR_CHECK(
        gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << pin, .mode = GPIO_MODE_OUTPUT}));
}

static void tell_borrower(void *context) {
    xSemaphoreGive(lent);
}

// Both selects go high first, or the panel and the card would each hear the other's bytes.
void pp_esp_open_bus(void) {
    const pp_board *board = pp_esp_board;
    drive_high(board->card.select);
    drive_high(board->panel.select);
    drive_high(board->panel.dc);
    drive_high(board->panel.reset);
    spi_bus_config_t pins = {.sclk_io_num = board->bus.clock,
                             .mosi_io_num = board->bus.mosi,
                             .miso_io_num = board->bus.miso,
                             .quadwp_io_num = PP_NO_PIN,
                             .quadhd_io_num = PP_NO_PIN,
                             .data4_io_num = PP_NO_PIN,
                             .data5_io_num = PP_NO_PIN,
                             .data6_io_num = PP_NO_PIN,
                             .data7_io_num = PP_NO_PIN,
                             .max_transfer_sz = sizeof pp_esp_scanout.buffers[0].pairs,
                             .isr_cpu_id = ESP_INTR_CPU_AFFINITY_0 + PP_HELPER_CORE};
    ESP_ERROR_CHECK(spi_bus_initialize(PP_ESP_SPI, &pins, SPI_DMA_CH_AUTO));
    borrower = pp_esp_made(xSemaphoreCreateMutex());
    lent = pp_esp_made(xSemaphoreCreateBinary());
    bus.lent = tell_borrower;
}

// Until scanout starts, the bus is free for the taking.
void pp_esp_take_bus(void) {
    if (!task)
        return;
    xSemaphoreTake(borrower, portMAX_DELAY);
    pp_bus_ask(&bus);
    wake();
    while (!pp_bus_is_lent(&bus))
        xSemaphoreTake(lent, portMAX_DELAY);
}

void pp_esp_give_bus(void) {
    if (!task)
        return;
    pp_bus_give_back(&bus);
    wake();
    xSemaphoreGive(borrower);
}

bool pp_probe_set_panel_clock(uint32_t hz) {
    pp_esp_take_bus();
    bool removed = spi_bus_remove_device(panel.device) == ESP_OK;
    if (removed)
        attach_panel(hz);
    pp_esp_give_bus();
    return removed;
}

static void offer(void *context, const pp_picture *picture) {
    pp_scanout_offer(&pp_esp_scanout, picture);
    wake();
}

static void withdraw(void *context) {
    pp_scanout_withdraw(&pp_esp_scanout);
}

const pp_viewer pp_esp_viewer = {.offer = offer, .withdraw = withdraw};

static void scan_out(void *argument) {
    task = xTaskGetCurrentTaskHandle(); // before the first transfer can end
    for (;;) {
        uint32_t idle = pp_scanout_step(&pp_esp_scanout);
        if (idle > 0)
            ulTaskNotifyTake(pdTRUE, pdMS_TO_TICKS(idle / 1000) + 1);
    }
}

void pp_esp_start_scanout(void) {
    static const pp_wire wire = {NULL, write_polled, queue, pending, abandon, reset, now};
    pp_scanout_options options = {0};
#ifdef CONFIG_POCKETPORT_INTERLACE
    options.interlace = true;
#endif
#ifdef CONFIG_POCKETPORT_STRETCH
    options.stretch = true;
#endif
    attach_panel(pp_esp_board->panel.hz);
    pp_scanout_init(&pp_esp_scanout, &pp_esp_board->panel, &wire, &bus, &spare, options);
    task = pp_esp_start_task(scan_out, NULL, "scanout", 4096, PP_PRIORITY_SCANOUT);
    drive_high(pp_esp_board->panel.backlight);
}

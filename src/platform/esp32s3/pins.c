// The switches and the ADC, and the task that samples them.
#include <driver/gpio.h>
#include <esp_adc/adc_oneshot.h>

#include "platform/esp32s3/esp32s3.h"

pp_controls pp_esp_controls;
static adc_oneshot_unit_handle_t adc;

static bool is_low(void *context, pp_pin pin) {
    return gpio_get_level(pin) == 0;
}

// A board's description may name only ADC1's pins, so the unit is known.
static adc_channel_t channel_of(pp_pin pin) {
    adc_unit_t unit;
    adc_channel_t channel;
    ESP_ERROR_CHECK(adc_oneshot_io_to_channel(pin, &unit, &channel));
    return channel;
}

// A conversion that times out leaves a number that could pass for a button.
static int convert(void *context, pp_pin pin) {
    int reading;
    return adc_oneshot_read(adc, channel_of(pin), &reading) == ESP_OK ? reading : -1;
}

static void open_analogue(pp_pin pin) {
    static const adc_oneshot_unit_init_cfg_t unit = {.unit_id = ADC_UNIT_1};
    static const adc_oneshot_chan_cfg_t range = {.atten = ADC_ATTEN_DB_12,
                                                 .bitwidth = ADC_BITWIDTH_12};
    if (pin == PP_NO_PIN)
        return;
    if (!adc)
        ESP_ERROR_CHECK(adc_oneshot_new_unit(&unit, &adc));
    ESP_ERROR_CHECK(adc_oneshot_config_channel(adc, channel_of(pin), &range));
}

static void sample(void *argument) {
    for (TickType_t last = xTaskGetTickCount();;) {
        pp_esp_serve_console();
        pp_controls_sample(&pp_esp_controls);
        pp_esp_check_progress();
        xTaskDelayUntil(&last, pdMS_TO_TICKS(PP_CONTROLS_PERIOD_MS));
    }
}

void pp_esp_start_controls(void) {
    const pp_board *board = pp_esp_board;
    gpio_config_t keys = {.mode = GPIO_MODE_INPUT, .pull_up_en = GPIO_PULLUP_ENABLE};
    for (int i = 0; i < PP_BOARD_MAX_KEYS && board->keys[i].button; i++)
        keys.pin_bit_mask |= 1ULL << board->keys[i].pin;
    if (keys.pin_bit_mask)
        ESP_ERROR_CHECK(gpio_config(&keys));
    open_analogue(board->ladder.pin);
    open_analogue(board->stick[0].pin);
    open_analogue(board->stick[1].pin);
    vTaskDelay(pdMS_TO_TICKS(PP_CONTROLS_PERIOD_MS)); // for the pull-ups

    pp_controls_init(&pp_esp_controls, board, &(pp_pins){.is_low = is_low, .convert = convert});
    pp_esp_start_task(sample, NULL, "controls", 4096, PP_PRIORITY_CONTROLS);
}

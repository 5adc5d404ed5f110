// Mixing on the helper's core, and I2S on a board that has the pins.
#include "platform/audio.h"

#include <driver/i2s_std.h>
#include <stdlib.h>

#include "platform/audio_stream.h"
#include "platform/esp32s3/esp32s3.h"
#include "platform/platform.h"

enum { BLOCK_FRAMES = 240, BLOCKS = 3 }; // 16 ms in all
enum { MIXER_STACK = 16 * 1024 };

static pp_worker mixer;
static pp_audio_stream *stream;
static SemaphoreHandle_t lock;

static void play(void *channel) {
    int16_t frames[2 * BLOCK_FRAMES];
    for (size_t written;;) {
        xSemaphoreTake(lock, portMAX_DELAY);
        pp_audio_stream_pull(stream, frames, BLOCK_FRAMES);
        xSemaphoreGive(lock);
        i2s_channel_write(channel, frames, sizeof frames, &written, 1000);
    }
}

static void open_speaker(const pp_board_sound *pins) {
    i2s_chan_handle_t channel;
    i2s_chan_config_t buffers = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_AUTO, I2S_ROLE_MASTER);
    buffers.dma_desc_num = BLOCKS;
    buffers.dma_frame_num = BLOCK_FRAMES;
    buffers.auto_clear = true; // or an underrun would replay old sound
    i2s_std_config_t format = {.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(PP_AUDIO_RATE),
                               .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(
                                   I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
                               .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                                            .bclk = pins->bit_clock,
                                            .ws = pins->word_clock,
                                            .dout = pins->data,
                                            .din = I2S_GPIO_UNUSED}};
    stream = calloc(1, sizeof *stream);
    if (!stream)
        pp_platform_fatal("there is no room for the sound's buffer");
    lock = pp_esp_made(xSemaphoreCreateMutex());
    ESP_ERROR_CHECK(i2s_new_channel(&buffers, &channel, NULL));
    ESP_ERROR_CHECK(i2s_channel_init_std_mode(channel, &format));
    ESP_ERROR_CHECK(i2s_channel_enable(channel));
    pp_esp_start_task(play, channel, "speaker", 4096, PP_PRIORITY_SPEAKER);
}

// With no speaker the voices are still mixed, since a game can see how far they have got.
bool pp_platform_audio_open(void) {
    if (pp_esp_board->sound.data != PP_NO_PIN)
        open_speaker(&pp_esp_board->sound);
    else
        pp_platform_log("this board has no sound output");
    pp_worker_start(&mixer, "mixer", MIXER_STACK, PP_PRIORITY_MIXER);
    return true;
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    if (!stream)
        return;
    xSemaphoreTake(lock, portMAX_DELAY);
    pp_audio_stream_push(stream, frames, count);
    xSemaphoreGive(lock);
}

void pp_platform_audio_post(void (*job)(void *argument), void *argument) {
    pp_worker_post(&mixer, job, argument);
}

void pp_platform_audio_wait(void) {
    pp_worker_wait(&mixer);
}

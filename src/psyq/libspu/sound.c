#include "psyq/libspu/sound.h"

#include <string.h>

#include "platform/audio.h"
#include "platform/platform.h"
#include "psyq/console/console.h"
#include "psyq/libspu/mixer.h"

enum { SAMPLE_CYCLES = PP_CLOCK_HZ / PP_SPU_RATE, IRQ_WATCH_CYCLES = 32 * SAMPLE_CYCLES };

static struct {
    bool opened, has_worker; // of the platform's sound
    bool on;
    uint64_t samples; // since the clock started
    pp_mixer_source *cd;
    void (*irq_handler)(void);
    bool irq_was_raised;
} sound;

static void call_irq_handler(pp_interrupt *interrupt) {
    (void)interrupt;
    if (sound.irq_handler)
        sound.irq_handler();
}

static void look_for_irq(pp_alarm *alarm);

// No one can tell when the SPU will touch the address but by running it, so it is run in short
// steps for as long as its interrupt is armed.
static void watch_irq(void) {
    static pp_interrupt interrupt = {.handle = call_irq_handler};
    static pp_alarm alarm = {.ring = look_for_irq};
    const pp_spu *spu = pp_mixer_registers();
    if (spu->irq_raised && !sound.irq_was_raised)
        pp_interrupt_raise(&interrupt);
    sound.irq_was_raised = spu->irq_raised;
    if (!alarm.set && !spu->irq_raised && spu->registers[PP_SPU_CONTROL / 2] & PP_SPU_IRQ_ON)
        pp_alarm_after(&alarm, IRQ_WATCH_CYCLES);
}

static void look_for_irq(pp_alarm *alarm) {
    (void)alarm;
    pp_sound_catch_up();
    watch_irq();
}

static uint64_t take_samples_due(void) {
    uint64_t before = sound.samples;
    sound.samples = pp_console_now() / SAMPLE_CYCLES;
    return sound.samples - before;
}

static bool finish(pp_error *error) {
    (void)error;
    pp_sound_catch_up();
    pp_mixer_settle();
    return true;
}

// Until the SPU is powered on, a recording is given silence.
static void send_silence(void) {
    static const int16_t silence[2 * 128];
    if (!sound.opened) {
        sound.opened = true;
        sound.has_worker = pp_platform_audio_open();
        pp_platform_at_exit(finish);
    }
    uint64_t due = take_samples_due();
    while (due > 0 && pp_platform_options()->audio) {
        size_t count = due < PP_COUNT(silence) / 2 ? (size_t)due : PP_COUNT(silence) / 2;
        pp_platform_audio_write(silence, count);
        due -= count;
    }
}

static void power_on(void) {
    send_silence();
    sound.on = true;
    pp_mixer_start(sound.has_worker);
    // As the console's own start-up leaves it.
    memset(pp_mixer_settle()->ram->bytes + PP_SOUND_IDLE_BLOCK, 7, PP_ADPCM_BLOCK_BYTES);
}

void pp_sound_catch_up(void) {
    if (!sound.on)
        power_on();
    uint64_t due = take_samples_due();
    if (due == 0)
        return;
    pp_mixer_run(sound.cd, due);
    watch_irq();
}

void pp_sound_finish_frame(void) {
    if (sound.on) {
        pp_sound_catch_up();
        pp_mixer_send();
    } else if (pp_platform_options()->audio) {
        send_silence();
    }
}

void pp_sound_write(unsigned offset, uint16_t value) {
    pp_sound_catch_up();
    pp_mixer_write(offset, value);
    watch_irq();
}

uint16_t pp_sound_read(unsigned offset) {
    pp_sound_catch_up();
    return pp_spu_read(pp_mixer_registers(), offset);
}

void pp_sound_write_pair(unsigned offset, uint32_t value) {
    pp_sound_write(offset, (uint16_t)value);
    pp_sound_write(offset + 2, (uint16_t)(value >> 16));
}

uint32_t pp_sound_read_pair(unsigned offset) {
    return pp_sound_read(offset) | (uint32_t)pp_sound_read(offset + 2) << 16;
}

void pp_sound_write_bits(unsigned offset, uint16_t mask, uint16_t value) {
    pp_sound_write(offset, (pp_sound_read(offset) & ~mask) | (value & mask));
}

static pp_spu *begin_transfer(uint32_t address) {
    pp_sound_write(PP_SPU_TRANSFER_ADDRESS, (uint16_t)(address / PP_SPU_ADDRESS_UNIT));
    return pp_mixer_settle();
}

void pp_sound_upload(uint32_t address, const void *bytes, size_t size) {
    pp_spu_upload(begin_transfer(address), bytes, size);
    watch_irq();
}

void pp_sound_download(uint32_t address, void *bytes, size_t size) {
    pp_spu_download(begin_transfer(address), bytes, size);
    watch_irq();
}

void pp_sound_on_irq(void (*handler)(void)) {
    sound.irq_handler = handler;
}

void pp_sound_set_cd_source(void (*source)(int16_t *frames, size_t count)) {
    pp_sound_catch_up();
    sound.cd = source;
}

void pp_sound_listen(void (*listener)(const int16_t *frames, size_t count)) {
    pp_sound_catch_up();
    pp_mixer_listen(listener);
}

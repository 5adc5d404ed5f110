// Starting and stopping, the mute, and the interrupt.
#include <libetc.h>
#include <string.h>

#include "psyq/libspu/library.h"

static SpuIRQCallbackProc irq_callback;

static void park_voices(void) {
    uint8_t idle[PP_ADPCM_BLOCK_BYTES];
    memset(idle, PP_ADPCM_LOOP_START | PP_ADPCM_END | PP_ADPCM_REPEAT, sizeof idle);
    pp_sound_upload(PP_SOUND_IDLE_BLOCK, idle, sizeof idle);
    for (int voice = 0; voice < PP_SPU_VOICES; voice++) {
        SpuSetVoiceVolume(voice, 0, 0);
        SpuSetVoicePitch(voice, PP_SPU_MAX_PITCH - 1);
        SpuSetVoiceStartAddr(voice, PP_SOUND_IDLE_BLOCK);
        pp_sound_write_pair(pp_spu_voice_register(voice, PP_SPU_ADSR1), 0);
    }
    pp_sound_write_pair(PP_SPU_KEY_ON, SPU_ALLCH);
    pp_sound_write_pair(PP_SPU_KEY_OFF, SPU_ALLCH);
}

void SpuInitHot(void) {
    ResetCallback();
    pp_sound_write(PP_SPU_CONTROL, 0);
    pp_sound_write_pair(PP_SPU_MASTER_VOLUME, 0);
    pp_sound_write_pair(PP_SPU_KEY_OFF, SPU_ALLCH);
    pp_sound_write_pair(PP_SPU_REVERBERANT, 0);
    pp_libspu_reset_keys();
    pp_libspu_reset_heap();
    pp_libspu_reset_reverb();
    pp_libspu_reset_transfers();
    SpuSetIRQCallback(NULL);
    pp_sound_write(PP_SPU_CONTROL, PP_SPU_ON | PP_SPU_UNMUTED);
}

void SpuInit(void) {
    SpuInitHot();
    pp_sound_write_pair(PP_SPU_MODULATED, 0);
    pp_sound_write_pair(PP_SPU_NOISY, 0);
    pp_sound_write_pair(PP_SPU_CD_VOLUME, 0);
    pp_sound_write_pair(PP_SPU_EXTERNAL_VOLUME, 0);
    pp_libspu_reset_notes();
    park_voices();
}

// On the console it opens the event by which transfers are waited for. Here they need none.
void SpuStart(void) {
    pp_sound_catch_up();
}

// As on the console, what is sounding goes on.
void SpuQuit(void) {
    SpuSetTransferCallback(NULL);
    SpuSetIRQCallback(NULL);
}

static long control_has(uint16_t bit) {
    return pp_sound_read(PP_SPU_CONTROL) & bit ? SPU_ON : SPU_OFF;
}

long SpuSetMute(long on_off) {
    if (on_off == SPU_ON || on_off == SPU_OFF)
        pp_sound_write_bits(PP_SPU_CONTROL, PP_SPU_UNMUTED, on_off ? 0 : PP_SPU_UNMUTED);
    return on_off;
}

long SpuGetMute(void) {
    return !control_has(PP_SPU_UNMUTED);
}

long SpuSetIRQ(long on_off) {
    if (on_off == SPU_OFF || on_off == SPU_RESET)
        pp_sound_write_bits(PP_SPU_CONTROL, PP_SPU_IRQ_ON, 0);
    if (on_off == SPU_ON || on_off == SPU_RESET)
        pp_sound_write_bits(PP_SPU_CONTROL, PP_SPU_IRQ_ON, PP_SPU_IRQ_ON);
    return on_off;
}

long SpuGetIRQ(void) {
    return control_has(PP_SPU_IRQ_ON);
}

u_long SpuSetIRQAddr(u_long addr) {
    if (addr > PP_SPU_RAM_SIZE - PP_SPU_ADDRESS_UNIT)
        return 0;
    pp_sound_write(PP_SPU_IRQ_ADDRESS, pp_libspu_address_units(addr));
    return SpuGetIRQAddr();
}

u_long SpuGetIRQAddr(void) {
    return (u_long)pp_sound_read(PP_SPU_IRQ_ADDRESS) * PP_SPU_ADDRESS_UNIT;
}

SpuIRQCallbackProc SpuSetIRQCallback(SpuIRQCallbackProc callback) {
    SpuIRQCallbackProc before = irq_callback;
    irq_callback = callback;
    pp_sound_on_irq(callback);
    return before;
}

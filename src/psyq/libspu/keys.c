// The switches that each voice has a bit of: its key, and its three effects.
#include "psyq/console/console.h"
#include "psyq/libspu/library.h"

// In the order of their SPU_EVENT_ bits, which come after the key's.
enum { MODULATION, NOISE, REVERB, EFFECTS };
static const unsigned effect_registers[EFFECTS] = {PP_SPU_MODULATED, PP_SPU_NOISY,
                                                   PP_SPU_REVERBERANT};

static struct keys {
    uint32_t held;
    bool queueing;
    uint32_t waiting; // SPU_EVENT_ bits, for which the following hold
    uint32_t pressed, released;
    uint32_t effects[EFFECTS];
} keys;

void pp_libspu_reset_keys(void) {
    keys = (struct keys){0};
}

static uint32_t event_of(int effect) {
    return SPU_EVENT_PITCHLFO << effect;
}

u_long SpuFlush(u_long events) {
    uint32_t due = keys.waiting & (events == SPU_EVENT_ALL ? UINT32_MAX : (uint32_t)events);
    keys.waiting &= ~due;
    for (int effect = 0; effect < EFFECTS; effect++)
        if (due & event_of(effect))
            pp_sound_write_pair(effect_registers[effect], keys.effects[effect]);
    if (due & SPU_EVENT_KEY) {
        pp_sound_write_pair(PP_SPU_KEY_OFF, keys.released);
        pp_sound_write_pair(PP_SPU_KEY_ON, keys.pressed);
        keys.held = (keys.held & ~keys.released) | keys.pressed;
        keys.pressed = keys.released = 0;
    }
    return due;
}

static void queue(uint32_t event) {
    keys.waiting |= event;
    if (!keys.queueing)
        SpuFlush(event);
}

void SpuSetEnv(SpuEnv *env) {
    if (pp_libspu_asks(env->mask, SPU_ENV_EVENT_QUEUEING))
        keys.queueing = env->queueing == SPU_ON;
}

void SpuSetKey(long on_off, u_long voices) {
    uint32_t bits = (uint32_t)(voices & SPU_ALLCH);
    if (on_off != SPU_ON && on_off != SPU_OFF)
        return;
    keys.pressed = on_off ? keys.pressed | bits : keys.pressed & ~bits;
    keys.released |= on_off ? 0 : bits;
    queue(SPU_EVENT_KEY);
}

void SpuSetKeyOnWithAttr(SpuVoiceAttr *attr) {
    SpuSetVoiceAttr(attr);
    SpuSetKey(SPU_ON, attr->voice);
}

static short level_of(int voice) {
    return (short)pp_sound_read(pp_spu_voice_register(voice, PP_SPU_LEVEL));
}

// Keys that libsnd presses do not count as held, as on the console.
static char status_of(int voice) {
    if (keys.held >> voice & 1)
        return level_of(voice) ? SPU_ON : SPU_ON_ENV_OFF;
    return level_of(voice) ? SPU_OFF_ENV_ON : SPU_OFF;
}

void SpuGetVoiceEnvelopeAttr(int voice, long *status, short *envx) {
    pp_console_poll();
    *status = pp_libspu_is_voice(voice) ? status_of(voice) : SPU_ERROR;
    *envx = pp_libspu_is_voice(voice) ? level_of(voice) : 0;
}

void SpuGetVoiceEnvelope(int voice, short *envx) {
    long status;
    SpuGetVoiceEnvelopeAttr(voice, &status, envx);
}

long SpuGetKeyStatus(u_long voices) {
    long status;
    short level;
    SpuGetVoiceEnvelopeAttr(pp_libspu_first_voice(voices), &status, &level);
    return status;
}

long SpuRGetAllKeysStatus(long first, long last, char *status) {
    if (first >= PP_SPU_VOICES || last < 0 || last < first)
        return SPU_INVALID_ARGS;
    pp_console_poll();
    for (int voice = 0; voice < PP_SPU_VOICES; voice++)
        if (voice >= first && voice <= last)
            status[voice] = status_of(voice);
    return SPU_SUCCESS;
}

void SpuGetAllKeysStatus(char *status) {
    SpuRGetAllKeysStatus(0, PP_SPU_VOICES - 1, status);
}

static uint32_t get_effect(int effect) {
    if (keys.waiting & event_of(effect))
        return keys.effects[effect];
    return pp_sound_read_pair(effect_registers[effect]) & SPU_ALLCH;
}

static uint32_t set_effect(int effect, long on_off, u_long voices) {
    uint32_t bits = (uint32_t)(voices & SPU_ALLCH);
    uint32_t on = get_effect(effect);
    if (on_off == SPU_ON)
        on |= bits;
    else if (on_off == SPU_OFF)
        on &= ~bits;
    else if (on_off == SPU_BIT)
        on = bits;
    keys.effects[effect] = on;
    queue(event_of(effect));
    return on;
}

u_long SpuSetReverbVoice(long on_off, u_long voices) {
    return set_effect(REVERB, on_off, voices);
}

u_long SpuSetNoiseVoice(long on_off, u_long voices) {
    return set_effect(NOISE, on_off, voices);
}

u_long SpuSetPitchLFOVoice(long on_off, u_long voices) {
    return set_effect(MODULATION, on_off, voices);
}

u_long SpuGetReverbVoice(void) {
    return get_effect(REVERB);
}

u_long SpuGetNoiseVoice(void) {
    return get_effect(NOISE);
}

u_long SpuGetPitchLFOVoice(void) {
    return get_effect(MODULATION);
}

long SpuSetNoiseClock(long clock) {
    enum { FASTEST = (1 << PP_SPU_NOISE_CLOCK_BITS) - 1 };
    clock = clock < 0 ? 0 : clock > FASTEST ? FASTEST : clock;
    pp_sound_write_bits(PP_SPU_CONTROL, FASTEST << PP_SPU_NOISE_CLOCK_BIT,
                        (uint16_t)(clock << PP_SPU_NOISE_CLOCK_BIT));
    return clock;
}

long SpuGetNoiseClock(void) {
    return (long)pp_bits(pp_sound_read(PP_SPU_CONTROL), PP_SPU_NOISE_CLOCK_BIT,
                         PP_SPU_NOISE_CLOCK_BITS);
}

#include "psyq/libsnd/voices.h"

#include "psyq/libspu/adsr.h"
#include "psyq/libspu/library.h"

enum { FULL = PP_SND_FULL, LOUDEST = FULL * PP_SND_VOLUME_SCALE, SILENT_TICKS = 15 };

static struct voices {
    pp_snd_voice all[PP_SPU_VOICES];
    uint32_t pressed, released; // since the last tick
    uint32_t withheld, masked;  // from allotting
    uint32_t notes;
    bool mono, keeps_silent_notes;
} voices;

pp_snd_voice *pp_snd_voice_at(int number) {
    return pp_libspu_is_voice(number) ? &voices.all[number] : NULL;
}

void pp_snd_set_register(pp_snd_voice *voice, unsigned offset, uint16_t value) {
    voice->registers[offset / 2] = value;
    voice->changed |= 1U << offset / 2;
}

void pp_snd_key_off(int number) {
    voices.all[number].held = false;
    voices.released |= 1U << number;
    voices.pressed &= ~(1U << number);
}

void SsUtAllKeyOff(short unused) {
    (void)unused;
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        if ((voices.withheld | voices.masked) >> number & 1)
            continue;
        voices.all[number] = (pp_snd_voice){.note.owner = PP_SND_NO_ONE, .tone.bank = -1};
        SpuSetVoiceVolume(number, 0, 0);
        SpuSetVoiceRR(number, 0);
        pp_snd_key_off(number);
    }
}

void pp_snd_reset_voices(void) {
    voices = (struct voices){0};
    SsUtAllKeyOff(0);
    SsUtFlush();
}

char SsSetReservedVoice(char count) {
    if (count < 1 || count > PP_SPU_VOICES)
        return (char)-1;
    voices.withheld = UINT32_MAX << count;
    return count;
}

void SsSetVoiceMask(u_long mask) {
    voices.masked = (uint32_t)(mask & SPU_ALLCH);
}

u_long SsGetVoiceMask(void) {
    return voices.masked;
}

void SsSetAutoKeyOffMode(short mode) {
    voices.keeps_silent_notes = mode != 0;
}

void SsSetMono(void) {
    voices.mono = true;
}

void SsSetStereo(void) {
    voices.mono = false;
}

// The lowest priority goes first, then the quietest, then the oldest.
static bool gives_way_before(const pp_snd_voice *a, const pp_snd_voice *b) {
    if (a->tone.attr.prior != b->tone.attr.prior)
        return a->tone.attr.prior < b->tone.attr.prior;
    if (a->level != b->level)
        return a->level < b->level;
    return voices.notes - a->born > voices.notes - b->born;
}

int pp_snd_allot_voice(int priority) {
    int chosen = -1;
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        const pp_snd_voice *voice = &voices.all[number];
        if ((voices.withheld | voices.masked) >> number & 1)
            continue;
        if (!voice->held && voice->level == 0)
            return number;
        if (voice->tone.attr.prior <= priority &&
            (chosen < 0 || gives_way_before(voice, &voices.all[chosen])))
            chosen = number;
    }
    return chosen;
}

static int32_t limit(int value) {
    return pp_clamp(value, 0, FULL);
}

// A pan only ever turns the far side down.
static void pan(int32_t *sides, int place) {
    if (place < PP_SND_CENTRE)
        sides[1] = sides[1] * limit(place) / (PP_SND_CENTRE - 1);
    else
        sides[0] = sides[0] * (FULL - limit(place)) / (PP_SND_CENTRE - 1);
}

// Each division rounds down where Sony's does.
static void set_volume(pp_snd_voice *voice, bool squared) {
    const pp_snd_note *note = &voice->note;
    const pp_snd_tone *tone = &voice->tone;
    int32_t level = limit(note->velocity) * limit(note->channel_volume) / FULL;
    level = level * limit(tone->bank_volume) * LOUDEST / (FULL * FULL);
    level = level * limit(tone->program_volume) * limit(tone->attr.vol) / (FULL * FULL);
    int32_t sides[2] = {level * limit(note->owner_volume[0]) / FULL,
                        level * limit(note->owner_volume[1]) / FULL};
    pan(sides, tone->attr.pan);
    pan(sides, tone->program_pan);
    pan(sides, note->pan);
    for (int side = 0; side < 2; side++) {
        int32_t volume = voices.mono ? pp_max(sides[0], sides[1]) : sides[side];
        pp_snd_set_register(voice, PP_SPU_VOLUME + 2U * side,
                            (uint16_t)(squared ? volume * volume / LOUDEST : volume));
    }
}

void pp_snd_update_volume(pp_snd_voice *voice) {
    set_volume(voice, true);
}

u_short SsPitchFromNote(short note, short fine, u_char center, u_char shift) {
    return pp_libspu_pitch((note - center) * PP_SND_FINE + fine + pp_min(shift, PP_SND_FINE - 1));
}

void pp_snd_set_pitch(pp_snd_voice *voice, int key, int fine) {
    const VagAtr *tone = &voice->tone.attr;
    pp_snd_set_register(voice, PP_SPU_PITCH,
                        SsPitchFromNote((short)key, (short)fine, tone->center, tone->shift));
}

// The wheel has 63 steps up and 64 down. Sony's sums leave a bend down one fine step flat.
void pp_snd_bend(pp_snd_voice *voice, int bend) {
    enum { UP = PP_SND_CENTRE - 1 };
    int turn = limit(bend) - PP_SND_CENTRE;
    int up = turn * voice->tone.attr.pbmax;
    if (turn >= 0)
        pp_snd_set_pitch(voice, voice->note.key + up / UP, up % UP * 2);
    else
        pp_snd_set_pitch(voice, voice->note.key, turn * voice->tone.attr.pbmin * 2 - 1);
}

void pp_snd_key_on(int number, const pp_snd_tone *tone, const pp_snd_note *note) {
    enum { DAMPER_SLOWS_BY = 2 };
    pp_snd_voice *voice = &voices.all[number];
    *voice = (pp_snd_voice){.note = *note,
                            .tone = *tone,
                            .held = true,
                            .level = PP_SPU_MAX_LEVEL,
                            .born = voices.notes++};
    uint32_t adsr = tone->attr.adsr1 | (uint32_t)tone->attr.adsr2 << 16;
    if (note->damped)
        adsr = pp_adsr_with(adsr, PP_ADSR_RELEASE,
                            pp_adsr_get(adsr, PP_ADSR_RELEASE) + DAMPER_SLOWS_BY);
    pp_snd_set_register(voice, PP_SPU_ADSR1, (uint16_t)adsr);
    pp_snd_set_register(voice, PP_SPU_ADSR2, (uint16_t)(adsr >> 16));
    pp_snd_set_register(voice, PP_SPU_START, (uint16_t)(tone->address / PP_SPU_ADDRESS_UNIT));
    pp_snd_set_pitch(voice, note->key, note->fine);
    pp_snd_update_volume(voice);
    if (tone->attr.vag == PP_SND_NOISE)
        SpuSetNoiseClock(
            (long)pp_bits((uint32_t)(note->key - tone->attr.center), 0, PP_SPU_NOISE_CLOCK_BITS));
    voices.pressed |= 1U << number;
    voices.released &= ~(1U << number);
}

long pp_snd_play_note(int bank, int program, const pp_snd_note *note) {
    int count = pp_snd_count_tones(bank, program);
    long taken = count > 0 ? 0 : -1;
    for (int i = 0; i < count; i++) {
        VagAtr range;
        pp_snd_tone tone;
        if (SsUtGetVagAtr((short)bank, (short)program, (short)i, &range) || note->key < range.min ||
            note->key > range.max || !pp_snd_find_tone(bank, program, i, &tone))
            continue;
        int number = pp_snd_allot_voice(tone.attr.prior);
        if (number >= 0)
            pp_snd_key_on(number, &tone, note);
        taken |= number >= 0 ? 1L << number : -1;
    }
    return taken;
}

bool pp_snd_voice_is(const pp_snd_voice *voice, int owner, int bank, int program) {
    return voice->note.owner == owner && voice->tone.bank == bank && voice->tone.program == program;
}

int pp_snd_end_note(int owner, int bank, int program, int key) {
    int count = 0;
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        const pp_snd_voice *voice = &voices.all[number];
        if (pp_snd_voice_is(voice, owner, bank, program) && voice->note.key == key) {
            pp_snd_key_off(number);
            count++;
        }
    }
    return count;
}

// Only the voices that start now are touched, since the game may drive others through libspu.
static void set_effect(unsigned offset, uint32_t on) {
    pp_sound_write_pair(offset,
                        (pp_sound_read_pair(offset) & ~voices.pressed) | (on & voices.pressed));
}

void SsUtFlush(void) {
    uint32_t reverberant = 0;
    uint32_t noisy = 0;
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        pp_snd_voice *voice = &voices.all[number];
        for (unsigned i = 0; voice->changed >> i; i++)
            if (voice->changed >> i & 1)
                pp_sound_write(pp_spu_voice_register(number, 2 * i), voice->registers[i]);
        voice->changed = 0;
        reverberant |= voice->tone.attr.mode & PP_SND_REVERB_MODE ? 1U << number : 0;
        noisy |= voice->tone.attr.vag == PP_SND_NOISE ? 1U << number : 0;
    }
    if (voices.released)
        pp_sound_write_pair(PP_SPU_KEY_OFF, voices.released);
    if (voices.pressed) {
        set_effect(PP_SPU_REVERBERANT, reverberant);
        set_effect(PP_SPU_NOISY, noisy);
        pp_sound_write_pair(PP_SPU_KEY_ON, voices.pressed);
    }
    voices.pressed = voices.released = 0;
}

// Sony's ramps leave out the squaring that a note starts with.
static void move_ramps(pp_snd_voice *voice) {
    if (voice->auto_volume.done == voice->auto_volume.ticks &&
        voice->auto_pan.done == voice->auto_pan.ticks)
        return;
    voice->note.velocity += pp_snd_ramp_step(&voice->auto_volume);
    voice->note.pan += pp_snd_ramp_step(&voice->auto_pan);
    set_volume(voice, false);
}

void pp_snd_tick_voices(void) {
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        pp_snd_voice *voice = &voices.all[number];
        voice->level = pp_sound_read(pp_spu_voice_register(number, PP_SPU_LEVEL));
        voice->silent_ticks = voice->level ? 0 : pp_min(voice->silent_ticks + 1, SILENT_TICKS);
        if (voice->silent_ticks == SILENT_TICKS && !voices.keeps_silent_notes)
            voice->held = false;
        move_ramps(voice);
    }
    SsUtFlush();
}

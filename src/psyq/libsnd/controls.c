// A score's controllers. Those that change a program or a tone do so in the bank, for every piece.
#include "psyq/libsnd/piece.h"
#include "psyq/libspu/adsr.h"

enum {
    BANK = 0,
    VOLUME = 7,
    PAN = 10,
    EXPRESSION = 11,
    DAMPER = 64,
    REVERB_DEPTH = 91,
    RPN_LOW = 100,
    RPN_HIGH = 101,
    RESET = 121,
};

// What PP_SND_NRPN_LOW names. PP_SND_NRPN_HIGH names the tone, or all of the program's.
enum {
    PRIORITY,
    MODE,
    LOWEST_NOTE,
    HIGHEST_NOTE,
    LINEAR_ATTACK,
    EXPONENTIAL_ATTACK,
    DECAY,
    SUSTAIN_LEVEL,
    LINEAR_SUSTAIN,
    EXPONENTIAL_SUSTAIN,
    LINEAR_RELEASE,
    EXPONENTIAL_RELEASE,
    SUSTAIN_DIRECTION,
    VIBRATO_TIME,
    PORTAMENTO_DEPTH,
    REVERB_TYPE,
    REVERB_VOLUME,
    ECHO_FEEDBACK,
    ECHO_DELAY,
    DELAY_TIME,
    BEND_RANGE = 128, // the one registered parameter that Sony's library acts on
};
enum { ALL_TONES = 16 };

// There is one pedal, for all channels and pieces.
static bool damper_is_down;

bool pp_snd_damper_is_down(void) {
    return damper_is_down;
}

void pp_snd_lift_damper(void) {
    damper_is_down = false;
}

static uint32_t change_envelope(uint32_t adsr, int parameter, uint32_t value) {
    bool exponential = parameter % 2;
    switch (parameter) {
    case LINEAR_ATTACK:
    case EXPONENTIAL_ATTACK:
        adsr = pp_adsr_with(adsr, PP_ADSR_ATTACK_EXPONENTIAL, exponential);
        return pp_adsr_with(adsr, PP_ADSR_ATTACK, value);
    case DECAY:
        return pp_adsr_with(adsr, PP_ADSR_DECAY, value);
    case SUSTAIN_LEVEL:
        return pp_adsr_with(adsr, PP_ADSR_SUSTAIN_LEVEL, value);
    case LINEAR_SUSTAIN:
    case EXPONENTIAL_SUSTAIN:
        adsr = pp_adsr_with(adsr, PP_ADSR_SUSTAIN_EXPONENTIAL, exponential);
        return pp_adsr_with(adsr, PP_ADSR_SUSTAIN, value);
    case LINEAR_RELEASE:
    case EXPONENTIAL_RELEASE:
        adsr = pp_adsr_with(adsr, PP_ADSR_RELEASE_EXPONENTIAL, exponential);
        return pp_adsr_with(adsr, PP_ADSR_RELEASE, value);
    case SUSTAIN_DIRECTION:
        return pp_adsr_with(adsr, PP_ADSR_SUSTAIN_DOWN, value >= PP_SND_CENTRE);
    default:
        return adsr;
    }
}

static void change_tone(VagAtr *tone, int parameter, uint8_t value) {
    uint32_t adsr = change_envelope(tone->adsr1 | (uint32_t)tone->adsr2 << 16, parameter, value);
    tone->adsr1 = (u_short)adsr;
    tone->adsr2 = (u_short)(adsr >> 16);
    if (parameter == PRIORITY)
        tone->prior = value;
    else if (parameter == MODE)
        tone->mode = value;
    else if (parameter == LOWEST_NOTE)
        tone->min = value;
    else if (parameter == HIGHEST_NOTE)
        tone->max = value;
    else if (parameter == VIBRATO_TIME)
        tone->vibT = value;
    else if (parameter == PORTAMENTO_DEPTH)
        tone->porW = value;
    else if (parameter == BEND_RANGE)
        tone->pbmin = tone->pbmax = value;
}

static void change_tones(short bank, short program, int which, int parameter, int value) {
    for (int number = 0; number < pp_snd_count_tones(bank, program); number++) {
        VagAtr tone;
        if ((which != ALL_TONES && which != number) ||
            SsUtGetVagAtr(bank, program, (short)number, &tone))
            continue;
        change_tone(&tone, parameter, (uint8_t)value);
        SsUtSetVagAtr(bank, program, (short)number, &tone);
    }
}

static void change_reverb(int parameter, short value) {
    if (parameter == MODE && value == 0)
        SsUtReverbOff();
    else if (parameter == MODE && value == PP_SND_REVERB_MODE)
        SsUtReverbOn();
    else if (parameter == REVERB_TYPE)
        SsUtSetReverbType(value);
    else if (parameter == REVERB_VOLUME)
        SsUtSetReverbDepth(value, value);
    else if (parameter == ECHO_FEEDBACK)
        SsUtSetReverbFeedback(value);
    else if (parameter == ECHO_DELAY || parameter == DELAY_TIME)
        SsUtSetReverbDelay(value);
}

static void enter_data(pp_snd_piece *piece, short program, int value) {
    pp_snd_parameter *registered = &piece->now.registered;
    pp_snd_parameter *unregistered = &piece->now.unregistered;
    if (registered->halves == 2) {
        registered->halves = 0;
        if (registered->high == 0 && registered->low == 0)
            change_tones(piece->bank, program, ALL_TONES, BEND_RANGE, value);
    } else if (unregistered->halves == 2) {
        unregistered->halves = 0;
        change_tones(piece->bank, program, unregistered->high, unregistered->low, value);
        change_reverb(unregistered->low, (short)value);
    }
}

// Of the two kinds of parameter, the one that was named last is the one that an entry changes.
static void name_half(pp_snd_parameter *named, pp_snd_parameter *other, bool high, int value) {
    *(high ? &named->high : &named->low) = (uint8_t)value;
    named->halves = pp_min(named->halves + 1, 2);
    other->halves = 0;
}

static void set_program_volume(short bank, short program, int volume) {
    ProgAtr attr;
    if (SsUtGetProgAtr(bank, program, &attr))
        return;
    attr.mvol = (u_char)volume;
    SsUtSetProgAtr(bank, program, &attr);
}

static void update_notes(const pp_snd_piece *piece, const pp_snd_channel *channel) {
    ProgAtr attr;
    if (SsUtGetProgAtr(piece->bank, channel->program, &attr))
        return;
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        pp_snd_voice *voice = pp_snd_voice_at(number);
        if (!pp_snd_voice_is(voice, piece->owner, piece->bank, channel->program))
            continue;
        voice->note.channel_volume = channel->volume;
        voice->note.pan = channel->pan;
        voice->tone.program_volume = attr.mvol;
        pp_snd_update_volume(voice);
    }
}

void pp_snd_control(pp_snd_piece *piece, int channel, int controller, int value) {
    pp_snd_progress *now = &piece->now;
    pp_snd_channel *it = &now->channels[channel];
    switch (controller) {
    case BANK:
        piece->bank = (short)value;
        break;
    case VOLUME:
    case PAN:
        *(controller == PAN ? &it->pan : &it->volume) = (uint8_t)value;
        update_notes(piece, it);
        break;
    case EXPRESSION:
        set_program_volume(piece->bank, it->program, value);
        update_notes(piece, it);
        break;
    case DAMPER:
        damper_is_down = value >= PP_SND_CENTRE;
        break;
    case REVERB_DEPTH:
        change_reverb(REVERB_VOLUME, (short)value);
        break;
    case PP_SND_NRPN_LOW:
    case PP_SND_NRPN_HIGH:
        name_half(&now->unregistered, &now->registered, controller == PP_SND_NRPN_HIGH, value);
        break;
    case RPN_LOW:
    case RPN_HIGH:
        name_half(&now->registered, &now->unregistered, controller == RPN_HIGH, value);
        break;
    case PP_SND_DATA_ENTRY:
        enter_data(piece, it->program, value);
        break;
    case RESET:
        SsUtReverbOff();
        damper_is_down = false;
        *it = (pp_snd_channel){(uint8_t)channel, PP_SND_FULL, PP_SND_CENTRE};
        break;
    default:
        break;
    }
}

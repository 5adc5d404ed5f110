// A piece's time: its events, loops and end.
#include "psyq/libsnd/piece.h"

#include "base/bits.h"
#include "platform/platform.h"

enum { MINUTE = 60000000 }; // in microseconds
// Sony's clock counts tenths of the score's ticks. Ours has fractions of those, for slow pieces.
enum { TENTHS = 10, FRACTIONS = 256 };
// Values of PP_SND_NRPN_HIGH.
enum { LOOP_START = 20, LOOP_END = 30, MARK = 40 };
enum { ENDLESS = 127 };

static int64_t read_delay(pp_snd_piece *piece) {
    return (int64_t)pp_seq_next_delay(&piece->seq, &piece->now.place) * TENTHS * FRACTIONS;
}

// Returns the delay before the first event.
static int64_t rewind_score(pp_snd_piece *piece) {
    piece->now.place = (pp_seq_place){0};
    int64_t delay = read_delay(piece);
    piece->now.loop = (pp_snd_loop){.start = piece->now.place};
    return delay;
}

void pp_snd_piece_release(const pp_snd_piece *piece) {
    for (int number = 0; number < PP_SPU_VOICES; number++)
        if (pp_snd_voice_at(number)->note.owner == piece->owner)
            pp_snd_key_off(number);
}

void pp_snd_piece_stop(pp_snd_piece *piece) {
    pp_snd_piece_release(piece);
    piece->state = PP_SND_STOPPED;
    // The header's tempo is rounded to the nearest, though one in the score is rounded down.
    piece->now =
        (pp_snd_progress){.tempo = (int32_t)((MINUTE + piece->seq.tempo / 2) / piece->seq.tempo)};
    for (int i = 0; i < PP_SND_CHANNELS; i++)
        piece->now.channels[i] = (pp_snd_channel){(uint8_t)i, PP_SND_FULL, PP_SND_CENTRE};
    piece->now.wait = rewind_score(piece);
}

void pp_snd_piece_set_volume(pp_snd_piece *piece, int left, int right) {
    piece->volume[0] = pp_clamp(left, 0, PP_SND_FULL);
    piece->volume[1] = pp_clamp(right, 0, PP_SND_FULL);
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        pp_snd_voice *voice = pp_snd_voice_at(number);
        if (voice->note.owner != piece->owner)
            continue;
        voice->note.owner_volume[0] = piece->volume[0];
        voice->note.owner_volume[1] = piece->volume[1];
        pp_snd_update_volume(voice);
    }
}

// As on the console, a fade stops at 1, so a game may wait for that.
static int faded(int volume, int change) {
    return pp_max(volume + change, pp_min(volume, 1));
}

// A tick's length is rounded to whole tenths, and so some tempos are a little off, as they are on
// the console.
static int64_t tick_length(const pp_snd_piece *piece, int ticks_a_second) {
    int64_t tenths = (int64_t)piece->seq.resolution * piece->now.tempo * TENTHS;
    int64_t ticks = (int64_t)ticks_a_second * 60;
    if (tenths < ticks)
        return (tenths * FRACTIONS + ticks - 1) / ticks;
    return (tenths + (ticks - 1) / 2) / ticks * FRACTIONS;
}

void pp_snd_piece_begin_tick(pp_snd_piece *piece, int ticks_a_second) {
    pp_snd_progress *now = &piece->now;
    int change = pp_snd_ramp_step(&now->fade);
    if (change)
        pp_snd_piece_set_volume(piece, faded(piece->volume[0], change),
                                faded(piece->volume[1], change));
    now->tempo = pp_clamp(now->tempo + pp_snd_ramp_step(&now->slide), 1, MINUTE);
    // Events that the last tick had no time for are late, and not caught up with.
    now->wait = (now->wait > 0 ? now->wait : 0) - tick_length(piece, ticks_a_second);
    now->due = now->wait <= 0;
}

static void play_note(pp_snd_piece *piece, const pp_seq_event *event) {
    const pp_snd_channel *channel = &piece->now.channels[event->channel];
    pp_snd_note note = {.owner = piece->owner,
                        .key = event->number,
                        .velocity = (int)event->value,
                        .channel_volume = channel->volume,
                        .pan = channel->pan,
                        .owner_volume = {piece->volume[0], piece->volume[1]},
                        .damped = pp_snd_damper_is_down()};
    if (note.velocity == 0)
        pp_snd_end_note(piece->owner, piece->bank, channel->program, note.key);
    else if (!(piece->muted >> event->channel & 1) && (piece->volume[0] || piece->volume[1]))
        pp_snd_play_note(piece->bank, channel->program, &note);
}

// A bend is not remembered: a note that starts later is not bent.
static void bend(const pp_snd_piece *piece, const pp_seq_event *event) {
    int program = piece->now.channels[event->channel].program;
    for (int number = 0; number < PP_SPU_VOICES; number++)
        if (pp_snd_voice_is(pp_snd_voice_at(number), piece->owner, piece->bank, program))
            pp_snd_bend(pp_snd_voice_at(number), (int)event->value);
}

// The delay after a loop's start is not part of the loop. That after its end is, unless it is
// endless.
static void end_loop(pp_snd_progress *now, int64_t *delay) {
    if (now->loop.passes == ENDLESS)
        *delay = 0;
    else if (now->loop.passes > 0)
        now->loop.passes--;
    if (now->loop.passes > 0)
        now->place = now->loop.start;
}

// Early versions of Sony's library take a loop's count from controller 98, and later ones from 6.
static int control(pp_snd_piece *piece, const pp_seq_event *event, int64_t *delay) {
    pp_snd_progress *now = &piece->now;
    int value = (int)event->value;
    bool is_high = event->number == PP_SND_NRPN_HIGH;
    bool is_low = event->number == PP_SND_NRPN_LOW;
    if (is_high && (value == LOOP_START || value == LOOP_END || value == MARK)) {
        now->unregistered = (pp_snd_parameter){.high = (uint8_t)value};
        if (value == LOOP_START)
            now->loop = (pp_snd_loop){.start = now->place, .wants_count = true};
        else if (value == LOOP_END)
            end_loop(now, delay);
    } else if (now->loop.wants_count && (is_low || event->number == PP_SND_DATA_ENTRY)) {
        now->loop = (pp_snd_loop){.start = now->loop.start, .passes = value};
    } else if (is_low && now->unregistered.high == MARK) {
        return value;
    } else if (!is_low || now->unregistered.high < LOOP_START) {
        pp_snd_control(piece, event->channel, event->number, value);
    }
    return PP_SND_NO_MARK;
}

// A repeat leaves out the delay before the first event, and keeps the channels as they are.
static void end_score(pp_snd_piece *piece) {
    if (piece->plays == SSPLAY_INFINITY || ++piece->now.plays_done < piece->plays)
        rewind_score(piece);
    else
        pp_snd_piece_stop(piece);
}

static void give_up(pp_snd_piece *piece) {
    if (!piece->damage_was_reported)
        pp_platform_warn("a piece of music is damaged at byte %lu of its score, and ends there",
                         (unsigned long)piece->now.place.offset);
    piece->damage_was_reported = true;
    pp_snd_piece_stop(piece);
}

int pp_snd_piece_take_event(pp_snd_piece *piece) {
    pp_snd_progress *now = &piece->now;
    pp_seq_event event = pp_seq_next_event(&piece->seq, &now->place);
    bool is_last = event.kind == PP_SEQ_END || event.kind == PP_SEQ_DAMAGED;
    int64_t delay = is_last ? 0 : read_delay(piece);
    int mark = PP_SND_NO_MARK;
    switch (event.kind) {
    case PP_SEQ_NOTE:
        play_note(piece, &event);
        break;
    case PP_SEQ_CONTROL:
        mark = control(piece, &event, &delay);
        break;
    case PP_SEQ_PROGRAM:
        now->channels[event.channel].program = event.number;
        break;
    case PP_SEQ_BEND:
        bend(piece, &event);
        break;
    case PP_SEQ_PRESSURE:
        break;
    case PP_SEQ_TEMPO:
        now->tempo = (int32_t)(MINUTE / event.value);
        break;
    case PP_SEQ_END:
        end_score(piece);
        break;
    case PP_SEQ_DAMAGED:
        give_up(piece);
        break;
    }
    now->wait += delay;
    now->due = now->due && (delay == 0 || now->wait < 0);
    return mark;
}

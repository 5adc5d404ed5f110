// One piece of music as it plays: its place in the score, and its sixteen channels.
#ifndef PP_PSYQ_LIBSND_PIECE_H
#define PP_PSYQ_LIBSND_PIECE_H

#include "formats/seq.h"
#include "psyq/libsnd/voices.h"

enum { PP_SND_CHANNELS = 16, PP_SND_NO_MARK = -1 };

typedef enum pp_snd_state { PP_SND_STOPPED, PP_SND_PLAYING, PP_SND_PAUSED } pp_snd_state;

typedef struct pp_snd_channel {
    uint8_t program, volume, pan;
} pp_snd_channel;

typedef struct pp_snd_loop {
    pp_seq_place start;
    bool wants_count;
    int passes; // that are left, this one included
} pp_snd_loop;

// What a data entry will change is chosen by two controllers before it.
typedef struct pp_snd_parameter {
    uint8_t high, low;
    int halves; // that have been given
} pp_snd_parameter;

// Stopping a piece sets all of this back.
typedef struct pp_snd_progress {
    pp_seq_place place;
    int64_t wait;  // until the next event
    bool due;      // that event belongs to the tick in progress
    int32_t tempo; // quarter notes a minute
    int plays_done;
    pp_snd_ramp fade, slide;
    pp_snd_loop loop;
    pp_snd_parameter registered, unregistered;
    pp_snd_channel channels[PP_SND_CHANNELS];
} pp_snd_progress;

typedef struct pp_snd_piece {
    pp_seq seq;
    int owner; // of its voices
    short bank;
    pp_snd_state state;
    int plays; // 0 for ever
    int volume[2];
    uint16_t muted;
    short next_song, next_piece;
    SsMarkCallbackProc on_mark;
    bool damage_was_reported;
    pp_snd_progress now;
} pp_snd_piece;

// Releases its notes and goes back to the start.
void pp_snd_piece_stop(pp_snd_piece *piece);
void pp_snd_piece_release(const pp_snd_piece *piece);
void pp_snd_piece_set_volume(pp_snd_piece *piece, int left, int right);

// A tick is one call of the first, then the second for as long as `now.due`. That takes one event,
// and returns its value if it was a mark.
void pp_snd_piece_begin_tick(pp_snd_piece *piece, int ticks_a_second);
int pp_snd_piece_take_event(pp_snd_piece *piece);

// In controls.c: any controller but those of loops and marks.
void pp_snd_control(pp_snd_piece *piece, int channel, int controller, int value);
bool pp_snd_damper_is_down(void);
void pp_snd_lift_damper(void);

enum { PP_SND_DATA_ENTRY = 6, PP_SND_NRPN_LOW = 98, PP_SND_NRPN_HIGH = 99 };

#endif

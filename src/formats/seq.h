// SEQ, a piece of music, and SEP, several in a row. Numbers are big-endian.
//
//     SEQ: "pQES", version 1 (4 bytes), timing, score
//     SEP: "pQES", version 0 (2 bytes), then for each: number (2), timing, score's size (4), score
//     timing: ticks a quarter note (2), microseconds a quarter note (3), time signature (2)
//
// A score is a MIDI track: a delay before each event, with running status. But a tempo is
// FF 51 and its three bytes, with no length. It ends with FF 2F 00.
#ifndef PP_FORMATS_SEQ_H
#define PP_FORMATS_SEQ_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Sony's API passes a piece with no size, so these readers take none. They stop at the first
// thing that is not an event, at this many bytes, and at FF 2F 00 even if damage has put it in
// the middle of an event.
enum { PP_SEQ_MAX_SCORE = 1 << 21 };

typedef struct pp_seq {
    const uint8_t *score;
    uint32_t size;       // of the score, at most
    uint32_t tempo;      // microseconds a quarter note, never 0
    uint16_t resolution; // ticks a quarter note, never 0
} pp_seq;

bool pp_seq_read(const uint8_t *file, pp_seq *seq, pp_error *error);
// Reads the piece after `previous`, or with NULL the first.
bool pp_sep_read(const uint8_t *file, const pp_seq *previous, pp_seq *seq, pp_error *error);

typedef enum pp_seq_kind {
    PP_SEQ_NOTE, // `number` is the note and `value` its velocity, which is 0 to end it
    PP_SEQ_CONTROL,
    PP_SEQ_PROGRAM,
    PP_SEQ_BEND,     // `value` is 0 to 127, with 64 for none
    PP_SEQ_PRESSURE, // which libsnd ignores
    PP_SEQ_TEMPO,    // `value` is microseconds a quarter note, never 0
    PP_SEQ_END,
    PP_SEQ_DAMAGED,
} pp_seq_kind;

typedef struct pp_seq_event {
    pp_seq_kind kind;
    uint8_t channel, number;
    uint32_t value;
} pp_seq_event;

// A place in a score. Zeroed, it is the start.
typedef struct pp_seq_place {
    uint32_t offset;
    uint8_t status; // of the last event
    bool damaged;
} pp_seq_place;

// Call these in turn, the delay first. It is in ticks.
uint32_t pp_seq_next_delay(const pp_seq *seq, pp_seq_place *place);
pp_seq_event pp_seq_next_event(const pp_seq *seq, pp_seq_place *place);

#endif

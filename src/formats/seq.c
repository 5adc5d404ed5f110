#include "formats/seq.h"

#include "base/cursor.h"

enum {
    STATUS_BIT = 0x80,
    NOTE_OFF = 0x80,
    NOTE_ON = 0x90,
    KEY_PRESSURE = 0xA0,
    CONTROL = 0xB0,
    PROGRAM = 0xC0,
    CHANNEL_PRESSURE = 0xD0,
    BEND = 0xE0,
    META = 0xFF,
    META_END = 0x2F,
    META_TEMPO = 0x51,
};

enum { SEQ_HEADER_SIZE = 15, SEP_HEADER_SIZE = 6, SEP_PIECE_HEADER_SIZE = 13 };

static bool read_timing(pp_cursor *cursor, pp_seq *seq, pp_error *error) {
    seq->resolution = pp_cursor_be16(cursor);
    seq->tempo = pp_cursor_be32(cursor) >> 8;
    pp_cursor_u8(cursor);
    if (seq->resolution == 0 || seq->tempo == 0)
        return pp_fail(error, "the music is damaged: its tempo or resolution is 0");
    return true;
}

static bool read_mark(pp_cursor *cursor) {
    return pp_cursor_match(cursor, "pQES") || pp_cursor_match(cursor, "SEQp");
}

bool pp_seq_read(const uint8_t *file, pp_seq *seq, pp_error *error) {
    pp_cursor cursor = pp_cursor_over(file, SEQ_HEADER_SIZE);
    if (!read_mark(&cursor))
        return pp_fail(error, "not a SEQ: it does not start with \"pQES\"");
    if ((pp_cursor_be32(&cursor) & 0xFF) != 1)
        return pp_fail(error, "not a SEQ of version 1; it may be a SEP");
    seq->score = file + SEQ_HEADER_SIZE;
    seq->size = PP_SEQ_MAX_SCORE;
    return read_timing(&cursor, seq, error);
}

// The end mark's last byte is at this offset.
static bool ends_at(const uint8_t *score, uint32_t offset) {
    return offset >= 2 && score[offset - 2] == META && score[offset - 1] == META_END &&
           score[offset] == 0;
}

bool pp_sep_read(const uint8_t *file, const pp_seq *previous, pp_seq *seq, pp_error *error) {
    enum { MAX_PADDING = 3 };
    pp_cursor cursor = pp_cursor_over(file, SEP_HEADER_SIZE);
    if (!read_mark(&cursor) || pp_cursor_be16(&cursor) != 0)
        return pp_fail(error, "not a SEP: it does not start with \"pQES\" and version 0");
    const uint8_t *piece = previous ? previous->score + previous->size : file + SEP_HEADER_SIZE;
    cursor = pp_cursor_over(piece, SEP_PIECE_HEADER_SIZE);
    pp_cursor_be16(&cursor);
    if (!read_timing(&cursor, seq, error))
        return false;
    seq->size = pp_cursor_be32(&cursor);
    seq->score = piece + SEP_PIECE_HEADER_SIZE;
    uint32_t last = 0;
    while (seq->size <= PP_SEQ_MAX_SCORE && last < seq->size && !ends_at(seq->score, last))
        last++;
    if (seq->size - last > 1 + MAX_PADDING)
        return pp_fail(error, "the SEP is damaged: a piece ends before its stated size");
    return true;
}

static uint8_t next_byte(const pp_seq *seq, pp_seq_place *place) {
    if (place->damaged || place->offset >= seq->size || ends_at(seq->score, place->offset)) {
        place->damaged = true;
        return 0;
    }
    return seq->score[place->offset++];
}

static uint8_t next_data(const pp_seq *seq, pp_seq_place *place) {
    uint8_t byte = next_byte(seq, place);
    place->damaged |= byte >= STATUS_BIT;
    return byte;
}

uint32_t pp_seq_next_delay(const pp_seq *seq, pp_seq_place *place) {
    enum { MAX_BYTES = 4, MORE = 0x80 };
    uint32_t ticks = 0;
    for (int i = 0; i < MAX_BYTES; i++) {
        uint8_t byte = next_byte(seq, place);
        ticks = ticks << 7 | (byte & (MORE - 1));
        if (!(byte & MORE))
            return place->damaged ? 0 : ticks;
    }
    place->damaged = true;
    return 0;
}

static pp_seq_event read_meta(const pp_seq *seq, pp_seq_place *place, uint8_t type) {
    if (type == META_END)
        return (pp_seq_event){.kind = PP_SEQ_END};
    uint32_t tempo = 0;
    for (int i = 0; i < 3 && type == META_TEMPO; i++)
        tempo = tempo << 8 | next_byte(seq, place);
    return (pp_seq_event){.kind = tempo ? PP_SEQ_TEMPO : PP_SEQ_DAMAGED, .value = tempo};
}

static pp_seq_event read_event(const pp_seq *seq, pp_seq_place *place, uint8_t first) {
    uint8_t channel = place->status & 15;
    switch (place->status == META ? META : place->status - channel) {
    case NOTE_OFF:
        next_data(seq, place);
        return (pp_seq_event){PP_SEQ_NOTE, channel, first, 0};
    case NOTE_ON:
        return (pp_seq_event){PP_SEQ_NOTE, channel, first, next_data(seq, place)};
    case KEY_PRESSURE:
        return (pp_seq_event){PP_SEQ_PRESSURE, channel, first, next_data(seq, place)};
    case CONTROL:
        return (pp_seq_event){PP_SEQ_CONTROL, channel, first, next_data(seq, place)};
    case PROGRAM:
        return (pp_seq_event){PP_SEQ_PROGRAM, channel, first, 0};
    case CHANNEL_PRESSURE:
        return (pp_seq_event){PP_SEQ_PRESSURE, channel, 0, first};
    case BEND:
        return (pp_seq_event){PP_SEQ_BEND, channel, 0, next_data(seq, place)};
    case META:
        return read_meta(seq, place, first);
    default:
        return (pp_seq_event){.kind = PP_SEQ_DAMAGED};
    }
}

pp_seq_event pp_seq_next_event(const pp_seq *seq, pp_seq_place *place) {
    uint8_t first = next_byte(seq, place);
    if (first & STATUS_BIT) {
        place->status = first;
        first = next_data(seq, place);
    }
    pp_seq_event event = read_event(seq, place, first);
    place->damaged |= event.kind == PP_SEQ_DAMAGED;
    return place->damaged ? (pp_seq_event){.kind = PP_SEQ_DAMAGED} : event;
}

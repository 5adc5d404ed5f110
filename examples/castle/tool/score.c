#include "score.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "output.h"

enum { MAX_PHRASES = 32, LONGEST = 1 << 16 };

typedef struct Phrase {
    char name[NAME_SIZE];
    char words[LINE_SIZE];
} Phrase;

typedef struct Reader {
    Score *score;
    Phrase phrases[MAX_PHRASES];
    int phrase_count;
    int time, bar;
    int length; // of the last note, and of the next unless it says otherwise
} Reader;

static void play_words(Reader *reader, Text *text, int shift, int phrase_count);

// Reads the number after a sign such as : or *, if that sign is next.
static int suffix(const Text *text, const char **at, char sign, int otherwise) {
    if (**at != sign)
        return otherwise;
    char *end;
    long value = strtol(*at + 1, &end, 10);
    if (value < 1 || value > 256)
        fail(text, "'%c' needs a number from 1 to 256", sign);
    *at = end;
    return (int)value;
}

// A phrase may use those above it, and so never itself.
static const char *play_phrase(Reader *reader, const Text *text, const char *word, int shift,
                               int phrase_count) {
    size_t length = strcspn(word, "+-*");
    for (int i = 0; i < phrase_count; i++) {
        const Phrase *phrase = &reader->phrases[i];
        if (strlen(phrase->name) != length || strncmp(phrase->name, word, length) != 0)
            continue;
        word += length;
        shift += suffix(text, &word, '+', 0);
        shift -= suffix(text, &word, '-', 0);
        for (int times = suffix(text, &word, '*', 1); times > 0; times--) {
            Text inner = {.path = text->path, .line_number = text->line_number};
            memcpy(inner.line, phrase->words, LINE_SIZE);
            play_words(reader, &inner, shift, i);
        }
        return word;
    }
    fail(text, "no phrase above is called '%.*s'", (int)length, word);
}

static const char *play_chord(Reader *reader, const Text *text, const char *word, int shift) {
    Score *score = reader->score;
    int first = score->note_count;
    bool rest = *word == 'r';
    word += rest;
    for (bool more = !rest; more; more = *word == ',', word += more) {
        int pitch = parse_note(text, &word) + shift;
        if (pitch < 0 || pitch > 127 || score->note_count == MAX_NOTES)
            fail(text, "a note is out of range, or there are more than %d", MAX_NOTES);
        score->notes[score->note_count++] = (Note){score->voice_count - 1, pitch, reader->time, 0};
    }
    reader->length = suffix(text, &word, ':', reader->length);
    for (int i = first; i < score->note_count; i++)
        score->notes[i].length = reader->length;
    reader->time += reader->length;
    if (reader->time > LONGEST)
        fail(text, "the voice is longer than %d sixteenths", LONGEST);
    return word;
}

static void play_words(Reader *reader, Text *text, int shift, int phrase_count) {
    while (has_word(text)) {
        const char *word = next_word(text), *rest = word + 1;
        if (isupper((unsigned char)*word))
            rest = play_phrase(reader, text, word, shift, phrase_count);
        else if (*word != '|')
            rest = play_chord(reader, text, word, shift);
        else if (reader->time % reader->bar)
            fail(text, "bar %d is %d sixteenths out", reader->time / reader->bar + 1,
                 reader->time % reader->bar);
        if (*rest)
            fail(text, "'%s' is not a note, a chord, a rest or a phrase", word);
    }
}

static void end_voice(Reader *reader, const Text *text) {
    Score *score = reader->score;
    if (score->voice_count > 1 && reader->time != score->length)
        fail(text, "the voice above lasts %d sixteenths, and the first %d", reader->time,
             score->length);
    score->length = reader->time;
    reader->time = 0;
}

static void begin_voice(Score *score, Text *text, const Bank *bank) {
    if (score->voice_count == MAX_VOICES)
        fail(text, "a piece may have %d voices at most", MAX_VOICES);
    Voice *voice = &score->voices[score->voice_count++];
    const char *name = next_word(text);
    while (strcmp(bank->sounds[voice->program].name, name) != 0)
        if (++voice->program >= bank->count)
            fail(text, "the bank has no sound called '%s'", name);
    voice->volume = next_number(text, 0, 127);
    voice->pan = next_number(text, 0, 127);
}

static void define_phrase(Reader *reader, Text *text) {
    if (reader->phrase_count == MAX_PHRASES)
        fail(text, "a piece may have %d phrases at most", MAX_PHRASES);
    Phrase *phrase = &reader->phrases[reader->phrase_count++];
    snprintf(phrase->name, NAME_SIZE, "%.31s", next_word(text));
    snprintf(phrase->words, LINE_SIZE, "%s", text->line + text->at);
    text->line[text->at] = '\0';
}

void read_score(Score *score, const Bank *bank, const char *path) {
    Reader reader = {.score = score, .bar = 16, .length = 4};
    Text text = open_text(path);
    score->tempo = 120;
    while (next_line(&text)) {
        if (take_word(&text, "tempo")) {
            score->tempo = next_number(&text, 20, 400);
        } else if (take_word(&text, "bar")) {
            reader.bar = next_number(&text, 1, 64);
        } else if (take_word(&text, "phrase")) {
            define_phrase(&reader, &text);
        } else if (take_word(&text, "voice")) {
            end_voice(&reader, &text);
            begin_voice(score, &text, bank);
        } else if (score->voice_count) {
            play_words(&reader, &text, 0, reader.phrase_count);
        } else {
            fail(&text, "notes need a voice above them");
        }
    }
    end_voice(&reader, &text);
    if (!score->note_count)
        fail(&text, "the piece has no notes");
}

// A delay in seven-bit groups, then three bytes.
static void put_event(Output *seq, int *delay, int status, int first, int second) {
    for (int shift = 21; shift > 0; shift -= 7)
        if (*delay >> shift)
            fputc(*delay >> shift | 0x80, seq->file);
    fputc(*delay & 0x7F, seq->file);
    put_big(seq, 3, (uint32_t)(status << 16 | first << 8 | second));
    *delay = 0;
}

void write_seq(const Score *score, const char *path) {
    // libsnd rounds its step to a tenth of a tick, so only many ticks to a sixteenth keep the
    // tempo.
    enum { TICKS = 120, GAP = 20 };
    enum { NOTE = 0x90, CONTROL = 0xB0, PROGRAM = 0xC0, META = 0xFF };
    enum { VOLUME = 7, PAN = 10, END = 0x2F };
    Output seq = open_output("%s", path);
    fputs("pQES", seq.file);
    put_big(&seq, 4, 1);
    put_big(&seq, 2, 4 * TICKS);
    put_big(&seq, 3, (uint32_t)(60000000 / score->tempo));
    put_big(&seq, 2, 0x0402); // four quarters to the bar
    int delay = 0;
    for (int i = 0; i < score->voice_count; i++) {
        put_big(&seq, 3, (uint32_t)((PROGRAM | i) << 8 | score->voices[i].program));
        put_event(&seq, &delay, CONTROL | i, VOLUME, score->voices[i].volume);
        put_event(&seq, &delay, CONTROL | i, PAN, score->voices[i].pan);
    }
    // A note ends a little early, so that the next of the same pitch is heard to begin.
    for (int time = 0; time < score->length; time++) {
        for (const Note *note = score->notes; note < score->notes + score->note_count; note++)
            if (note->start == time)
                put_event(&seq, &delay, NOTE | note->voice, note->pitch, time % 4 ? 108 : 127);
        delay += TICKS - GAP;
        for (const Note *note = score->notes; note < score->notes + score->note_count; note++)
            if (note->start + note->length == time + 1)
                put_event(&seq, &delay, NOTE | note->voice, note->pitch, 0);
        delay += GAP;
    }
    put_event(&seq, &delay, META, END, 0);
    close_output(&seq);
}

#include "formats/script.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/bits.h"
#include "base/file.h"
#include "formats/words.h"

#define BUTTONS "up down left right cross circle square triangle l1 l2 l3 r1 r2 r3 start select all"
#define EVENTS "press, release, stick, connect, disconnect or quit"

pp_script_step pp_script_start(void) {
    return (pp_script_step){.pads = {pp_pad_at_rest(true), pp_pad_at_rest(false)}};
}

// 0 if the word names none.
static uint16_t buttons_named(pp_word word) {
    for (size_t bit = 0; bit < PP_BUTTONS; bit++) {
        if (pp_word_is(word, pp_button_name(1U << bit)))
            return (uint16_t)(1U << bit);
    }
    return pp_word_is(word, "all") ? UINT16_MAX : 0;
}

static bool parse_buttons(pp_words *words, bool press, pp_pad *pad, pp_error *error) {
    uint16_t named = 0;
    for (pp_word word; pp_words_next(words, &word);) {
        uint16_t buttons = buttons_named(word);
        if (!buttons)
            return pp_fail(error, "\"%.*s\" is not a button (" BUTTONS ")", PP_WORD_SHOWN(word));
        named |= buttons;
    }
    if (!named)
        return pp_fail(error, "name the buttons to %s", press ? "press" : "release");
    pad->buttons = press ? pad->buttons | named : pad->buttons & ~named;
    pad->connected |= press;
    return true;
}

static bool parse_axis(pp_words *words, uint8_t *axis) {
    pp_word word;
    uint64_t number;
    if (!pp_words_next(words, &word) || !pp_word_number(word, 10, UINT8_MAX, &number))
        return false;
    *axis = (uint8_t)number;
    return true;
}

static bool parse_stick(pp_words *words, pp_pad *pad, pp_error *error) {
    pp_word side;
    if (pp_words_next(words, &side) && (pp_word_is(side, "left") || pp_word_is(side, "right"))) {
        pp_stick *stick = pp_word_is(side, "left") ? &pad->left : &pad->right;
        pad->connected = true;
        if (parse_axis(words, &stick->x) && parse_axis(words, &stick->y))
            return true;
    }
    return pp_fail(error, "stick takes left or right, then X and Y from 0 to 255 (128 is the "
                          "centre), as in \"stick left 255 128\"");
}

// What follows a line's frame.
static bool parse_event(pp_words *words, pp_script_step *step, pp_error *error) {
    pp_word word;
    bool found = pp_words_next(words, &word);
    pp_pad *pad = &step->pads[found && pp_word_is(word, "pad2")];
    if (found && (pp_word_is(word, "pad1") || pp_word_is(word, "pad2")))
        found = pp_words_next(words, &word);
    if (!found)
        return pp_fail(error, "an event is missing: " EVENTS);

    if (pp_word_is(word, "press") || pp_word_is(word, "release"))
        return parse_buttons(words, pp_word_is(word, "press"), pad, error);
    if (pp_word_is(word, "stick"))
        return parse_stick(words, pad, error);
    if (pp_word_is(word, "connect"))
        pad->connected = true;
    else if (pp_word_is(word, "disconnect"))
        *pad = pp_pad_at_rest(false);
    else if (pp_word_is(word, "quit"))
        step->quit = true;
    else
        return pp_fail(error, "\"%.*s\" is not an event: use " EVENTS, PP_WORD_SHOWN(word));
    return true;
}

static bool parse_frame(pp_words *words, const pp_script_step *last, uint32_t *frame,
                        pp_error *error) {
    pp_word word = {"", 0};
    uint64_t number;
    if (!pp_words_next(words, &word) || !pp_word_number(word, 10, PP_SCRIPT_MAX_FRAME, &number))
        return pp_fail(error,
                       "a line starts with a frame from 0 to %d, as in \"120 press cross\", not "
                       "with \"%.*s\"",
                       PP_SCRIPT_MAX_FRAME, PP_WORD_SHOWN(word));
    *frame = (uint32_t)number;
    if (*frame < last->frame)
        return pp_fail(error, "frame %" PRIu32 " follows frame %" PRIu32 "; put the lines in order",
                       *frame, last->frame);
    return true;
}

// Adds the step, or replaces the last if that is of the same frame.
static bool keep(pp_script *script, const pp_script_step *step, pp_error *error) {
    size_t count = script->count;
    if (count > 0 && script->steps[count - 1].frame == step->frame) {
        script->steps[count - 1] = *step;
        return true;
    }
    bool full = (count & (count - 1)) == 0; // the room doubles, so it ends at a power of two
    if (full) {
        pp_script_step *grown = realloc(script->steps, (count ? count * 2 : 1) * sizeof *grown);
        if (!grown)
            return pp_fail(error, "out of memory");
        script->steps = grown;
    }
    script->steps[script->count++] = *step;
    return true;
}

static bool parse_line(pp_script *script, pp_words *words, pp_script_step *step, pp_error *error) {
    uint32_t frame;
    if (!parse_frame(words, step, &frame, error))
        return false;
    step->frame = frame;
    if (!parse_event(words, step, error))
        return false;
    pp_word extra;
    if (pp_words_next(words, &extra))
        return pp_fail(error, "\"%.*s\" is one word too many", PP_WORD_SHOWN(extra));
    return keep(script, step, error);
}

bool pp_script_parse(pp_script *script, const void *text, size_t size, pp_error *error) {
    *script = (pp_script){0};
    pp_words words;
    if (!pp_words_open(&words, text, size, error))
        return false;
    pp_script_step step = pp_script_start();
    while (pp_words_next_line(&words)) {
        if (!parse_line(script, &words, &step, error)) {
            pp_script_free(script);
            return pp_fail_in(error, "line %zu", words.line);
        }
    }
    return true;
}

bool pp_script_read(pp_script *script, const char *path, pp_error *error) {
    pp_bytes text;
    if (!pp_file_read(path, PP_SCRIPT_MAX_BYTES, &text, error))
        return false;
    bool ok = pp_script_parse(script, text.data, text.size, error);
    free(text.data);
    return ok || pp_fail_in(error, "%s", path);
}

void pp_script_free(pp_script *script) {
    free(script->steps);
    *script = (pp_script){0};
}

bool pp_script_has_more(const pp_script *script) {
    return script->played < script->count;
}

pp_script_step pp_script_play(pp_script *script, uint32_t frame) {
    while (pp_script_has_more(script) && script->steps[script->played].frame <= frame)
        script->played++;
    pp_script_step step = script->played ? script->steps[script->played - 1] : pp_script_start();
    step.frame = frame;
    return step;
}

static void write_buttons(FILE *stream, const char *start, const char *verb, unsigned buttons) {
    if (!buttons)
        return;
    fprintf(stream, "%s %s", start, verb);
    for (size_t bit = 0; bit < PP_BUTTONS; bit++) {
        if (buttons >> bit & 1)
            fprintf(stream, " %s", pp_button_name(1U << bit));
    }
    fputc('\n', stream);
}

static void write_stick(FILE *stream, const char *start, const char *side, pp_stick before,
                        pp_stick after) {
    if (before.x != after.x || before.y != after.y)
        fprintf(stream, "%s stick %s %d %d\n", start, side, after.x, after.y);
}

static void write_pad(FILE *stream, const char *start, const pp_pad *before, const pp_pad *after) {
    if (before->connected != after->connected)
        fprintf(stream, "%s %s\n", start, after->connected ? "connect" : "disconnect");
    if (!after->connected)
        return;
    write_buttons(stream, start, "release", before->buttons & ~after->buttons);
    write_buttons(stream, start, "press", after->buttons & ~before->buttons);
    write_stick(stream, start, "left", before->left, after->left);
    write_stick(stream, start, "right", before->right, after->right);
}

void pp_script_write(FILE *stream, const pp_script_step *before, const pp_script_step *after) {
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        char start[sizeof "4294967295 pad2"];
        snprintf(start, sizeof start, "%" PRIu32 "%s", after->frame, port ? " pad2" : "");
        write_pad(stream, start, &before->pads[port], &after->pads[port]);
    }
    if (after->quit && !before->quit)
        fprintf(stream, "%" PRIu32 " quit\n", after->frame);
}

#include "formats/pc/profile.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/pack/index.h"
#include "formats/words.h"

enum { MAX_TABLE_ROWS = 65536 };

static const struct {
    const char *name;
    bool counted; // it has no end mark
} tables[PP_TABLE_COUNT] = {
    {"lights", true},       {"room-maps", true},    {"sound-ids", true},   {"sound-offsets", false},
    {"voice-ids", true},    {"door-sounds", true},  {"music", false},      {"music-zones", true},
    {"pickup-items", true}, {"pickup-files", true}, {"prop-files", false}, {"enemy-files", false},
    {"item-models", true},
};

typedef struct parser {
    pp_words words;
    pp_word word;
    pp_profile *profile;
    pp_error *error;
} parser;

static bool next(parser *p) {
    if (pp_words_next(&p->words, &p->word))
        return true;
    p->word = (pp_word){"", 0};
    return false;
}

static bool wanted(parser *p, const char *what) {
    if (p->word.length == 0)
        return pp_fail(p->error, "%s is missing", what);
    return pp_fail(p->error, "\"%.*s\" is not %s", PP_WORD_SHOWN(p->word), what);
}

static bool as_number(parser *p, uint32_t limit, uint32_t *to, const char *what) {
    uint64_t value;
    if (!pp_word_integer(p->word, limit, &value))
        return wanted(p, what);
    *to = (uint32_t)value;
    return true;
}

static bool number(parser *p, uint32_t limit, uint32_t *to, const char *what) {
    next(p);
    return as_number(p, limit, to, what);
}

static bool as_name(parser *p, char to[PP_PROFILE_NAME]) {
    if (p->word.length == 0 || p->word.length >= PP_PROFILE_NAME)
        return wanted(p, "a name of up to 31 letters");
    for (size_t i = 0; i < p->word.length; i++)
        to[i] = pp_lower(p->word.text[i]);
    to[p->word.length] = 0;
    return true;
}

static bool name(parser *p, char to[PP_PROFILE_NAME]) {
    next(p);
    return as_name(p, to);
}

static bool coordinate(parser *p, float *to) {
    char text[PP_PROFILE_NAME] = "", *end = text;
    if (name(p, text))
        *to = strtof(text, &end);
    return (end > text && !*end && isfinite(*to)) || wanted(p, "a coordinate");
}

static pp_profile_row *add_row(parser *p, pp_profile_list *list) {
    if (list->count < PP_PROFILE_MAX_ROWS)
        return &list->rows[list->count++];
    pp_error_set(p->error, "the limit is %d of these", PP_PROFILE_MAX_ROWS);
    return NULL;
}

static bool read_name(parser *p) {
    char *to = p->profile->name;
    for (*to = 0; next(p);) {
        size_t used = strlen(to);
        snprintf(to + used, sizeof p->profile->name - used, "%s%.*s", used ? " " : "",
                 PP_WORD_SHOWN(p->word));
    }
    return *to || wanted(p, "the name");
}

static bool read_story(parser *p) {
    return name(p, p->profile->story) && (pp_pack_is_a_story_name(p->profile->story) ||
                                          wanted(p, "a name of letters, digits, - and _"));
}

static bool read_executable(parser *p) {
    if (!number(p, UINT32_MAX, &p->profile->executable_size, "a size in bytes"))
        return false;
    next(p);
    for (size_t i = 0; i < 32; i++) {
        uint64_t byte;
        if (p->word.length != 64 ||
            !pp_word_number((pp_word){p->word.text + 2 * i, 2}, 16, 255, &byte))
            return wanted(p, "a SHA-256 of 64 digits");
        snprintf(p->profile->sha256 + 2 * i, 3, "%02x", (unsigned)byte);
    }
    return true;
}

static bool read_start(parser *p) {
    return number(p, 127, &p->profile->start_stage, "a stage up to 127") &&
           coordinate(p, &p->profile->start_x) && coordinate(p, &p->profile->start_z);
}

static bool read_trailers(parser *p) {
    while (next(p)) {
        pp_profile_row *row = add_row(p, &p->profile->trailers);
        if (!row || !as_name(p, row->name))
            return false;
    }
    return true;
}

static bool read_table(parser *p) {
    next(p);
    for (size_t i = 0; i < PP_TABLE_COUNT; i++) {
        pp_profile_row *row = &p->profile->tables[i];
        if (!pp_word_is(p->word, tables[i].name))
            continue;
        if (row->address)
            return pp_fail(p->error, "table %s is given twice", tables[i].name);
        row->rows = MAX_TABLE_ROWS;
        if (!as_name(p, row->name) || !number(p, UINT32_MAX, &row->address, "an address"))
            return false;
        return (!next(p) && !tables[i].counted) ||
               as_number(p, MAX_TABLE_ROWS, &row->rows, "a count of rows up to 65536");
    }
    return wanted(p, "a table's name");
}

static bool read_clips(parser *p) {
    pp_profile_row *row = add_row(p, &p->profile->clips);
    return row && name(p, row->name) && number(p, UINT32_MAX, &row->address, "an address") &&
           number(p, MAX_TABLE_ROWS, &row->rows, "a count of rows up to 65536");
}

static bool read_stage(parser *p) {
    pp_profile_list *stages = &p->profile->stages;
    pp_profile_row *row = add_row(p, stages);
    if (!row || !number(p, 127, &row->number, "a stage up to 127"))
        return false;
    for (const pp_profile_row *other = stages->rows; other < row; other++) {
        if (other->number == row->number)
            return pp_fail(p->error, "stage %u is given twice", row->number);
    }
    return name(p, row->name) && number(p, UINT32_MAX, &row->address, "an address");
}

static bool read_use(parser *p) {
    pp_profile_row *row = add_row(p, &p->profile->uses);
    if (!row || !name(p, row->name) || !number(p, UINT32_MAX, &row->number, "a number"))
        return false;
    next(p);
    if (p->word.length >= sizeof row->text)
        return wanted(p, "a path of up to 95 letters");
    for (size_t i = 0; i < p->word.length; i++)
        row->text[i] = p->word.text[i] == '\\' ? '/' : pp_lower(p->word.text[i]);
    return true;
}

static bool read_maps(parser *p, pp_profile_world *world) {
    while (next(p)) {
        const char *text = p->word.text, *dash = memchr(text, '-', p->word.length);
        pp_word from = {text, dash ? (size_t)(dash - text) : p->word.length};
        pp_word to = dash ? (pp_word){dash + 1, p->word.length - from.length - 1} : from;
        uint64_t first, last;
        if (!pp_word_number(from, 10, PP_PROFILE_MAX_MAP, &first) ||
            !pp_word_number(to, 10, PP_PROFILE_MAX_MAP, &last) || first > last)
            return wanted(p, "a map's number up to 999, or a range such as 8-28");
        for (world->lists_maps = true; first <= last; first++)
            world->maps[first] = true;
    }
    return true;
}

static bool read_world(parser *p) {
    if (p->profile->world_count == PP_COUNT(p->profile->worlds))
        return pp_fail(p->error, "the limit is %zu worlds", PP_COUNT(p->profile->worlds));
    pp_profile_world *world = &p->profile->worlds[p->profile->world_count++];
    if (!number(p, UINT16_MAX, &world->number, "a world's number") || !name(p, world->area))
        return false;
    next(p);
    world->outdoors = pp_word_is(p->word, "outdoors");
    if (!world->outdoors && !pp_word_is(p->word, "indoors"))
        return wanted(p, "`indoors` or `outdoors`");
    return read_maps(p, world);
}

static bool read_line(parser *p) {
    static const struct {
        const char *word;
        bool (*read)(parser *p);
    } lines[] = {
        {"name", read_name},   {"story", read_story},       {"executable", read_executable},
        {"start", read_start}, {"trailers", read_trailers}, {"table", read_table},
        {"clips", read_clips}, {"stage", read_stage},       {"world", read_world},
        {"use", read_use},
    };
    next(p);
    for (size_t i = 0; i < PP_COUNT(lines); i++) {
        if (pp_word_is(p->word, lines[i].word))
            return lines[i].read(p) && (!next(p) || wanted(p, "expected after the line's end"));
    }
    return wanted(p, "a word that starts a profile's line");
}

bool pp_profile_read(pp_profile *profile, const void *text, size_t size, pp_error *error) {
    memset(profile, 0, sizeof *profile);
    parser p = {.profile = profile, .error = error};
    if (!pp_words_open(&p.words, text, size, error))
        return false;
    while (pp_words_next_line(&p.words)) {
        if (!read_line(&p))
            return pp_fail_in(error, "line %zu", p.words.line);
    }
    return (profile->name[0] && profile->executable_size) ||
           pp_fail(error, "a profile needs a `name` line and an `executable` line");
}

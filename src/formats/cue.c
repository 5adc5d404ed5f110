#include "formats/cue.h"

#include <string.h>
#include <strings.h>

#include "base/bits.h"

static const char blanks[] = " \t";

static char *take_word(char **line) {
    char *word = *line + strspn(*line, blanks);
    char *end = word + strcspn(word, blanks);
    *line = *end ? end + 1 : end;
    *end = 0;
    return word;
}

// Steps over a number of one to three digits. -1 if there is none.
static int take_number(const char **text) {
    size_t digits = strspn(*text, "0123456789");
    int number = 0;
    if (digits < 1 || digits > 3)
        return -1;
    while (digits-- > 0)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

static int word_to_number(const char *word) {
    int number = take_number(&word);
    return *word ? -1 : number;
}

bool pp_cue_parse_time(const char *text, int32_t *sectors, pp_error *error) {
    static const int limits[] = {100, 60, PP_SECTORS_A_SECOND};
    const char *rest = text;
    *sectors = 0;
    for (int i = 0; i < 3; i++) {
        int number = take_number(&rest);
        if (number < 0 || number >= limits[i] || *rest++ != (i < 2 ? ':' : 0))
            return pp_fail(error, "'%.40s' is not a time from 00:00:00 to 99:59:74", text);
        *sectors = *sectors * limits[i] + number;
    }
    return true;
}

static char *trim(char *text) {
    text += strspn(text, blanks);
    for (size_t end = strlen(text); end > 0 && strchr(blanks, text[end - 1]); end--)
        text[end - 1] = 0;
    return text;
}

static bool to_encoding(const char *word, pp_cue_encoding *encoding) {
    static const char *const names[] = {"BINARY", "MOTOROLA", "WAVE"};
    for (size_t i = 0; i < PP_COUNT(names); i++) {
        if (strcasecmp(word, names[i]) == 0) {
            *encoding = (pp_cue_encoding)i;
            return true;
        }
    }
    return false;
}

static bool parse_file(char *line, pp_cue *cue, pp_error *error) {
    if (cue->file_count == PP_MAX_TRACKS)
        return pp_fail(error, "a disc has at most %d files", PP_MAX_TRACKS);
    pp_cue_file *file = &cue->files[cue->file_count++];
    char *name = trim(line);

    if (*name == '"' || *name == '\'') {
        char *end = strrchr(name + 1, *name);
        if (!end)
            return pp_fail(error, "the file's name has no closing quote");
        *end++ = 0;
        name++;
        const char *type = take_word(&end);
        if (*type && !to_encoding(type, &file->encoding))
            return pp_fail(error, "a file of type %.20s cannot be read: convert it to WAVE", type);
    } else {
        // With no quotes, the name is all that comes before the type, spaces too.
        char *type = name + strlen(name);
        while (type > name && !strchr(blanks, type[-1]))
            type--;
        if (type > name && to_encoding(type, &file->encoding))
            *type = 0;
        name = trim(name);
    }
    file->name = name;
    return *name || pp_fail(error, "FILE needs a name");
}

static bool check_last_track(const pp_cue *cue, pp_error *error) {
    if (cue->track_count > 0 && cue->tracks[cue->track_count - 1].indexes[1].file < 0)
        return pp_fail(error, "track %d has no INDEX 01", cue->track_count);
    return true;
}

static bool parse_track(char *line, pp_cue *cue, pp_error *error) {
    static const struct {
        const char *name;
        int stride;
    } types[] = {{"AUDIO", 2352},      {"MODE2/2352", 2352}, {"MODE2/2336", 2336},
                 {"MODE2/2048", 2048}, {"MODE1/2352", 2352}, {"MODE1/2048", 2048},
                 {"CDI/2352", 2352},   {"CDI/2336", 2336}};

    if (cue->file_count == 0)
        return pp_fail(error, "TRACK comes before any FILE");
    if (!check_last_track(cue, error))
        return false;
    if (cue->track_count == PP_MAX_TRACKS)
        return pp_fail(error, "a disc has at most %d tracks", PP_MAX_TRACKS);
    const char *number = take_word(&line), *type = take_word(&line);
    if (word_to_number(number) != cue->track_count + 1)
        return pp_fail(error, "expected track %d, not '%.20s'", cue->track_count + 1, number);

    for (size_t i = 0; i < PP_COUNT(types); i++) {
        if (strcasecmp(type, types[i].name) == 0) {
            cue->tracks[cue->track_count++] = (pp_cue_track){
                .audio = i == 0, .stride = types[i].stride, .indexes = {{-1, 0}, {-1, 0}}};
            return true;
        }
    }
    return pp_fail(error, "'%.20s' is not a type of track, such as MODE2/2352 or AUDIO", type);
}

static bool parse_index(char *line, pp_cue *cue, pp_error *error) {
    pp_cue_track *track = &cue->tracks[cue->track_count - 1];
    pp_cue_index index = {.file = cue->file_count - 1};
    const char *word = take_word(&line);
    int number = word_to_number(word);
    if (number < 0)
        return pp_fail(error, "'%.20s' is not the number of an index", word);
    if (!pp_cue_parse_time(take_word(&line), &index.sector, error))
        return false;
    if (number > 1) // these only mark places within a track
        return true;
    if (track->indexes[number].file >= 0 || track->indexes[1].file >= 0)
        return pp_fail(error, "INDEX %02d is repeated or out of order", number);

    bool after_pregap = track->indexes[0].file >= 0;
    if (after_pregap || cue->track_count > 1) {
        pp_cue_index last = after_pregap ? track->indexes[0] : track[-1].indexes[1];
        if (last.file == index.file && index.sector < last.sector + !after_pregap)
            return pp_fail(error, "this index does not come after the one before it");
    }
    track->indexes[number] = index;
    return true;
}

static bool parse_line(char *line, pp_cue *cue, pp_error *error) {
    static const char *const notes[] = {"REM",   "CATALOG",   "CDTEXTFILE", "FLAGS",    "ISRC",
                                        "TITLE", "PERFORMER", "SONGWRITER", "ARRANGER", "COMPOSER",
                                        "GENRE", "MESSAGE",   "DISC_ID",    "UPC_EAN"};
    const char *word = take_word(&line);
    // Old DOS programs end a file with control-Z.
    if (!*word || strchr(";#\x1a", *word) || strncmp(word, "//", 2) == 0)
        return true;
    for (size_t i = 0; i < PP_COUNT(notes); i++)
        if (strcasecmp(word, notes[i]) == 0)
            return true;
    if (strcasecmp(word, "FILE") == 0)
        return parse_file(line, cue, error);
    if (strcasecmp(word, "TRACK") == 0)
        return parse_track(line, cue, error);

    bool pregap = strcasecmp(word, "PREGAP") == 0, postgap = strcasecmp(word, "POSTGAP") == 0;
    if (!pregap && !postgap && strcasecmp(word, "INDEX") != 0)
        return pp_fail(error, "'%.40s' is not a command of a cue sheet", word);
    if (cue->track_count == 0)
        return pp_fail(error, "%s comes before any TRACK", word);
    if (!pregap && !postgap)
        return parse_index(line, cue, error);
    pp_cue_track *track = &cue->tracks[cue->track_count - 1];
    return pp_cue_parse_time(take_word(&line), pregap ? &track->pregap : &track->postgap, error);
}

bool pp_cue_parse(char *text, pp_cue *cue, pp_error *error) {
    memset(cue, 0, sizeof *cue);
    for (int number = 1; *text; number++) {
        char *line = text, *end = line + strcspn(line, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != 0);
        *end = 0;
        if (!parse_line(line, cue, error))
            return pp_fail_in(error, "line %d", number);
    }
    if (cue->track_count == 0)
        return pp_fail(error, "the cue sheet has no tracks");
    return check_last_track(cue, error);
}

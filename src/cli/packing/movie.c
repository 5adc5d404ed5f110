// A movie, through ffmpeg, into MPEG-1 for the 3DS's top screen, or a track of it into samples.
#include <errno.h>
#include <string.h>

#include "cli/capture.h"
#include "cli/packing/folders.h"

enum { MAX_WORDS = 64 };

static char **split(char *text, char **to) {
    char *rest;
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        *to++ = word;
    return to;
}

// Its last line, less the path, which is no business of the pack's. True if all that is wrong is
// that there is no such stream.
static bool explain(FILE *messages, const char *path, pp_error *error) {
    bool absent = false;
    char line[2 * PATH_MAX], last[512] = "it stopped";
    rewind(messages);
    while (fgets(line, sizeof line, messages)) {
        const char *rest = strstr(line, path) ? strstr(line, path) + strlen(path) + 2
                           : line[0] == '[' && strchr(line, ']') ? strchr(line, ']') + 2
                                                                 : line;
        absent |= strstr(rest, "matches no streams") != NULL;
        if (rest < line + strlen(line))
            snprintf(last, sizeof last, "%.*s", (int)strcspn(rest, "\n"), rest);
    }
    pp_error_set(error, "ffmpeg could not convert it: %s", last);
    return absent;
}

// `path` is absolute.
bool pp_transcode_movie(const char *path, int track, pp_bytes *bytes, pp_error *error) {
    pp_ffmpeg_words recipe = pp_pack_ffmpeg_words(track);
    char *words[MAX_WORDS] = {"ffmpeg"}, **next = split(recipe.before, words + 1);
    *next = (char *)path;
    *split(recipe.after, next + 1) = "pipe:1";
    FILE *messages = tmpfile();
    if (!messages)
        return pp_fail(error, "cannot start ffmpeg: %s", strerror(errno));
    pp_captured run = pp_capture(words, messages, PP_PACK_MAX_FILE_SIZE, bytes, error);
    if (run.failure)
        pp_error_set(error, "cannot start ffmpeg: %s. Install it, or give --no-movies",
                     strerror(run.failure));
    else if (run.status != 0 && explain(messages, path, error) && track != PP_PACK_PICTURES)
        run.status = 0;
    fclose(messages);
    return run.whole && run.status == 0;
}

// A movie, through ffmpeg, into MPEG-1 for the 3DS's top screen, or a track of it into samples.
#define _GNU_SOURCE // for pipe2 and environ
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/packing/folders.h"

enum { MAX_WORDS = 64 };

static char **split(char *text, char **to) {
    char *rest;
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        *to++ = word;
    return to;
}

// `path` is absolute.
static int spawn(const char *path, int track, int output, int messages, pid_t *child) {
    pp_ffmpeg_words recipe = pp_pack_ffmpeg_words(track);
    char *words[MAX_WORDS] = {"ffmpeg"}, **next = split(recipe.before, words + 1);
    *next = (char *)path;
    *split(recipe.after, next + 1) = "pipe:1";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO);
    int failure = posix_spawnp(child, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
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

bool pp_transcode_movie(const char *path, int track, pp_bytes *bytes, pp_error *error) {
    int ends[2], status = -1;
    pid_t child;
    FILE *messages = tmpfile();
    if (!messages || pipe2(ends, O_CLOEXEC) != 0) {
        pp_error_set(error, "cannot start ffmpeg: %s", strerror(errno));
        if (messages)
            fclose(messages);
        return false;
    }
    int failure = spawn(path, track, ends[1], fileno(messages), &child);
    FILE *stream = fdopen(ends[0], "rb");
    close(ends[1]);
    bool ok = !failure && stream && pp_file_read_rest(stream, PP_PACK_MAX_FILE_SIZE, bytes, error);
    if (stream)
        fclose(stream);
    while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (failure)
        pp_error_set(error, "cannot start ffmpeg: %s. Install it, or give --no-movies",
                     strerror(failure));
    else if (status != 0 && explain(messages, path, error) && track != PP_PACK_PICTURES)
        status = 0;
    fclose(messages);
    return ok && status == 0;
}

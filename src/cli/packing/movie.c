// A movie, through ffmpeg, into MPEG-1 for the 3DS's top screen, with every track of its sound.
#define _GNU_SOURCE // for pipe2 and environ
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/packing/folders.h"

// `path` is absolute. It may hold Bink, or what tests and mods use, but no list of other files.
// One thread and exact arithmetic give the same bytes on every run.
static int spawn(const char *path, int output, int messages, pid_t *child) {
    const char *words[] = {"ffmpeg",
                           "-nostdin",
                           "-loglevel",
                           "error",
                           "-xerror",
                           "-protocol_whitelist",
                           "file,pipe",
                           "-format_whitelist",
                           "bink,avi,matroska,mov,mpeg",
                           "-threads",
                           "1",
                           "-i",
                           path,
                           "-map",
                           "0:v:0",
                           "-map",
                           "0:a?",
                           "-map_metadata",
                           "-1",
                           "-vf",
                           "scale=400:240:force_original_aspect_ratio=decrease:force_divisible_by="
                           "16:flags=bicubic+bitexact+accurate_rnd",
                           "-r",
                           "30000/1001",
                           "-pix_fmt",
                           "yuv420p",
                           "-c:v",
                           "mpeg1video",
                           "-bf",
                           "0",
                           "-g",
                           "30",
                           "-qscale:v",
                           "4",
                           "-maxrate",
                           "1500k",
                           "-bufsize",
                           "640k",
                           "-threads",
                           "1",
                           "-flags",
                           "+bitexact",
                           "-fflags",
                           "+bitexact",
                           "-c:a",
                           "mp2fixed",
                           "-ar",
                           "32000",
                           "-ac",
                           "2",
                           "-b:a",
                           "128k",
                           "-f",
                           "mpeg",
                           "pipe:1",
                           NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO);
    int failure = posix_spawnp(child, words[0], &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

// Its last line, less the path, which is no business of the pack's.
static void explain(FILE *messages, const char *path, pp_error *error) {
    char line[2 * PATH_MAX], last[512] = "it stopped";
    rewind(messages);
    while (fgets(line, sizeof line, messages)) {
        const char *rest = strstr(line, path) ? strstr(line, path) + strlen(path) + 2
                           : line[0] == '[' && strchr(line, ']') ? strchr(line, ']') + 2
                                                                 : line;
        if (rest < line + strlen(line))
            snprintf(last, sizeof last, "%.*s", (int)strcspn(rest, "\n"), rest);
    }
    pp_error_set(error, "ffmpeg could not convert it: %s", last);
}

bool pp_transcode_movie(const char *path, pp_bytes *movie, pp_error *error) {
    int ends[2], status = -1;
    pid_t child;
    FILE *messages = tmpfile();
    if (!messages || pipe2(ends, O_CLOEXEC) != 0) {
        pp_error_set(error, "cannot start ffmpeg: %s", strerror(errno));
        if (messages)
            fclose(messages);
        return false;
    }
    int failure = spawn(path, ends[1], fileno(messages), &child);
    FILE *stream = fdopen(ends[0], "rb");
    close(ends[1]);
    bool ok = !failure && stream && pp_file_read_rest(stream, PP_PACK_MAX_FILE_SIZE, movie, error);
    if (stream)
        fclose(stream);
    while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (failure)
        pp_error_set(error, "cannot start ffmpeg: %s. Install it, or give --no-movies",
                     strerror(failure));
    else if (status != 0)
        explain(messages, path, error);
    fclose(messages);
    return ok && status == 0;
}

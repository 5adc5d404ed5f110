#include "porting/movie_writer.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Without this, ffmpeg would take a name with a colon or a leading dash for something else.
static const char protocol[] = "file:";

static char *temporary_name(const char *path, const char *extension) {
    size_t size = sizeof protocol + strlen(path) + strlen(extension) + 32;
    char *name = malloc(size);
    if (name)
        snprintf(name, size, "%s%s.%ld.tmp%s", protocol, path, (long)getpid(), extension);
    return name;
}

static const char *plain(const char *name) {
    return name + strlen(protocol);
}

static const char **append(const char **end, const char *const *words) {
    while (*words)
        *end++ = *words++;
    return end;
}

#define APPEND(end, ...) append(end, (const char *[]){__VA_ARGS__, NULL})

static int spawn(pp_movie_writer *movie, pp_movie_format format, const int pipe_ends[2]) {
    char size[32], rate[64];
    snprintf(size, sizeof size, "%dx%d", format.width, format.height);
    snprintf(rate, sizeof rate, "%ld/%ld", format.frames, format.seconds);
    const char *words[40] = {0}, *extension = strrchr(movie->unfinished, '.');
    const char **end = APPEND(words, "ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo");
    end = APPEND(end, "-pixel_format", "rgb24", "-video_size", size, "-framerate", rate);
    end = APPEND(end, "-i", "pipe:0");
    if (movie->sound_path)
        end = APPEND(end, "-i", movie->sound_path);
    if (strcasecmp(extension, ".mkv") == 0 || strcasecmp(extension, ".avi") == 0)
        end = APPEND(end, "-c:v", "ffv1", "-c:a", "pcm_s16le"); // these lose nothing
    else // what every player takes, which needs even sides
        end = APPEND(end, "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p");
    APPEND(end, movie->unfinished);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addclose(&actions, pipe_ends[1]);
    posix_spawn_file_actions_adddup2(&actions, pipe_ends[0], STDIN_FILENO);
    int failure = posix_spawnp(&movie->ffmpeg, words[0], &actions, NULL, (char **)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

static bool start(pp_movie_writer *movie, pp_movie_format format, const pp_pcm *sound,
                  pp_error *error) {
    // Making the file first gives a plainer message than ffmpeg's for a folder that is not there.
    FILE *trial = fopen(plain(movie->unfinished), "wb");
    if (!trial || fclose(trial) != 0)
        return pp_fail(error, "%s: %s", movie->path, strerror(errno));
    if (movie->sound_path && !pp_pcm_write(plain(movie->sound_path), sound, error))
        return false;
    int ends[2];
    if (pipe(ends) != 0)
        return pp_fail(error, "%s: %s", movie->path, strerror(errno));
    int failure = spawn(movie, format, ends);
    close(ends[0]);
    if (failure != 0)
        movie->ffmpeg = 0;
    else
        movie->pixels = fdopen(ends[1], "wb");
    if (movie->pixels) {
        signal(SIGPIPE, SIG_IGN); // if ffmpeg stops early, its exit status tells
        return true;
    }
    close(ends[1]);
    return pp_fail(error, "cannot start ffmpeg, which writes the movie: %s. Is it installed?",
                   strerror(failure ? failure : ENOMEM));
}

bool pp_movie_open(pp_movie_writer *movie, const char *path, pp_movie_format format,
                   const pp_pcm *sound, pp_error *error) {
    const char *extension = strrchr(path, '.');
    *movie = (pp_movie_writer){.path = path};
    movie->unfinished = temporary_name(path, extension ? extension : "");
    movie->sound_path = sound->frames > 0 ? temporary_name(path, ".wav") : NULL;
    bool named = movie->unfinished && (movie->sound_path || sound->frames == 0);
    if ((named || pp_fail(error, "out of memory")) && start(movie, format, sound, error))
        return true;
    pp_movie_close(movie, false, error);
    return false;
}

bool pp_movie_close(pp_movie_writer *movie, bool keep, pp_error *error) {
    bool written = movie->pixels && !ferror(movie->pixels);
    if (movie->pixels)
        written &= fclose(movie->pixels) == 0;
    int status = -1;
    while (movie->ffmpeg && waitpid(movie->ffmpeg, &status, 0) < 0 && errno == EINTR)
        continue;
    if (keep && (!written || status != 0))
        keep = pp_fail(error, "%s: ffmpeg could not write it", movie->path);
    if (keep && rename(plain(movie->unfinished), movie->path) != 0)
        keep = pp_fail(error, "%s: %s", movie->path, strerror(errno));
    if (!keep && movie->unfinished)
        remove(plain(movie->unfinished));
    if (movie->sound_path)
        remove(plain(movie->sound_path));
    free(movie->unfinished);
    free(movie->sound_path);
    return keep;
}

#define _GNU_SOURCE // for pipe2 and environ
#include "cli/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

pp_captured pp_capture(char *const *words, FILE *messages, size_t limit, pp_bytes *output,
                       pp_error *error) {
    int ends[2];
    pid_t child;
    posix_spawn_file_actions_t actions;
    if (pipe2(ends, O_CLOEXEC) != 0)
        return (pp_captured){errno, -1, false};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(messages), STDERR_FILENO);
    pp_captured it = {posix_spawnp(&child, words[0], &actions, NULL, words, environ), -1, false};
    posix_spawn_file_actions_destroy(&actions);
    FILE *stream = fdopen(ends[0], "rb");
    close(ends[1]);
    it.whole = !it.failure && stream && pp_file_read_rest(stream, limit, output, error);
    if (stream)
        fclose(stream);
    while (!it.failure && waitpid(child, &it.status, 0) < 0 && errno == EINTR)
        continue;
    return it;
}

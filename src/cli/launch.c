#include "cli/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bits.h"
#include "platform/disc.h"
#include "platform/run/settings.h"
#include "psx/gpu/gpu.h"

enum { KILLED_STATUS = 128 }; // plus the signal, as a shell reports it

static volatile sig_atomic_t game_process;

static void pass_on(int number) {
    kill(game_process, number);
}

// In the new process. A name with no folder is the file here if there is one, and otherwise a
// program on the PATH. If neither starts, errno goes down the pipe.
static _Noreturn void become_game(char **words, const sigset_t *mask, int report) {
    sigprocmask(SIG_SETMASK, mask, NULL);
    prctl(PR_SET_PDEATHSIG, SIGTERM); // killing this command leaves no game running
    struct stat status;
    if (stat(words[0], &status) == 0 && !S_ISDIR(status.st_mode))
        execv(words[0], words);
    else
        execvp(words[0], words);
    int code = errno;
    _exit(write(report, &code, sizeof code) < 0 ? PP_EXIT_FAILURE : PP_EXIT_OK);
}

static bool start_game(char **words, const sigset_t *mask, pid_t *process, pp_error *error) {
    int ends[2], code = 0;
    if (pipe(ends) != 0)
        return pp_fail(error, "cannot start %s: %s", words[0], strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *process = fork();
    if (*process == 0)
        become_game(words, mask, ends[1]);
    if (*process < 0)
        code = errno;
    close(ends[1]);
    if (read(ends[0], &code, sizeof code) > 0)
        waitpid(*process, NULL, 0);
    close(ends[0]);

    struct stat status;
    if (code != 0 && stat(words[0], &status) == 0 && S_ISDIR(status.st_mode))
        return pp_fail(error, "%s is a folder; name the game's program", words[0]);
    return code == 0 || pp_fail(error, "cannot start %s: %s", words[0], strerror(code));
}

// Signals that are meant to end this command go to the game, which then finishes its files.
static bool play(char **words, pid_t *process, int *status, pp_error *error) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = pass_on, .sa_flags = SA_RESTART};
    sigset_t before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < PP_COUNT(numbers); i++)
        sigaddset(&action.sa_mask, numbers[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &before);
    if (!start_game(words, &before, process, error))
        return false;
    game_process = *process;
    for (size_t i = 0; i < PP_COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
    sigprocmask(SIG_SETMASK, &before, NULL);
    bool ok = waitpid(*process, status, 0) == *process;
    sigprocmask(SIG_BLOCK, &action.sa_mask, NULL);
    return ok || pp_fail(error, "cannot wait for %s: %s", words[0], strerror(errno));
}

// A game that crashed has left its files under pp_output's temporary names. The recording is whole
// after every frame and repeats the crash, so it is kept. The others are cut short.
static void tidy_up(const pp_settings *settings, pid_t process) {
    const char *output;
    for (int i = 0; (output = pp_settings_output(settings, i)); i++) {
        char *real = realpath(output, NULL), temporary[4096 + 32];
        const char *path = real ? real : output;
        snprintf(temporary, sizeof temporary, "%s.%ld.tmp", path, (long)process);
        if (output == settings->record && rename(temporary, path) == 0)
            fprintf(stderr, "pocketport run: the input up to the crash is in %s\n", output);
        remove(temporary);
        free(real);
    }
}

static bool read_options(const pp_arguments *arguments, pp_settings *settings, pp_error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        if (!pp_settings_export(arguments->options[i].name, arguments->options[i].value, error))
            return false;
    }
    const char *kernel = pp_option_text(arguments, "kernel");
    if (kernel && !pp_kernel_named(kernel))
        return pp_fail(
            error, "\"%s\" is not a kernel that runs here; try reference, banded or simd", kernel);
    return pp_settings_read(settings, error);
}

int pp_launch(const pp_arguments *arguments, pp_error *error) {
    pp_settings settings;
    if (!read_options(arguments, &settings, error))
        return PP_EXIT_USAGE;
    pid_t process;
    int status;
    const char *disc = settings.options.disc;
    bool played = (!disc || pp_platform_check_disc(disc, error)) &&
                  play(arguments->operands, &process, &status, error);
    if (played)
        tidy_up(&settings, process);
    pp_settings_free(&settings);
    if (!played)
        return PP_EXIT_FAILURE;
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    pp_error_set(error, "%s was ended by a signal: %s", arguments->operands[0],
                 strsignal(WTERMSIG(status)));
    return KILLED_STATUS + WTERMSIG(status);
}

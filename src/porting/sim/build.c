#include "porting/sim/build.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// The installed script, or else the one in the tree that this command was built from.
static void find_script(const char *command, char script[PATH_MAX]) {
    int folder = (int)(strrchr(command, '/') - command);
    snprintf(script, PATH_MAX, "%.*s/../share/pocketport/cmake/lx7/build.sh", folder, command);
    if (access(script, R_OK) != 0)
        snprintf(script, PATH_MAX, "%s/cmake/lx7/build.sh", PP_SOURCE_TREE);
}

bool pp_sim_build(const char *game, char program[PATH_MAX], pp_error *error) {
    char command[PATH_MAX], script[PATH_MAX];
    int ends[2], status = 0;
    if (!realpath("/proc/self/exe", command) || pipe(ends) != 0)
        return pp_fail(error, "cannot start the build: %s", strerror(errno));
    find_script(command, script);
    fflush(NULL);
    pid_t process = fork();
    if (process == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execlp("bash", "bash", script, command, game, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    // The script prints the program's path as its last act, in one write.
    ssize_t size = read(ends[0], program, PATH_MAX - 1);
    close(ends[0]);
    if (process < 0 || waitpid(process, &status, 0) != process || status != 0 || size <= 0)
        return pp_fail(error, "%s could not be built for the simulated board",
                       game ? game : "the player of dumps");
    program[size] = 0;
    return true;
}

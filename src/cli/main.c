// The pocketport command: picks a subcommand, and alone prints errors and sets the exit status.
#include <stdio.h>
#include <string.h>

#include "cli/command.h"

static void print_overview(FILE *stream) {
    fprintf(stream, "Usage: pocketport COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (const pp_command *const *command = pp_commands; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fprintf(stream, "\n`pocketport COMMAND --help` gives a command's options and an example.\n");
}

static int run(const pp_command *command, int argc, char **argv) {
    pp_error error = {0};
    int status = pp_command_run(command, argc, argv, &error);
    if (fflush(stdout) != 0 && status == PP_EXIT_OK) {
        pp_error_set(&error, "cannot write to standard output");
        status = PP_EXIT_FAILURE;
    }
    if (error.message[0] && status != PP_EXIT_OK) {
        fprintf(stderr, "pocketport %s: %s\n", command->name, error.message);
        if (status == PP_EXIT_USAGE)
            fprintf(stderr, "See `pocketport %s --help`.\n", command->name);
    }
    return status;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return PP_EXIT_USAGE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        print_overview(stdout);
        return PP_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        puts("pocketport " PP_VERSION);
        return PP_EXIT_OK;
    }
    const pp_command *command = pp_command_named(argv[1]);
    if (command)
        return run(command, argc - 1, argv + 1);
    fprintf(stderr, "pocketport: there is no command \"%s\"\n\n", argv[1]);
    print_overview(stderr);
    return PP_EXIT_USAGE;
}

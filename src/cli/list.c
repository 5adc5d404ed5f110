// The subcommands. The build lists the files of commands/, and each NAME.c defines pp_NAME_command.
#include <string.h>

#include "cli/command.h"
#include "command_list.h"

#define DECLARE(name) extern const pp_command pp_##name##_command;
#define ADDRESS(name) &pp_##name##_command,
PP_COMMANDS(DECLARE)
const pp_command *const pp_commands[] = {PP_COMMANDS(ADDRESS) NULL};

const pp_command *pp_command_named(const char *name) {
    const pp_command *const *command = pp_commands;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

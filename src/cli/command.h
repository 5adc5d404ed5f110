// What a subcommand is, and how it reads its arguments.
#ifndef PP_CLI_COMMAND_H
#define PP_CLI_COMMAND_H

#include "base/error.h"

typedef enum pp_exit { PP_EXIT_OK, PP_EXIT_FAILURE, PP_EXIT_USAGE } pp_exit;

typedef struct pp_option {
    const char *name;  // without its dashes; NULL ends a list
    const char *value; // what it takes, such as "FILE"; NULL for a switch
    const char *help;
} pp_option;

// One use of an option. `value` is "" for a switch.
typedef struct pp_argument {
    const char *name;
    const char *value;
} pp_argument;

typedef struct pp_arguments {
    pp_argument *options; // in the order typed
    int option_count;
    char **operands; // followed by NULL
    int operand_count;
} pp_arguments;

typedef struct pp_command {
    const char *name;
    const char *operands; // as the usage line shows them
    int min_operands, max_operands;
    const char *summary; // one line
    const char *details; // more for --help, or NULL
    const char *example; // what follows "pocketport NAME"
    const pp_option *options;
    // Returns the exit status. main prints the error's message, if one was set.
    int (*run)(const pp_arguments *arguments, pp_error *error);
} pp_command;

// In order of name, and then NULL.
extern const pp_command *const pp_commands[];
// NULL if there is none.
const pp_command *pp_command_named(const char *name);

// Reads the arguments, answers --help, and otherwise runs the command. argv[0] is its name.
int pp_command_run(const pp_command *command, int argc, char **argv, pp_error *error);

// The value of an option's last use, or NULL.
const char *pp_option_text(const pp_arguments *arguments, const char *name);
// Leaves `number` alone if the option was not used.
bool pp_option_number(const pp_arguments *arguments, const char *name, long low, long high,
                      long *number, pp_error *error);

#endif

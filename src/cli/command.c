#include "cli/command.h"

#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPTIONS = 32, FIRST_OPTION_CODE = 256, OPERAND_CODE = 1, HELP_COLUMN = 28 };

static void print_help(const pp_command *command) {
    printf("Usage: pocketport %s %s [OPTIONS]\n\n%s.\n", command->name, command->operands,
           command->summary);
    if (command->details)
        printf("\n%s\n", command->details);
    printf("\nOptions:\n");
    for (const pp_option *option = command->options; option && option->name; option++) {
        int width = printf("  --%s %s", option->name, option->value ? option->value : "");
        printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", option->help);
    }
    printf("%-*s show this text\n", HELP_COLUMN, "  --help");
    printf("\nExample:\n  pocketport %s %s\n", command->name, command->example);
}

static void list_for_getopt(const pp_option *options, struct option *list) {
    int count = 0;
    for (; options && options[count].name && count < MAX_OPTIONS; count++) {
        int takes = options[count].value ? required_argument : no_argument;
        list[count] = (struct option){options[count].name, takes, NULL, FIRST_OPTION_CODE + count};
    }
    list[count] = (struct option){"help", no_argument, NULL, 'h'};
}

static bool parse(const pp_command *command, int argc, char **argv, pp_arguments *arguments,
                  bool *help, pp_error *error) {
    struct option list[MAX_OPTIONS + 2] = {0};
    list_for_getopt(command->options, list);
    int output = -1; // --output is -o for short
    for (const struct option *it = list; it->name; it++)
        output = strcmp(it->name, "output") == 0 ? it->val : output;
    for (int code;
         (code = getopt_long(argc, argv, output < 0 ? "-:h" : "-:ho:", list, NULL)) != -1;) {
        code = code == 'o' ? output : code;
        if (code == 'h') {
            *help = true;
            return true;
        }
        if (code == ':')
            return pp_fail(error, "%s needs a value", argv[optind - 1]);
        if (code == '?')
            return pp_fail(error, "%s is not an option of this command", argv[optind - 1]);
        if (code == OPERAND_CODE)
            arguments->operands[arguments->operand_count++] = optarg;
        else
            arguments->options[arguments->option_count++] =
                (pp_argument){list[code - FIRST_OPTION_CODE].name, optarg ? optarg : ""};
    }
    while (optind < argc)
        arguments->operands[arguments->operand_count++] = argv[optind++];
    if (arguments->operand_count < command->min_operands ||
        arguments->operand_count > command->max_operands)
        return pp_fail(error, "expected %s", command->operands);
    return true;
}

int pp_command_run(const pp_command *command, int argc, char **argv, pp_error *error) {
    pp_arguments arguments = {.options = calloc((size_t)argc, sizeof(pp_argument)),
                              .operands = calloc((size_t)argc, sizeof(char *))};
    bool help = false;
    int status = PP_EXIT_OK;
    if (!arguments.options || !arguments.operands) {
        pp_error_set(error, "out of memory");
        status = PP_EXIT_FAILURE;
    } else if (!parse(command, argc, argv, &arguments, &help, error)) {
        status = PP_EXIT_USAGE;
    } else if (help) {
        print_help(command);
    } else {
        status = command->run(&arguments, error);
    }
    free(arguments.options);
    free(arguments.operands);
    return status;
}

const char *pp_option_text(const pp_arguments *arguments, const char *name) {
    for (int i = arguments->option_count - 1; i >= 0; i--) {
        if (strcmp(arguments->options[i].name, name) == 0)
            return arguments->options[i].value;
    }
    return NULL;
}

bool pp_option_number(const pp_arguments *arguments, const char *name, long low, long high,
                      long *number, pp_error *error) {
    const char *text = pp_option_text(arguments, name);
    if (!text)
        return true;
    char *end;
    errno = 0;
    long value = strtol(text, &end, 10);
    if (end == text || *end || errno || value < low || value > high)
        return pp_fail(error, "--%s takes a whole number from %ld to %ld, not \"%s\"", name, low,
                       high, text);
    *number = value;
    return true;
}

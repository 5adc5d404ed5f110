// pocketport budget: whether a game fits a board, and what to move if it does not.
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/bits.h"
#include "cli/command.h"
#include "platform/disc.h"
#include "porting/budget/play.h"
#include "porting/budget/report.h"
#include "porting/sim/build.h"

enum { DEFAULT_ROWS = 10, DEFAULT_SPARE_KB = 100, DEFAULT_STACK_KB = 32, MAX_KB = 8192 };

typedef struct request {
    const pp_arguments *arguments;
    const char *path, *folder;
    const char *desktop; // the program that was named, if `path` was built from it
    pp_settings settings;
    const pp_board *board;
    long rows, stack_kb, spare_kb;
    pp_placement_options placing;
} request;

static bool read_board(request *asked, pp_error *error) {
    const char *name = pp_option_text(asked->arguments, "board");
    asked->board = name ? pp_board_named(name) : pp_board_at(0);
    if (asked->board)
        return true;
    char names[256] = "";
    for (size_t i = 0; pp_board_at(i); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), " %s", pp_board_at(i)->name);
    return pp_fail(error, "there is no board \"%s\"; the boards are:%s", name, names);
}

static bool is_archive_name(const char *name) {
    size_t length = 0;
    while (name[length] && (isalnum((unsigned char)name[length]) || strchr("_.+-", name[length])))
        length++;
    return !name[length] && length > 2 && strcmp(name + length - 2, ".a") == 0;
}

static bool plays(const request *asked) {
    return asked->settings.script || asked->settings.frames > 0;
}

static bool read_play(request *asked, pp_error *error) {
    static const char *const names[] = {"script", "frames", "disc", "saves"};
    asked->settings.options.headless = true;
    for (size_t i = 0; i < PP_COUNT(names); i++) {
        const char *value = pp_option_text(asked->arguments, names[i]);
        if (value && !pp_settings_set(&asked->settings, names[i], value, error))
            return false;
    }
    if (asked->placing.flash[0] && !plays(asked))
        return pp_fail(error, "--flash needs --script or --frames, to see what the game writes");
    return pp_settings_check(&asked->settings, error);
}

// `flash` has room for every option.
static bool read_options(request *asked, const char **flash, pp_error *error) {
    const pp_arguments *arguments = asked->arguments;
    const char *archive = pp_option_text(arguments, "archive");
    asked->placing.archive = archive ? archive : "libmain.a";
    asked->placing.flash = flash;
    for (int i = 0; i < arguments->option_count; i++) {
        const char *name = arguments->options[i].name;
        if (strcmp(name, "flash") == 0)
            *flash++ = arguments->options[i].value;
        if (!asked->folder && !strstr("board json stack top", name))
            return pp_fail(error, "--%s goes with --place", name);
    }
    if (!is_archive_name(asked->placing.archive))
        return pp_fail(error, "--archive takes a name such as libmain.a, not \"%s\"", archive);
    bool ok = read_board(asked, error) && read_play(asked, error) &&
              pp_option_number(arguments, "top", 0, INT_MAX, &asked->rows, error) &&
              pp_option_number(arguments, "stack", 1, MAX_KB, &asked->stack_kb, error) &&
              pp_option_number(arguments, "spare", 0, MAX_KB, &asked->spare_kb, error);
    asked->placing.spare = (uint32_t)asked->spare_kb * 1024;
    return ok;
}

// The simulated board's link writes GAME.map, and ESP-IDF's has .map in the place of .elf.
static bool read_map(const request *asked, pp_link_map *map, pp_error *error) {
    const char *given = pp_option_text(asked->arguments, "map"), *dot = strrchr(asked->path, '.');
    if (given)
        return pp_link_map_read(map, given, error);
    char path[PATH_MAX + sizeof ".map"];
    snprintf(path, sizeof path, "%s.map", asked->path);
    if (access(path, F_OK) != 0 && dot && strcmp(dot, ".elf") == 0)
        snprintf(path, sizeof path, "%.*s.map", (int)(dot - asked->path), asked->path);
    return pp_link_map_read(map, path, error) ||
           pp_fail_in(error, "--place needs the linker's map, which --map can name");
}

static int print(const request *asked, const pp_budget *budget, const pp_placement *placement,
                 pp_error *error) {
    pp_budget_report report = {budget, placement, (size_t)asked->rows};
    if (!pp_option_text(asked->arguments, "json"))
        pp_budget_print(&report, stdout);
    else if (!pp_budget_print_json(&report, stdout, error))
        return PP_EXIT_FAILURE;
    bool fits = pp_usage_fits(placement ? &placement->after : &budget->usage);
    return fits && budget->frames_too_big == 0 ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

static bool play(const request *asked, const pp_program *program, pp_placement *placement,
                 pp_error *error) {
    const char *disc = asked->settings.options.disc;
    if (program->esp_idf)
        return pp_fail(error,
                       "%s is ESP-IDF's, which cannot be played here; name the game's "
                       "desktop build",
                       asked->path);
    pp_sim_setup setup = {
        .program = asked->path, .beside = asked->desktop, .settings = &asked->settings};
    return (!disc || pp_platform_check_disc(disc, error)) &&
           pp_placement_play(placement, setup, error);
}

static int place(const request *asked, const pp_program *program, const pp_budget *budget,
                 pp_error *error) {
    pp_link_map map = {0};
    pp_placement placement = {0};
    bool ok = read_map(asked, &map, error) &&
              (pp_placement_gather(&placement, program, &map, asked->placing, error) ||
               pp_fail_in(error, "%s", asked->path)) &&
              (!plays(asked) || play(asked, program, &placement, error)) &&
              pp_placement_choose(&placement, program, budget, error) &&
              pp_placement_write(&placement, asked->folder, error);
    int status = ok ? print(asked, budget, &placement, error) : PP_EXIT_FAILURE;
    pp_placement_free(&placement);
    pp_link_map_free(&map);
    return status;
}

static uint32_t stack_size(const request *asked, const pp_program *program) {
    if (asked->stack_kb > 0)
        return (uint32_t)asked->stack_kb * 1024;
    return program->stack_size > 0 ? program->stack_size : DEFAULT_STACK_KB * 1024;
}

static int examine(const request *asked, pp_error *error) {
    pp_program program;
    pp_budget budget = {0};
    int status = PP_EXIT_FAILURE;
    if (pp_program_open(&program, asked->path, error) &&
        pp_budget_make(&budget, &program, asked->board, stack_size(asked, &program), error))
        status = asked->folder ? place(asked, &program, &budget, error)
                               : print(asked, &budget, NULL, error);
    pp_budget_free(&budget);
    pp_program_close(&program);
    return status;
}

// A desktop program stands for the same game on the simulated board.
static int build_and_examine(request asked, pp_error *error) {
    char built[PATH_MAX];
    if (pp_sim_kind_of_file(asked.path) == PP_FILE_DESKTOP) {
        if (!pp_sim_build(asked.path, built, error))
            return PP_EXIT_FAILURE;
        asked.desktop = asked.path;
        asked.path = built;
    }
    return examine(&asked, error);
}

static int run(const pp_arguments *arguments, pp_error *error) {
    request asked = {.arguments = arguments,
                     .path = arguments->operands[0],
                     .folder = pp_option_text(arguments, "place"),
                     .rows = DEFAULT_ROWS,
                     .spare_kb = DEFAULT_SPARE_KB};
    const char **flash = calloc((size_t)arguments->option_count + 1, sizeof *flash);
    if (!flash) {
        pp_error_set(error, "out of memory");
        return PP_EXIT_FAILURE;
    }
    int status =
        read_options(&asked, flash, error) ? build_and_examine(asked, error) : PP_EXIT_USAGE;
    pp_settings_free(&asked.settings);
    free(flash);
    return status;
}

const pp_command pp_budget_command = {
    .name = "budget",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Say whether a game fits an ESP32-S3 board, and move data out of SRAM",
    .details = "GAME is the program in its CMake build folder, which is built again for the\n"
               "simulated board; or an ELF file for that, or of ESP-IDF's. It exits with 1 if a\n"
               "memory overflows, after placement if there is one, or a stack frame is too big.",
    .example = "build/mygame --script tour.txt --place placement",
    .options =
        (const pp_option[]){
            {"board", "xiao|waveshare", "the board; xiao by default"},
            {"json", NULL, "print the report as JSON"},
            {"top", "N", "list the N largest of each kind, not 10"},
            {"stack", "KB", "the stack of the game's task, if the ELF does not say"},
            {"place", "DIR", "write linker fragments there that move variables out of SRAM"},
            {"script", "FILE", "first play this input script, and count what it touches"},
            {"frames", "N", "or play this many frames"},
            {"disc", "FILE", "the disc to play with"},
            {"saves", "DIR", "the folder of the memory cards to play with"},
            {"flash", "NAME", "put this never-written table in flash; takes *, may be repeated"},
            {"spare", "KB", "leave this much SRAM for the heap, not 100"},
            {"archive", "NAME", "the game's archive under ESP-IDF, if not libmain.a"},
            {"map", "FILE", "the linker's map, if it is not beside the ELF"},
            {0},
        },
    .run = run,
};

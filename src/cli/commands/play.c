// pocketport play: starts the program of a pack's story on that pack.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "cli/launch.h"
#include "cli/story.h"
#include "formats/pc/readers.h"

// The engine's own options. The rest are a run's, and `stats` is both.
static const char *const passed_on[] = {"--room",  "--at",   "--movie",   "--track",
                                        "--night", "--rain", "--overlay", "--stats"};

static bool is_a_place(const char *text) {
    for (int count = 1;; count++) {
        char *rest;
        if (!(fabs(strtod(text, &rest)) < 1e7) || rest == text || (*rest && *rest != ','))
            return false;
        if (!*rest)
            return count == 2 || count == 3;
        text = rest + 1;
    }
}

static bool check_options(const pp_arguments *arguments, pp_error *error) {
    const char *at = pp_option_text(arguments, "at");
    long track = 0;
    if (pp_option_text(arguments, "story") && pp_option_text(arguments, "explore"))
        return pp_fail(error, "--explore is for playing with no story, so leave out it or --story");
    return pp_option_number(arguments, "track", 0, PP_PC_MAX_LAYERS - 1, &track, error) &&
           (!at || is_a_place(at) ||
            pp_fail(error, "--at takes X,Z or X,Z,DEGREES, not \"%s\"", at));
}

static bool is_the_engines(const char *name) {
    for (size_t i = 0; i < PP_COUNT(passed_on) - 1; i++) {
        if (strcmp(name, passed_on[i] + 2) == 0)
            return true;
    }
    return strcmp(name, "story") == 0 || strcmp(name, "explore") == 0;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    if (!check_options(arguments, error))
        return PP_EXIT_USAGE;
    const char *story = pp_option_text(arguments, "story");
    pp_program_path found = story || pp_option_text(arguments, "explore")
                                ? pp_explorer_path()
                                : pp_story_path(arguments->operands[0]);
    char *words[3 + 2 * PP_COUNT(passed_on)] = {story ? (char *)story : found.text,
                                                arguments->operands[0]};
    pp_arguments launch = {calloc((size_t)arguments->option_count + 1, sizeof(pp_argument)), 0,
                           words, 2};
    if (!launch.options) {
        pp_error_set(error, "out of memory");
        return PP_EXIT_FAILURE;
    }
    for (size_t i = 0; i < PP_COUNT(passed_on); i++) {
        const char *value = pp_option_text(arguments, passed_on[i] + 2);
        if (value) {
            words[launch.operand_count++] = (char *)passed_on[i];
            words[launch.operand_count++] = (char *)value;
        }
    }
    for (int i = 0; i < arguments->option_count; i++) {
        if (!is_the_engines(arguments->options[i].name))
            launch.options[launch.option_count++] = arguments->options[i];
    }
    int status = pp_launch(&launch, error);
    free(launch.options);
    return status;
}

const pp_command pp_play_command = {
    .name = "play",
    .operands = "PACK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a pack, in a window or headless",
    .details = "Keys: arrows walk and turn, X (square) runs, A and S sidestep, Z (cross) acts, W "
               "(R2) aims,\n"
               "C (circle) is the flashlight or goes back, V (triangle) is the map, Enter (start) "
               "the items,\n"
               "Q with the arrows looks around; F11 full screen, F12 screenshot, Esc quit.",
    .example = "fogtown.pack",
    .options =
        (const pp_option[]){
            {"story", "PROGRAM", "play with this story, and not the one that the pack names"},
            {"explore", NULL, "play with no story; Enter lists every room, movie and sound"},
            {"room", "NAME", "start a new game in this room or tile"},
            {"at", "X,Z[,DEGREES]", "start at this place, as the overlay shows it"},
            {"movie", "NAME", "play this movie first"},
            {"track", "N", "with this track of its sound (default: 0)"},
            {"night", NULL, "start after dark"},
            {"rain", NULL, "start in the rain"},
            {"overlay", NULL, "show time, memory, collision and the camera's roads"},
            PP_LAUNCH_OPTIONS,
            {0},
        },
    .run = run,
};

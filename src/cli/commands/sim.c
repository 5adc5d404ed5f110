// pocketport sim: runs a game or a dump as the ESP32-S3's code, and says how fast it would be.
#include <string.h>

#include "base/bits.h"
#include "base/path.h"
#include "cli/command.h"
#include "platform/desktop/interrupt.h"
#include "platform/disc.h"
#include "porting/sim/build.h"
#include "porting/sim/report.h"

typedef struct job {
    const char *input;
    char program[PATH_MAX];
    pp_settings settings;
    pp_settings panel_shots;
    pp_sim_setup setup;
    pp_sim_report report;
} job;

static bool is_a_setting(const char *name) {
    static const char *const names[] = {"frames", "script", "hashes", "compare", "screenshot",
                                        "audio",  "disc",   "saves",  "kernel"};
    for (size_t i = 0; i < PP_COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

static bool read_board(pp_sim_setup *setup, const pp_arguments *arguments, pp_error *error) {
    if (!pp_option_number(arguments, "cores", 1, 2, &setup->cores, error) ||
        !pp_option_number(arguments, "cache", 16, 64, &setup->cache_kb, error) ||
        !pp_option_number(arguments, "line", 32, 64, &setup->line_bytes, error))
        return false;
    if (setup->cache_kb & (setup->cache_kb - 1))
        return pp_fail(error, "--cache is 16, 32 or 64");
    if (setup->line_bytes % 32)
        return pp_fail(error, "--line is 32 or 64");
    const char *board = pp_option_text(arguments, "board");
    setup->panel.board = board ? pp_board_named(board) : NULL;
    setup->panel.interlace = pp_option_text(arguments, "interlace");
    setup->panel.stretch = pp_option_text(arguments, "stretch");
    return !board || setup->panel.board || pp_board_unknown(board, error);
}

static bool is_taken(const job *self, const char *path) {
    const pp_settings *settings = &self->settings;
    return pp_settings_writes(settings, path) || pp_path_is_same(path, self->input) ||
           pp_path_is_same(path, settings->script) || pp_path_is_same(path, settings->compare) ||
           pp_path_is_same(path, settings->options.disc);
}

static bool read_panel_shots(job *self, const pp_arguments *arguments, pp_error *error) {
    pp_settings *shots = &self->panel_shots;
    for (int i = 0; i < arguments->option_count; i++) {
        const pp_argument *option = &arguments->options[i];
        if (strcmp(option->name, "panel") == 0 &&
            !pp_settings_set(shots, "screenshot", option->value, error))
            return pp_fail(error,
                           "--panel takes FRAME:FILE, with frames counted from 1, not \"%s\"",
                           option->value);
    }
    for (int i = 0; i < shots->screenshot_count; i++) {
        const char *path = shots->screenshots[i].path;
        if (is_taken(self, path) || pp_path_is_same(path, self->setup.vram))
            return pp_fail(error, "%s is named twice", path);
    }
    self->setup.panel.shots = shots;
    return pp_settings_check(shots, error);
}

static bool check_outputs(const job *self, pp_error *error) {
    const pp_settings *settings = &self->settings;
    const char *vram = self->setup.vram;
    if (pp_settings_writes(settings, self->input) || pp_path_is_same(vram, self->input))
        return pp_fail(error, "%s is named twice", self->input);
    return !is_taken(self, vram) || pp_fail(error, "%s is named twice", vram);
}

static bool read_options(job *self, const pp_arguments *arguments, pp_error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        const pp_argument *option = &arguments->options[i];
        if (is_a_setting(option->name) &&
            !pp_settings_set(&self->settings, option->name, option->value, error))
            return false;
    }
    self->settings.options.headless = true;
    self->input = arguments->operands[0];
    self->report.json = pp_option_text(arguments, "json");
    self->report.lines = pp_option_text(arguments, "lines");
    self->setup = (pp_sim_setup){.program = self->program,
                                 .settings = &self->settings,
                                 .vram = pp_option_text(arguments, "vram"),
                                 .without_model = pp_option_text(arguments, "no-model"),
                                 .allow_oversize = pp_option_text(arguments, "oversize"),
                                 .output_to_stderr = self->report.json};
    if (self->setup.without_model && self->report.json)
        return pp_fail(error, "with --no-model there is no report for --json");
    long top = 12;
    bool ok = pp_option_number(arguments, "top", 0, 1000000, &top, error) &&
              pp_option_number(arguments, "skip", 1, PP_SCRIPT_MAX_FRAME, &self->setup.skip, error);
    self->report.top = (size_t)top;
    return ok && read_board(&self->setup, arguments, error) &&
           pp_settings_check(&self->settings, error) && check_outputs(self, error) &&
           read_panel_shots(self, arguments, error);
}

static bool find_program(job *self, pp_error *error) {
    const char *disc = self->settings.options.disc;
    if (disc && !pp_platform_check_disc(disc, error))
        return false;
    switch (pp_sim_kind_of_file(self->input)) {
    case PP_FILE_XTENSA:
        self->setup.program = self->input;
        return true;
    case PP_FILE_DESKTOP:
        self->setup.beside = self->input;
        return pp_sim_build(self->input, self->program, error);
    default:
        self->setup.dump = pp_replay_open(self->input, pp_kernel_fastest(), error);
        return self->setup.dump && pp_sim_build(NULL, self->program, error);
    }
}

static int conclude(const job *self, const pp_sim *sim, pp_error *error) {
    if (sim->status != 0)
        return sim->status;
    pp_capture_report(&sim->capture, 0);
    if (self->setup.without_model)
        return PP_EXIT_OK;
    if (sim->measure.frames == 0) {
        pp_error_set(error, "the run ended after %u frames, before any was measured",
                     (unsigned)sim->frames);
        return PP_EXIT_FAILURE;
    }
    return pp_sim_print(sim, self->report, error) ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

static int simulate(job *self, pp_error *error) {
    const pp_settings *settings = &self->settings;
    if (!self->setup.dump && !settings->frames && !settings->script && !settings->compare)
        self->settings.frames = 600;
    pp_sim *sim = pp_sim_open(&self->setup, error);
    pp_interrupt_catch();
    int status = sim && pp_sim_play(sim, error) ? conclude(self, sim, error) : PP_EXIT_FAILURE;
    pp_sim_close(sim);
    fflush(stdout);
    pp_interrupt_deliver();
    return status;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    job self = {0};
    int status = PP_EXIT_USAGE;
    if (read_options(&self, arguments, error))
        status = find_program(&self, error) ? simulate(&self, error) : PP_EXIT_FAILURE;
    pp_replay_close(self.setup.dump);
    pp_settings_free(&self.settings);
    pp_settings_free(&self.panel_shots);
    return status;
}

const pp_command pp_sim_command = {
    .name = "sim",
    .operands = "GAME|DUMP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Run a game or a .psxgpu dump on a simulated ESP32-S3, and model its speed",
    .details =
        "GAME is the program in its CMake build folder, which is built again for the board.\n"
        "The first use fetches a compiler from Debian. With no script and no --frames, a\n"
        "game runs for 600 frames.",
    .example = "build/bin/castle --script examples/castle/scripts/demo.txt --frames 600",
    .options =
        (const pp_option[]){
            {"frames", "N", "stop after N frames"},
            {"skip", "N", "leave the first N frames out of the figures (for a game, 1)"},
            {"script", "FILE", "take the pads from an input script"},
            {"hashes", "FILE", "write a hash of each frame"},
            {"compare", "FILE", "stop at the first frame that differs from these hashes; save it"},
            {"screenshot", "FRAME:FILE", "save a frame as a PNG; may be repeated"},
            {"vram", "FILE", "write VRAM at the end, as 1024x512 little-endian words"},
            {"audio", "FILE", "write the sound as a WAV file"},
            {"disc", "FILE", "the disc: an image or a folder of its files"},
            {"saves", "DIR", "the folder of the memory cards"},
            {"kernel", "NAME", "draw with reference or banded (the default)"},
            {"board", "xiao|waveshare", "the board; xiao by default"},
            {"panel", "FRAME:FILE", "save what the board's panel shows as a PNG; may be repeated"},
            {"interlace", NULL, "send the panel half of the rows when a picture would be late"},
            {"stretch", NULL, "widen a narrow picture to the panel's 320 pixels"},
            {"cores", "N", "1 or 2; by default a game has two and a dump one"},
            {"cache", "KB", "the data cache: 16, 32 or 64 (the default)"},
            {"line", "BYTES", "its lines: 32 or 64 (the default)"},
            {"top", "N", "list the N costliest functions and data (12)"},
            {"lines", NULL, "list the costliest source lines too"},
            {"oversize", NULL, "run a game that does not fit, as if the memory were there"},
            {"no-model", NULL, "only run it, which is quicker: no figures, and fewer faults seen"},
            {"json", NULL, "report as JSON"},
            {"headless", NULL, "as for run; the simulator always is"},
            {0},
        },
    .run = run,
};

// pocketport replay: plays a dump of the GPU's input, in a window or into files.
#include <string.h>

#include "base/bits.h"
#include "base/path.h"
#include "cli/command.h"
#include "platform/desktop/interrupt.h"
#include "platform/desktop/window.h"
#include "platform/run/capture.h"
#include "platform/run/snapshot.h"
#include "porting/replay.h"
#include "porting/threads/bands.h"

typedef struct player {
    const char *dump, *vram, *png;
    const pp_kernel *kernel;
    long repeat, threads;
    pp_settings settings;
    pp_replay *replay;
    pp_bands *bands;
    pp_capture capture;
    pp_window window;
    uint32_t frame;
} player;

static bool is_own_option(const char *name) {
    return !strcmp(name, "vram") || !strcmp(name, "png") || !strcmp(name, "repeat") ||
           !strcmp(name, "threads");
}

static bool check_outputs(const player *self, pp_error *error) {
    const char *files[] = {self->dump, self->vram, self->png};
    for (size_t i = 0; i < PP_COUNT(files); i++) {
        if (pp_settings_writes(&self->settings, files[i]) ||
            pp_path_is_same(files[i], files[(i + 1) % PP_COUNT(files)]))
            return pp_fail(error, "%s is named twice", files[i]);
    }
    return true;
}

static bool read_options(player *self, const pp_arguments *arguments, pp_error *error) {
    pp_settings *settings = &self->settings;
    for (int i = 0; i < arguments->option_count; i++) {
        const pp_argument *option = &arguments->options[i];
        if (!is_own_option(option->name) &&
            !pp_settings_set(settings, option->name, option->value, error))
            return false;
    }
    self->dump = arguments->operands[0];
    self->vram = pp_option_text(arguments, "vram");
    self->png = pp_option_text(arguments, "png");
    settings->options.headless |=
        self->vram || self->png || settings->compare || pp_settings_output(settings, 0);

    const char *kernel = settings->options.kernel;
    self->kernel = kernel ? pp_kernel_named(kernel) : pp_kernel_fastest();
    if (!self->kernel)
        return pp_fail(
            error, "\"%s\" is not a kernel that runs here; try reference, banded or simd", kernel);
    self->repeat = self->threads = 1;
    return pp_option_number(arguments, "repeat", 1, 1000000, &self->repeat, error) &&
           pp_option_number(arguments, "threads", 1, PP_MOST_THREADS, &self->threads, error) &&
           pp_settings_check(settings, error) && check_outputs(self, error);
}

static bool show(player *self, const pp_picture *picture, pp_error *error) {
    bool pal = pp_gpu_is_pal(&self->replay->gpu);
    return !self->window.handle ||
           pp_window_present(&self->window, picture, pal ? PP_REFRESH_PAL : PP_REFRESH_NTSC, error);
}

static bool is_over(const player *self) {
    return self->window.close_wanted || pp_interrupt_pending() ||
           (self->settings.frames && (long)self->frame >= self->settings.frames) ||
           pp_capture_compared_all(&self->capture);
}

static bool play_frames(player *self, pp_error *error) {
    for (long pass = 0; pass < self->repeat && !is_over(self); pass++) {
        pp_replay_rewind(self->replay);
        while (!is_over(self) && pp_replay_frame(self->replay)) {
            pp_picture picture = pp_gpu_picture(&self->replay->gpu);
            if (!pp_capture_picture(&self->capture, ++self->frame, &picture, error) ||
                !show(self, &picture, error))
                return false;
        }
    }
    return true;
}

// A dump of one picture would be gone before it was seen.
static bool hold_a_still(player *self, pp_error *error) {
    while (self->window.handle && self->frame <= 1 && !is_over(self)) {
        pp_picture picture = pp_gpu_picture(&self->replay->gpu);
        if (!show(self, &picture, error))
            return false;
    }
    return true;
}

static bool save_vram(pp_gpu *gpu, const char *path, pp_error *error) {
    pp_output output;
    if (!pp_output_open(&output, path, error))
        return false;
    for (int y = 0; y < PP_VRAM_HEIGHT; y++)
        fwrite(pp_gpu_row(gpu, y), sizeof(uint16_t), PP_VRAM_WIDTH, output.stream);
    return pp_output_commit(&output, error);
}

static bool save_the_end(player *self, pp_error *error) {
    pp_picture picture = pp_gpu_picture(&self->replay->gpu);
    return (!self->png || pp_snapshot_save(&picture, self->png, error)) &&
           (!self->vram || save_vram(&self->replay->gpu, self->vram, error));
}

static bool play(player *self, pp_error *error) {
    const pp_settings *settings = &self->settings;
    if (self->threads > 1 &&
        !(self->bands = pp_bands_start(&self->replay->gpu, (int)self->threads, error)))
        return false;
    pp_interrupt_catch();
    if (!pp_capture_open(&self->capture, settings, error) ||
        (!settings->options.headless &&
         !pp_window_open(&self->window, settings, self->dump, error)))
        return false;
    int64_t start = pp_pacer_now();
    if (!play_frames(self, error))
        return false;
    double seconds = (double)(pp_pacer_now() - start) / 1e9;
    if (!hold_a_still(self, error) || !pp_capture_check_end(&self->capture, error) ||
        !save_the_end(self, error))
        return false;
    pp_capture_report(&self->capture, seconds);
    return true;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    player self = {0};
    int status = PP_EXIT_USAGE;
    if (read_options(&self, arguments, error)) {
        self.replay = pp_replay_open(self.dump, self.kernel, error);
        bool ok = self.replay && play(&self, error);
        pp_interrupt_allow_time();
        ok = pp_capture_close(&self.capture, ok || self.frame > 0, error) && ok;
        status = ok ? PP_EXIT_OK : PP_EXIT_FAILURE;
        pp_window_close(&self.window);
        pp_bands_stop(self.bands);
        pp_replay_close(self.replay);
        pp_interrupt_deliver();
    }
    pp_settings_free(&self.settings);
    return status;
}

const pp_command pp_replay_command = {
    .name = "replay",
    .operands = "DUMP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a .psxgpu dump of what a GPU was sent",
    .details =
        "The dump may be packed with zstd or xz. With no file to write or to compare with, it\n"
        "plays in a window.",
    .example = "castle.psxgpu --kernel reference --png last.png",
    .options =
        (const pp_option[]){
            {"kernel", "NAME", "draw with reference, banded or simd (the default)"},
            {"threads", "N", "share the drawing among N threads, up to 16"},
            {"repeat", "N", "play the frames after \"trace begin\" N times"},
            {"frames", "N", "stop after N frames"},
            {"vram", "FILE", "write VRAM at the end, as 1024x512 little-endian words"},
            {"png", "FILE", "save what is on the screen at the end"},
            {"screenshot", "FRAME:FILE", "save a frame as a PNG; may be repeated"},
            {"hashes", "FILE", "write a hash of each frame"},
            {"compare", "FILE", "stop at the first frame that differs from these hashes; save it"},
            {"headless", NULL, "no window, as fast as it will go"},
            {"scale", "N", "open the window at N times 320x240"},
            {"fullscreen", NULL, "start in full screen"},
            {"stats", NULL, "print the number of frames and their rate at the end"},
            {0},
        },
    .run = run,
};

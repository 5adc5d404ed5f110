// Times .psxgpu dumps on every kernel, and on video plug-ins as a yardstick, in one run.
//   bench-gpu [--rounds N] [--only KERNEL] [--threads N] [--plugin NAME=LIBRARY]... DUMP...
// A frame's time is its least over the rounds, which are interleaved so that a busy machine slows
// every renderer alike. A dump's time is the mean over its frames.
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "platform/desktop/pacer.h"
#include "porting/replay.h"
#include "porting/threads/bands.h"

enum { MAX_RENDERERS = 14, MAX_FRAMES = 3600 };

// One of our kernels, or a library with PSEmu Pro's interface.
typedef struct renderer {
    const char *name;
    const pp_kernel *kernel;
    int threads; // or 0
    void (*write_gp0)(uint32_t *words, int count);
    void (*write_gp1)(uint32_t word);
    double least[MAX_FRAMES]; // in microseconds
} renderer;

typedef struct bench {
    renderer renderers[MAX_RENDERERS];
    int count, rounds;
} bench;

static bool find_function(void *library, const char *name, void *function, pp_error *error) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address || pp_fail(error, "%s", dlerror());
}

// The plug-in is never opened, so it draws into its VRAM and shows nothing.
static bool add_plugin(bench *run, char *name_and_path, pp_error *error) {
    char *path = strchr(name_and_path, '=');
    if (!path || run->count == MAX_RENDERERS / 2)
        return pp_fail(error, "--plugin takes NAME=LIBRARY, up to %d times", MAX_RENDERERS / 2);
    *path++ = 0;
    void *library = dlopen(path, RTLD_LAZY);
    if (!library)
        return pp_fail(error, "%s", dlerror());
    renderer *plugin = &run->renderers[run->count++];
    plugin->name = name_and_path;
    long (*init)(void);
    if (!find_function(library, "GPUinit", &init, error) ||
        !find_function(library, "GPUwriteDataMem", &plugin->write_gp0, error) ||
        !find_function(library, "GPUwriteStatus", &plugin->write_gp1, error))
        return false;
    init();
    int *dither = dlsym(library, "iUseDither");
    if (dither)
        *dither = 1; // when the game asks
    return true;
}

// Plays up to a packet of the given type. False if the dump ended first.
static bool play_on_plugin(const renderer *plugin, pp_cursor *dump, pp_dump_type until) {
    for (pp_dump_packet packet; pp_dump_next(dump, &packet);) {
        if (packet.type == until)
            return true;
        if (packet.type == PP_DUMP_GP0)
            plugin->write_gp0((uint32_t *)packet.words, (int)packet.count);
    }
    return false;
}

// Returns the number of frames, or -1 on failure.
static int time_round(renderer *subject, pp_replay *replay, pp_error *error) {
    pp_cursor dump = replay->next;
    pp_bands *bands = NULL;
    bool ours = !subject->write_gp0 || !subject->write_gp1;
    if (ours) {
        pp_replay_restart(replay, subject->kernel);
        if (subject->threads && !(bands = pp_bands_start(&replay->gpu, subject->threads, error)))
            return -1;
    } else {
        subject->write_gp1(0);
        pp_cursor_seek(&dump, replay->first_packet);
        if (replay->trace_begin > replay->first_packet)
            play_on_plugin(subject, &dump, PP_DUMP_TRACE_BEGIN);
    }
    int frame = 0;
    for (; frame < MAX_FRAMES; frame++) {
        int64_t start = pp_pacer_now();
        if (!(ours ? pp_replay_frame(replay) : play_on_plugin(subject, &dump, PP_DUMP_VSYNC)))
            break;
        double taken = (double)(pp_pacer_now() - start) / 1e3;
        if (subject->least[frame] == 0 || taken < subject->least[frame])
            subject->least[frame] = taken;
    }
    pp_bands_stop(bands);
    return frame;
}

static double mean_time(const renderer *subject, int frames) {
    double sum = 0;
    for (int frame = 0; frame < frames; frame++)
        sum += subject->least[frame];
    return sum / frames;
}

static bool time_dump(bench *run, const char *path, pp_error *error) {
    pp_replay *replay = pp_replay_open(path, pp_kernel_fastest(), error);
    if (!replay)
        return false;
    bool aligned = replay->first_packet % sizeof(uint32_t) == 0 || run->renderers[0].kernel;
    int frames = 0;
    for (int i = 0; i < run->count; i++)
        memset(run->renderers[i].least, 0, sizeof run->renderers[i].least);
    for (int round = 0; aligned && round < run->rounds; round++) {
        for (int i = 0; i < run->count && frames >= 0; i++) {
            // The reference kernel would take most of the run.
            if (round < 2 || run->renderers[i].kernel != &pp_kernel_reference)
                frames = time_round(&run->renderers[i], replay, error);
        }
    }
    pp_replay_close(replay);
    if (!aligned)
        return pp_fail(error, "%s: a plug-in needs a dump with the 16-byte magic", path);
    if (frames <= 0)
        return frames == 0 && pp_fail(error, "%s: the dump has no frame", path);

    printf("%s, %d frames\n", pp_path_name(path), frames);
    for (int i = 0; i < run->count; i++) {
        double time = mean_time(&run->renderers[i], frames);
        printf("  %-16s %9.1f us a frame %7.2f x %s\n", run->renderers[i].name, time,
               mean_time(&run->renderers[0], frames) / time, run->renderers[0].name);
    }
    return fflush(stdout) == 0 || pp_fail(error, "cannot write to standard output");
}

static bool run_bench(int argc, char **argv, pp_error *error) {
    static bench run = {.rounds = 10};
    const char *only = NULL;
    int next = 1, threads = 0;
    for (; next + 1 < argc && argv[next][0] == '-'; next += 2) {
        if (strcmp(argv[next], "--rounds") == 0)
            run.rounds = (int)strtol(argv[next + 1], NULL, 10);
        else if (strcmp(argv[next], "--threads") == 0)
            threads = pp_clamp((int)strtol(argv[next + 1], NULL, 10), 0, PP_MOST_THREADS);
        else if (strcmp(argv[next], "--only") == 0)
            only = argv[next + 1];
        else if (strcmp(argv[next], "--plugin") != 0)
            break;
        else if (!add_plugin(&run, argv[next + 1], error))
            return false;
    }
    if (next == argc || argv[next][0] == '-' || run.rounds < 1 || (only && !pp_kernel_named(only)))
        return pp_fail(
            error,
            "usage: [--rounds N] [--only KERNEL] [--threads N] [--plugin NAME=LIBRARY]... DUMP...");
    for (size_t i = 0; pp_kernel_at(i); i++) {
        if (!only || pp_kernel_at(i) == pp_kernel_named(only)) {
            run.renderers[run.count].name = pp_kernel_at(i)->name;
            run.renderers[run.count++].kernel = pp_kernel_at(i);
        }
    }
    if (threads) {
        run.renderers[run.count].name = "the same, shared";
        run.renderers[run.count].kernel = run.renderers[run.count - 1].kernel;
        run.renderers[run.count++].threads = threads;
    }
    for (; next < argc; next++) {
        if (!time_dump(&run, argv[next], error))
            return false;
    }
    return true;
}

int main(int argc, char **argv) {
    pp_error error;
    if (run_bench(argc, argv, &error))
        return 0;
    fprintf(stderr, "bench-gpu: %s\n", error.message);
    return 1;
}

// pocketport pack: a game's PC folder in, and a pack for the card out.
#include <pthread.h>
#include <signal.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/packing/folders.h"
#include "formats/pc/profile.h"
#include "formats/tiled.h"
#include "platform/desktop/pacer.h"

enum { MAX_JOBS = 256, MB = 1 << 20, BAR_WIDTH = 30 };

typedef struct crew {
    pthread_mutex_t lock; // of all below
    pp_packer *packer;
    pp_pack_round round;
    size_t taken, recalled;
    double done, started, shown; // a share, and two times in seconds
    bool failed;
    pp_error *error;
} crew;

static void show_progress(crew *all) {
    static const char bar[] = "##############################";
    double time = pp_pacer_seconds();
    if (!isatty(STDERR_FILENO) || time - all->shown < 0.1)
        return;
    all->shown = time;
    int left = (int)((time - all->started) * (1 - all->done) / all->done) + 1;
    fprintf(stderr, "\r[%-*.*s] %3.0f%%", BAR_WIDTH, (int)(all->done * BAR_WIDTH), bar,
            100 * all->done);
    fprintf(stderr, all->done > 0.02 ? ", about %d:%02d left\033[K" : "\033[K", left / 60,
            left % 60);
}

static void *work(void *argument) {
    crew *all = argument;
    pthread_mutex_lock(&all->lock);
    while (!all->failed && all->taken < all->round.count) {
        pp_pack_task task = all->round.tasks[all->taken++];
        pp_error error;
        pthread_mutex_unlock(&all->lock);
        bool ok = pp_packer_run(all->packer, task.job, &error);
        pthread_mutex_lock(&all->lock);
        if (!ok && !all->failed)
            *all->error = error;
        all->failed |= !ok;
        all->done += task.share;
        all->recalled += pp_packer_was_recalled(all->packer, task.job);
        show_progress(all);
    }
    pthread_mutex_unlock(&all->lock);
    return NULL;
}

static bool run_rounds(crew *all, long jobs) {
    while (!all->failed) {
        all->failed = !pp_packer_next_round(all->packer, &all->round, all->error);
        if (all->failed || all->round.count == 0)
            break;
        pthread_t threads[MAX_JOBS];
        long count = 0;
        all->taken = 0;
        while (count < jobs - 1 && pthread_create(&threads[count], NULL, work, all) == 0)
            count++;
        work(all);
        while (count > 0)
            pthread_join(threads[--count], NULL);
    }
    if (all->shown > 0)
        fputs("\r\033[K", stderr);
    return !all->failed;
}

// Returns how many files are damaged.
static size_t report(const crew *all, const pp_folders *folders, const pp_pack_index *index) {
    size_t damaged = 0;
    uint64_t size = 0;
    for (size_t i = 0; i < index->messages.count; i++) {
        pp_pack_message message = PP_PACK_RECORD(pp_pack_message, index->messages, i);
        fprintf(stderr, "pocketport: %s: %s\n", message.damaged ? "error" : "warning",
                pp_pack_string(index->strings, message.text));
        damaged += message.damaged != 0;
    }
    for (size_t i = 0; i < index->assets.count; i++)
        size += PP_PACK_RECORD(pp_pack_asset, index->assets, i).size;
    printf(
        "Packed %s into %s: %u assets with %u textures, %.1f MB, in %.1f s. %zu were up to date.\n",
        pp_pack_string(index->strings, index->info.name), folders->pack,
        (unsigned)index->assets.count, (unsigned)index->textures.count, (double)size / MB,
        pp_pacer_seconds() - all->started, all->recalled);
    return damaged;
}

// Nothing is done about Ctrl-C: until the index is replaced, the old pack is whole.
static bool pack(pp_folders *folders, const char *output, const pp_pack_options *options,
                 bool movies, long jobs, pp_error *error) {
    pp_pack_host host = pp_folders_host(folders, movies);
    crew all = {PTHREAD_MUTEX_INITIALIZER, .started = pp_pacer_seconds(), .error = error};
    pp_bytes bytes = {0};
    pp_pack_index index;
    signal(SIGXFSZ, SIG_IGN); // so that a limit on files is a failed write like any other
    all.packer = pp_packer_open(folders->sources, arrlenu(folders->sources), options, &host, error);
    bool ok = (all.packer || pp_fail_in(error, "%s", folders->game)) &&
              pp_folders_open_pack(folders, output, error) && run_rounds(&all, jobs) &&
              pp_packer_finish(all.packer, &bytes, error) &&
              pp_pack_index_open(&index, bytes.data, bytes.size, error) &&
              pp_folders_commit(folders, &bytes, &index, error);
    size_t damaged = ok ? report(&all, folders, &index) : 0;
    free(bytes.data);
    pp_packer_close(all.packer);
    return ok &&
           (damaged == 0 ||
            pp_fail(error, "%zu errors in the game's files; all the rest is packed", damaged));
}

static int run(const pp_arguments *arguments, pp_error *error) {
    const char *output = pp_option_text(arguments, "output"),
               *profile = pp_option_text(arguments, "profile");
    long cores = sysconf(_SC_NPROCESSORS_ONLN), jobs = cores < MAX_JOBS ? cores : MAX_JOBS,
         cap = PP_PACK_DEFAULT_CAP;
    if (!pp_option_number(arguments, "jobs", 1, MAX_JOBS, &jobs, error) ||
        !pp_option_number(arguments, "texture-size", PP_TILE_SIDE, PP_TILED_MAX_SIDE, &cap,
                          error) ||
        (cap & (cap - 1) && !pp_fail(error, "--texture-size is a power of two")) ||
        ((!output || !*output) && !pp_fail(error, "say where the pack goes, with -o PACK")))
        return PP_EXIT_USAGE;
    pp_pack_options options = {.texture_cap = (int)cap,
                               .trailers = pp_option_text(arguments, "trailers")};
    pp_folders folders = {0};
    bool ok =
        (!profile || pp_file_read(profile, PP_PROFILE_MAX_BYTES, &options.profile, error)) &&
        pp_folders_open_game(&folders, arguments->operands[0], error) &&
        pack(&folders, output, &options, !pp_option_text(arguments, "no-movies"), jobs, error);
    pp_folders_close(&folders);
    free(options.profile.data);
    return ok ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_pack_command = {
    .name = "pack",
    .operands = "DIR -o PACK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Convert your own copy of a PC game into a pack for the SD card",
    .details =
        "DIR is where the game is installed, or its data/, and is only read. PACK is a folder.\n"
        "Run it again after an interruption or a change, and it does only what is left.",
    .example = "\"Silent Hill 2\" -o sh2.pack",
    .options =
        (const pp_option[]){
            {"output", "PACK", "the pack's folder; -o for short"},
            {"jobs", "N", "work on N cores (default: all)"},
            {"texture-size", "N", "the longest side of a texture, from 8 to 1024 (default: 256)"},
            {"trailers", NULL, "convert the trailers too"},
            {"no-movies", NULL, "leave the movies out, and need no ffmpeg"},
            {"profile", "FILE", "the executable's build profile, if it is not one that is known"},
            {0},
        },
    .run = run,
};

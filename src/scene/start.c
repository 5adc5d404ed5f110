#include "scene/start.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/words.h"
#include "platform/audio.h"
#include "platform/engine.h"
#include "platform/platform.h"
#include "scene/engine.h"

static pp_engine engine;

static const char *option(char **words, const char *name) {
    for (; words[0] && words[1]; words += 2) {
        if (strcmp(words[0], name) == 0)
            return words[1];
    }
    return NULL;
}

// It may be named with or without its folder and its extension.
static bool is_named(const char *name, const char *wanted) {
    const char *slash = strrchr(name, '/'),
               *stem = slash && !strchr(wanted, '/') ? slash + 1 : name;
    size_t length = 0;
    while (wanted[length] && stem[length] == pp_lower(wanted[length]))
        length++;
    return !wanted[length] && (!stem[length] || stem[length] == '.');
}

static bool find_room(const char *name, pp_destination *to, pp_error *error) {
    const pp_pack_index *index = &engine.store.index;
    for (size_t i = 0; i < index->rooms.count; i++) {
        pp_pack_room room = PP_PACK_RECORD(pp_pack_room, index->rooms, i);
        if (is_named(pp_pack_asset_name(index, room.asset), name))
            return pp_way_into(index, &engine.store.tables, &room, to) ||
                   pp_fail(error, "no stage is set in the world of %s", name);
    }
    return pp_fail(error, "the pack has no room called %s; `pocketport check --json` lists them",
                   name);
}

static bool start_movie(const char *name, const char *track, pp_error *error) {
    const pp_pack_index *index = &engine.store.index;
    for (uint32_t i = 0; i < index->assets.count; i++) {
        if (PP_PACK_RECORD(pp_pack_asset, index->assets, i).kind == PP_PACK_MOVIE &&
            is_named(pp_pack_asset_name(index, i), name)) {
            pp_engine_play_movie(&engine, i, track ? (int)strtol(track, NULL, 10) : 0);
            return true;
        }
    }
    return pp_fail(error, "the pack has no movie called %s", name);
}

static bool take_options(char **words, pp_error *error) {
    const char *room = option(words, "--room"), *at = option(words, "--at"),
               *movie = option(words, "--movie");
    bool skips_title = room || at || option(words, "--night");
    if (skips_title)
        pp_engine_begin(&engine, NULL);
    pp_destination to = engine.going;
    if (room && !find_room(room, &to, error))
        return false;
    if (at) {
        char *rest;
        to.feet.x = strtof(at, &rest);
        to.feet.z = strtof(rest + (*rest != 0), &rest);
        to.yaw = pp_wrap(PP_DEGREE * strtof(rest + (*rest != 0), NULL));
        to.finds_floor = true;
    }
    engine.overlay = option(words, "--overlay");
    engine.rain = option(words, "--rain");
    pp_set_flag(&engine.progress.flags, engine.night_flag, option(words, "--night"));
    if (skips_title)
        pp_engine_warp(&engine, &to);
    return !movie || start_movie(movie, option(words, "--track"), error);
}

static bool stop(pp_error *error) {
    (void)error;
    pp_engine_close(&engine);
    return true;
}

static void report(void) {
    const pp_engine_counts *counts = &engine.counts;
    pp_platform_log(
        "%u frames of loading, %u stalls, %u frames with a tile late, %u gaps in the sound, "
        "%.1f MB at most, %d motes of fog at the end",
        (unsigned)counts->loading, (unsigned)counts->stalls, (unsigned)counts->late,
        (unsigned)pp_mixer_gaps(&engine.mixer), (double)engine.store.most_used / (1 << 20),
        engine.mist.count);
    if (counts->ending)
        pp_platform_log("ending %d was reached", counts->ending - 1);
}

static int list_programs(const pp_story *story) {
    for (const pp_stage_program *it = story ? story->programs : NULL; it && it->run; it++)
        printf("%d %d\n", it->stage, it->number);
    return fflush(stdout) != 0;
}

int pp_start(int argc, char **argv, const pp_story *story) {
    if (argc == 2 && strcmp(argv[1], "--programs") == 0)
        return list_programs(story);
    static char *no_words[] = {NULL};
    bool is_given = argc > 1 && argv[1][0] != '-';
    const char *pack = is_given ? argv[1] : pp_platform_default_pack();
    if (!pack) {
        pp_platform_log("start this with `pocketport play PACK`");
        return 2;
    }
    char **words = argc > 0 ? argv + 1 + is_given : no_words;
    const pp_run_options *options = pp_platform_options();
    pp_error error;
    pp_platform_audio_open();
    pp_platform_at_exit(stop);
    pp_engine_setup setup = {pack,
                             story,
                             options->saves,
                             !options->headless,
                             options->sd_throttle,
                             pp_render_has_lower_screen()};
    if (!pp_engine_open(&engine, &setup, &error))
        pp_platform_alert(engine.store.alert, error.message);
    if (!take_options(words, &error))
        pp_platform_fatal("%s", error.message);
    pp_platform_set_title(pp_pack_string(engine.store.index.strings, engine.store.index.info.name));
    for (bool going = true, counts; going;) {
        if (!pp_engine_frame(&engine, pp_platform_pad(0), &counts, &error))
            pp_platform_fatal("%s", error.message);
        going = pp_render_present(&engine.painter.frame, pp_engine_hash(&engine), counts);
    }
    if (option(words, "--stats"))
        report();
    pp_platform_quit(0);
}

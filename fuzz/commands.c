// Files that the pocketport command reads, each through the command itself. Any other file that is
// named is one of the seeds.
#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "fuzz.h"

static void run(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    char line[256], *words[16] = {0}, *rest;
    int count = 0;
    pp_error error = {""};
    (void)bytes, (void)size;
    snprintf(line, sizeof line, "%s", target->words);
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest))
        words[count++] = word;
    optind = 0;
    fuzz_require(pp_command_run(pp_command_named(line), count, words, &error) != PP_EXIT_USAGE,
                 error.message);
}

const fuzz_target fuzz_commands[] = {
    {"png", run, "a.png", "convert a.png b.tim --depth 4 --reduce"},
    {"tim", run, "a.tim", "convert a.tim b.png"},
    {"t3x", run, "a.t3x", "convert a.t3x b.png"},
    {"pkm", run, "a.pkm", "convert a.pkm b.png"},
    {"wav", run, "a.wav", "convert a.wav b.vag"},
    {"vag", run, "a.vag", "convert a.vag b.wav"},
    {"adx", run, "a.adx", "convert a.adx b.wav"},
    {"xa", run, "a.xa", "convert a.xa b.wav"},
    {"map-to-gltf", run, "a.map", "convert a.map b.glb"},
    {"mdl-to-gltf", run, "a.mdl", "convert a.mdl b.gltf"},
    {"card", run, "a.mcr", "card import a.mcr --replace --saves cards"},
    {"c", run, "source/a.c", "doctor source"},
    {"exe", run, "a.exe", "exe match a.exe game.exe"},
    {"exe-info", run, "a.exe", "exe info a.exe --json"},
    {"exe-sources", run, "a.exe", "exe sources a.exe"},
    {"labels", run, "a.txt", "exe sources game.exe --labels a.txt --names a.txt"},
    {"citations", run, "source/a.c", "exe cite game.exe source"},
    {"tex-to-png", run, "a.tex", "convert a.tex b.png"},
    {"log", run, "a.log", "monitor --log a.log"},
    {0},
};

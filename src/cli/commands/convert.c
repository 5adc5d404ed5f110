// pocketport convert: picks a conversion by the two files' extensions.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "base/picture.h"
#include "cli/command.h"
#include "formats/tools/convert_tim.h"
#include "formats/tools/convert_vag.h"
#include "pack/tools/conversions.h"
#include "porting/convert_xa.h"

typedef struct conversion {
    const char *from, *to; // extensions, in lower case
    pp_conversion *run;
    const char *options; // the names of those that it takes, each between spaces
} conversion;

static const conversion conversions[] = {
    {"png", "tim", pp_convert_png_to_tim, " depth at clut opaque reduce "},
    {"tim", "png", pp_convert_tim_to_png, " palette opaque "},
    {"wav", "vag", pp_convert_wav_to_vag, " rate loop "},
    {"vag", "wav", pp_convert_vag_to_wav, ""},
    {"png", "t3x", pp_convert_png_to_t3x, " mipmaps "},
    {"t3x", "png", pp_convert_t3x_to_png, ""},
    {"png", "pkm", pp_convert_png_to_pkm, ""},
    {"pkm", "png", pp_convert_pkm_to_png, ""},
    {"tex", "png", pp_convert_tex_to_png, ""},
    {"tbn2", "png", pp_convert_tex_to_png, ""},
    {"wav", "adx", pp_convert_wav_to_adx, " loop "},
    {"adx", "wav", pp_convert_adx_to_wav, ""},
    {"map", "gltf", pp_convert_map_to_gltf, ""},
    {"map", "glb", pp_convert_map_to_gltf, ""},
    {"mdl", "gltf", pp_convert_model_to_gltf, ""},
    {"mdl", "glb", pp_convert_model_to_gltf, ""},
    {"wav", "xa", pp_convert_wav_to_xa, " rate file channel interleave "},
    {"xa", "wav", pp_convert_xa_to_wav, " file channel "},
    {"str", "wav", pp_convert_xa_to_wav, " file channel "},
    {"str", "mp4", pp_convert_str_to_movie, " file channel "},
    {"str", "mov", pp_convert_str_to_movie, " file channel "},
    {"str", "webm", pp_convert_str_to_movie, " file channel "},
    {"str", "mkv", pp_convert_str_to_movie, " file channel "},
    {"str", "avi", pp_convert_str_to_movie, " file channel "},
};

static const pp_option options[] = {
    {"depth", "4|8|16|24", "to TIM: bits a pixel (default: as the PNG's palette needs, or 16)"},
    {"at", "X,Y", "to TIM: the picture's place in VRAM (default: 0,0)"},
    {"clut", "X,Y", "to TIM: the palette's place in VRAM (default: 0,480)"},
    {"reduce", NULL, "to TIM: merge colours until they fit the palette"},
    {"opaque", NULL, "to or from TIM: make no pixel transparent"},
    {"palette", "N", "from TIM: which of its palettes to use, from 0"},
    {"mipmaps", NULL, "to T3X: add mipmaps"},
    {"rate", "HZ", "to VAG: resample to this (default: the WAV's); to XA: 37800 or 18900"},
    {"loop", "SAMPLE", "to VAG or ADX: loop from this sample of the WAV to its end"},
    {"file", "N", "XA and STR: the stream's file number (to XA, default: 1)"},
    {"channel", "N", "XA and STR: the stream's channel (to XA, default: 0)"},
    {"interleave", "N", "to XA: pad so that every Nth sector is sound (default: 1)"},
    {0},
};

static bool read_place(const pp_arguments *arguments, const char *name, long *x, long *y,
                       pp_error *error) {
    const char *text = pp_option_text(arguments, name);
    if (!text)
        return true;
    char *comma, *end = NULL;
    *x = strtol(text, &comma, 10);
    if (comma > text && *comma == ',')
        *y = strtol(comma + 1, &end, 10);
    if (end && end > comma + 1 && !*end && *x >= 0 && *x < PP_VRAM_WIDTH && *y >= 0 &&
        *y < PP_VRAM_HEIGHT)
        return true;
    return pp_fail(error, "--%s takes a place from 0,0 to 1023,511, not \"%s\"", name, text);
}

static bool read_number(const pp_arguments *arguments, const char *name, long low, long high,
                        long *number, pp_error *error) {
    *number = PP_CONVERT_UNSET;
    return pp_option_number(arguments, name, low, high, number, error);
}

static bool read_job(const pp_arguments *arguments, pp_convert_job *job, pp_error *error) {
    *job = (pp_convert_job){
        .in = arguments->operands[0],
        .out = arguments->operands[1],
        .opaque = pp_option_text(arguments, "opaque") != NULL,
        .mipmaps = pp_option_text(arguments, "mipmaps") != NULL,
        .reduce = pp_option_text(arguments, "reduce") != NULL,
    };
    job->x = job->y = job->clut_x = job->clut_y = PP_CONVERT_UNSET;
    return read_place(arguments, "at", &job->x, &job->y, error) &&
           read_place(arguments, "clut", &job->clut_x, &job->clut_y, error) &&
           read_number(arguments, "depth", 4, 24, &job->depth, error) &&
           read_number(arguments, "palette", 0, 32767, &job->palette, error) &&
           read_number(arguments, "rate", 1000, 176400, &job->rate, error) &&
           read_number(arguments, "loop", 0, INT32_MAX, &job->loop_start, error) &&
           read_number(arguments, "interleave", 1, 32, &job->interleave, error) &&
           read_number(arguments, "file", 0, 255, &job->file, error) &&
           read_number(arguments, "channel", 0, 255, &job->channel, error);
}

// A name copied from a disc may end in a version, as MOVIE.STR;1 does.
static bool has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    size_t length = strlen(extension);
    return dot && strcspn(dot + 1, ";") == length && strncasecmp(dot + 1, extension, length) == 0;
}

static const conversion *choose(const char *in, const char *out, pp_error *error) {
    char known[768] = "";
    for (size_t i = 0, length = 0; i < PP_COUNT(conversions); i++) {
        const conversion *row = &conversions[i];
        if (has_extension(in, row->from) && has_extension(out, row->to))
            return row;
        length += (size_t)snprintf(known + length, sizeof known - length, "%s.%s to .%s",
                                   i ? ", " : "", row->from, row->to);
    }
    pp_error_set(error, "cannot make %s from %s; the conversions are %s", out, in, known);
    return NULL;
}

static bool takes_options(const conversion *chosen, const pp_arguments *arguments,
                          pp_error *error) {
    for (int i = 0; i < arguments->option_count; i++) {
        char word[32];
        snprintf(word, sizeof word, " %s ", arguments->options[i].name);
        if (!strstr(chosen->options, word))
            return pp_fail(error, "--%s has no meaning from .%s to .%s", arguments->options[i].name,
                           chosen->from, chosen->to);
    }
    return true;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    const conversion *chosen = choose(arguments->operands[0], arguments->operands[1], error);
    pp_convert_job job;
    if (!chosen || !takes_options(chosen, arguments, error) || !read_job(arguments, &job, error))
        return PP_EXIT_USAGE;
    return chosen->run(&job, error) ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_convert_command = {
    .name = "convert",
    .operands = "IN OUT",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Convert a picture, sound, movie or model, by the files' extensions",
    .details =
        "Pictures: .png to .tim, .t3x or .pkm, and back; .tex or .tbn2 to .png.\n"
        "Sounds: .wav to .vag or .adx, and back. Rooms and models: .map or .mdl to .gltf or .glb.\n"
        "Streams: .wav to .xa; .xa or .str to .wav; .str to .mp4, .mov, .webm, .mkv or .avi.",
    .example = "hero.png hero.tim --depth 4 --at 640,0 --clut 0,480",
    .options = options,
    .run = run,
};

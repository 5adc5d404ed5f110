// A movie's sound becomes ADX, which the engine plays already, and for far less work than MP2.
#include <stdlib.h>
#include <string.h>

#include "pack/adx_encoder.h"
#include "pack/job.h"

// A movie may be Bink, or what tests and mods use, but no list of other files. One thread and exact
// arithmetic give the same bytes on every run.
pp_ffmpeg_words pp_pack_ffmpeg_words(int track) {
    pp_ffmpeg_words words = {
        "-nostdin -loglevel error -xerror -protocol_whitelist file,pipe "
        "-format_whitelist bink,avi,matroska,mov,mpeg -threads 1 -i",
        "-map 0:v:0 -vf scale=400:240:force_original_aspect_ratio=decrease:force_divisible_by=16:"
        "flags=bicubic+bitexact+accurate_rnd -r 30000/1001 -pix_fmt yuv420p -c:v mpeg1video -bf 0 "
        "-g 30 -qscale:v 4 -maxrate 1500k -bufsize 640k -threads 1 -flags +bitexact -idct simple "
        "-f mpeg1video"};
    if (track != PP_PACK_PICTURES)
        snprintf(words.after, sizeof words.after, "-map 0:a:%d -ar %d -ac 2 -f s16le", track,
                 PP_PACK_MOVIE_RATE);
    return words;
}

static uint32_t count_pictures(const pp_bytes *video) {
    uint32_t count = 0;
    for (size_t at = 0; at + 4 <= video->size; at++)
        count += memcmp(video->data + at, "\0\0\1\0", 4) == 0;
    return count;
}

static bool add_tracks(const pp_pack_host *host, size_t file, pp_pack_writer *out,
                       pp_error *error) {
    pp_bytes tracks[PP_PC_MAX_LAYERS] = {0};
    size_t count = 0;
    bool ok = true;
    for (bool more = true; more && count < PP_PC_MAX_LAYERS; count += more) {
        pp_bytes samples = {0};
        ok = host->transcode(host->context, file, (int)count, &samples, error) &&
             (samples.size == 0 || pp_adx_encode((const int16_t *)samples.data, samples.size / 4, 2,
                                                 PP_PACK_MOVIE_RATE, 0, 0, &tracks[count], error));
        more = ok && samples.size > 0;
        free(samples.data);
    }
    ok = ok && pp_pc_read_layers(tracks, count, out, error);
    while (count > 0)
        free(tracks[--count].data);
    return ok;
}

bool pp_packer_convert_movie(const pp_packer *packer, size_t file, pp_pack_writer *out,
                             pp_error *error) {
    pp_bytes video = {0};
    bool ok = packer->host.transcode(packer->host.context, file, PP_PACK_PICTURES, &video, error);
    pp_pack_movie movie = {ok ? count_pictures(&video) : 0};
    PP_PACK_ADD(out, "MOVI", movie);
    ok = ok && add_tracks(&packer->host, file, out, error);
    pp_pack_add(out, "MPEG", ok ? video.data : NULL, 1, video.size);
    free(video.data);
    return ok;
}

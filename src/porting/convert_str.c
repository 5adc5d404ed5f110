// An STR movie, decoded as the console decodes it, into a movie for a PC.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/bs.h"
#include "formats/str.h"
#include "porting/convert_xa.h"
#include "porting/movie_writer.h"
#include "porting/stream_file.h"
#include "psx/cd/xa.h"
#include "psx/mdec/mdec.h"

// No frame that a console can decode or show is larger.
enum { MAX_WIDTH = 1024, MAX_HEIGHT = 1024, MAX_FRAME_SECTORS = 256 };

typedef struct player {
    pp_stream_file in;
    int32_t next; // the sector to read
    pp_movie_format format;

    pp_str_header frame; // the last that was gathered
    int32_t frame_start;
    int channel; // of the first picture, or -1
    uint8_t bitstream[MAX_FRAME_SECTORS * PP_STR_DATA_SIZE];
    uint16_t codes[PP_BS_MAX_CODES];
    uint8_t pixels[MAX_WIDTH * MAX_HEIGHT * 3];
} player;

// Gathers the next frame that has all its sectors. `found` is false at the end of the file.
static bool next_frame(player *p, bool *found, pp_error *error) {
    int gathered = 0;
    for (*found = false; !*found && p->next < p->in.count; p->next++) {
        if (!pp_stream_read(&p->in, p->next, error))
            return false;
        const uint8_t *data = p->in.sector + PP_SECTOR_DATA;
        pp_str_header header;
        if ((p->in.sector[PP_SECTOR_SUBMODE] & PP_SUBMODE_AUDIO) || !pp_str_parse(data, &header) ||
            header.count > MAX_FRAME_SECTORS)
            continue;
        // Movies that share a file are told apart by their own headers, or else by the subheaders.
        int channel = header.channel ? (int)header.channel : p->in.sector[PP_SECTOR_CHANNEL];
        if (!pp_stream_is_chosen(&p->in, channel))
            continue;
        if (p->channel < 0)
            p->channel = channel;
        if (p->channel != channel)
            return pp_fail(error,
                           "%s: it has movies in channels %d and %d: pick one with --channel",
                           p->in.path, p->channel, channel);
        if (header.index == 0) {
            p->frame = header;
            p->frame_start = p->next;
            gathered = 0;
        }
        if (header.index != gathered || header.frame != p->frame.frame ||
            header.count != p->frame.count)
            continue;
        memcpy(p->bitstream + gathered++ * PP_STR_DATA_SIZE, data + PP_STR_HEADER_SIZE,
               PP_STR_DATA_SIZE);
        *found = gathered == header.count;
    }
    return true;
}

// A movie states no rate: its frames come as fast as the disc brings them. A frame's start may be a
// sector or two off its time, so a usual rate that fits so closely is taken to be the one meant.
static void set_rate(pp_movie_format *format, long intervals, long sectors, int speed) {
    static const long usual[] = {15, 30, 25, 10, 20, 12, 24, 50, 60};
    for (size_t i = 0; i < PP_COUNT(usual); i++) {
        if (labs(sectors * usual[i] - intervals * speed) <= 2 * usual[i]) {
            format->frames = usual[i];
            format->seconds = 1;
            return;
        }
    }
    format->frames = intervals * speed;
    format->seconds = sectors;
}

static bool measure(player *p, int speed, pp_error *error) {
    long count = 0;
    int32_t first = 0, last = 0;
    for (bool found;; count++) {
        if (!next_frame(p, &found, error))
            return false;
        if (!found)
            break;
        last = p->frame_start;
        if (count == 0) {
            first = last;
            p->format = (pp_movie_format){.width = p->frame.width, .height = p->frame.height};
        }
        if (p->frame.width != p->format.width || p->frame.height != p->format.height)
            return pp_fail(error, "%s: frame %ld is not the size of the first", p->in.path,
                           count + 1);
    }
    if (count == 0)
        return pp_fail(error, "%s: it holds no whole frame of an STR movie", p->in.path);
    if (p->format.width < 1 || p->format.width > MAX_WIDTH || p->format.height < 1 ||
        p->format.height > MAX_HEIGHT)
        return pp_fail(error, "%s: its frames are %d by %d, and the limit is %d by %d", p->in.path,
                       p->format.width, p->format.height, MAX_WIDTH, MAX_HEIGHT);
    set_rate(&p->format, count - 1, last - first, speed);
    p->next = 0;
    return true;
}

static bool decode(player *p, pp_error *error) {
    pp_bs bs;
    if (!pp_bs_open(&bs, p->bitstream, (size_t)p->frame.count * PP_STR_DATA_SIZE))
        return pp_fail(error, "this is not a bitstream of version 1, 2 or 3");
    if (pp_bs_decode(&bs, p->codes, SIZE_MAX) != PP_BS_DONE)
        return pp_fail(error, "its bitstream is damaged");
    pp_mdec mdec = {.tables = pp_mdec_standard_tables,
                    .depth = PP_MDEC_24_BITS,
                    .codes = p->codes,
                    .codes_left = bs.code_count};
    int width = p->format.width, height = p->format.height;
    for (int left = 0; left < width; left += 16) {
        for (int top = 0; top < height; top += 16) {
            uint8_t block[PP_MDEC_MAX_OUTPUT];
            if (pp_mdec_decode(&mdec, block) == 0)
                return pp_fail(error, "it has too few blocks for its size");
            for (int y = 0; y < pp_min(16, height - top); y++)
                memcpy(p->pixels + ((top + y) * width + left) * 3, block + y * 16 * 3,
                       (size_t)pp_min(16, width - left) * 3);
        }
    }
    return true;
}

static bool write_frames(player *p, FILE *to, pp_error *error) {
    for (bool found; !ferror(to);) {
        if (!next_frame(p, &found, error))
            return false;
        if (!found)
            break;
        if (!decode(p, error))
            return pp_fail_in(error, "%s: frame %lu", p->in.path, (unsigned long)p->frame.frame);
        fwrite(p->pixels, 3, (size_t)p->format.width * p->format.height, to);
    }
    return true;
}

// In sectors a second. Only the spacing of the sound can show that it is not double speed.
static int disc_speed(const pp_pcm *sound, double spacing) {
    double sectors = (double)sound->rate * sound->channels / (PP_XA_GROUPS * PP_XA_GROUP_SAMPLES);
    bool single = fabs(spacing * sectors - PP_SECTORS_A_SECOND) < 10;
    return (single ? 1 : 2) * PP_SECTORS_A_SECOND;
}

bool pp_convert_str_to_movie(const pp_convert_job *job, pp_error *error) {
    player *p = calloc(1, sizeof *p);
    if (!p)
        return pp_fail(error, "out of memory");
    p->channel = -1;
    bool ok = pp_stream_open(&p->in, job, error);
    if (ok) {
        pp_pcm sound;
        double spacing;
        pp_movie_writer movie;
        ok = pp_stream_read_sound(&p->in, &sound, &spacing, error) &&
             measure(p, disc_speed(&sound, spacing), error) &&
             pp_movie_open(&movie, job->out, p->format, &sound, error) &&
             pp_movie_close(&movie, write_frames(p, movie.pixels, error), error);
        free(sound.samples);
        pp_stream_close(&p->in);
    }
    free(p);
    return ok;
}

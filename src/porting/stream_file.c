#include "porting/stream_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "psx/cd/xa.h"

enum { CHANNELS = 32, CODING_BITS = PP_XA_STEREO | PP_XA_HALF_RATE | PP_XA_8_BITS };

static bool measure(pp_stream_file *in, pp_error *error) {
    struct stat status;
    if (fstat(fileno(in->stream), &status) != 0 || !S_ISREG(status.st_mode))
        return pp_fail(error, "this is not a plain file");
    if (status.st_size > (off_t)PP_MAX_SECTORS * PP_SECTOR_SIZE)
        return pp_fail(error, "this is larger than the 100 minutes of any CD");
    uint8_t start[PP_STREAM_SAMPLE_SIZE];
    in->layout = pp_sector_layout_of_stream(start, fread(start, 1, sizeof start, in->stream));
    off_t size = status.st_size - in->layout.offset;
    bool plain = in->layout.stride == PP_SECTOR_DATA_SIZE;
    if (plain && size % PP_SECTOR_DATA_SIZE != 0 && size % PP_SECTOR_MODE2_SIZE == 0)
        in->layout.stride = PP_SECTOR_MODE2_SIZE; // it starts with more padding than was looked at
    in->count = (int32_t)(size / in->layout.stride);
    if (size > 0 && size % in->layout.stride == 0)
        return true;
    if (plain)
        return pp_fail(error, "this is not XA or STR: it is not made of a disc's sectors");
    return pp_fail(error, "the file is cut short, in sector %d: copy it again", (int)in->count);
}

bool pp_stream_open(pp_stream_file *in, const pp_convert_job *job, pp_error *error) {
    *in = (pp_stream_file){.path = job->in, .file = job->file, .channel = job->channel};
    in->stream = fopen(job->in, "rb");
    if (!in->stream)
        return pp_fail(error, "%s: %s", job->in, strerror(errno));
    if (measure(in, error))
        return true;
    pp_stream_close(in);
    return pp_fail_in(error, "%s", job->in);
}

void pp_stream_close(pp_stream_file *in) {
    fclose(in->stream);
}

bool pp_stream_read(pp_stream_file *in, int32_t number, pp_error *error) {
    size_t stride = in->layout.stride;
    if (fseeko(in->stream, in->layout.offset + (off_t)number * (off_t)stride, SEEK_SET) != 0 ||
        fread(in->sector, 1, stride, in->stream) != stride)
        return pp_fail(error, "%s: cannot read sector %d", in->path, (int)number);
    pp_sector_complete(in->sector, in->sector, in->layout.stride, number);
    return true;
}

bool pp_stream_is_chosen(const pp_stream_file *in, int channel) {
    return (in->file == PP_CONVERT_UNSET || in->file == in->sector[PP_SECTOR_FILE]) &&
           (in->channel == PP_CONVERT_UNSET || in->channel == channel);
}

// Some games fill the gaps between channels with audio sectors of a channel that cannot exist.
static bool is_sound(const pp_stream_file *in) {
    int channel = in->sector[PP_SECTOR_CHANNEL];
    return (in->sector[PP_SECTOR_SUBMODE] & PP_SUBMODE_AUDIO) && pp_stream_is_chosen(in, channel) &&
           (channel < CHANNELS || in->channel != PP_CONVERT_UNSET);
}

typedef struct survey {
    int32_t count, first, last;
    int file, coding;
    bool channels[256], several_files, several_codings;
} survey;

static bool take_survey(pp_stream_file *in, survey *s, pp_error *error) {
    for (int32_t number = 0; number < in->count; number++) {
        if (!pp_stream_read(in, number, error))
            return false;
        if (!is_sound(in))
            continue;
        int file = in->sector[PP_SECTOR_FILE], coding = in->sector[PP_SECTOR_CODING] & CODING_BITS;
        if (s->count++ == 0)
            *s = (survey){.count = 1, .first = number, .file = file, .coding = coding};
        s->last = number;
        s->channels[in->sector[PP_SECTOR_CHANNEL]] = true;
        s->several_files |= file != s->file;
        s->several_codings |= coding != s->coding;
    }
    return true;
}

static bool check_one_stream(const pp_stream_file *in, const survey *s, pp_error *error) {
    char list[CHANNELS * sizeof ", 31"] = "";
    int count = 0;
    for (int channel = 0, length = 0; channel < CHANNELS; channel++)
        if (s->channels[channel])
            length +=
                snprintf(list + length, sizeof list - length, count++ ? ", %d" : "%d", channel);
    if (count > 1)
        return pp_fail(error, "%s: it has channels %s: pick one with --channel", in->path, list);
    if (s->several_files)
        return pp_fail(error, "%s: it has file number %d and others: pick one with --file",
                       in->path, s->file);
    if (s->several_codings)
        return pp_fail(error, "%s: its sound changes rate or format part way", in->path);
    return true;
}

bool pp_stream_read_sound(pp_stream_file *in, pp_pcm *sound, double *spacing, pp_error *error) {
    survey s = {0};
    *sound = (pp_pcm){0};
    if (!take_survey(in, &s, error) || !check_one_stream(in, &s, error))
        return false;
    *spacing = s.count > 1 ? (double)(s.last - s.first) / (s.count - 1) : 0;
    if (s.count == 0)
        return true;
    pp_xa_format format = pp_xa_format_of(s.coding);
    size_t room = (size_t)s.count * PP_XA_GROUPS * PP_XA_GROUP_SAMPLES;
    if (room > PP_PCM_MAX_SAMPLES)
        return pp_fail(error, "%s: it has more than %d samples", in->path, PP_PCM_MAX_SAMPLES);
    *sound = (pp_pcm){.channels = format.channels, .rate = format.rate};
    sound->samples = malloc(room * sizeof *sound->samples);
    if (!sound->samples)
        return pp_fail(error, "%s: out of memory", in->path);

    pp_xa_decoder decoder = {0};
    for (int32_t number = s.first; s.count > 0; number++) {
        if (!pp_stream_read(in, number, error))
            return false;
        if (!is_sound(in))
            continue;
        s.count--;
        for (int group = 0; group < PP_XA_GROUPS; group++)
            sound->frames += pp_xa_decode_group(
                &decoder, format, in->sector + PP_SECTOR_DATA + group * PP_XA_GROUP_SIZE,
                sound->samples + sound->frames * format.channels);
    }
    return true;
}

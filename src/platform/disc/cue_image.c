// Mounting the files of a cue sheet.
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "formats/cue.h"
#include "platform/disc/finder.h"
#include "platform/disc/image.h"
#include "platform/disc/paths.h"
#include "platform/disc/source.h"

enum { MAX_SHEET_SIZE = 1 << 20 };

// The files are laid end to end, and each index ends one extent and starts the next.
typedef struct walk {
    pp_image *image;
    const char *sheet;
    pp_cue cue;
    int file;       // the one being laid, or -1
    char *path;     // its path
    int32_t sector; // how many of its sectors are laid
    int64_t offset, end;
    pp_error *error;
} walk;

static bool lay_gap(walk *w, int32_t count) {
    w->image->toc.end += count;
    return w->image->toc.end <= PP_MAX_SECTORS ||
           pp_fail(w->error, "the tracks last more than the 100 minutes of any CD");
}

static bool lay(walk *w, const pp_cue_track *track, int32_t count) {
    pp_extent extent = {.first = w->image->toc.end, .count = count, .stride = track->stride};
    bool swapped = w->cue.files[w->file].encoding == PP_CUE_BIG_ENDIAN;
    if (track->audio)
        extent.kind = swapped ? PP_EXTENT_AUDIO_BIG_ENDIAN : PP_EXTENT_AUDIO;
    extent.offset = w->offset;
    extent.size = w->end - w->offset;
    w->sector += count;
    w->offset += (int64_t)count * track->stride;
    return lay_gap(w, count) && pp_image_add(w->image, extent, w->path, w->error);
}

static bool cut_short(const walk *w, const pp_cue_track *track) {
    return pp_fail(w->error,
                   "%s is cut short, in track %d: copy or rip it again, or check the track's type",
                   w->path, (int)(track - w->cue.tracks) + 1);
}

static bool lay_rest_of_file(walk *w, const pp_cue_track *track) {
    int64_t rest = w->end - w->offset;
    if (rest % track->stride != 0 && w->cue.files[w->file].encoding != PP_CUE_WAVE)
        return cut_short(w, track);
    return lay(w, track, (int32_t)((rest + track->stride - 1) / track->stride));
}

static bool open_next_file(walk *w) {
    const pp_cue_file *file = &w->cue.files[++w->file];
    free(w->path);
    pp_finder finder = {.sheet = w->sheet};
    w->path = pp_finder_find(&finder, file->name, w->error);
    pp_finder_free(&finder);
    w->sector = 0;
    w->offset = 0;
    if (!w->path)
        return false;
    if (file->encoding != PP_CUE_WAVE)
        return pp_source_size(w->path, &w->end, w->error) &&
               pp_source_check_unpacked(w->path, w->error);
    pp_extent samples;
    if (!pp_source_find_samples(w->path, &samples, w->error))
        return false;
    w->offset = samples.offset;
    w->end = samples.offset + samples.size;
    return true;
}

// Lays everything ahead of an index of track `next`, as part of track `owner`.
static bool lay_up_to(walk *w, const pp_cue_track *owner, const pp_cue_track *next, int index) {
    pp_cue_index place = next->indexes[index];
    while (w->file < place.file)
        if ((w->file >= 0 && !lay_rest_of_file(w, owner)) || !open_next_file(w))
            return false;
    int32_t count = place.sector - w->sector;
    // A pregap may be all that is left of its file, but a track must have something after it.
    if (w->offset + (int64_t)count * owner->stride + index > w->end)
        return cut_short(w, next);
    return lay(w, owner, count);
}

static bool lay_track(walk *w, int number) {
    const pp_cue_track *track = &w->cue.tracks[number], *previous = number > 0 ? track - 1 : track;
    pp_toc *toc = &w->image->toc;
    pp_track *entry = &toc->tracks[toc->count++];
    entry->audio = track->audio;
    bool has_index0 = track->indexes[0].file >= 0;
    if (!lay_up_to(w, previous, track, has_index0 ? 0 : 1))
        return false;
    if (number > 0 && !lay_gap(w, previous->postgap))
        return false;
    entry->pregap = toc->end;
    if (!lay_gap(w, track->pregap) || (has_index0 && !lay_up_to(w, track, track, 1)))
        return false;
    if (number == 0) {
        // The first track starts at sector 0 whatever is stored ahead of it, which is the lead-in.
        pp_image_close(w->image);
        *entry = (pp_track){.audio = track->audio};
        toc->count = 1;
        w->image->lacks_xa = track->stride == PP_SECTOR_DATA_SIZE;
    }
    entry->start = toc->end;
    return true;
}

// A wrong type on the first track would turn every file to noise.
static bool check_data_type(const walk *w) {
    const pp_cue_track *track = &w->cue.tracks[0];
    uint8_t start[PP_SECTOR_DATA];
    size_t size = sizeof start;
    if (track->audio || !pp_source_read(w->path, w->offset, start, &size, w->error))
        return track->audio;
    if (size == sizeof start && pp_sector_has_sync(start) && track->stride != PP_SECTOR_SIZE)
        return pp_fail(w->error, "%s has sectors of 2352 bytes: make track 1 MODE2/2352", w->path);
    size = sizeof start;
    int64_t volume = w->offset + PP_ISO_VOLUME_SECTOR * PP_SECTOR_DATA_SIZE;
    if (!pp_source_read(w->path, volume, start, &size, w->error))
        return false;
    if (size == sizeof start && pp_iso_is_volume(start) && track->stride != PP_SECTOR_DATA_SIZE)
        return pp_fail(w->error, "%s has sectors of 2048 bytes: make track 1 MODE1/2048", w->path);
    return true;
}

static bool lay_tracks(walk *w) {
    for (int number = 0; number < w->cue.track_count; number++)
        if (!lay_track(w, number) || (number == 0 && !check_data_type(w)))
            return false;
    const pp_cue_track *last = &w->cue.tracks[w->cue.track_count - 1];
    if (w->file < w->cue.file_count - 1)
        return pp_fail(w->error, "no track follows FILE '%s'", w->cue.files[w->file + 1].name);
    if (!lay_rest_of_file(w, last) || !lay_gap(w, last->postgap))
        return false;
    bool lacks_volume = !w->cue.tracks[0].audio && w->image->toc.end <= PP_ISO_VOLUME_SECTOR;
    return !lacks_volume || cut_short(w, last);
}

static bool parse(pp_bytes bytes, pp_cue *cue, pp_error *error) {
    char *text = (char *)bytes.data;
    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        return pp_fail(error, "the file is in UTF-16; save it as UTF-8");
    // Some programs pad a sheet with zeros.
    for (size_t i = strlen(text); i < bytes.size; i++)
        if (text[i])
            return pp_fail(error, "this is not a text file in UTF-8");
    return pp_cue_parse(text + (strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0), cue, error);
}

bool pp_image_read_cue(pp_image *image, const char *path, pp_error *error) {
    pp_bytes text;
    if (!pp_file_read(path, MAX_SHEET_SIZE, &text, error))
        return false;
    walk w = {.image = image, .sheet = path, .file = -1, .error = error};
    bool ok = parse(text, &w.cue, error) && lay_tracks(&w);
    free(w.path);
    free(text.data);
    return ok || pp_fail_in(error, "%s", path);
}

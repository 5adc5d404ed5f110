#include "platform/disc/plan.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "formats/sectors.h"
#include "platform/disc/paths.h"
#include "platform/disc/source.h"

static bool no_memory(pp_error *error) {
    return pp_fail(error, "out of memory");
}

static bool make_room(pp_plan *plan, pp_error *error) {
    int count = plan->tree.count;
    if (count == PP_ISO_MAX_ENTRIES)
        return pp_fail(error, "a disc may have at most %d files and folders", PP_ISO_MAX_ENTRIES);
    if ((count & (count - 1)) != 0) // it is full at each power of two
        return true;
    size_t room = pp_max(2 * count, 1);
    pp_iso_entry *entries = realloc(plan->tree.entries, room * sizeof *entries);
    if (entries)
        plan->tree.entries = entries;
    pp_extent *contents = realloc(plan->contents, room * sizeof *contents);
    if (contents)
        plan->contents = contents;
    return (entries && contents) || no_memory(error);
}

static bool add(pp_plan *plan, pp_plan_place place, uint16_t attributes, pp_extent content,
                const char *path, pp_error *error) {
    // Files that were copied from a disc may still carry their version, as in "MAIN.EXE;1".
    size_t length = place.name ? strcspn(place.name, ";") : 0;
    if (place.name && (length < 1 || length > PP_ISO_MAX_NAME || strpbrk(place.name, "/\\")))
        return pp_fail(error, "'%s' cannot be a name on a disc: give 1 to %d bytes, and no slash",
                       place.name, PP_ISO_MAX_NAME);
    if (!make_room(plan, error))
        return false;
    bool listed = place.name && !place.unlisted;
    char *name = listed ? strndup(place.name, length) : NULL;
    for (char *letter = name; letter && *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter += 'A' - 'a';
    content.path = path ? strdup(path) : NULL;

    bool exact = content.stride == PP_SECTOR_DATA_SIZE;
    plan->contents[plan->tree.count] = content;
    plan->tree.entries[plan->tree.count++] = (pp_iso_entry){
        .name = name,
        .parent = place.parent,
        .attributes = attributes,
        .sectors = content.count,
        .size = exact ? (uint32_t)content.size : (uint32_t)content.count * PP_SECTOR_DATA_SIZE,
        .sector = place.sector,
    };
    return ((name || !listed) && (content.path || !path)) || no_memory(error);
}

bool pp_plan_start(pp_plan *plan, pp_error *error) {
    memset(plan, 0, sizeof *plan);
    return add(plan, (pp_plan_place){0}, PP_ISO_XA_DIRECTORY, (pp_extent){0}, NULL, error);
}

void pp_plan_free(pp_plan *plan) {
    for (int i = 0; i < plan->tree.count; i++) {
        free(plan->tree.entries[i].name);
        free(plan->contents[i].path);
    }
    for (int i = 0; i < plan->track_count; i++) {
        free(plan->tracks[i].samples.path);
        free(plan->tracks[i].id);
    }
    free(plan->tree.entries);
    free(plan->tree.sorted);
    free(plan->contents);
}

bool pp_plan_add_directory(pp_plan *plan, pp_plan_place place, int *entry, pp_error *error) {
    *entry = plan->tree.count;
    return add(plan, place, PP_ISO_XA_DIRECTORY, (pp_extent){0}, NULL, error);
}

int pp_plan_find_directory(const pp_plan *plan, pp_plan_place place) {
    for (int i = plan->tree.count - 1; i > place.parent; i--) {
        const pp_iso_entry *entry = &plan->tree.entries[i];
        if (entry->parent == place.parent && entry->attributes == PP_ISO_XA_DIRECTORY &&
            entry->name && strcasecmp(entry->name, place.name) == 0)
            return i;
    }
    return -1;
}

static bool find_layout(const char *path, int64_t size, pp_plan_content content,
                        pp_sector_layout *layout, pp_error *error) {
    *layout = (pp_sector_layout){0, PP_SECTOR_DATA_SIZE};
    bool expected = content == PP_PLAN_STREAM || pp_path_ends_with(path, ".xa") ||
                    pp_path_ends_with(path, ".str");
    // Opening every file of a large folder is slow, and the size rules most of them out.
    bool fits = size % PP_SECTOR_MODE2_SIZE == 0 || size % PP_SECTOR_SIZE == 0 ||
                size % PP_SECTOR_SIZE == PP_STREAM_RIFF_SIZE;
    if (content == PP_PLAN_DATA || (!expected && !fits))
        return true;

    size_t got = PP_STREAM_SAMPLE_SIZE;
    uint8_t *start = malloc(got);
    bool ok = start ? pp_source_read(path, 0, start, &got, error) : no_memory(error);
    pp_sector_layout found = ok ? pp_sector_layout_of_stream(start, got) : *layout;
    free(start);
    // A stream may start with more padding than was looked at.
    if (content == PP_PLAN_STREAM && found.stride == PP_SECTOR_DATA_SIZE &&
        size % PP_SECTOR_DATA_SIZE != 0)
        found.stride = PP_SECTOR_MODE2_SIZE;
    if (found.stride == PP_SECTOR_DATA_SIZE || (size - found.offset) % found.stride == 0)
        *layout = found;
    else if (expected)
        return pp_fail(error, "%s is cut short: it is not made of whole sectors of %d bytes", path,
                       found.stride);
    return ok;
}

bool pp_plan_add_file(pp_plan *plan, pp_plan_place place, const char *path, pp_plan_content content,
                      pp_error *error) {
    int64_t size;
    pp_sector_layout layout;
    if (!pp_source_size(path, &size, error) || !find_layout(path, size, content, &layout, error))
        return false;
    bool stream = layout.stride != PP_SECTOR_DATA_SIZE;
    pp_extent extent = {.kind = stream ? PP_EXTENT_DATA : PP_EXTENT_FILE,
                        .stride = layout.stride,
                        .offset = layout.offset,
                        .size = size - layout.offset};
    // Even an empty file has a sector.
    extent.count = pp_max((int32_t)((extent.size + extent.stride - 1) / extent.stride), 1);
    return add(plan, place, stream ? PP_ISO_XA_STREAM : PP_ISO_XA_FILE, extent, path, error);
}

bool pp_plan_add_empty(pp_plan *plan, pp_plan_place place, pp_error *error) {
    pp_extent nothing = {.count = 1, .stride = PP_SECTOR_DATA_SIZE};
    return add(plan, place, PP_ISO_XA_FILE, nothing, NULL, error);
}

bool pp_plan_add_gap(pp_plan *plan, int32_t sector, int32_t count, pp_error *error) {
    pp_plan_place place = {.sector = sector};
    return add(plan, place, PP_ISO_XA_FILE, (pp_extent){.count = count}, NULL, error);
}

bool pp_plan_add_track(pp_plan *plan, const char *path, const char *id, pp_error *error) {
    if (plan->track_count == PP_COUNT(plan->tracks))
        return pp_fail(error, "a disc has at most %d tracks", PP_MAX_TRACKS);
    pp_plan_track *track = &plan->tracks[plan->track_count];
    if (!pp_source_find_samples(path, &track->samples, error))
        return false;
    plan->track_count++;
    track->samples.path = strdup(path);
    track->id = id ? strdup(id) : NULL;
    track->pregap = 2 * PP_SECTORS_A_SECOND;
    return (track->samples.path && (track->id || !id)) || no_memory(error);
}

bool pp_plan_add_track_name(pp_plan *plan, pp_plan_place place, const char *id, pp_error *error) {
    return add(plan, place, PP_ISO_XA_TRACK, (pp_extent){0}, id, error);
}

static bool place_tracks(pp_plan *plan, pp_image *image, pp_error *error) {
    pp_toc *toc = &image->toc;
    toc->count = 1;
    toc->end = plan->tree.end;
    // A data track ends in two seconds of empty sectors, on which games count to see that a stream
    // at its end is over. mkpsxiso leaves them out, so they go in only where they move nothing.
    if (plan->track_count == 0)
        toc->end = pp_min(toc->end + 2 * PP_SECTORS_A_SECOND, PP_MAX_SECTORS);
    for (int i = 0; i < plan->track_count; i++) {
        pp_extent *samples = &plan->tracks[i].samples;
        samples->first = toc->end + plan->tracks[i].pregap;
        toc->tracks[toc->count++] = (pp_track){toc->end, samples->first, true};
        toc->end = samples->first + samples->count;
        if (toc->end > PP_MAX_SECTORS)
            return pp_fail(error, "the tracks last more than the 100 minutes of any CD");
        if (!pp_image_add(image, *samples, samples->path, error))
            return false;
    }
    return true;
}

static bool link_track(const pp_plan *plan, pp_iso_entry *entry, const char *id, pp_error *error) {
    for (const pp_plan_track *track = plan->tracks; track < plan->tracks + plan->track_count;
         track++) {
        if (track->id && strcmp(track->id, id) == 0) {
            entry->sector = track->samples.first;
            entry->size = (uint32_t)track->samples.count * PP_SECTOR_DATA_SIZE;
            return true;
        }
    }
    return pp_fail(error, "no audio track has the id '%.40s'", id);
}

// Adds zeroed sectors for the caller to fill.
static uint8_t *add_table(pp_image *image, int32_t first, int32_t count, pp_error *error) {
    pp_extent table = {.first = first, .count = count, .kind = PP_EXTENT_FILE};
    table.stride = PP_SECTOR_DATA_SIZE;
    table.size = (int64_t)count * PP_SECTOR_DATA_SIZE;
    table.memory = calloc(count, PP_SECTOR_DATA_SIZE);
    if (!table.memory)
        no_memory(error);
    return table.memory && pp_image_add(image, table, NULL, error) ? table.memory : NULL;
}

bool pp_plan_build(pp_plan *plan, pp_image *image, pp_error *error) {
    pp_iso_tree *tree = &plan->tree;
    if (!pp_iso_place(tree, error) || !place_tracks(plan, image, error))
        return false;
    for (int i = 0; i < tree->count; i++) {
        pp_extent content = plan->contents[i];
        content.first = tree->entries[i].sector;
        bool track = tree->entries[i].attributes == PP_ISO_XA_TRACK;
        if (content.path && !(track ? link_track(plan, &tree->entries[i], content.path, error)
                                    : pp_image_add(image, content, content.path, error)))
            return false;
    }
    for (const pp_iso_entry *entry = tree->entries; entry < tree->entries + tree->count; entry++) {
        if (entry->attributes != PP_ISO_XA_DIRECTORY)
            continue;
        uint8_t *records = add_table(image, entry->sector, entry->sectors, error);
        if (!records)
            return false;
        pp_iso_write_directory(tree, entry, records);
    }
    uint8_t *volume = add_table(image, PP_ISO_VOLUME_SECTOR, pp_iso_volume_sectors(tree), error);
    return volume && (pp_iso_write_volume(tree, image->toc.end, volume) || no_memory(error));
}

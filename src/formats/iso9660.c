#include "formats/iso9660.h"

#include <string.h>
#include <strings.h>

#include "base/cursor.h"

// A damaged disc's directories may be vast or hold themselves, so a search gives up after this many
// records and ends of sectors.
enum { SEARCH_STEPS = 1 << 18 };

typedef struct search {
    pp_iso_source source;
    const uint8_t *data; // of `sector`, or NULL
    uint32_t sector;
    int steps;
} search;

typedef struct listing {
    uint32_t sector, sectors_left;
    size_t offset;
} listing;

// Returns the record's length, or 0 if there is none.
static size_t parse_record(const uint8_t *bytes, size_t room, pp_iso_file *file) {
    if (room <= PP_ISO_RECORD_NAME || bytes[0] > room)
        return 0;
    pp_cursor record = pp_cursor_over(bytes, bytes[0]);
    pp_cursor_seek(&record, 1);
    uint8_t attribute_sectors = pp_cursor_u8(&record);
    file->sector = pp_cursor_le32(&record) + attribute_sectors;
    pp_cursor_take(&record, 4);
    file->size = pp_cursor_le32(&record);
    pp_cursor_seek(&record, PP_ISO_RECORD_FLAGS);
    file->directory = pp_cursor_u8(&record) & PP_ISO_FLAG_DIRECTORY;
    pp_cursor_seek(&record, PP_ISO_RECORD_NAME - 1);
    uint8_t length = pp_cursor_u8(&record);
    const uint8_t *name = pp_cursor_take(&record, length);
    if (record.overrun)
        return 0;
    memcpy(file->name, name, length);
    file->name[length] = 0;

    pp_cursor_take(&record, (length % 2 == 0) + 4); // padding, then the owner
    uint16_t attributes = pp_cursor_be16(&record);
    file->track = pp_cursor_match(&record, "XA") && (attributes & PP_ISO_XA_TRACK & 0xf000);
    return bytes[0];
}

static listing list(const pp_iso_file *directory) {
    return (listing){directory->sector, pp_iso_sectors(directory->size), 0};
}

static bool next_file(search *s, listing *l, pp_iso_file *file) {
    while (l->sectors_left > 0 && l->sector < PP_MAX_SECTORS && s->steps++ < SEARCH_STEPS) {
        if (!s->data || s->sector != l->sector) {
            s->sector = l->sector;
            s->data = s->source.read(s->source.context, (int32_t)l->sector);
        }
        if (!s->data)
            return false;
        size_t length = parse_record(s->data + l->offset, PP_SECTOR_DATA_SIZE - l->offset, file);
        l->offset += length;
        if (length == 0)
            *l = (listing){l->sector + 1, l->sectors_left - 1, 0};
        else if ((uint8_t)file->name[0] > 1) // 0 and 1 name the directory and its parent
            return true;
    }
    return false;
}

bool pp_iso_is_volume(const uint8_t *data) {
    return memcmp(data, "\1CD001", 6) == 0;
}

bool pp_iso_root(pp_iso_source source, pp_iso_file *root, uint32_t *sectors) {
    const uint8_t *data = source.read(source.context, PP_ISO_VOLUME_SECTOR);
    if (!data || !pp_iso_is_volume(data))
        return false;
    pp_cursor size = pp_cursor_over(data + PP_ISO_VOLUME_SIZE, 4);
    *sectors = pp_cursor_le32(&size);
    return parse_record(data + PP_ISO_VOLUME_ROOT, PP_SECTOR_DATA_SIZE - PP_ISO_VOLUME_ROOT, root);
}

static size_t bare_length(const char *name) {
    size_t length = strcspn(name, ";\\/");
    return length > 0 && name[length - 1] == '.' ? length - 1 : length;
}

bool pp_iso_find(pp_iso_source source, const char *path, pp_iso_file *file) {
    uint32_t sectors;
    if (!pp_iso_root(source, file, &sectors))
        return false;
    search s = {.source = source};
    for (path += strspn(path, "\\/"); *path; path += strspn(path, "\\/")) {
        if (!file->directory)
            return false;
        listing l = list(file);
        size_t length = bare_length(path);
        do {
            if (!next_file(&s, &l, file))
                return false;
        } while (bare_length(file->name) != length || strncasecmp(file->name, path, length) != 0);
        path += strcspn(path, "\\/");
    }
    return file->name[0] != 0;
}

bool pp_iso_find_beyond(pp_iso_source source, int32_t sectors, pp_iso_file *file) {
    uint32_t claimed;
    if (!pp_iso_root(source, file, &claimed))
        return false;
    static const char root[] = "the root directory";
    memcpy(file->name, root, sizeof root);
    search s = {.source = source};
    listing open[PP_ISO_MAX_DEPTH + 1];
    int depth = 0;
    do {
        uint64_t end = (uint64_t)file->sector + pp_iso_sectors(file->size);
        if (!file->track && file->size > 0 && end > (uint64_t)sectors)
            return true;
        if (file->directory && depth <= PP_ISO_MAX_DEPTH)
            open[depth++] = list(file);
        while (depth > 0 && !next_file(&s, &open[depth - 1], file))
            depth--;
    } while (depth > 0);
    return false;
}

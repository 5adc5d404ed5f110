#include "formats/pack/writer.h"

#include <stdlib.h>
#include <string.h>

static size_t find(const pp_pack_writer *writer, const char *tag) {
    size_t i = 0;
    while (i < writer->list_count && memcmp(writer->lists[i].tag, tag, 4) != 0)
        i++;
    return i;
}

static uint8_t *extend(pp_pack_writer *writer, const char *tag, size_t stride, size_t count) {
    size_t number = find(writer, tag);
    if (number == PP_PACK_MAX_SECTIONS)
        return NULL;
    pp_pack_list *list = &writer->lists[number];
    uint64_t needed = ((uint64_t)list->count + count) * stride;
    if (count > PP_PACK_MAX_FILE_SIZE || needed > PP_PACK_MAX_FILE_SIZE)
        return NULL;
    if (needed > list->room) {
        size_t room = needed > list->room * 2 ? (size_t)needed : list->room * 2;
        uint8_t *grown = realloc(list->bytes, room);
        if (!grown)
            return NULL;
        list->bytes = grown;
        list->room = room;
    }
    if (number == writer->list_count) {
        memcpy(list->tag, tag, 4);
        list->stride = stride;
        writer->list_count++;
    }
    list->count += count;
    return list->bytes + (list->count - count) * stride;
}

void *pp_pack_grow(pp_pack_writer *writer, const char *tag, size_t stride, size_t count) {
    if (count == 0 || writer->full)
        return NULL;
    uint8_t *added = extend(writer, tag, stride, count);
    writer->full = !added;
    return added ? memset(added, 0, stride * count) : NULL;
}

void pp_pack_add(pp_pack_writer *writer, const char *tag, const void *records, size_t stride,
                 size_t count) {
    void *added = records ? pp_pack_grow(writer, tag, stride, count) : NULL;
    if (added)
        memcpy(added, records, stride * count);
}

uint32_t pp_pack_add_string(pp_pack_writer *writer, const char *text) {
    if (pp_pack_count(writer, "STRS") == 0)
        pp_pack_grow(writer, "STRS", 1, 1); // so that a field left 0 is the empty string
    uint32_t offset = pp_pack_count(writer, "STRS");
    pp_pack_add(writer, "STRS", text, 1, strlen(text) + 1);
    return offset;
}

uint32_t pp_pack_count(const pp_pack_writer *writer, const char *tag) {
    size_t number = find(writer, tag);
    return number < writer->list_count ? (uint32_t)writer->lists[number].count : 0;
}

void *pp_pack_records(const pp_pack_writer *writer, const char *tag) {
    size_t number = find(writer, tag);
    return number < writer->list_count ? writer->lists[number].bytes : NULL;
}

void pp_pack_remove(pp_pack_writer *writer, const char *tag) {
    size_t number = find(writer, tag);
    if (number == writer->list_count)
        return;
    free(writer->lists[number].bytes);
    writer->list_count--;
    memmove(&writer->lists[number], &writer->lists[number + 1],
            (writer->list_count - number) * sizeof *writer->lists);
    writer->lists[writer->list_count] = (pp_pack_list){0};
}

void pp_pack_drop(pp_pack_writer *writer, size_t list_count) {
    while (writer->list_count > list_count) {
        pp_pack_list *list = &writer->lists[--writer->list_count];
        free(list->bytes);
        *list = (pp_pack_list){0};
    }
}

static bool lay_out(const pp_pack_writer *writer, pp_bytes *file, pp_error *error) {
    pp_pack_entry entries[PP_PACK_MAX_SECTIONS];
    size_t entries_size = writer->list_count * sizeof *entries;
    uint64_t size = sizeof(pp_pack_header) + entries_size;
    for (size_t i = 0; i < writer->list_count; i++) {
        const pp_pack_list *list = &writer->lists[i];
        size += -size % PP_PACK_ALIGNMENT;
        entries[i] = (pp_pack_entry){
            .offset = (uint32_t)size,
            .stride = (uint32_t)list->stride,
            .count = (uint32_t)list->count,
            .checksum = pp_pack_checksum(list->bytes, list->stride * list->count),
        };
        memcpy(entries[i].tag, list->tag, 4);
        size += list->stride * list->count;
    }
    uint8_t *bytes = writer->full || size > PP_PACK_MAX_FILE_SIZE ? NULL : calloc(size + 1, 1);
    if (!bytes)
        return pp_fail(error, "out of memory, or over the limit of 1 GiB for one asset");
    for (size_t i = 0; i < writer->list_count; i++)
        memcpy(bytes + entries[i].offset, writer->lists[i].bytes,
               (size_t)entries[i].stride * entries[i].count);
    pp_pack_header header = {
        PP_PACK_MAGIC, 0, PP_PACK_VERSION, 1, (uint32_t)size, (uint32_t)writer->list_count};
    memcpy(bytes, &header, sizeof header);
    memcpy(bytes + sizeof header, entries, entries_size);
    size_t skipped = offsetof(pp_pack_header, version);
    header.checksum = pp_pack_checksum(bytes + skipped, sizeof header + entries_size - skipped);
    memcpy(bytes, &header, sizeof header);
    *file = (pp_bytes){bytes, (size_t)size};
    return true;
}

bool pp_pack_finish(pp_pack_writer *writer, pp_bytes *file, pp_error *error) {
    *file = (pp_bytes){0};
    bool ok = lay_out(writer, file, error);
    pp_pack_drop(writer, 0);
    return ok;
}

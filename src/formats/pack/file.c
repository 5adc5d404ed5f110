#include "formats/pack/file.h"

#include <string.h>

static pp_pack_entry entry_at(const pp_pack_file *file, size_t index) {
    pp_pack_entry entry;
    memcpy(&entry, file->bytes + sizeof file->header + index * sizeof entry, sizeof entry);
    return entry;
}

static size_t head_size(const pp_pack_header *header) {
    return sizeof *header + header->section_count * sizeof(pp_pack_entry);
}

bool pp_pack_file_open_head(pp_pack_file *file, const void *bytes, size_t size, pp_error *error) {
    pp_pack_header *header = &file->header;
    if (size < sizeof *header || memcmp(bytes, PP_PACK_MAGIC, 4) != 0)
        return pp_fail(error, "it is not a file of a pack");
    file->bytes = bytes;
    memcpy(header, bytes, sizeof *header);
    size_t skipped = offsetof(pp_pack_header, version);
    if (header->section_count > (size - sizeof *header) / sizeof(pp_pack_entry) ||
        pp_pack_checksum(file->bytes + skipped, head_size(header) - skipped) != header->checksum)
        return pp_fail(error, "its table of sections is damaged");
    if (header->needs_version > PP_PACK_VERSION)
        return pp_fail(error, "it needs a newer Pocketport: its format is %d, and this reads %d",
                       header->needs_version, PP_PACK_VERSION);
    uint64_t end = head_size(header);
    for (size_t i = 0; i < header->section_count; i++) {
        pp_pack_entry entry = entry_at(file, i);
        if (entry.offset < end || entry.offset % PP_PACK_ALIGNMENT != 0 || entry.stride == 0)
            return pp_fail(error, "section %.4s is out of place", entry.tag);
        end = entry.offset + (uint64_t)entry.stride * entry.count;
    }
    return end == header->size || pp_fail(error, "its sections do not end where it does");
}

bool pp_pack_file_check(const pp_pack_file *file, pp_pack_checking *it, size_t size,
                        pp_error *error) {
    it->at = it->at ? it->at : head_size(&file->header);
    for (; it->section < file->header.section_count; it->section++) {
        pp_pack_entry entry = entry_at(file, it->section);
        size_t length = (size_t)entry.stride * entry.count;
        if (entry.offset > size)
            return true;
        for (; it->at < entry.offset; it->at++) {
            if (file->bytes[it->at] != 0)
                return pp_fail(error, "the padding before section %.4s is damaged", entry.tag);
        }
        if (length > size - it->at) {
            pp_pack_sum_up_to(&it->sum, file->bytes + it->at, size - it->at);
            return true;
        }
        if (pp_pack_sum_end(it->sum, file->bytes + it->at, length) != entry.checksum)
            return pp_fail(error, "section %.4s, at offset 0x%lX, fails its checksum", entry.tag,
                           (unsigned long)it->at);
        it->at += length;
        it->sum = (pp_pack_sum){0};
    }
    return true;
}

bool pp_pack_file_open(pp_pack_file *file, const void *bytes, size_t size, pp_error *error) {
    if (!pp_pack_file_open_head(file, bytes, size, error))
        return false;
    if (size != file->header.size)
        return pp_fail(error, "it has %lu bytes, and should have %lu", (unsigned long)size,
                       (unsigned long)file->header.size);
    return pp_pack_file_check(file, &(pp_pack_checking){0}, size, error);
}

pp_pack_entry pp_pack_find_entry(const pp_pack_file *file, const char *tag) {
    for (size_t i = 0; i < file->header.section_count; i++) {
        pp_pack_entry entry = entry_at(file, i);
        if (memcmp(entry.tag, tag, sizeof entry.tag) == 0)
            return entry;
    }
    return (pp_pack_entry){0};
}

pp_pack_section pp_pack_find(const pp_pack_file *file, const char *tag) {
    pp_pack_entry entry = pp_pack_find_entry(file, tag);
    return (pp_pack_section){entry.offset ? file->bytes + entry.offset : file->bytes, entry.stride,
                             entry.count};
}

void *pp_pack_copy_record(pp_pack_section section, size_t index, void *to, size_t size) {
    memset(to, 0, size);
    if (index < section.count)
        memcpy(to, section.bytes + index * section.stride,
               size < section.stride ? size : section.stride);
    return to;
}

const char *pp_pack_string(pp_pack_section strings, uint32_t offset) {
    bool present = offset < strings.count && strings.bytes[strings.count - 1] == 0;
    return present ? (const char *)strings.bytes + offset : "";
}

#include "formats/pack/file.h"

#include <string.h>

#include "base/bits.h"

// XXH32, from its specification: a 3DS has only the C library.
#define PRIME_1 UINT32_C(0x9E3779B1)
#define PRIME_2 UINT32_C(0x85EBCA77)
#define PRIME_3 UINT32_C(0xC2B2AE3D)
#define PRIME_4 UINT32_C(0x27D4EB2F)
#define PRIME_5 UINT32_C(0x165667B1)

static inline uint32_t turned(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static inline uint32_t word_at(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline uint32_t stir(uint32_t lane, const uint8_t *bytes) {
    lane = turned(lane + word_at(bytes) * PRIME_2, 13) * PRIME_1;
#ifndef __wasm__
    __asm__("" : "+r"(lane)); // four lanes in one vector are slower than in four registers
#endif
    return lane;
}

uint32_t pp_pack_checksum(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    size_t whole = bytes ? size : 0, left = whole;
    uint32_t lanes[] = {PRIME_1 + PRIME_2, PRIME_2, 0, -PRIME_1};
    for (; left >= 16; left -= 16) {
        PP_UNROLLED for (int i = 0; i < 4; i++, at += 4) lanes[i] = stir(lanes[i], at);
    }
    uint32_t sum = (uint32_t)whole + (whole < 16 ? PRIME_5
                                                 : turned(lanes[0], 1) + turned(lanes[1], 7) +
                                                       turned(lanes[2], 12) + turned(lanes[3], 18));
    for (; left >= 4; left -= 4, at += 4)
        sum = turned(sum + word_at(at) * PRIME_3, 17) * PRIME_4;
    for (; left > 0; left--, at++)
        sum = turned(sum + *at * PRIME_5, 11) * PRIME_1;
    sum = (sum ^ sum >> 15) * PRIME_2;
    sum = (sum ^ sum >> 13) * PRIME_3;
    return sum ^ sum >> 16;
}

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

bool pp_pack_file_open(pp_pack_file *file, const void *bytes, size_t size, pp_error *error) {
    if (!pp_pack_file_open_head(file, bytes, size, error))
        return false;
    if (size != file->header.size)
        return pp_fail(error, "it has %lu bytes, and should have %lu", (unsigned long)size,
                       (unsigned long)file->header.size);
    size_t at = head_size(&file->header);
    for (size_t i = 0; i < file->header.section_count; i++) {
        pp_pack_entry entry = entry_at(file, i);
        for (; at < entry.offset; at++) {
            if (file->bytes[at] != 0)
                return pp_fail(error, "the padding before section %.4s is damaged", entry.tag);
        }
        size_t length = (size_t)entry.stride * entry.count;
        if (pp_pack_checksum(file->bytes + at, length) != entry.checksum)
            return pp_fail(error, "section %.4s, at offset 0x%lX, fails its checksum", entry.tag,
                           (unsigned long)at);
        at += length;
    }
    return true;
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

#include "formats/pack/saved.h"

#include <string.h>

#include "formats/pack/file.h"

static uint32_t checksum_of(const uint8_t *file, size_t size) {
    size_t from = offsetof(pp_saved_header, version);
    return pp_pack_checksum(file + from, size - from);
}

size_t pp_saved_wrap(uint8_t *file, const char *magic, const void *record, size_t size) {
    pp_saved_header header = {
        .version = PP_SAVED_VERSION, .needs_version = 1, .size = (uint32_t)(sizeof header + size)};
    memcpy(header.magic, magic, sizeof header.magic);
    memcpy(file, &header, sizeof header);
    memcpy(file + sizeof header, record, size);
    header.checksum = checksum_of(file, header.size);
    memcpy(file, &header, sizeof header);
    return header.size;
}

bool pp_saved_unwrap(const uint8_t *file, size_t file_size, const char *magic, void *record,
                     size_t size, pp_error *error) {
    pp_saved_header header;
    if (file_size < sizeof header)
        return pp_fail(error, "it is cut short");
    memcpy(&header, file, sizeof header);
    if (memcmp(header.magic, magic, sizeof header.magic) != 0)
        return pp_fail(error, "it is another kind of file");
    if (header.size != file_size)
        return pp_fail(error, "it is %s", header.size > file_size ? "cut short" : "too long");
    if (header.checksum != checksum_of(file, file_size))
        return pp_fail(error, "it fails its checksum");
    if (header.needs_version > PP_SAVED_VERSION)
        return pp_fail(error, "it needs a newer Pocketport");
    pp_pack_section body = {file + sizeof header, (uint32_t)(file_size - sizeof header), 1};
    pp_pack_copy_record(body, 0, record, size);
    return true;
}

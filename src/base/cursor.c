#include "base/cursor.h"

#include <string.h>

static void overrun(pp_cursor *cursor) {
    cursor->offset = cursor->size;
    cursor->overrun = true;
}

const uint8_t *pp_cursor_take(pp_cursor *cursor, size_t count) {
    if (count > pp_cursor_left(cursor)) {
        overrun(cursor);
        return NULL;
    }
    cursor->offset += count;
    return cursor->bytes + (cursor->offset - count);
}

bool pp_cursor_match(pp_cursor *cursor, const char *text) {
    size_t length = strlen(text);
    if (length > pp_cursor_left(cursor) ||
        memcmp(cursor->bytes + cursor->offset, text, length) != 0)
        return false;
    cursor->offset += length;
    return true;
}

void pp_cursor_seek(pp_cursor *cursor, size_t offset) {
    if (offset > cursor->size)
        overrun(cursor);
    else
        cursor->offset = offset;
}

uint8_t pp_cursor_u8(pp_cursor *cursor) {
    const uint8_t *bytes = pp_cursor_take(cursor, 1);
    return bytes ? bytes[0] : 0;
}

uint16_t pp_cursor_le16(pp_cursor *cursor) {
    const uint8_t *bytes = pp_cursor_take(cursor, 2);
    return bytes ? (uint16_t)(bytes[0] | bytes[1] << 8) : 0;
}

uint32_t pp_cursor_le32(pp_cursor *cursor) {
    const uint8_t *bytes = pp_cursor_take(cursor, 4);
    return bytes ? bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24 : 0;
}

uint16_t pp_cursor_be16(pp_cursor *cursor) {
    return __builtin_bswap16(pp_cursor_le16(cursor));
}

uint32_t pp_cursor_be32(pp_cursor *cursor) {
    return __builtin_bswap32(pp_cursor_le32(cursor));
}

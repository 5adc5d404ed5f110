// The bounds-checked cursor that every reader of outside bytes uses. A read past the end gives
// zeros and sets `overrun`, so a reader may take a whole header and check once.
#ifndef PP_BASE_CURSOR_H
#define PP_BASE_CURSOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct pp_cursor {
    const uint8_t *bytes;
    size_t size;
    size_t offset;
    bool overrun;
} pp_cursor;

static inline pp_cursor pp_cursor_over(const void *bytes, size_t size) {
    return (pp_cursor){.bytes = bytes, .size = size};
}

static inline size_t pp_cursor_left(const pp_cursor *cursor) {
    return cursor->size - cursor->offset;
}

// Steps over `count` bytes and returns the first, or NULL if fewer are left.
const uint8_t *pp_cursor_take(pp_cursor *cursor, size_t count);
// Steps over `text` if it comes next.
bool pp_cursor_match(pp_cursor *cursor, const char *text);
void pp_cursor_seek(pp_cursor *cursor, size_t offset);

uint8_t pp_cursor_u8(pp_cursor *cursor);
uint16_t pp_cursor_le16(pp_cursor *cursor);
uint32_t pp_cursor_le32(pp_cursor *cursor);
uint16_t pp_cursor_be16(pp_cursor *cursor);
uint32_t pp_cursor_be32(pp_cursor *cursor);

#endif

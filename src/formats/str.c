#include "formats/str.h"

#include "base/cursor.h"

bool pp_str_parse(const uint8_t *data, pp_str_header *header) {
    enum { TYPE_PICTURE = 0x8001, TYPE_WITHOUT_CHANNEL = 0x83ff };
    pp_cursor cursor = pp_cursor_over(data, PP_STR_HEADER_SIZE);
    uint16_t magic = pp_cursor_le16(&cursor), type = pp_cursor_le16(&cursor);
    header->channel = pp_str_channel(type);
    header->index = pp_cursor_le16(&cursor);
    header->count = pp_cursor_le16(&cursor);
    header->frame = pp_cursor_le32(&cursor);
    pp_cursor_take(&cursor, 4); // the frame's size in bytes
    header->width = pp_cursor_le16(&cursor);
    header->height = pp_cursor_le16(&cursor);
    return magic == PP_STR_MAGIC && (type & TYPE_WITHOUT_CHANNEL) == TYPE_PICTURE &&
           header->index < header->count;
}

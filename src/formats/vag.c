#include "formats/vag.h"

#include <inttypes.h>
#include <string.h>

#include "base/adpcm.h"
#include "base/cursor.h"
#include "base/store.h"

enum { VERSION = 0x20, FIRST_VITA_VERSION = 0x20001, CHANNELS_AT = 30 };

bool pp_vag_read(const uint8_t *file, size_t size, pp_vag *vag, pp_error *error) {
    pp_cursor cursor = pp_cursor_over(file, size);
    if (pp_cursor_match(&cursor, "VAGi") || pp_cursor_match(&cursor, "VAG2"))
        return pp_fail(error, "this VAG interleaves channels, and only one channel is supported");
    if (!pp_cursor_match(&cursor, "VAGp"))
        return pp_fail(error, "not a VAG: it does not start with \"VAGp\"");
    uint32_t version = pp_cursor_be32(&cursor);
    pp_cursor_take(&cursor, 4);
    uint32_t stated = pp_cursor_be32(&cursor);
    vag->rate = pp_cursor_be32(&cursor);
    pp_cursor_seek(&cursor, PP_VAG_HEADER_SIZE);
    if (cursor.overrun)
        return pp_fail(error, "the VAG is cut short, inside its header");
    if (version >= FIRST_VITA_VERSION)
        return pp_fail(error, "this VAG is of version %#" PRIx32 ", for a later console", version);
    // Version 2 keeps other things in that byte.
    if (version > 2 && file[CHANNELS_AT] == 2)
        return pp_fail(error, "this VAG has two channels, and only one is supported");
    // Some tools count the header in the size.
    size_t left = pp_cursor_left(&cursor);
    if (stated > left + PP_VAG_HEADER_SIZE)
        return pp_fail(error, "the VAG is cut short: it has %zu of %" PRIu32 " bytes of sound",
                       left, stated);
    vag->adpcm = file + PP_VAG_HEADER_SIZE;
    vag->blocks = (stated < left ? stated : left) / PP_ADPCM_BLOCK_BYTES;
    return vag->blocks > 0 || pp_fail(error, "the VAG holds no sound");
}

void pp_vag_header(uint8_t header[PP_VAG_HEADER_SIZE], uint32_t adpcm_size, uint32_t rate,
                   const char *name) {
    memset(header, 0, PP_VAG_HEADER_SIZE);
    uint8_t *to = pp_store_text(header, "VAGp");
    to = pp_store_be(to, VERSION, 4);
    to = pp_store_be(to + 4, adpcm_size, 4);
    pp_store_be(to, rate, 4);
    for (int i = 0; i < PP_VAG_NAME_SIZE && name[i]; i++)
        header[PP_VAG_HEADER_SIZE - PP_VAG_NAME_SIZE + i] = (uint8_t)name[i];
}

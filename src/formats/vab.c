#include "formats/vab.h"

#include "base/cursor.h"

// A block of tones, and the table of sizes, are each this long.
enum { BLOCK_SIZE = PP_VAB_TONES * PP_VAB_TONE_SIZE };
enum { FIRST_WIDE_VERSION = 5 };

static size_t block_offset(const pp_vab *vab, size_t block) {
    return PP_VAB_TOTALS_SIZE + (size_t)vab->programs * PP_VAB_PROGRAM_SIZE + block * BLOCK_SIZE;
}

// The programs before this one that have tones, and so a block of them.
static size_t blocks_before(const uint8_t *header, int program) {
    size_t count = 0;
    for (int i = 0; i < program; i++)
        count += header[PP_VAB_TOTALS_SIZE + i * PP_VAB_PROGRAM_SIZE] != 0;
    return count;
}

// The table's first entry comes before sample 1.
static uint32_t bytes_before(const pp_vab *vab, const uint8_t *header, int sample) {
    pp_cursor sizes = pp_cursor_over(header + block_offset(vab, vab->tone_blocks), BLOCK_SIZE);
    uint32_t total = 0;
    for (int i = 0; i < sample; i++)
        total += (uint32_t)pp_cursor_le16(&sizes) * vab->size_unit;
    return total;
}

// A bank may have blocks that no program owns. Sony's tools end every block with a mark, where
// the table of sizes ends in zero: so a wrong count is found before it leads past the table.
static bool blocks_are_there(const pp_vab *vab, const uint8_t *header) {
    if (blocks_before(header, vab->programs) >= vab->tone_blocks)
        return true;
    for (size_t i = 0; i < vab->tone_blocks; i++) {
        const uint8_t *end = header + block_offset(vab, i + 1);
        if (end[-2] == 0 && end[-1] == 0)
            return false;
    }
    return true;
}

// Samples that go past the file's stated size are cut there, but only if the header's own size is
// beyond doubt. A size that leaves no room for samples says nothing, and is ignored.
static bool measure_body(pp_vab *vab, const uint8_t *header, uint32_t file_size, pp_error *error) {
    bool is_usual = vab->programs == PP_VAB_PROGRAMS &&
                    blocks_before(header, vab->programs) == vab->tone_blocks;
    vab->body_size = bytes_before(vab, header, vab->samples + 1);
    if (file_size > vab->header_size && vab->body_size > file_size - vab->header_size) {
        if (!is_usual)
            return pp_fail(error, "the VAB is damaged: its samples go past its stated size");
        vab->body_size = file_size - vab->header_size;
    }
    if (vab->body_size > PP_VAB_MAX_BODY)
        return pp_fail(error, "the VAB is damaged: its samples would not fit the SPU's 512 KB");
    return true;
}

bool pp_vab_read(const uint8_t *header, size_t size, pp_vab *vab, pp_error *error) {
    pp_cursor cursor = pp_cursor_over(header, size);
    bool modern = pp_cursor_u8(&cursor) == 'p';
    if (!pp_cursor_match(&cursor, "BAV"))
        return pp_fail(error, "not a VAB: it does not start with \"pBAV\"");
    bool wide = pp_cursor_le32(&cursor) >= FIRST_WIDE_VERSION;
    pp_cursor_take(&cursor, 4);
    uint32_t file_size = pp_cursor_le32(&cursor);
    pp_cursor_take(&cursor, 2);
    vab->programs = modern && wide ? PP_VAB_PROGRAMS : PP_VAB_PROGRAMS / 2;
    vab->size_unit = wide ? 8 : 4;
    vab->tone_blocks = pp_cursor_le16(&cursor);
    pp_cursor_take(&cursor, 2);
    vab->samples = pp_cursor_le16(&cursor);
    vab->header_size = (uint32_t)block_offset(vab, vab->tone_blocks + 1U);
    if (vab->tone_blocks > vab->programs || vab->samples > PP_VAB_SAMPLES)
        return pp_fail(error, "the VAB is damaged: it claims %d programs and %d samples",
                       vab->tone_blocks, vab->samples);
    if (vab->header_size > size)
        return pp_fail(error, "the VAB's header is cut short");
    if (size == SIZE_MAX && !blocks_are_there(vab, header))
        return pp_fail(error, "the VAB is damaged: it claims %d programs and has %zu",
                       vab->tone_blocks, blocks_before(header, vab->programs));
    return measure_body(vab, header, file_size, error);
}

size_t pp_vab_program_offset(const pp_vab *vab, int program) {
    if (program < 0 || program >= vab->programs)
        return 0;
    return PP_VAB_TOTALS_SIZE + (size_t)program * PP_VAB_PROGRAM_SIZE;
}

size_t pp_vab_tone_offset(const pp_vab *vab, const uint8_t *header, int program, int tone) {
    size_t at = pp_vab_program_offset(vab, program);
    if (!at || header[at] == 0 || tone < 0 || tone >= PP_VAB_TONES)
        return 0;
    size_t block = blocks_before(header, program);
    return block < vab->tone_blocks ? block_offset(vab, block) + tone * PP_VAB_TONE_SIZE : 0;
}

int32_t pp_vab_sample_offset(const pp_vab *vab, const uint8_t *header, int sample) {
    if (sample < 1 || sample > vab->samples)
        return -1;
    uint32_t offset = bytes_before(vab, header, sample);
    return offset < vab->body_size ? (int32_t)offset : -1;
}

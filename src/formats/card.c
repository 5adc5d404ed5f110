#include "formats/card.h"

#include <string.h>

#include "base/bits.h"
#include "base/cursor.h"

// Sectors 1 to 15 describe a block each. Sectors 16 to 35 name worn sectors, whose data is in the
// sector twenty further on.
enum { FIRST_WORN = 16, WORN_COUNT = 20, SECTORS_IN_BLOCK = 64 };
enum { STATE_FIRST = 0x51, STATE_MIDDLE = 0x52, STATE_LAST = 0x53, STATE_FREE = 0xA0 };
enum { SIZE_OFFSET = 4, NEXT_OFFSET = 8, NAME_OFFSET = 10, NO_NEXT = 0xFFFF };

static pp_cursor sector_at(const pp_card_image *image, int sector) {
    return pp_cursor_over(image->bytes + sector * PP_CARD_SECTOR_SIZE, PP_CARD_SECTOR_SIZE);
}

bool pp_card_is_formatted(const pp_card_image *image) {
    return memcmp(image->bytes, "MC", 2) == 0;
}

// `taken` has a bit for each block that a save has claimed, which also ends a chain that loops.
static const char *follow_chain(const pp_card_image *image, unsigned block, unsigned *taken,
                                pp_card_entry *entry) {
    for (;;) {
        if (block >= PP_CARD_BLOCKS)
            return "its blocks lead off the card";
        pp_cursor frame = sector_at(image, 1 + (int)block);
        uint8_t state = pp_cursor_u8(&frame);
        if (*taken >> block & 1 ||
            (entry->blocks > 0 && state != STATE_MIDDLE && state != STATE_LAST))
            return "its blocks lead to one that is not its own";
        *taken |= 1U << block;
        entry->chain[entry->blocks++] = (uint8_t)block;
        pp_cursor_seek(&frame, NEXT_OFFSET);
        block = pp_cursor_le16(&frame);
        if (block == NO_NEXT)
            return NULL;
    }
}

int pp_card_list(const pp_card_image *image, pp_card_entry entries[PP_CARD_BLOCKS]) {
    int count = 0;
    unsigned taken = 0;
    for (unsigned block = 0; block < PP_CARD_BLOCKS; block++) {
        pp_cursor frame = sector_at(image, 1 + (int)block);
        if (pp_cursor_u8(&frame) != STATE_FIRST)
            continue;
        pp_card_entry *entry = &entries[count];
        *entry = (pp_card_entry){0};
        memcpy(entry->name, frame.bytes + NAME_OFFSET, PP_CARD_NAME_LENGTH);
        entry->damage = follow_chain(image, block, &taken, entry);
        pp_cursor_seek(&frame, SIZE_OFFSET);
        if (!entry->damage && pp_cursor_le32(&frame) > (uint32_t)entry->blocks * PP_CARD_BLOCK_SIZE)
            entry->damage = "it has fewer blocks than its size needs";
        if (!entry->name[0])
            entry->damage = "it has no name";
        for (int earlier = 0; earlier < count; earlier++) {
            if (!entries[earlier].damage && strcmp(entries[earlier].name, entry->name) == 0)
                entry->damage = "an earlier save has the same name";
        }
        count++;
    }
    return count;
}

static int stand_in_for(const pp_card_image *image, int sector) {
    for (int worn = FIRST_WORN; worn < FIRST_WORN + WORN_COUNT; worn++) {
        pp_cursor frame = sector_at(image, worn);
        if (pp_cursor_le32(&frame) == (uint32_t)sector)
            return worn + WORN_COUNT;
    }
    return sector;
}

void pp_card_extract(const pp_card_image *image, const pp_card_entry *entry, uint8_t *data) {
    for (int i = 0; i < entry->blocks * SECTORS_IN_BLOCK; i++, data += PP_CARD_SECTOR_SIZE) {
        int sector = (1 + entry->chain[i / SECTORS_IN_BLOCK]) * SECTORS_IN_BLOCK;
        sector = stand_in_for(image, sector + i % SECTORS_IN_BLOCK);
        memcpy(data, sector_at(image, sector).bytes, PP_CARD_SECTOR_SIZE);
    }
}

static void put_frame(pp_card_image *image, int sector, uint32_t first_word, uint32_t size,
                      unsigned next, const char *name) {
    uint8_t *frame = image->bytes + sector * PP_CARD_SECTOR_SIZE;
    memset(frame, 0, PP_CARD_SECTOR_SIZE);
    for (int i = 0; i < 4; i++) {
        frame[i] = (uint8_t)(first_word >> i * 8);
        frame[SIZE_OFFSET + i] = (uint8_t)(size >> i * 8);
    }
    frame[NEXT_OFFSET] = (uint8_t)next;
    frame[NEXT_OFFSET + 1] = (uint8_t)(next >> 8);
    memcpy(frame + NAME_OFFSET, name, strnlen(name, PP_CARD_NAME_LENGTH));
    for (int i = 0; i < PP_CARD_SECTOR_SIZE - 1; i++)
        frame[PP_CARD_SECTOR_SIZE - 1] ^= frame[i];
}

void pp_card_format(pp_card_image *image) {
    memset(image->bytes, 0xFF, PP_CARD_SIZE);
    put_frame(image, 0, 'M' | 'C' << 8, 0, 0, "");
    put_frame(image, PP_CARD_TEST_SECTOR, 'M' | 'C' << 8, 0, 0, "");
    for (int sector = 1; sector < FIRST_WORN + WORN_COUNT; sector++)
        put_frame(image, sector, sector < FIRST_WORN ? STATE_FREE : UINT32_MAX, 0, NO_NEXT, "");
}

uint8_t *pp_card_add(pp_card_image *image, const char *name, int blocks) {
    int first = 0;
    while (first < PP_CARD_BLOCKS && sector_at(image, 1 + first).bytes[0] != STATE_FREE)
        first++;
    if (blocks < 1 || blocks > PP_CARD_BLOCKS - first)
        return NULL;
    for (int block = first, last = first + blocks - 1; block <= last; block++) {
        unsigned next = block == last ? NO_NEXT : (unsigned)block + 1;
        if (block == first)
            put_frame(image, 1 + block, STATE_FIRST, blocks * PP_CARD_BLOCK_SIZE, next, name);
        else
            put_frame(image, 1 + block, block == last ? STATE_LAST : STATE_MIDDLE, 0, next, "");
    }
    return image->bytes + (1 + first) * PP_CARD_BLOCK_SIZE;
}

// An .mcs file: the save's directory sector, then its blocks.
static bool from_one_save(const uint8_t *file, size_t size, pp_card_image *image, pp_error *error) {
    pp_cursor cursor = pp_cursor_over(file, size);
    pp_cursor_seek(&cursor, SIZE_OFFSET);
    size_t stated = pp_cursor_le32(&cursor);
    pp_card_format(image);
    uint8_t *data = NULL;
    if (size >= PP_CARD_SECTOR_SIZE && stated == size - PP_CARD_SECTOR_SIZE &&
        stated % PP_CARD_BLOCK_SIZE == 0)
        data = pp_card_add(image, (const char *)file + NAME_OFFSET,
                           (int)(stated / PP_CARD_BLOCK_SIZE));
    if (!data)
        return pp_fail(error, "the save is cut short, or is not 1 to 15 whole blocks");
    memcpy(data, file + PP_CARD_SECTOR_SIZE, stated);
    return true;
}

// Some programs leave free blocks off the end of the file.
static bool holds_every_save(const pp_card_image *image, size_t size) {
    for (size_t block = size / PP_CARD_BLOCK_SIZE; block <= PP_CARD_BLOCKS; block++) {
        uint8_t state = sector_at(image, (int)block).bytes[0];
        if (block == 0 || (state >= STATE_FIRST && state <= STATE_LAST))
            return false;
    }
    return true;
}

bool pp_card_from_file(const uint8_t *file, size_t size, pp_card_image *image, pp_error *error) {
    static const struct {
        char magic[5];
        size_t size;
    } headers[] = {{"123-", 0xF40}, {"VgsM", 64}, {"\0PMV", 128}}; // .gme, .mem, .vmp

    if (size >= 4 && memcmp(file, "Q\0\0\0", 4) == 0)
        return from_one_save(file, size, image, error);
    for (size_t i = 0; i < PP_COUNT(headers); i++) {
        if (size >= headers[i].size && memcmp(file, headers[i].magic, 4) == 0) {
            file += headers[i].size;
            size -= headers[i].size;
            break;
        }
    }
    if (size > PP_CARD_SIZE)
        return pp_fail(error, "this is larger than a PlayStation memory card's 128 KB");
    memset(image->bytes, 0, PP_CARD_SIZE);
    memcpy(image->bytes, file, size);
    if (!pp_card_is_formatted(image))
        return pp_fail(error, "this is not a memory card's image, or the card is not formatted");
    return holds_every_save(image, size) || pp_fail(error, "the card's image is cut short");
}

// A card by sector, for games that read or edit its directory themselves.
#include <stdlib.h>
#include <string.h>

#include "psyq/libcard/cards.h"

struct pp_card_sectors {
    pp_card_image image;
    pp_save_list listed; // the saves that the image stands for
    bool written;
};

static uint8_t *sector_of(pp_card *card, int sector) {
    if (!card->sectors) {
        pp_card_sectors *made = calloc(1, sizeof *made);
        pp_error error;
        if (!made || pp_card_saves(card, &made->listed) != PP_CARD_OK ||
            pp_card_checked(pp_saves_to_image(&card->saves, &made->listed, &made->image, &error),
                            &error) != PP_CARD_OK) {
            free(made);
            return NULL;
        }
        card->sectors = made;
    }
    return card->sectors->image.bytes + sector * PP_CARD_SECTOR_SIZE;
}

bool pp_card_has_format(const pp_card *card) {
    return !card->sectors || pp_card_is_formatted(&card->sectors->image);
}

bool pp_card_read_sector(pp_card *card, int sector, uint8_t *data) {
    const uint8_t *bytes = sector_of(card, sector);
    if (bytes)
        memcpy(data, bytes, PP_CARD_SECTOR_SIZE);
    return bytes != NULL;
}

bool pp_card_write_sector(pp_card *card, int sector, const uint8_t *data) {
    uint8_t *bytes = sector_of(card, sector);
    if (!bytes)
        return false;
    memcpy(bytes, data, PP_CARD_SECTOR_SIZE);
    card->sectors->written = true;
    pp_card_changed(card);
    return true;
}

static bool store_save(pp_card *card, const pp_card_entry *entry, pp_error *error) {
    uint8_t *data = malloc((size_t)entry->blocks * PP_CARD_BLOCK_SIZE);
    if (!data)
        return pp_fail(error, "out of memory");
    pp_card_extract(&card->sectors->image, entry, data);
    bool ok = pp_saves_holds(&card->saves, entry->name, entry->blocks, data) ||
              pp_saves_create(&card->saves, entry->name, entry->blocks, data, error);
    free(data);
    return ok;
}

// A save whose chain the game has broken keeps what the folder has of it.
static bool store(pp_card *card, pp_error *error) {
    pp_card_entry entries[PP_CARD_BLOCKS];
    int count = pp_card_list(&card->sectors->image, entries);
    for (int i = 0; i < count; i++) {
        if (!entries[i].damage && !store_save(card, &entries[i], error))
            return false;
    }
    pp_save_list *listed = &card->sectors->listed;
    for (const pp_save *save = listed->saves; save < listed->saves + listed->count; save++) {
        int i = 0;
        while (i < count && strcmp(entries[i].name, save->name) != 0)
            i++;
        if (i == count && !pp_saves_erase(&card->saves, save, error))
            return false;
    }
    listed->count = 0;
    for (int i = 0; i < count; i++)
        listed->count +=
            pp_saves_find(&card->saves, entries[i].name, &listed->saves[listed->count]);
    return true;
}

void pp_card_store_sectors(pp_card *card) {
    if (!card->sectors || !card->sectors->written || !pp_card_has_format(card))
        return;
    pp_error error;
    pp_card_checked(store(card, &error), &error);
    card->sectors->written = false;
    pp_card_changed(card);
}

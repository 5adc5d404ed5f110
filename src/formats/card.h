// A memory card's 128 KB: a block of directory, then fifteen blocks that saves are chained through.
#ifndef PP_FORMATS_CARD_H
#define PP_FORMATS_CARD_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum {
    PP_CARD_SECTOR_SIZE = 128,
    PP_CARD_BLOCK_SIZE = 8192,
    PP_CARD_BLOCKS = 15, // for saves
    PP_CARD_SIZE = (PP_CARD_BLOCKS + 1) * PP_CARD_BLOCK_SIZE,
    PP_CARD_SECTORS = PP_CARD_SIZE / PP_CARD_SECTOR_SIZE,
    PP_CARD_TEST_SECTOR = 63, // written to acknowledge a new card; it holds nothing
    PP_CARD_NAME_LENGTH = 20,
};

typedef struct pp_card_image {
    uint8_t bytes[PP_CARD_SIZE];
} pp_card_image;

typedef struct pp_card_entry {
    const char *damage; // why the save cannot be read, or NULL
    int blocks;
    uint8_t chain[PP_CARD_BLOCKS];
    char name[PP_CARD_NAME_LENGTH + 1];
} pp_card_entry;

// Takes the image out of an emulator's or a card reader's file, whose kind is told by its content.
// A file of one save gives a card with that save.
bool pp_card_from_file(const uint8_t *file, size_t size, pp_card_image *image, pp_error *error);

bool pp_card_is_formatted(const pp_card_image *image);
// Returns the number of saves.
int pp_card_list(const pp_card_image *image, pp_card_entry entries[PP_CARD_BLOCKS]);
// Copies the blocks of a save that has no damage.
void pp_card_extract(const pp_card_image *image, const pp_card_entry *entry, uint8_t *data);

void pp_card_format(pp_card_image *image);
// Enters a save after those added since formatting. Returns its bytes, or NULL if it does not fit.
uint8_t *pp_card_add(pp_card_image *image, const char *name, int blocks);

#endif

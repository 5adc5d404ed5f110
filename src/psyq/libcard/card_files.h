// Saves as the kernel and libmcrd both see them. Names are cut to a card's twenty characters.
#ifndef PP_PSYQ_LIBCARD_CARD_FILES_H
#define PP_PSYQ_LIBCARD_CARD_FILES_H

#include "psyq/libcard/cards.h"

struct DIRENTRY;

typedef struct pp_card_file {
    pp_card *card; // NULL when closed
    pp_save save;
    size_t rewritten; // how far from its start the save has been written with no gap
    bool written, unfinished;
} pp_card_file;

// Where a search has got to. It goes on from a name, so saves may be erased as they are found.
typedef struct pp_card_search {
    pp_card *card;
    char pattern[PP_CARD_NAME_LENGTH + 1], last[PP_CARD_NAME_LENGTH + 1];
} pp_card_search;

pp_card_error pp_card_create(pp_card *card, const char *name, long blocks);
pp_card_error pp_card_erase(pp_card *card, const char *name);
pp_card_error pp_card_unerase(pp_card *card, const char *name);
pp_card_error pp_card_rename(pp_card *card, const char *from, const char *to);

pp_card_search pp_card_search_for(pp_card *card, const char *pattern);
bool pp_card_search_next(pp_card_search *search, struct DIRENTRY *entry);

pp_card_error pp_card_open(pp_card *card, const char *name, pp_card_file *file);
// Both cut `size` at the end of the save.
pp_card_error pp_card_read(pp_card_file *file, long offset, void *data, size_t *size);
pp_card_error pp_card_write(pp_card_file *file, long offset, const void *data, size_t *size);
// Commits what was written. If `more_may_follow` and only a part was, that waits for the card to
// be left alone.
pp_card_error pp_card_close(pp_card_file *file, bool more_may_follow);

#endif

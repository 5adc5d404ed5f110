// The one save, a block on the first memory card.
#ifndef CASTLE_SAVE_H
#define CASTLE_SAVE_H

#include "game.h"

void init_card(void);
// False if there is no card or no save, or if the save is damaged.
bool read_save(Progress *saved);
bool write_save(const Progress *saved);

#endif

// The one save, a block on the first memory card.
#ifndef CASTLE_SAVE_H
#define CASTLE_SAVE_H

#include "game.h"

typedef enum SaveState { SAVE_GOOD, SAVE_ABSENT, SAVE_DAMAGED, SAVE_TOO_NEW } SaveState;

void init_card(void);
// `saved` means nothing unless the save is good.
SaveState read_save(Progress *saved);
bool write_save(const Progress *saved);

#endif

// One memory card as a folder: ROOT/bu00 holds a file of raw blocks for each save.
//
// A change is seen at once through these calls, but the folder gets it only when it is committed,
// by one rename or removal. So whenever the program stops, each save is its old self or its new.
#ifndef PP_PLATFORM_SAVES_H
#define PP_PLATFORM_SAVES_H

#include "base/file.h"
#include "formats/card.h"

enum { PP_SAVES_MAX_FOLDER = 1024, PP_SAVES_MAX_CHANGES = 2 * PP_CARD_BLOCKS };

typedef struct pp_save {
    char name[PP_CARD_NAME_LENGTH + 1];
    char file[3 * PP_CARD_NAME_LENGTH + 1]; // the name as the folder spells it
    int blocks;
} pp_save;

typedef struct pp_save_change {
    pp_save save;
    pp_output draft; // the save's next content; with no stream, the save is erased
} pp_save_change;

typedef struct pp_saves {
    char folder[PP_SAVES_MAX_FOLDER];
    pp_save_change changes[PP_SAVES_MAX_CHANGES];
    int change_count;
} pp_saves;

// The saves that fit on a card, in the order of their names.
typedef struct pp_save_list {
    pp_save saves[PP_CARD_BLOCKS];
    int count;
    int free_blocks;
    bool overfull; // the folder holds others too, which can still be found by name
} pp_save_list;

// `device` is such as "bu00". The folder is made when the first save is.
bool pp_saves_open(pp_saves *saves, const char *root, const char *device, pp_error *error);
bool pp_saves_folder_exists(const pp_saves *saves);
bool pp_saves_list(const pp_saves *saves, pp_save_list *list, pp_error *error);
bool pp_saves_find(const pp_saves *saves, const char *name, pp_save *save);

// The range must lie within the save's blocks.
bool pp_saves_read(const pp_saves *saves, const pp_save *save, size_t offset, void *data,
                   size_t size, pp_error *error);
bool pp_saves_write(pp_saves *saves, const pp_save *save, size_t offset, const void *data,
                    size_t size, pp_error *error);
// Takes the place of any save of that name. With no data, the blocks hold zeros.
bool pp_saves_create(pp_saves *saves, const char *name, int blocks, const void *data,
                     pp_error *error);
bool pp_saves_erase(pp_saves *saves, const pp_save *save, pp_error *error);
// Takes back an erasure that has not been committed. False if there is none.
bool pp_saves_unerase(pp_saves *saves, const char *name);
// Commits the save under a name that no other has.
bool pp_saves_rename(pp_saves *saves, const pp_save *save, const char *name, pp_error *error);

bool pp_saves_commit(pp_saves *saves, const char *name, pp_error *error);
bool pp_saves_commit_all(pp_saves *saves, pp_error *error);
// Drops the change to one save, or with NULL to all.
void pp_saves_abandon(pp_saves *saves, const char *name);

// The listed saves as a card.
bool pp_saves_to_image(const pp_saves *saves, const pp_save_list *list, pp_card_image *image,
                       pp_error *error);
// True if the folder holds exactly this save.
bool pp_saves_holds(const pp_saves *saves, const char *name, int blocks, const uint8_t *data);

#endif

// Which of a game's variables should leave SRAM, and the linker fragments that move them.
#ifndef PP_PORTING_BUDGET_PLACEMENT_H
#define PP_PORTING_BUDGET_PLACEMENT_H

#include "porting/budget/budget.h"
#include "porting/budget/link_map.h"

typedef enum pp_reason {
    PP_STAYS,
    PP_NEVER_WRITTEN,
    PP_SELDOM_TOUCHED,
    PP_NO_ROOM,
    PP_REASONS
} pp_reason;

// A section of one of the game's objects, which is one variable under -fdata-sections.
typedef struct pp_movable {
    pp_input_section section;
    const char *name;
    const char *tail; // the end of its object's path, enough to tell it from the others
    uint64_t loads, stores;
    pp_area from, to;
    pp_reason reason;
} pp_movable;

typedef struct pp_placement_options {
    const char *archive;      // that holds the game under ESP-IDF
    const char *const *flash; // patterns of the tables that may go there, and then NULL
    uint32_t spare;           // bytes of SRAM to leave free
} pp_placement_options;

typedef struct pp_placement {
    pp_placement_options options;
    pp_movable *movables; // by address when gathered; once chosen, the largest first
    size_t count;
    uint32_t frames; // played to get the counts, or 0 to choose by size alone
    pp_usage after;
    const char *numbered; // as in the map
    size_t widened;       // movables that ESP-IDF can move only along with others
} pp_placement;

// Lists what may be moved, for the caller to count the accesses of. The placement points into the
// program and the map, and is to be freed even after a failure.
bool pp_placement_gather(pp_placement *placement, const pp_program *program, pp_link_map *map,
                         pp_placement_options options, pp_error *error);
bool pp_placement_choose(pp_placement *placement, const pp_program *program,
                         const pp_budget *budget, pp_error *error);
// Makes the folder if need be, and writes the fragments for both links into it.
bool pp_placement_write(pp_placement *placement, const char *folder, pp_error *error);
void pp_placement_free(pp_placement *placement);

#endif

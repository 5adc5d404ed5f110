// The history of every tag that the checks have met: which line wrote it, and which added it.
#ifndef PP_PSYQ_CHECK_TAGS_H
#define PP_PSYQ_CHECK_TAGS_H

#include <libgpu.h>

#include "psyq/check/report.h"
#include "psyq/check/variables.h"

// Counts events from 1, so that 0 is never.
typedef uint64_t pp_moment;

typedef struct pp_store {
    pp_site site;
    uintptr_t value;
    pp_moment moment;
    bool is_insertion; // addPrim's store to the entry, which cannot make a loop by itself
} pp_store;

// Where a packet was last found to lie, so that its type need not be looked up every frame.
typedef struct pp_home {
    size_t packet_size;
    uint32_t site_hash;
    bool is_static, is_bytes;
    pp_span pool, stack_variable; // either may be empty
    pp_span earlier_owners;
    uint64_t field;
} pp_home;

typedef struct pp_history {
    uintptr_t address;
    pp_store link, length;
    bool awaits_insertion;    // addPrim is about to store to it
    uintptr_t inherited_link; // what addPrim copied from the entry
    pp_store inherited_from;  // the last store to that entry's link
    pp_store added;           // its value is the entry
    pp_moment drawn;
    pp_home home;
} pp_history;

pp_moment pp_next_moment(void);

// NULL for an address that has never been used as a tag.
pp_history *pp_history_find(uintptr_t address);
// The same, but it starts a history if there is none. Histories never move.
pp_history *pp_history_of(uintptr_t address);
// Tells of a store that the function with this frame pointer was called to check or make.
void pp_history_announce(uintptr_t address, size_t size, const void *frame);
// Takes in the game's last plain store. A hook calls this before it reads a history.
void pp_history_catch_up(void);

#endif

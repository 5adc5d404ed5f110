// The ordering tables that the game has cleared.
#ifndef PP_PSYQ_CHECK_TABLES_H
#define PP_PSYQ_CHECK_TABLES_H

#include "psyq/check/tags.h"

typedef struct pp_table {
    pp_span entries;
    pp_moment cleared;
} pp_table;

// The table that holds an address, or NULL.
const pp_table *pp_table_at(uintptr_t address);
// When any table was last cleared, which is about when the frame began.
pp_moment pp_tables_last_cleared(void);
// Reports an entry that is no entry, but lies near a table.
void pp_check_entry(uintptr_t entry, const pp_site *site);

#endif

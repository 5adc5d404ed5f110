// A placement as a fragment for ldgen, ESP-IDF's generator of linker scripts.
#ifndef PP_PORTING_BUDGET_IDF_FRAGMENT_H
#define PP_PORTING_BUDGET_IDF_FRAGMENT_H

#include "porting/budget/placement.h"

#define PP_FRAGMENT_HEADING "Written by pocketport budget --place. Format 1."

// Sets the placement's `widened`.
bool pp_write_idf_fragment(pp_placement *placement, FILE *out, pp_error *error);

#endif

// The tables in a game's executable, found through its build profile.
#ifndef PP_FORMATS_PC_TABLES_H
#define PP_FORMATS_PC_TABLES_H

#include "formats/pc/profile.h"
#include "formats/pc/readers.h"

// A table that breaks a rule is kept up to there, and the others are still read. Then this is
// false, and the error is of the first such table.
bool pp_pc_read_tables(pp_pc_input *executable, const pp_profile *profile, pp_pack_writer *out);

#endif

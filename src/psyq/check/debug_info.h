// Finds a variable in the running program's own DWARF.
#ifndef PP_PSYQ_CHECK_DEBUG_INFO_H
#define PP_PSYQ_CHECK_DEBUG_INFO_H

#include <elfutils/libdw.h>

#include "psyq/check/variables.h"

// Fills in the block of the static variable that holds the address, and its type.
bool pp_debug_static_at(uintptr_t address, pp_block *block, Dwarf_Die *type);
// The type of the local variable with this block's name and size, in a call that is under way.
bool pp_debug_local_type(const pp_block *block, Dwarf_Die *type);

// The type of a variable, member or array's element, less typedefs and qualifiers.
bool pp_debug_type_of(Dwarf_Die *die, Dwarf_Die *type);
// Zero if it is not known.
size_t pp_debug_size_of(Dwarf_Die *type);

#endif

// The variables in GNU ld's map of a link. The map alone says which object and which of its
// sections each came from, and those are what a linker fragment names.
#ifndef PP_PORTING_BUDGET_LINK_MAP_H
#define PP_PORTING_BUDGET_LINK_MAP_H

#include "base/file.h"

typedef struct pp_input_section {
    const char *name;    // ".data", ".bss", either with a suffix, or "COMMON"
    const char *archive; // its file's name with no folder, or NULL
    const char *object;
    uint32_t address, size;
    bool zeroed;
} pp_input_section;

typedef struct pp_link_map {
    pp_input_section *sections;
    size_t count;
    const char *numbered; // one object whose name is all digits up to its first dot, or NULL
    pp_bytes text;
} pp_link_map;

// The map is to be freed even after a failure.
bool pp_link_map_read(pp_link_map *map, const char *path, pp_error *error);
void pp_link_map_free(pp_link_map *map);

#endif

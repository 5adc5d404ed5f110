// What the build tells the kit about a stage. Only generated code includes this: it is no part of
// the API, and may change in any release.
#ifndef POCKETPORT_INTERNAL_STAGE_H
#define POCKETPORT_INTERNAL_STAGE_H

typedef struct pp_stage_range {
    char *start, *end;
} pp_stage_range;

// Only the checking build gathers the last four, and it gives each part whole pages.
typedef enum pp_stage_part {
    PP_STAGE_DATA,
    PP_STAGE_ZEROED,
    PP_STAGE_CODE,
    PP_STAGE_CONSTANTS,
    PP_STAGE_RELOCATED, // constants that hold addresses
    PP_STAGE_LITERALS,
    PP_STAGE_PARTS
} pp_stage_part;

typedef struct pp_stage_entry {
    const char *name;
    void *address;
} pp_stage_entry;

typedef struct pp_stage {
    const char *name, *slot;
    const pp_stage_entry *entries; // ends with a null name
    pp_stage_range parts[PP_STAGE_PARTS];
    char *first_values; // in flash where stages share their RAM; otherwise null until registered

    struct pp_stage *next;
    unsigned int module; // its handle, while it is open as a psyz module
    _Bool loaded;
} pp_stage;

// Each stage calls this before main.
void pp_stage_register(pp_stage *stage);

#endif

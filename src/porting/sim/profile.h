// Where a run's cycles went: by function, by source line, and by the data that was waited for.
#ifndef PP_PORTING_SIM_PROFILE_H
#define PP_PORTING_SIM_PROFILE_H

#include "porting/sim/program.h"

// Over all the measured frames.
typedef struct pp_cost {
    const char *name, *file;
    int line;
    uint32_t size;
    pp_region region;
    uint64_t cycles, stalls, instructions, fills;
} pp_cost;

typedef enum pp_profile_kind { PP_BY_FUNCTION, PP_BY_DATA, PP_BY_LINE } pp_profile_kind;

// Costliest first, to be released with free(). NULL if there is no memory.
pp_cost *pp_sim_profile(const pp_sim_program *program, const pp_ledger *ledger,
                        pp_profile_kind kind, size_t *count);

#endif

// What `pocketport sim` says of a run, for people or as JSON.
#ifndef PP_PORTING_SIM_REPORT_H
#define PP_PORTING_SIM_REPORT_H

#include "porting/sim/sim.h"

typedef struct pp_sim_report {
    bool json, lines;
    size_t top; // how many of the costliest to list
} pp_sim_report;

bool pp_sim_print(const pp_sim *sim, pp_sim_report report, pp_error *error);

#endif

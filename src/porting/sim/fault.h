// Why the simulated board stopped, in words and source lines. Both functions return false.
#ifndef PP_PORTING_SIM_FAULT_H
#define PP_PORTING_SIM_FAULT_H

#include "porting/sim/sim.h"

// `details` are the arguments of PP_SIM_EXCEPTION.
bool pp_sim_explain_exception(const pp_sim *sim, const int32_t *details, pp_error *error);
// QEMU has closed its pipe.
bool pp_sim_explain_stop(pp_sim *sim, pp_error *error);

#endif

// The host's files, as the simulated board asks for them.
#ifndef PP_PORTING_SIM_FILES_H
#define PP_PORTING_SIM_FILES_H

#include <dirent.h>

#include "platform/sim/protocol.h"

// No request or reply is larger than the board's PSRAM.
enum { PP_SIM_MAX_FILES = 256, PP_SIM_MAX_BYTES = 8 << 20 };

// Zeroed, only the standard streams are open.
typedef struct pp_sim_files {
    int output; // where the board's standard output goes, if not to ours
    struct {
        int descriptor; // 0 for none
        DIR *folder;
    } open[PP_SIM_MAX_FILES];
} pp_sim_files;

// `bytes` holds what was sent, with a zero after it, and is given what goes back.
pp_sim_reply pp_sim_files_serve(pp_sim_files *files, const pp_sim_request *request, char *bytes);
void pp_sim_files_close(pp_sim_files *files);

#endif

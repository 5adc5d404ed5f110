// What the parts of libds share.
#ifndef PP_PSYQ_LIBDS_DS_H
#define PP_PSYQ_LIBDS_DS_H

#include "psyq/libcd/cd.h"
#include "psyq/libds.h"

// DsPacket, with a function that hears from an alarm how its last command ended.
int pp_ds_packet(u_char mode, const DslLOC *pos, u_char com, DslCB func, int count,
                 void (*then)(const pp_cd_command *command));
void pp_ds_forget_ready_system(void);

#endif

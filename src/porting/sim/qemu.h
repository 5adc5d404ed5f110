// QEMU as a child process, with the model inside it.
#ifndef PP_PORTING_SIM_QEMU_H
#define PP_PORTING_SIM_QEMU_H

#include <stdio.h>
#include <sys/types.h>

#include "base/error.h"
#include "porting/model/ledger.h"

typedef struct pp_qemu {
    pp_ledger *ledger;
    int ledger_file;
    pid_t process;
    FILE *requests, *replies;
} pp_qemu;

// Makes an empty ledger. Call pp_qemu_close either way.
bool pp_qemu_open(pp_qemu *qemu, pp_error *error);
// `program` is an open ELF file. Without the model, the ledger stays empty.
bool pp_qemu_start(pp_qemu *qemu, int program, bool with_model, pp_error *error);
// Ends the process, and leaves the ledger. Returns its status as waitpid gives it.
int pp_qemu_stop(pp_qemu *qemu);
void pp_qemu_close(pp_qemu *qemu);

#endif

// The processor's faults, put into words.
#ifndef PP_PSYQ_CHECK_FAULTS_H
#define PP_PSYQ_CHECK_FAULTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void pp_check_catch_faults(void);
// Gives the calling thread room to report a fault, even if its own stack is full.
void pp_check_give_fault_stack(void);
// Copies from any address at all. False if that would fault.
bool pp_check_peek(void *to, uintptr_t from, size_t size);

#endif

#include "porting/sim/fault.h"

#include <string.h>
#include <sys/wait.h>

enum { MAX_CALLS_SHOWN = 6, SCRATCHPAD = 0x1F800000, NEAR = 0x10000 };

static bool is_the_games(const pp_ledger *ledger, uint32_t code) {
    const pp_code_range *range =
        pp_stretch_find(ledger->code_ranges, ledger->code_range_count, sizeof *range, code);
    return range && range->part < PP_PARTS;
}

static void add_call(const pp_sim *sim, uint32_t code, pp_error *error) {
    const pp_sim_symbol *function = pp_sim_symbol_at(&sim->program, code);
    int line = 0;
    const char *file = pp_sim_line_at(&sim->program, code, &line);
    size_t used = strlen(error->message);
    char place[512] = "";
    if (file)
        snprintf(place, sizeof place, " at %s:%d", file, line);
    snprintf(error->message + used, sizeof error->message - used, "\n    in %s%s",
             function ? function->name : "?", place);
}

// Puts the innermost line outside the C library ahead of the message, and the calls after it.
static bool locate(const pp_sim *sim, uint32_t code, pp_error *error) {
    const pp_ledger *ledger = sim->qemu.ledger;
    uint32_t calls[MAX_CALLS_SHOWN] = {code}, count = 1, culprit = 0;
    for (; count < MAX_CALLS_SHOWN && count < ledger->depth; count++)
        calls[count] = ledger->calls[(ledger->depth - count) % PP_LEDGER_CALLS].site;
    while (culprit < count && !is_the_games(ledger, calls[culprit]))
        culprit++;
    int line = 0;
    const char *file = pp_sim_line_at(&sim->program, calls[culprit % count], &line);
    pp_error_prefix(error, "in frame %u", (unsigned)sim->frames + 1);
    if (file)
        pp_error_prefix(error, "%s:%d", file, line);
    for (uint32_t i = 0; i < count; i++)
        add_call(sim, calls[i], error);
    return false;
}

static const char *hint_for(const pp_sim_program *program, uint32_t address) {
    if (address < NEAR)
        return " (a null pointer)";
    if (address < program->stack.start && program->stack.start - address < 16 * NEAR)
        return " (the stack has overflowed)";
    if (address - SCRATCHPAD < 1024)
        return " (the console's scratchpad: use getScratchAddr)";
    if (address - SCRATCHPAD < NEAR || address >> 24 == 0x80)
        return " (an address on the console)";
    return "";
}

static void explain_access(const pp_sim_program *program, const char *what, uint32_t address,
                           pp_error *error) {
    const pp_sim_symbol *symbol = pp_sim_symbol_at(program, address);
    if (pp_stretch_holds(program->regions[PP_REGION_FLASH], address) ||
        pp_stretch_holds(program->regions[PP_REGION_FLASH_CODE], address) ||
        pp_stretch_holds(program->regions[PP_REGION_IRAM], address)) {
        bool in_iram = pp_stretch_holds(program->regions[PP_REGION_IRAM], address);
        if (symbol)
            pp_error_set(error, "a store to `%s`, which is in %s", symbol->name,
                         in_iram ? "IRAM" : "flash");
        else
            pp_error_set(error, "a store to 0x%08X, which is in %s", (unsigned)address,
                         in_iram ? "IRAM" : "flash");
        return;
    }
    pp_error_set(error, "%s 0x%08X, where the board has no memory%s", what, (unsigned)address,
                 hint_for(program, address));
}

bool pp_sim_explain_exception(const pp_sim *sim, const int32_t *details, pp_error *error) {
    enum { ILLEGAL = 0, DIVISION = 6, UNALIGNED = 9, FIRST_OF_MEMORY = 12, LAST_OF_MEMORY = 29 };
    int32_t cause = details[0];
    if (cause == ILLEGAL)
        pp_error_set(error, "an exception: an illegal instruction, or a trap that the compiler put "
                            "where the code's behaviour is undefined");
    else if (cause == DIVISION)
        pp_error_set(error, "an exception: a division by zero, which the console would let pass");
    else if (cause == UNALIGNED || (cause >= FIRST_OF_MEMORY && cause <= LAST_OF_MEMORY))
        explain_access(&sim->program, "an access to", (uint32_t)details[2], error);
    else
        pp_error_set(error, "an exception of cause %d", (int)cause);
    return locate(sim, (uint32_t)details[1], error);
}

bool pp_sim_explain_stop(pp_sim *sim, pp_error *error) {
    int status = pp_qemu_stop(&sim->qemu);
    pp_fault fault = sim->qemu.ledger->fault;
    switch (fault.kind) {
    case PP_FAULT_LOAD:
    case PP_FAULT_STORE:
        explain_access(&sim->program, fault.kind == PP_FAULT_LOAD ? "a load from" : "a store to",
                       fault.address, error);
        break;
    case PP_FAULT_JUMP:
        pp_error_set(error, "a jump to 0x%08X, where there is no code%s", (unsigned)fault.address,
                     hint_for(&sim->program, fault.address));
        break;
    case PP_FAULT_STUCK:
        pp_error_set(error, "%u modelled seconds have gone by with no vertical blank",
                     (unsigned)(sim->qemu.ledger->stuck_after / PP_LX7_HZ));
        break;
    case PP_FAULT_TOO_BIG:
        return pp_fail(error, "it has run over %d different instructions", PP_LEDGER_SITES);
    default:
        return pp_fail(error, "QEMU %s before the program did; the simulator needs QEMU 7.2",
                       WIFEXITED(status) ? "ended" : "stopped");
    }
    return locate(sim, fault.code, error);
}

// The memory that `pocketport sim` shares with its plug-in inside QEMU. The command fills in the
// program's description before the start, and reads the counts whenever the board waits for it.
#ifndef PP_PORTING_MODEL_LEDGER_H
#define PP_PORTING_MODEL_LEDGER_H

#include <stddef.h>

#include "porting/model/machine.h"

enum {
    PP_LEDGER_FD = PP_SIM_LEDGER_FD,
    PP_LEDGER_CODE_RANGES = 1 << 18,
    PP_LEDGER_VARIABLES = 1 << 19,
    PP_LEDGER_BLOCKS = 1 << 20,
    PP_LEDGER_SITES = 1 << 22,
    PP_LEDGER_CALLS = 64,
};

typedef struct pp_stretch {
    uint32_t start, size;
} pp_stretch;

static inline bool pp_stretch_holds(pp_stretch span, uint32_t address) {
    return address - span.start < span.size;
}

typedef enum pp_region {
    PP_REGION_SRAM,
    PP_REGION_PSRAM,
    PP_REGION_FLASH,
    PP_REGION_IRAM,
    PP_REGION_FLASH_CODE,
    PP_REGIONS
} pp_region;

typedef struct pp_code_range {
    pp_stretch span;
    pp_part part;
} pp_code_range;

typedef struct pp_variable_counts {
    pp_stretch span;
    pp_region region;
    uint64_t loads, stores;
    pp_misses misses;
} pp_variable_counts;

// Instructions that QEMU runs as one.
typedef struct pp_block {
    uint32_t start, end, target; // the last is of the branch that ends it, or 0
    uint32_t first_site, site_count, cycles;
    uint16_t first_reads, last_loads;
    uint8_t part, flow;
    bool in_flash;
    uint64_t runs;
    uint64_t code_fills; // the tally's, when all of its code was last in the cache
} pp_block;

// An instruction of a block.
typedef struct pp_site {
    uint32_t address, cycles;
    uint32_t ago;           // the cycles from it to the block's end
    uint32_t variable;      // that it touched last
    uint64_t extra, stalls; // cycles that depended on the path taken, and on the caches
} pp_site;

typedef enum pp_fault_kind {
    PP_FAULT_NONE,
    PP_FAULT_LOAD,  // from where there is no memory
    PP_FAULT_STORE, // to there, or to flash
    PP_FAULT_JUMP,  // to where there is no code
    PP_FAULT_STUCK,
    PP_FAULT_TOO_BIG, // for this ledger
} pp_fault_kind;

typedef struct pp_fault {
    pp_fault_kind kind;
    uint32_t code, address;
} pp_fault;

typedef struct pp_call {
    uint32_t site;
    pp_part part;
} pp_call;

typedef struct pp_ledger {
    pp_sim_clock clock; // first, where the board reads it
    unsigned cores, cache_kb, line_bytes;
    uint64_t stuck_after; // cycles with no blank
    pp_stretch regions[PP_REGIONS], vectors;
    uint32_t code_range_count, variable_count;

    pp_tally tally;
    pp_fault fault;
    uint32_t depth; // of the calls under way, which wraps round `calls`
    pp_call calls[PP_LEDGER_CALLS];
    uint32_t block_count, site_count;

    // Both in order of address. The variables cover every region, with no gap.
    pp_code_range code_ranges[PP_LEDGER_CODE_RANGES];
    pp_variable_counts variables[PP_LEDGER_VARIABLES];
    pp_block blocks[PP_LEDGER_BLOCKS];
    pp_site sites[PP_LEDGER_SITES];
} pp_ledger;

// Searches things in order of address, each of which starts with its span. NULL if none holds it.
const void *pp_stretch_find(const void *things, size_t count, size_t size, uint32_t address);

#endif

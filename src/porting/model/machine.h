// The chip's time: two cores, and the caches and the one bus through which both reach flash and
// PSRAM.
//
// The simulated board has one processor, which runs a job for the second core as soon as it is
// posted. The job's accesses are queued with the time between them, and meet the cache and the bus
// later, in step with those of the first core.
#ifndef PP_PORTING_MODEL_MACHINE_H
#define PP_PORTING_MODEL_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#include "platform/sim/protocol.h"
#include "porting/model/costs.h"

typedef enum pp_part {
    PP_PART_GAME,
    PP_PART_GTE,
    PP_PART_DRAWING,
    PP_PART_SOUND,
    PP_PART_SCANOUT,
    PP_PARTS,
    PP_PART_OF_CALLER = PP_PARTS, // code that all share, such as memcpy
    PP_PART_FREE,                 // the simulator's own, which a board would not run
} pp_part;

// Counts that only grow.
typedef struct pp_tally {
    uint64_t cycles[2][PP_PARTS]; // of each core, with its stalls
    uint64_t stalls, instructions;
    uint64_t psram_fills, psram_write_backs, flash_fills, code_fills;
    uint64_t elapsed, idle; // at the last blank; the first core's wait for blanks
    uint32_t period;        // of the last frame, or 0 if it was not paced
} pp_tally;

// What the misses on one variable have cost.
typedef struct pp_misses {
    uint64_t fills, stalls;
} pp_misses;

typedef enum pp_access_kind {
    PP_PSRAM_LOAD,
    PP_PSRAM_STORE,
    PP_FLASH_LOAD,
    PP_CODE_MISS,
    PP_MARK_JOB_BEGINS,
    PP_MARK_JOB_ENDS,
} pp_access_kind;

typedef struct pp_access {
    uint32_t address;
    uint8_t kind, part;
    uint64_t *stalls;  // of the instruction
    pp_misses *misses; // of the variable; NULL for code
} pp_access;

typedef struct pp_queued_access {
    pp_access access;
    uint64_t gap; // since the one before; for the beginning of a job, when it was posted
} pp_queued_access;

enum {
    PP_MAX_DATA_SETS = PP_DATA_CACHE_KB * 1024 / 32 / PP_CACHE_WAYS,
    PP_CODE_SETS = PP_CODE_CACHE_KB * 1024 / PP_CODE_LINE_BYTES / PP_CACHE_WAYS,
    PP_QUEUED_ACCESSES = 1 << 19,
};

typedef struct pp_machine {
    pp_tally *tally;
    int core;     // whose code is being run
    uint64_t now; // its time; on the second core, with no stalls yet
    uint64_t bus_free, next_blank;

    unsigned line_shift, set_mask, psram_fill, psram_write, flash_fill;
    uint32_t data[PP_MAX_DATA_SETS][PP_CACHE_WAYS]; // twice a line's number, plus 1 if dirty
    uint32_t code[PP_CODE_SETS][PP_CACHE_WAYS];     // both with the newest first

    uint64_t posted, noted; // of the job being run: when it was posted; its last access
    uint64_t second_now;    // how far the second core has got through the queue
    uint64_t queued;        // the cycles of work that are left in it
    uint64_t second_stalls;
    uint32_t first, end, jobs[PP_SIM_QUEUES];
    pp_queued_access queue[PP_QUEUED_ACCESSES];
} pp_machine;

// `machine` starts zeroed. The data cache has 16, 32 or 64 KB, in lines of 32 or 64 bytes.
void pp_machine_init(pp_machine *machine, pp_tally *tally, unsigned cache_kb, unsigned line_bytes);

static inline void pp_machine_spend(pp_machine *machine, pp_part part, uint32_t cycles) {
    machine->now += cycles;
    machine->tally->cycles[machine->core][part] += cycles;
}

// An access that came `ago` cycles before the end of what has been spent.
void pp_machine_access(pp_machine *machine, const pp_access *access, uint32_t ago);
// The same for the instruction cache, with a kind of PP_CODE_MISS.
void pp_machine_fetch(pp_machine *machine, const pp_access *access, uint32_t ago);

// Between these two, all that is spent is the second core's.
void pp_machine_begin_job(pp_machine *machine);
void pp_machine_end_job(pp_machine *machine, pp_sim_queue queue);
// For the first core: how long the second will be busy, if memory slows it as much as so far.
uint64_t pp_machine_backlog(pp_machine *machine);
// The first core waits until a queue's jobs are done.
void pp_machine_await(pp_machine *machine, pp_sim_queue queue);
// It waits for the next blank, `period` after the last one was due. With 0, for the other core.
void pp_machine_blank(pp_machine *machine, uint32_t period);

#endif

#include "porting/model/machine.h"

// A game that draws every second or third blank does all its work before one of them.
enum { FRAMES_TO_CATCH_UP = 2 };

static uint64_t later(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

void pp_machine_init(pp_machine *machine, pp_tally *tally, unsigned cache_kb, unsigned line_bytes) {
    bool wide = line_bytes == 64;
    machine->tally = tally;
    machine->line_shift = wide ? 6 : 5;
    machine->set_mask = cache_kb * 1024 / line_bytes / PP_CACHE_WAYS - 1;
    machine->psram_fill = wide ? PP_COST_PSRAM_FILL_64 : PP_COST_PSRAM_FILL_32;
    machine->psram_write = wide ? PP_COST_PSRAM_WRITE_64 : PP_COST_PSRAM_WRITE_32;
    machine->flash_fill = wide ? PP_COST_FLASH_FILL_64 : PP_COST_FLASH_FILL_32;
}

// Returns how long the core waits.
static uint64_t use_bus(pp_machine *machine, uint64_t time, unsigned wait, unsigned busy) {
    uint64_t start = later(time, machine->bus_free);
    machine->bus_free = start + busy;
    return start + wait - time;
}

// The cache writes back, fills on a store too, and is taken to drop the least recently used line.
static uint64_t use_data_cache(pp_machine *machine, const pp_access *access, uint64_t time) {
    // Scanout is run a frame late, when the game is drawing on the buffer that it reads. On a board
    // the two are in different buffers, so neither may find the other's lines.
    bool apart = access->part == PP_PART_SCANOUT && access->kind != PP_FLASH_LOAD;
    uint32_t line = (access->address | (uint32_t)apart << 31) >> machine->line_shift;
    uint32_t *set = machine->data[line & machine->set_mask], dirty = access->kind == PP_PSRAM_STORE;
    uint32_t moved = set[0];
    for (int way = 1; way < PP_CACHE_WAYS && moved / 2 != line; way++) {
        uint32_t next = set[way];
        set[way] = moved;
        moved = next;
    }
    if (moved / 2 == line) {
        set[0] = moved | dirty;
        return 0;
    }
    set[0] = 2 * line | dirty;
    unsigned write_back = moved % 2 ? machine->psram_write : 0;
    machine->tally->psram_write_backs += moved % 2;
    if (access->kind == PP_FLASH_LOAD) {
        machine->tally->flash_fills++;
        return use_bus(machine, time, PP_COST_FLASH_WAIT, machine->flash_fill + write_back);
    }
    machine->tally->psram_fills++;
    return use_bus(machine, time, PP_COST_PSRAM_WAIT, machine->psram_fill + write_back);
}

static uint64_t perform(pp_machine *machine, int core, const pp_access *access, uint64_t time) {
    uint64_t stall = access->kind == PP_CODE_MISS
                         ? use_bus(machine, time, PP_COST_CODE_WAIT, PP_COST_CODE_FILL)
                         : use_data_cache(machine, access, time);
    if (stall == 0)
        return 0;
    machine->tally->cycles[core][access->part] += stall;
    machine->tally->stalls += stall;
    machine->second_stalls += core ? stall : 0;
    *access->stalls += stall;
    if (access->misses) {
        access->misses->fills++;
        access->misses->stalls += stall;
    }
    return stall;
}

// Takes the second core one access further, unless that would be past `until`.
static bool step_second_core(pp_machine *machine, uint64_t until) {
    if (machine->first == machine->end)
        return false;
    const pp_queued_access *next = &machine->queue[machine->first % PP_QUEUED_ACCESSES];
    uint64_t time = next->access.kind == PP_MARK_JOB_BEGINS ? later(machine->second_now, next->gap)
                                                            : machine->second_now + next->gap;
    if (time > until)
        return false;
    if (next->access.kind == PP_MARK_JOB_ENDS)
        machine->jobs[next->access.address]--;
    else if (next->access.kind != PP_MARK_JOB_BEGINS)
        time += perform(machine, 1, &next->access, time);
    machine->queued -= next->access.kind == PP_MARK_JOB_BEGINS ? 0 : next->gap;
    machine->second_now = time;
    machine->first++;
    return true;
}

static void run_second_core(pp_machine *machine, uint64_t until) {
    while (step_second_core(machine, until))
        continue;
}

static void enqueue(pp_machine *machine, const pp_access *access, uint64_t gap) {
    if (machine->end - machine->first == PP_QUEUED_ACCESSES)
        step_second_core(machine, UINT64_MAX);
    machine->queued += access->kind == PP_MARK_JOB_BEGINS ? 0 : gap;
    machine->queue[machine->end++ % PP_QUEUED_ACCESSES] = (pp_queued_access){*access, gap};
}

void pp_machine_access(pp_machine *machine, const pp_access *access, uint32_t ago) {
    uint64_t time = machine->now - ago;
    if (machine->core == 1) {
        time = later(time, machine->noted);
        enqueue(machine, access, time - machine->noted);
        machine->noted = time;
        return;
    }
    run_second_core(machine, time);
    machine->now += perform(machine, 0, access, time);
}

// This cache is taken to drop its oldest line, and sees the two cores' code job by job.
void pp_machine_fetch(pp_machine *machine, const pp_access *access, uint32_t ago) {
    uint32_t line = access->address / PP_CODE_LINE_BYTES, *set = machine->code[line % PP_CODE_SETS];
    for (int way = 0; way < PP_CACHE_WAYS; way++) {
        if (set[way] == line)
            return;
    }
    for (int way = PP_CACHE_WAYS - 1; way > 0; way--)
        set[way] = set[way - 1];
    set[0] = line;
    machine->tally->code_fills++;
    pp_machine_access(machine, access, ago);
}

void pp_machine_begin_job(pp_machine *machine) {
    enqueue(machine, &(pp_access){.kind = PP_MARK_JOB_BEGINS}, machine->now);
    machine->posted = machine->noted = machine->now;
    machine->core = 1;
}

void pp_machine_end_job(pp_machine *machine, pp_sim_queue queue) {
    enqueue(machine, &(pp_access){.kind = PP_MARK_JOB_ENDS, .address = queue},
            machine->now - machine->noted);
    machine->jobs[queue]++;
    machine->now = machine->posted;
    machine->core = 0;
}

uint64_t pp_machine_backlog(pp_machine *machine) {
    if (machine->core == 1)
        return 0;
    run_second_core(machine, machine->now);
    uint64_t spent = 1;
    for (int part = 0; part < PP_PARTS; part++)
        spent += machine->tally->cycles[1][part];
    double slowing = (double)spent / (double)(spent - machine->second_stalls);
    uint64_t free_at = machine->second_now + (uint64_t)((double)machine->queued * slowing);
    return later(free_at, machine->now) - machine->now;
}

void pp_machine_await(pp_machine *machine, pp_sim_queue queue) {
    if (machine->jobs[queue] == 0)
        return;
    while (machine->jobs[queue] > 0)
        step_second_core(machine, UINT64_MAX);
    machine->now = later(machine->now, machine->second_now);
}

void pp_machine_blank(pp_machine *machine, uint32_t period) {
    for (int queue = 0; period == 0 && queue < PP_SIM_QUEUES; queue++)
        pp_machine_await(machine, queue);
    // The first blank follows the start-up, and is never late.
    uint64_t due = machine->next_blank ? machine->next_blank + period : machine->now;
    uint64_t grace = (uint64_t)FRAMES_TO_CATCH_UP * period;
    machine->next_blank = machine->now > due + grace ? machine->now - grace : due;
    if (due > machine->now) {
        machine->tally->idle += due - machine->now;
        machine->now = due;
    }
    run_second_core(machine, machine->now);
    machine->tally->elapsed = machine->now;
    machine->tally->period = period;
}

// The plug-in that QEMU loads. It prices each block of instructions as it is translated, takes
// every run and every access to the model, and stops the board at what would fault on the chip.
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "porting/model/decode.h"
#include "porting/model/ledger.h"
#include "porting/model/plugin/qemu.h"

enum { PERIOD_NTSC = PP_LX7_HZ / 60000 * 1001, PERIOD_PAL = PP_LX7_HZ / 50 };

int qemu_plugin_version = 1;

static pp_ledger *ledger;
static pp_machine machine;
static bool booted;
static pp_part part = PP_PART_FREE;
static const pp_block *previous;
static uint64_t deadline;

static _Noreturn void stop(pp_fault_kind kind, uint32_t code, uint32_t address) {
    ledger->fault = (pp_fault){kind, code, address};
    _exit(EXIT_FAILURE);
}

static pp_site *last_site(const pp_block *block) {
    return &ledger->sites[block->first_site + block->site_count - 1];
}

static void spend_extra(pp_site *site, uint32_t cycles) {
    if (part == PP_PART_FREE)
        return;
    site->extra += cycles;
    pp_machine_spend(&machine, part, cycles);
}

// What the last block cost, and which part is running, depend on where it led.
static void leave(const pp_block *from, const pp_block *to) {
    if (from->target == to->start) {
        spend_extra(last_site(from), PP_COST_JUMP - PP_COST_INSTRUCTION);
    } else if (from->last_loads & to->first_reads) {
        spend_extra(last_site(from), PP_COST_LOAD_USE);
    } else if (from->flow == PP_LX7_CALL && to->start != from->end) { // or it was to the vectors
        ledger->calls[ledger->depth++ % PP_LEDGER_CALLS] =
            (pp_call){last_site(from)->address, part};
    } else if (from->flow == PP_LX7_RETURN && ledger->depth > 0) {
        part = ledger->calls[--ledger->depth % PP_LEDGER_CALLS].part;
    }
}

static void fetch_code(pp_block *block) {
    pp_access access = {
        .kind = PP_CODE_MISS, .part = part, .stalls = &ledger->sites[block->first_site].stalls};
    block->code_fills = ledger->tally.code_fills;
    for (access.address = block->start & -(uint32_t)PP_CODE_LINE_BYTES; access.address < block->end;
         access.address += PP_CODE_LINE_BYTES)
        pp_machine_fetch(&machine, &access, 0);
}

static void run_block(unsigned cpu, void *argument) {
    (void)cpu;
    pp_block *block = argument;
    if (previous)
        leave(previous, block);
    previous = block;
    if (block->part != PP_PART_OF_CALLER && booted)
        part = block->part;
    if (part == PP_PART_FREE)
        return;
    if (block->in_flash && block->code_fills != ledger->tally.code_fills)
        fetch_code(block);
    block->runs++;
    ledger->tally.instructions += block->site_count;
    pp_machine_spend(&machine, part, block->cycles);
    if (machine.now > deadline)
        stop(PP_FAULT_STUCK, block->start, 0);
}

static void run_nowhere(unsigned cpu, void *address) {
    (void)cpu;
    stop(PP_FAULT_JUMP, previous ? last_site(previous)->address : 0, (uint32_t)(uintptr_t)address);
}

static void take_signal(pp_sim_signal signal) {
    static const uint32_t periods[] = {PERIOD_NTSC, PERIOD_PAL, 0};
    if (signal == PP_SIM_BOOTED) {
        booted = true;
    } else if (signal <= PP_SIM_BLANK_UNPACED) {
        pp_machine_blank(&machine, periods[signal - PP_SIM_BLANK_NTSC]);
        deadline = machine.now + ledger->stuck_after;
    } else if (signal == PP_SIM_READ_CLOCK) {
        ledger->clock =
            (pp_sim_clock){machine.now, ledger->tally.cycles[ledger->cores - 1][PP_PART_SCANOUT],
                           pp_machine_backlog(&machine)};
    } else if (ledger->cores == 1) {
        return;
    } else if (signal == PP_SIM_JOB_BEGINS) {
        pp_machine_begin_job(&machine);
    } else if (signal < PP_SIM_AWAIT) {
        pp_machine_end_job(&machine, signal - PP_SIM_JOB_ENDS);
    } else {
        pp_machine_await(&machine, signal - PP_SIM_AWAIT);
    }
}

// NULL for a signal.
static pp_variable_counts *find_variable(pp_site *site, uint32_t address, bool is_store) {
    if (is_store && address - PP_SIM_SIGNALS < PP_SIM_SIGNAL_COUNT && part == PP_PART_FREE) {
        take_signal(address - PP_SIM_SIGNALS);
        return NULL;
    }
    const pp_variable_counts *found =
        pp_stretch_find(ledger->variables, ledger->variable_count, sizeof *found, address);
    if (!found)
        stop(is_store ? PP_FAULT_STORE : PP_FAULT_LOAD, site->address, address);
    site->variable = (uint32_t)(found - ledger->variables);
    return &ledger->variables[site->variable];
}

static void touch(unsigned cpu, uint32_t how, uint64_t where, void *argument) {
    (void)cpu;
    pp_site *site = argument;
    uint32_t address = (uint32_t)where;
    bool is_store = qemu_plugin_mem_is_store(how);
    pp_variable_counts *variable = &ledger->variables[site->variable];
    if (!pp_stretch_holds(variable->span, address))
        variable = find_variable(site, address, is_store);
    if (!variable || !booted)
        return;
    if (is_store && variable->region > PP_REGION_PSRAM)
        stop(PP_FAULT_STORE, site->address, address);
    variable->stores += is_store;
    variable->loads += !is_store;
    if (variable->region == PP_REGION_SRAM || variable->region == PP_REGION_IRAM ||
        part == PP_PART_FREE)
        return;
    pp_access access = {address, is_store ? PP_PSRAM_STORE : PP_PSRAM_LOAD, part, &site->stalls,
                        &variable->misses};
    if (variable->region == PP_REGION_FLASH_CODE) { // a literal
        access.kind = PP_CODE_MISS;
        access.misses = NULL;
        pp_machine_fetch(&machine, &access, site->ago);
        return;
    }
    if (variable->region == PP_REGION_FLASH)
        access.kind = PP_FLASH_LOAD;
    pp_machine_access(&machine, &access, site->ago);
}

static void add_instruction(pp_block *block, qemu_instruction *instruction) {
    size_t size = qemu_plugin_insn_size(instruction);
    pp_site *site = &ledger->sites[ledger->site_count++];
    pp_lx7_instruction decoded = {.cycles = PP_COST_INSTRUCTION};
    if (size == 2 || size == 3)
        decoded = pp_lx7_decode(qemu_plugin_insn_data(instruction), size);
    site->address = (uint32_t)qemu_plugin_insn_vaddr(instruction);
    site->cycles = decoded.cycles + (block->last_loads & decoded.reads ? PP_COST_LOAD_USE : 0);
    if (block->site_count++ == 0)
        block->first_reads = decoded.reads;
    block->cycles += site->cycles;
    block->last_loads = decoded.loads;
    block->flow = decoded.flow;
    block->end = site->address + (uint32_t)size;
    block->target = decoded.flow == PP_LX7_BRANCH ? site->address + (uint32_t)decoded.reach : 0;
    qemu_plugin_register_vcpu_mem_cb(instruction, touch, QEMU_NO_REGISTERS, QEMU_LOADS_AND_STORES,
                                     site);
}

static void translate(uint64_t id, qemu_block *translated) {
    (void)id;
    uint32_t start = (uint32_t)qemu_plugin_tb_vaddr(translated);
    size_t count = qemu_plugin_tb_n_insns(translated);
    bool in_flash = pp_stretch_holds(ledger->regions[PP_REGION_FLASH_CODE], start);
    if (pp_stretch_holds(ledger->vectors,
                         start)) // they stand in for instructions that the chip has
        return;
    if (!in_flash && !pp_stretch_holds(ledger->regions[PP_REGION_IRAM], start)) {
        qemu_plugin_register_vcpu_tb_exec_cb(translated, run_nowhere, QEMU_NO_REGISTERS,
                                             (void *)(uintptr_t)start);
        return;
    }
    if (ledger->block_count == PP_LEDGER_BLOCKS || ledger->site_count + count > PP_LEDGER_SITES)
        stop(PP_FAULT_TOO_BIG, start, 0);
    const pp_code_range *range =
        pp_stretch_find(ledger->code_ranges, ledger->code_range_count, sizeof *range, start);
    pp_block *block = &ledger->blocks[ledger->block_count++];
    *block = (pp_block){.start = start,
                        .first_site = ledger->site_count,
                        .part = range ? range->part : PP_PART_OF_CALLER,
                        .in_flash = in_flash,
                        .code_fills = UINT64_MAX};
    for (size_t i = 0; i < count; i++)
        add_instruction(block, qemu_plugin_tb_get_insn(translated, i));
    for (uint32_t i = 0, ago = block->cycles; i < block->site_count; i++) {
        pp_site *site = &ledger->sites[block->first_site + i];
        site->ago = ago -= site->cycles;
    }
    qemu_plugin_register_vcpu_tb_exec_cb(translated, run_block, QEMU_NO_REGISTERS, block);
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info, (void)argc, (void)argv;
    ledger = mmap(NULL, sizeof *ledger, PROT_READ | PROT_WRITE, MAP_SHARED, PP_LEDGER_FD, 0);
    if (ledger == MAP_FAILED)
        return -1;
    pp_machine_init(&machine, &ledger->tally, ledger->cache_kb, ledger->line_bytes);
    deadline = ledger->stuck_after;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    return 0;
}

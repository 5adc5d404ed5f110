#include "porting/sim/profile.h"

#include <stdlib.h>
#include <string.h>

static pp_cost named(const pp_sim_program *program, uint32_t address, pp_region region) {
    const pp_sim_symbol *symbol = pp_sim_symbol_at(program, address);
    if (!symbol)
        return (pp_cost){.name = "(unnamed)", .file = "", .region = region};
    return (pp_cost){
        .name = symbol->name, .file = symbol->file, .size = symbol->span.size, .region = region};
}

static size_t list_code(const pp_sim_program *program, const pp_ledger *ledger, bool by_line,
                        pp_cost *costs) {
    size_t count = 0;
    for (const pp_block *block = ledger->blocks; block < ledger->blocks + ledger->block_count;
         block++) {
        for (uint32_t i = 0; block->runs > 0 && i < block->site_count; i++) {
            const pp_site *site = &ledger->sites[block->first_site + i];
            pp_cost *cost = &costs[count++];
            *cost = named(program, site->address,
                          block->in_flash ? PP_REGION_FLASH_CODE : PP_REGION_IRAM);
            const char *file = by_line ? pp_sim_line_at(program, site->address, &cost->line) : NULL;
            cost->file = file ? file : cost->file;
            cost->instructions = block->runs;
            cost->stalls = site->stalls;
            cost->cycles = block->runs * site->cycles + site->extra + site->stalls;
        }
    }
    return count;
}

static size_t list_data(const pp_sim_program *program, const pp_ledger *ledger, pp_cost *costs) {
    size_t count = 0;
    for (uint32_t i = 0; i < ledger->variable_count; i++) {
        const pp_variable_counts *variable = &ledger->variables[i];
        if (variable->misses.fills == 0)
            continue;
        costs[count] = named(program, variable->span.start, variable->region);
        costs[count].cycles = costs[count].stalls = variable->misses.stalls;
        costs[count++].fills = variable->misses.fills;
    }
    return count;
}

static int by_name(const void *one, const void *other) {
    const pp_cost *a = one, *b = other;
    int order = strcmp(a->name, b->name);
    order = order ? order : strcmp(a->file, b->file);
    return order ? order : a->line != b->line ? a->line - b->line : (int)a->region - (int)b->region;
}

static int by_cycles(const void *one, const void *other) {
    const pp_cost *a = one, *b = other;
    return a->cycles == b->cycles ? by_name(a, b) : a->cycles < b->cycles ? 1 : -1;
}

static size_t merge(pp_cost *costs, size_t count) {
    qsort(costs, count, sizeof *costs, by_name);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || by_name(&costs[kept - 1], &costs[i]) != 0) {
            costs[kept++] = costs[i];
            continue;
        }
        pp_cost *sum = &costs[kept - 1];
        sum->cycles += costs[i].cycles;
        sum->stalls += costs[i].stalls;
        sum->instructions += costs[i].instructions;
        sum->fills += costs[i].fills;
    }
    return kept;
}

pp_cost *pp_sim_profile(const pp_sim_program *program, const pp_ledger *ledger,
                        pp_profile_kind kind, size_t *count) {
    pp_cost *costs = malloc((ledger->site_count + ledger->variable_count + 1) * sizeof *costs);
    if (!costs)
        return NULL;
    *count =
        merge(costs, kind == PP_BY_DATA ? list_data(program, ledger, costs)
                                        : list_code(program, ledger, kind == PP_BY_LINE, costs));
    qsort(costs, *count, sizeof *costs, by_cycles);
    return costs;
}

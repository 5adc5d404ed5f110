#include "porting/sim/measure.h"

#include <string.h>

static void read_figures(const pp_tally *tally, uint64_t figures[PP_FIGURES]) {
    memset(figures, 0, PP_FIGURES * sizeof *figures);
    for (int core = 0; core < 2; core++) {
        for (int part = 0; part < PP_PARTS; part++) {
            figures[part] += tally->cycles[core][part];
            figures[PP_FIGURE_FIRST_CORE + core] += tally->cycles[core][part];
            figures[PP_FIGURE_CYCLES] += tally->cycles[core][part];
        }
    }
    figures[PP_FIGURE_STALLS] = tally->stalls;
    figures[PP_FIGURE_INSTRUCTIONS] = tally->instructions;
    figures[PP_FIGURE_PSRAM_FILLS] = tally->psram_fills;
    figures[PP_FIGURE_PSRAM_WRITE_BACKS] = tally->psram_write_backs;
    figures[PP_FIGURE_FLASH_FILLS] = tally->flash_fills;
    figures[PP_FIGURE_CODE_FILLS] = tally->code_fills;
    figures[PP_FIGURE_BUSY] = tally->elapsed - tally->idle;
    figures[PP_FIGURE_ELAPSED] = tally->elapsed;
}

void pp_sim_measure_start(pp_sim_measure *measure, pp_ledger *ledger) {
    *measure = (pp_sim_measure){0};
    read_figures(&ledger->tally, measure->last);
    for (uint32_t i = 0; i < ledger->block_count; i++)
        ledger->blocks[i].runs = 0;
    for (uint32_t i = 0; i < ledger->site_count; i++)
        ledger->sites[i].extra = ledger->sites[i].stalls = 0;
    for (uint32_t i = 0; i < ledger->variable_count; i++)
        ledger->variables[i].misses = (pp_misses){0};
}

void pp_sim_measure_frame(pp_sim_measure *measure, const pp_ledger *ledger, uint32_t frame) {
    uint64_t now[PP_FIGURES];
    read_figures(&ledger->tally, now);
    measure->frames++;
    measure->late_frames +=
        ledger->tally.period > 0 &&
        now[PP_FIGURE_BUSY] - measure->last[PP_FIGURE_BUSY] > ledger->tally.period;
    for (int figure = 0; figure < PP_FIGURES; figure++) {
        uint64_t amount = now[figure] - measure->last[figure];
        measure->last[figure] = now[figure];
        measure->total[figure] += amount;
        if (amount > measure->worst[figure]) {
            measure->worst[figure] = amount;
            measure->worst_frame[figure] = frame;
        }
    }
}

double pp_sim_mean(const pp_sim_measure *measure, uint64_t total) {
    return measure->frames ? (double)total / measure->frames : 0;
}

double pp_sim_frame_rate(const pp_sim_measure *measure) {
    double period = pp_sim_mean(measure, measure->total[PP_FIGURE_ELAPSED]);
    return period > 0 ? PP_LX7_HZ / period : 0;
}

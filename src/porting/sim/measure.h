// The model's counts, frame by frame.
#ifndef PP_PORTING_SIM_MEASURE_H
#define PP_PORTING_SIM_MEASURE_H

#include "porting/model/ledger.h"

// The first PP_PARTS are the cycles of each part, on both cores.
typedef enum pp_figure {
    PP_FIGURE_CYCLES = PP_PARTS,
    PP_FIGURE_FIRST_CORE,
    PP_FIGURE_SECOND_CORE,
    PP_FIGURE_STALLS,
    PP_FIGURE_INSTRUCTIONS,
    PP_FIGURE_PSRAM_FILLS,
    PP_FIGURE_PSRAM_WRITE_BACKS,
    PP_FIGURE_FLASH_FILLS,
    PP_FIGURE_CODE_FILLS,
    PP_FIGURE_BUSY,    // the first core's time from one blank until it is ready for the next
    PP_FIGURE_ELAPSED, // from one blank to the next
    PP_FIGURES,
} pp_figure;

typedef struct pp_sim_measure {
    uint32_t frames, late_frames;
    uint64_t last[PP_FIGURES]; // as the ledger had them
    uint64_t total[PP_FIGURES], worst[PP_FIGURES];
    uint32_t worst_frame[PP_FIGURES];
} pp_sim_measure;

// Forgets the cost of all that has run so far.
void pp_sim_measure_start(pp_sim_measure *measure, pp_ledger *ledger);
void pp_sim_measure_frame(pp_sim_measure *measure, const pp_ledger *ledger, uint32_t frame);

double pp_sim_mean(const pp_sim_measure *measure, uint64_t total);
double pp_sim_frame_rate(const pp_sim_measure *measure);

#endif

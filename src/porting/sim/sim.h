// One run of a program on the simulated board.
//
//     pp_sim *sim = pp_sim_open(&(pp_sim_setup){.program = path, .settings = &settings}, error);
//     if (sim && pp_sim_play(sim, error))
//         ... sim->frames, sim->measure and sim->qemu.ledger->variables ...
//     pp_sim_close(sim);
#ifndef PP_PORTING_SIM_SIM_H
#define PP_PORTING_SIM_SIM_H

#include "platform/run/capture.h"
#include "porting/replay.h"
#include "porting/sim/files.h"
#include "porting/sim/measure.h"
#include "porting/sim/panel.h"
#include "porting/sim/program.h"
#include "porting/sim/qemu.h"

// A number that is 0 takes its default.
typedef struct pp_sim_setup {
    const char *program; // linked for the board
    const char *beside;  // the program whose disc it takes, if not its own
    pp_replay *dump;     // for the player of dumps
    const pp_settings *settings;
    const char *vram; // a file to write at the end
    long skip;        // frames to leave out of the measurement
    long cores, cache_kb, line_bytes;
    bool without_model, allow_oversize;
    bool output_to_stderr;
    pp_sim_panel_options panel;
} pp_sim_setup;

typedef struct pp_sim {
    pp_sim_setup setup;
    pp_sim_program program;
    pp_qemu qemu; // its ledger counts the variables' loads and stores from the constructors on
    pp_sim_measure measure;
    pp_sim_panel panel;
    uint32_t frames;
    int status; // that the program ended with

    pp_script script;
    pp_capture capture;
    pp_output audio;
    uint64_t audio_frames;
    pp_sim_files files;
    pp_dump_packet packet; // what is left of one that did not fit
    bool trace_begun, measure_next, ended, has_vram;
    char *bytes;
} pp_sim;

// NULL on failure.
pp_sim *pp_sim_open(const pp_sim_setup *setup, pp_error *error);
// Fails at a fault, with its source line and the calls that led there.
bool pp_sim_play(pp_sim *sim, pp_error *error);
void pp_sim_close(pp_sim *sim);

#endif

#include "porting/sim/panel.h"

#include <string.h>

#include "base/file.h"
#include "platform/run/snapshot.h"

static int count_shots(const pp_sim_panel *panel) {
    return panel->options.shots ? panel->options.shots->screenshot_count : 0;
}

bool pp_sim_panel_open(pp_sim_panel *panel, pp_sim_panel_options options, bool attached,
                       pp_error *error) {
    panel->options = options;
    panel->options.board = options.board ? options.board : pp_board_at(0);
    panel->attached = attached;
    pp_panel_model_init(&panel->model, &panel->options.board->panel);
    if (!attached && count_shots(panel) > 0)
        return pp_fail(error,
                       "--panel needs a game and the model: a dump or --no-model has no panel");
    for (int i = 0; i < count_shots(panel); i++) {
        pp_output trial;
        if (!pp_output_open(&trial, options.shots->screenshots[i].path, error))
            return false;
        pp_output_discard(&trial);
    }
    return true;
}

pp_sim_panel_setup pp_sim_panel_describe(const pp_sim_panel *panel) {
    return (pp_sim_panel_setup){.board = (uint32_t)(panel->options.board - pp_board_at(0)),
                                .attached = panel->attached,
                                .interlace = panel->options.interlace,
                                .stretch = panel->options.stretch,
                                .wants_bytes = count_shots(panel) > 0};
}

void pp_sim_panel_take(pp_sim_panel *panel, const pp_sim_request *request, const void *bytes) {
    const int32_t *given = request->arguments;
    if (request->call == PP_SIM_WIRE) {
        uint64_t time = (uint64_t)(uint32_t)given[2] << 32 | (uint32_t)given[1];
        pp_panel_model_take(&panel->model, given[0], bytes, request->size, time);
        return;
    }
    for (int i = 0; i < PP_PANEL_COUNTS; i++) {
        panel->total[i] += (uint32_t)given[i] - panel->last[i];
        panel->last[i] = (uint32_t)given[i];
    }
}

void pp_sim_panel_start_counting(pp_sim_panel *panel) {
    memset(panel->total, 0, sizeof panel->total);
}

bool pp_sim_panel_blank(pp_sim_panel *panel, uint32_t frame, pp_error *error) {
    for (int i = 0; i < count_shots(panel); i++) {
        const pp_screenshot_request *shot = &panel->options.shots->screenshots[i];
        if (shot->frame != frame)
            continue;
        pp_picture picture = pp_panel_model_picture(&panel->model);
        if (!pp_snapshot_save(&picture, shot->path, error))
            return false;
    }
    return true;
}

bool pp_sim_panel_check_end(const pp_sim_panel *panel, uint32_t frames, pp_error *error) {
    for (int i = 0; i < count_shots(panel); i++) {
        const pp_screenshot_request *shot = &panel->options.shots->screenshots[i];
        if (shot->frame > frames)
            return pp_fail(error, "%s: the run ended at frame %u, before frame %u", shot->path,
                           (unsigned)frames, (unsigned)shot->frame);
    }
    return true;
}

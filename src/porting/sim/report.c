#include "porting/sim/report.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/path.h"
#include "porting/json.h"
#include "porting/sim/profile.h"

enum { KB = 1024 };

static const struct {
    const char *key, *label; // a figure with no label is in JSON alone
} figures[PP_FIGURES] = {
    [PP_PART_GAME] = {"game_cycles", "game"},
    [PP_PART_GTE] = {"gte_cycles", "GTE"},
    [PP_PART_DRAWING] = {"draw_cycles", "drawing"},
    [PP_PART_SOUND] = {"sound_cycles", "sound"},
    [PP_PART_SCANOUT] = {"scanout_cycles", "scanout"},
    [PP_FIGURE_CYCLES] = {"cycles", "all cycles"},
    [PP_FIGURE_FIRST_CORE] = {"core0_cycles", "  on core 0"},
    [PP_FIGURE_SECOND_CORE] = {"core1_cycles", "  on core 1"},
    [PP_FIGURE_STALLS] = {"stall_cycles", "  waiting for memory"},
    [PP_FIGURE_INSTRUCTIONS] = {"instructions", "instructions"},
    [PP_FIGURE_PSRAM_FILLS] = {"psram_fills", "PSRAM lines fetched"},
    [PP_FIGURE_PSRAM_WRITE_BACKS] = {"psram_write_backs", "PSRAM lines written"},
    [PP_FIGURE_FLASH_FILLS] = {"flash_fills", "flash lines of data"},
    [PP_FIGURE_CODE_FILLS] = {"code_fills", "flash lines of code"},
    [PP_FIGURE_BUSY] = {"busy_cycles", NULL},
};

static const char *const region_names[] = {"SRAM", "PSRAM", "flash", "IRAM", "flash"};
static const char *const list_keys[] = {"functions", "data", "lines"};

static double mean(const pp_sim *sim, uint64_t total) {
    return round(pp_sim_mean(&sim->measure, total));
}

static long sram_left(const pp_sim *sim) {
    return PP_STATIC_SRAM_BYTES - (long)pp_sim_program_sram(&sim->program);
}

// One of the panel's counts, for each second.
static double panel_rate(const pp_sim *sim, int count) {
    return pp_sim_mean(&sim->measure, sim->panel.total[count]) * pp_sim_frame_rate(&sim->measure);
}

static void print_panel(const pp_sim *sim) {
    const pp_board *board = sim->panel.options.board;
    printf("\nPanel (%s, %u MHz): %.1f of %.1f pictures a second, %.1f interlaced; the wire is "
           "%.0f%% busy",
           board->name, (unsigned)(board->panel.hz / 1000000), panel_rate(sim, PP_PANEL_SHOWN),
           panel_rate(sim, PP_PANEL_OFFERED), panel_rate(sim, PP_PANEL_INTERLACED),
           panel_rate(sim, PP_PANEL_BUSY_US) / 1e4);
}

static void add_panel(const pp_sim *sim, cJSON *root) {
    const uint64_t *total = sim->panel.total;
    cJSON_AddNumberToObject(root, "panel_fps", round(100 * panel_rate(sim, PP_PANEL_SHOWN)) / 100);
    cJSON_AddNumberToObject(root, "panel_offered", (double)total[PP_PANEL_OFFERED]);
    cJSON_AddNumberToObject(root, "panel_shown", (double)total[PP_PANEL_SHOWN]);
    cJSON_AddNumberToObject(root, "panel_interlaced", (double)total[PP_PANEL_INTERLACED]);
}

static void print_figures(const pp_sim *sim) {
    const pp_sim_measure *measure = &sim->measure;
    const pp_ledger *ledger = sim->qemu.ledger;
    printf("Modelled ESP32-S3: 240 MHz, %s, a %u KB data cache of %u-byte lines\n",
           ledger->cores == 1 ? "one core" : "two cores", ledger->cache_kb, ledger->line_bytes);
    printf("%u of %u frames measured. A 60 Hz frame has 4004000 cycles a core.\n\n",
           (unsigned)measure->frames, (unsigned)(sim->frames ? sim->frames : measure->frames));
    printf("%-22s %11s %11s %9s\n", "A frame", "mean", "worst", "in frame");
    for (int i = 0; i < PP_FIGURES; i++) {
        if (!figures[i].label)
            continue;
        printf("%-22s %11.0f %11.0f", figures[i].label, mean(sim, measure->total[i]),
               (double)measure->worst[i]);
        printf(measure->worst[i] ? " %9u\n" : "\n", (unsigned)measure->worst_frame[i]);
    }
    printf("\nFrame rate: %.1f a second", pp_sim_frame_rate(measure));
    if (ledger->tally.period)
        printf("; %u frames overran their time", (unsigned)measure->late_frames);
    if (sim->panel.attached)
        print_panel(sim);
    printf(
        "\nSRAM: %u KB used and %ld KB left, before ESP-IDF's own. PSRAM: %u KB, and the heap.\n",
        (unsigned)pp_sim_program_sram(&sim->program) / KB, sram_left(sim) / KB,
        (unsigned)pp_sim_program_psram(&sim->program) / KB);
}

static void print_costs(const pp_sim *sim, pp_profile_kind kind, const pp_cost *costs,
                        size_t count) {
    static const char *const titles[] = {"Costliest functions", "Costliest data",
                                         "Costliest lines"};
    if (count > 0)
        printf("\n%s, a frame\n%11s %6s %11s %-6s %s\n", titles[kind], "cycles", "share",
               kind == PP_BY_DATA ? "lines" : "waiting", "in", "name");
    for (const pp_cost *cost = costs; cost < costs + count; cost++) {
        printf("%11.0f %5.1f%% %11.0f %-6s %s", mean(sim, cost->cycles),
               100.0 * (double)cost->cycles / (double)sim->measure.total[PP_FIGURE_CYCLES],
               mean(sim, kind == PP_BY_DATA ? cost->fills : cost->stalls),
               region_names[cost->region], cost->name);
        if (cost->line)
            printf(" (%s:%d)", pp_path_name(cost->file), cost->line);
        else if (cost->file[0])
            printf(" (%s)", cost->file);
        putchar('\n');
    }
}

static void add_figures(const pp_sim *sim, cJSON *root) {
    const pp_sim_measure *measure = &sim->measure;
    cJSON_AddNumberToObject(root, "frames", sim->frames);
    cJSON_AddNumberToObject(root, "measured_frames", measure->frames);
    cJSON_AddNumberToObject(root, "late_frames", measure->late_frames);
    cJSON_AddNumberToObject(root, "frames_per_second",
                            round(100 * pp_sim_frame_rate(measure)) / 100);
    if (sim->panel.attached)
        add_panel(sim, root);
    cJSON_AddNumberToObject(root, "cores", sim->qemu.ledger->cores);
    cJSON_AddNumberToObject(root, "sram_bytes", pp_sim_program_sram(&sim->program));
    cJSON_AddNumberToObject(root, "sram_left_bytes", (double)sram_left(sim));
    cJSON_AddNumberToObject(root, "psram_bytes", pp_sim_program_psram(&sim->program));
    for (int i = 0; i < PP_FIGURES; i++) {
        char key[64];
        if (!figures[i].key)
            continue;
        snprintf(key, sizeof key, "%s_per_frame", figures[i].key);
        cJSON_AddNumberToObject(root, key, mean(sim, measure->total[i]));
        snprintf(key, sizeof key, "worst_%s", figures[i].key);
        cJSON_AddNumberToObject(root, key, (double)measure->worst[i]);
    }
    cJSON_AddNumberToObject(root, "worst_frame", measure->worst_frame[PP_FIGURE_CYCLES]);
}

static void add_costs(const pp_sim *sim, pp_profile_kind kind, const pp_cost *costs, size_t count,
                      cJSON *root) {
    cJSON *list = cJSON_AddArrayToObject(root, list_keys[kind]);
    for (const pp_cost *cost = costs; list && cost < costs + count; cost++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(list, item);
        cJSON_AddStringToObject(item, "name", cost->name);
        cJSON_AddStringToObject(item, "file", cost->file);
        cJSON_AddNumberToObject(item, kind == PP_BY_LINE ? "line" : "size",
                                kind == PP_BY_LINE ? cost->line : (double)cost->size);
        cJSON_AddStringToObject(item, "memory", region_names[cost->region]);
        cJSON_AddNumberToObject(item, "cycles_per_frame", mean(sim, cost->cycles));
        if (kind == PP_BY_DATA) {
            cJSON_AddNumberToObject(item, "fills_per_frame", mean(sim, cost->fills));
            continue;
        }
        cJSON_AddNumberToObject(item, "stall_cycles_per_frame", mean(sim, cost->stalls));
        cJSON_AddNumberToObject(item, "instructions_per_frame", mean(sim, cost->instructions));
    }
}

// As JSON if there is a `root`.
static bool report_costs(const pp_sim *sim, pp_sim_report report, cJSON *root) {
    for (int kind = 0; kind <= (report.lines ? PP_BY_LINE : PP_BY_DATA); kind++) {
        size_t count;
        pp_cost *costs = pp_sim_profile(&sim->program, sim->qemu.ledger, kind, &count);
        if (!costs)
            return false;
        count = count < report.top ? count : report.top;
        if (root)
            add_costs(sim, kind, costs, count, root);
        else
            print_costs(sim, kind, costs, count);
        free(costs);
    }
    return true;
}

bool pp_sim_print(const pp_sim *sim, pp_sim_report report, pp_error *error) {
    if (!report.json) {
        print_figures(sim);
        return report_costs(sim, report, NULL) || pp_fail(error, "out of memory");
    }
    cJSON *root = cJSON_CreateObject();
    add_figures(sim, root);
    bool whole = report_costs(sim, report, root);
    return pp_json_finish(root, stdout, error) && (whole || pp_fail(error, "out of memory"));
}

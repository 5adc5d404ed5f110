// A budget as JSON. docs/budget.md lists the fields.

#include "porting/budget/report.h"
#include "porting/json.h"

static const char *const memory_keys[PP_MEMORIES + 1] = {"sram", "iram", "psram", "flash", "slot"};
static const char *const area_keys[PP_AREAS] = {"sram_data",       "sram_zeroed",  "iram_code",
                                                "psram_data",      "psram_zeroed", "flash_code",
                                                "flash_constants", "slot"};

static cJSON *add_item(cJSON *array, const char *name, uint32_t size) {
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "name", name);
    cJSON_AddNumberToObject(item, "size", size);
    cJSON_AddItemToArray(array, item);
    return item;
}

static void add_usage(cJSON *to, const pp_usage *usage) {
    cJSON_AddBoolToObject(to, "fits", pp_usage_fits(usage));
    for (int memory = 0; memory < PP_MEMORIES; memory++) {
        cJSON *item = cJSON_AddObjectToObject(to, memory_keys[memory]);
        int64_t left = usage->size[memory] - usage->used[memory == PP_IRAM ? PP_SRAM : memory];
        cJSON_AddNumberToObject(item, "used", (double)usage->used[memory]);
        cJSON_AddNumberToObject(item, "size", (double)usage->size[memory]);
        cJSON_AddNumberToObject(item, "free", (double)left);
    }
    cJSON *areas = cJSON_AddObjectToObject(to, "areas");
    for (int area = 0; area < PP_AREA_SLOT; area++)
        cJSON_AddNumberToObject(areas, area_keys[area], (double)usage->areas[area]);
}

static void add_symbols(cJSON *to, const pp_budget_report *report) {
    size_t shown[PP_MEMORIES + 1] = {0};
    cJSON *symbols = cJSON_AddArrayToObject(to, "symbols");
    for (size_t i = 0; i < report->budget->symbol_count; i++) {
        const pp_program_symbol *symbol = &report->budget->symbols[i];
        if (shown[pp_area_memory(symbol->area)]++ < report->rows)
            cJSON_AddStringToObject(add_item(symbols, symbol->name, symbol->size), "area",
                                    area_keys[symbol->area]);
    }
}

static void add_stages(cJSON *to, const pp_budget *budget) {
    cJSON *stages = cJSON_AddArrayToObject(to, "stages");
    for (size_t i = 0; i < budget->stage_count; i++) {
        const pp_stage_share *stage = &budget->stages[i];
        cJSON *item = add_item(stages, stage->name, stage->data + stage->zeroed);
        cJSON_AddStringToObject(item, "slot", stage->slot);
        cJSON_AddNumberToObject(item, "code", stage->code);
        cJSON_AddNumberToObject(item, "constants", stage->constants);
        cJSON_AddNumberToObject(item, "data", stage->data);
        cJSON_AddNumberToObject(item, "zeroed", stage->zeroed);
    }
}

static void add_frames(cJSON *to, const pp_budget_report *report) {
    const pp_budget *budget = report->budget;
    cJSON_AddNumberToObject(to, "stack_size", budget->stack_size);
    cJSON *frames = cJSON_AddArrayToObject(to, "stack_frames");
    for (size_t i = 0; i < budget->frame_count; i++) {
        if (i < report->rows || i < budget->frames_too_big)
            cJSON_AddBoolToObject(
                add_item(frames, budget->frames[i].function, budget->frames[i].size), "too_big",
                i < budget->frames_too_big);
    }
}

static void add_placement(cJSON *to, const pp_placement *placement) {
    static const char *const reasons[PP_REASONS] = {"", "never_written", "seldom_touched",
                                                    "no_room"};
    cJSON_AddNumberToObject(to, "frames", placement->frames);
    add_usage(to, &placement->after);
    cJSON *moves = cJSON_AddArrayToObject(to, "moves");
    for (size_t i = 0; i < placement->count; i++) {
        const pp_movable *movable = &placement->movables[i];
        if (movable->reason == PP_STAYS)
            continue;
        cJSON *item = add_item(moves, movable->name, movable->section.size);
        cJSON_AddStringToObject(item, "object", movable->section.object);
        cJSON_AddStringToObject(item, "to", memory_keys[pp_area_memory(movable->to)]);
        cJSON_AddStringToObject(item, "reason", reasons[movable->reason]);
        cJSON_AddNumberToObject(item, "loads", (double)movable->loads);
        cJSON_AddNumberToObject(item, "stores", (double)movable->stores);
    }
}

bool pp_budget_print_json(const pp_budget_report *report, FILE *out, pp_error *error) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "board", report->budget->board->name);
    add_usage(root, &report->budget->usage);
    add_symbols(root, report);
    add_stages(root, report->budget);
    add_frames(root, report);
    if (report->placement)
        add_placement(cJSON_AddObjectToObject(root, "placement"), report->placement);
    return pp_json_finish(root, out, error);
}

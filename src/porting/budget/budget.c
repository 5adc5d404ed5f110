#include "porting/budget/budget.h"

#include <stdlib.h>
#include <string.h>

#include "porting/budget/share.h"

// Code below this lies in what a 16 KB instruction cache leaves, which data cannot have.
enum { SHARED_IRAM = 0x40378000 };

pp_memory pp_area_memory(pp_area area) {
    static const pp_memory memories[PP_AREAS] = {
        [PP_AREA_SRAM_DATA] = PP_SRAM,
        [PP_AREA_SRAM_ZEROED] = PP_SRAM,
        [PP_AREA_IRAM] = PP_IRAM,
        [PP_AREA_PSRAM_DATA] = PP_PSRAM,
        [PP_AREA_PSRAM_ZEROED] = PP_PSRAM,
        [PP_AREA_FLASH_CODE] = PP_FLASH,
        [PP_AREA_FLASH_CONSTANTS] = PP_FLASH,
        [PP_AREA_SLOT] = PP_MEMORIES,
    };
    return memories[area];
}

static int64_t unshared_iram(const pp_program *program) {
    int64_t total = 0;
    for (size_t i = 0; i < program->section_count; i++) {
        const pp_program_section *section = &program->sections[i];
        if (section->area == PP_AREA_IRAM && section->address < SHARED_IRAM) {
            uint32_t room = SHARED_IRAM - section->address;
            total += section->size < room ? section->size : room;
        }
    }
    return total;
}

void pp_usage_total(pp_usage *usage, const pp_program *program, const pp_board *board) {
    const int64_t *areas = usage->areas;
    usage->used[PP_IRAM] = areas[PP_AREA_IRAM];
    usage->used[PP_SRAM] =
        areas[PP_AREA_SRAM_DATA] + areas[PP_AREA_SRAM_ZEROED] + areas[PP_AREA_IRAM];
    usage->used[PP_PSRAM] = areas[PP_AREA_PSRAM_DATA] + areas[PP_AREA_PSRAM_ZEROED] +
                            (program->constants_in_psram ? areas[PP_AREA_FLASH_CONSTANTS] : 0);
    // The flash also holds whatever is copied out of it at boot.
    usage->used[PP_FLASH] = areas[PP_AREA_FLASH_CODE] + areas[PP_AREA_FLASH_CONSTANTS] +
                            areas[PP_AREA_SRAM_DATA] + areas[PP_AREA_IRAM] +
                            areas[PP_AREA_PSRAM_DATA];
    usage->size[PP_SRAM] = usage->size[PP_IRAM] = board->memory.sram + unshared_iram(program);
    usage->size[PP_PSRAM] = board->memory.psram;
    usage->size[PP_FLASH] = board->memory.program;
}

bool pp_usage_fits(const pp_usage *usage) {
    for (int memory = 0; memory < PP_MEMORIES; memory++) {
        if (usage->used[memory] > usage->size[memory])
            return false;
    }
    return true;
}

static int larger_first(uint32_t a, uint32_t b, const char *a_name, const char *b_name) {
    if (a != b)
        return a > b ? -1 : 1;
    return strcmp(a_name, b_name);
}

static int symbols_by_size(const void *left, const void *right) {
    const pp_program_symbol *a = left, *b = right;
    return larger_first(a->size, b->size, a->name, b->name);
}

static int frames_by_size(const void *left, const void *right) {
    const pp_stack_frame *a = left, *b = right;
    return larger_first(a->size, b->size, a->function, b->function);
}

static int stages_by_name(const void *left, const void *right) {
    return strcmp(((const pp_stage_share *)left)->name, ((const pp_stage_share *)right)->name);
}

static int stages_by_slot(const void *left, const void *right) {
    const pp_stage_share *a = left, *b = right;
    int order = strcmp(a->slot, b->slot);
    return order ? order : larger_first(a->data + a->zeroed, b->data + b->zeroed, a->name, b->name);
}

// Gives a share of nothing, with the name of the stage that a symbol is private to, or "".
static pp_stage_share owner_of(const pp_program_symbol *symbol) {
    pp_stage_share share = {0};
    const char *colon = strchr(symbol->name, ':');
    if (colon && colon - symbol->name < PP_STAGE_NAME_SIZE)
        memcpy(share.name, symbol->name, (size_t)(colon - symbol->name));
    return share;
}

static const char *marked_slot(const pp_program_symbol *symbol) {
    const char *mark = strstr(symbol->name, ":" PP_STAGE_MARK);
    return mark && symbol->area == PP_AREA_SLOT ? mark + strlen(":" PP_STAGE_MARK) : NULL;
}

static void share_out(pp_budget *budget, const pp_program *program) {
    pp_stage_share *stages = budget->stages;
    for (size_t i = 0; i < program->symbol_count; i++) {
        const pp_program_symbol *symbol = &program->symbols[i];
        pp_stage_share stage = owner_of(symbol);
        stage.slot = marked_slot(symbol);
        stage.data = symbol->address;
        stage.zeroed = symbol->size - symbol->address;
        if (stage.slot)
            stages[budget->stage_count++] = stage;
    }
    qsort(stages, budget->stage_count, sizeof *stages, stages_by_name);
    for (size_t i = 0; i < program->symbol_count; i++) {
        const pp_program_symbol *symbol = &program->symbols[i];
        pp_stage_share key = owner_of(symbol);
        pp_stage_share *stage =
            bsearch(&key, stages, budget->stage_count, sizeof key, stages_by_name);
        if (stage && symbol->area != PP_AREA_SLOT)
            *(symbol->function ? &stage->code : &stage->constants) += symbol->size;
    }
    qsort(stages, budget->stage_count, sizeof *stages, stages_by_slot);
    for (size_t i = 0; i < budget->stage_count; i++)
        stages[i].largest = i == 0 || strcmp(stages[i].slot, stages[i - 1].slot) != 0;
}

bool pp_budget_make(pp_budget *budget, const pp_program *program, const pp_board *board,
                    uint32_t stack_size, pp_error *error) {
    size_t count = program->symbol_count, stage_count = 0;
    for (size_t i = 0; i < count; i++)
        stage_count += marked_slot(&program->symbols[i]) != NULL;
    *budget = (pp_budget){.board = board,
                          .stack_size = stack_size,
                          .symbols = calloc(count + 1, sizeof *budget->symbols),
                          .frames = calloc(count + 1, sizeof *budget->frames),
                          .stages = calloc(stage_count + 1, sizeof *budget->stages)};
    if (!budget->symbols || !budget->frames || !budget->stages)
        return pp_fail(error, "out of memory");

    for (size_t i = 0; i < program->section_count; i++)
        budget->usage.areas[program->sections[i].area] += program->sections[i].size;
    pp_usage_total(&budget->usage, program, board);

    for (size_t i = 0; i < count; i++) {
        const pp_program_symbol *symbol = &program->symbols[i];
        if (!marked_slot(symbol))
            budget->symbols[budget->symbol_count++] = *symbol;
        uint32_t frame = symbol->function ? pp_program_frame_size(program, symbol) : 0;
        if (frame > 0)
            budget->frames[budget->frame_count++] = (pp_stack_frame){symbol->name, frame};
        budget->frames_too_big += frame >= stack_size;
    }
    qsort(budget->symbols, budget->symbol_count, sizeof *budget->symbols, symbols_by_size);
    qsort(budget->frames, budget->frame_count, sizeof *budget->frames, frames_by_size);
    share_out(budget, program);
    return true;
}

void pp_budget_free(pp_budget *budget) {
    free(budget->symbols);
    free(budget->frames);
    free(budget->stages);
}

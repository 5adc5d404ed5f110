// A budget as tables for people. Every size is in bytes.
#include <inttypes.h>
#include <string.h>

#include "porting/budget/report.h"

static const char *const memory_names[PP_MEMORIES + 1] = {"SRAM", "IRAM", "PSRAM", "flash",
                                                          "the stages' slots"};

typedef struct figure {
    char text[32];
} figure;

// With commas between the thousands.
static figure grouped(int64_t number) {
    figure result = {0};
    char digits[24], *to = result.text;
    int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    for (int i = 0; i < length; i++) {
        if (i > (number < 0) && (length - i) % 3 == 0)
            *to++ = ',';
        *to++ = digits[i];
    }
    return result;
}

static void print_usage(const pp_usage *usage, FILE *out) {
    static const struct {
        pp_area first, second;
        const char *first_name, *second_name;
    } parts[PP_MEMORIES] = {
        [PP_SRAM] = {PP_AREA_SRAM_DATA, PP_AREA_SRAM_ZEROED, "initialised", "zeroed, and IRAM"},
        [PP_PSRAM] = {PP_AREA_PSRAM_DATA, PP_AREA_PSRAM_ZEROED, "initialised", "zeroed"},
        [PP_FLASH] = {PP_AREA_FLASH_CODE, PP_AREA_FLASH_CONSTANTS, "code",
                      "constants, and first values"},
    };
    fprintf(out, "  %-6s %11s %11s %11s\n", "", "used", "of", "free");
    for (int memory = 0; memory < PP_MEMORIES; memory++) {
        int64_t used = usage->used[memory], size = usage->size[memory];
        fprintf(out, "  %-6s %11s ", memory_names[memory], grouped(used).text);
        if (memory == PP_IRAM) {
            fprintf(out, "%23s  code, counted in SRAM\n", "");
            continue;
        }
        fprintf(out, "%11s %11s  %s %s, %s %s\n", grouped(size).text, grouped(size - used).text,
                grouped(usage->areas[parts[memory].first]).text, parts[memory].first_name,
                grouped(usage->areas[parts[memory].second]).text, parts[memory].second_name);
    }
}

static const char *kind_of(const pp_program_symbol *symbol) {
    if (symbol->function)
        return "code";
    if (symbol->area == PP_AREA_SRAM_ZEROED || symbol->area == PP_AREA_PSRAM_ZEROED)
        return "zeroed";
    if (symbol->area == PP_AREA_SLOT)
        return "variable";
    return pp_area_memory(symbol->area) == PP_FLASH ? "constant" : "initialised";
}

static void print_largest(const pp_budget_report *report, pp_memory memory, FILE *out) {
    const pp_budget *budget = report->budget;
    for (size_t i = 0, shown = 0; i < budget->symbol_count && shown < report->rows; i++) {
        const pp_program_symbol *symbol = &budget->symbols[i];
        if (pp_area_memory(symbol->area) != memory)
            continue;
        if (shown++ == 0)
            fprintf(out, "\nLargest in %s\n", memory_names[memory]);
        fprintf(out, "  %11s  %-11s  %s\n", grouped(symbol->size).text, kind_of(symbol),
                symbol->name);
    }
}

static void print_stages(const pp_budget *budget, FILE *out) {
    int64_t apart = 0, shared = 0;
    fprintf(out, "\nStages\n  %11s %11s %11s %11s  %s\n", "code", "constants", "initialised",
            "zeroed", "slot: stage");
    for (size_t i = 0; i < budget->stage_count; i++) {
        const pp_stage_share *stage = &budget->stages[i];
        fprintf(out, "  %11s %11s %11s %11s  %s: %s%s\n", grouped(stage->code).text,
                grouped(stage->constants).text, grouped(stage->data).text,
                grouped(stage->zeroed).text, stage->slot, stage->name,
                stage->largest ? " (the largest)" : "");
        apart += stage->data + stage->zeroed;
        shared += stage->largest ? stage->data + stage->zeroed : 0;
    }
    fprintf(out, "  Their slots take %s of RAM, where they would take %s apart.\n",
            grouped(shared).text, grouped(apart).text);
}

static void print_frames(const pp_budget_report *report, FILE *out) {
    const pp_budget *budget = report->budget;
    for (size_t i = 0; i < budget->frame_count; i++) {
        bool too_big = i < budget->frames_too_big;
        if (i >= report->rows && !too_big)
            break;
        if (i == 0)
            fprintf(out, "\nLargest stack frames, for a stack of %s\n",
                    grouped(budget->stack_size).text);
        fprintf(out, "  %11s  %s%s\n", grouped(budget->frames[i].size).text,
                budget->frames[i].function, too_big ? "  (too big)" : "");
    }
}

static void print_moves(const pp_budget_report *report, FILE *out) {
    static const char *const reasons[PP_REASONS] = {"", "never written", "seldom touched",
                                                    "no room"};
    const pp_placement *placement = report->placement;
    size_t moved = 0;
    int64_t bytes = 0;
    if (placement->frames > 0)
        fprintf(out, "\nPlacement, from %s frames played\n", grouped(placement->frames).text);
    else
        fputs("\nPlacement, by size alone, since nothing was played\n", out);
    for (size_t i = 0; i < placement->count; i++) {
        const pp_movable *movable = &placement->movables[i];
        if (movable->reason == PP_STAYS)
            continue;
        bytes += movable->section.size;
        if (moved++ >= report->rows)
            continue;
        fprintf(out, "  %11s  to %-5s  %-14s  %s", grouped(movable->section.size).text,
                memory_names[pp_area_memory(movable->to)], reasons[movable->reason], movable->name);
        if (placement->frames > 0)
            fprintf(out, ": %s loads, %s stores", grouped((int64_t)movable->loads).text,
                    grouped((int64_t)movable->stores).text);
        fputc('\n', out);
    }
    fprintf(out, "  That moves %s bytes in %zu of the game's %zu variables, which leaves:\n",
            grouped(bytes).text, moved, placement->count);
    print_usage(&placement->after, out);
    if (placement->widened > 0 && placement->numbered)
        fprintf(out,
                "  ESP-IDF cannot name variables beside a numbered file such as %s, so there\n"
                "  all of a kind move together. Start such files' names with a letter.\n",
                placement->numbered);
    else if (placement->widened > 0)
        fprintf(out,
                "  ESP-IDF's fragments cannot name %zu of them, so there their neighbours "
                "move too.\n",
                placement->widened);
}

static void print_verdict(const pp_budget_report *report, FILE *out) {
    const pp_budget *budget = report->budget;
    const pp_usage *usage = report->placement ? &report->placement->after : &budget->usage;
    const char *subject = report->placement ? "So placed, it" : "It";
    fputc('\n', out);
    if (pp_usage_fits(usage))
        fprintf(out, "%s fits, with %s bytes of SRAM free.\n", subject,
                grouped(usage->size[PP_SRAM] - usage->used[PP_SRAM]).text);
    for (int memory = 0; memory < PP_MEMORIES; memory++) {
        if (memory != PP_IRAM && usage->used[memory] > usage->size[memory])
            fprintf(out, "%s is %s bytes over in %s.%s\n", subject,
                    grouped(usage->used[memory] - usage->size[memory]).text, memory_names[memory],
                    memory == PP_SRAM && !report->placement
                        ? " --place DIR with --script FILE moves variables out."
                        : "");
    }
    if (budget->frames_too_big > 0)
        fprintf(out, "%zu stack frame%s too big for the task.\n", budget->frames_too_big,
                budget->frames_too_big == 1 ? " is" : "s are");
}

void pp_budget_print(const pp_budget_report *report, FILE *out) {
    const pp_budget *budget = report->budget;
    fprintf(out, "Bytes on the %s\n", budget->board->title);
    print_usage(&budget->usage, out);
    for (int memory = 0; memory <= PP_MEMORIES; memory++)
        print_largest(report, (pp_memory)memory, out);
    if (budget->stage_count > 0)
        print_stages(budget, out);
    print_frames(report, out);
    if (report->placement)
        print_moves(report, out);
    print_verdict(report, out);
}

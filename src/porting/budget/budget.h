// Whether a program fits a board, and what takes the room.
#ifndef PP_PORTING_BUDGET_BUDGET_H
#define PP_PORTING_BUDGET_BUDGET_H

#include "handheld/board.h"
#include "porting/budget/program.h"

// IRAM is the part of SRAM that holds code, and is counted in SRAM too.
typedef enum pp_memory { PP_SRAM, PP_IRAM, PP_PSRAM, PP_FLASH, PP_MEMORIES } pp_memory;

typedef struct pp_usage {
    int64_t areas[PP_AREAS];
    int64_t used[PP_MEMORIES], size[PP_MEMORIES];
} pp_usage;

enum { PP_STAGE_NAME_SIZE = 128 };

typedef struct pp_stage_share {
    char name[PP_STAGE_NAME_SIZE];
    const char *slot;
    uint32_t code, constants, data, zeroed;
    bool largest; // so it sets the size of its slot
} pp_stage_share;

typedef struct pp_stack_frame {
    const char *function;
    uint32_t size;
} pp_stack_frame;

typedef struct pp_budget {
    const pp_board *board;
    pp_usage usage;
    pp_program_symbol *symbols; // the largest first
    size_t symbol_count;
    pp_stage_share *stages; // by slot, and there the largest first
    size_t stage_count;
    pp_stack_frame *frames; // the largest first
    size_t frame_count, frames_too_big;
    uint32_t stack_size;
} pp_budget;

// It points into the program, and is to be freed even after a failure.
bool pp_budget_make(pp_budget *budget, const pp_program *program, const pp_board *board,
                    uint32_t stack_size, pp_error *error);
void pp_budget_free(pp_budget *budget);

// Works out `used` and `size` from `areas`.
void pp_usage_total(pp_usage *usage, const pp_program *program, const pp_board *board);
bool pp_usage_fits(const pp_usage *usage);
// Where an area's bytes are while the game runs. PP_MEMORIES for a stage's variables.
pp_memory pp_area_memory(pp_area area);

#endif

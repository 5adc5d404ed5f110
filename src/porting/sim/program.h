// A program for the simulated board, as its ELF file describes it.
#ifndef PP_PORTING_SIM_PROGRAM_H
#define PP_PORTING_SIM_PROGRAM_H

#include "base/error.h"
#include "porting/model/ledger.h"

// Its text lasts as long as the program is open.
typedef struct pp_sim_symbol {
    pp_stretch span;
    const char *name;
    const char *file; // of a static one, without its folder; otherwise ""
} pp_sim_symbol;

typedef struct pp_sim_program {
    int descriptor;
    struct Elf *elf;
    struct Dwarf *dwarf;
    pp_stretch regions[PP_REGIONS], vectors, stack, heap;
    pp_sim_symbol *symbols; // in order of address, with none overlapping
    size_t symbol_count;
} pp_sim_program;

typedef enum pp_sim_file_kind { PP_FILE_OTHER, PP_FILE_DESKTOP, PP_FILE_XTENSA } pp_sim_file_kind;

pp_sim_file_kind pp_sim_kind_of_file(const char *path);

// Call pp_sim_program_close either way.
bool pp_sim_program_open(pp_sim_program *program, const char *path, pp_error *error);
void pp_sim_program_close(pp_sim_program *program);

// Tells the model the memory map, the variables, and which part each function belongs to.
bool pp_sim_program_describe(const pp_sim_program *program, pp_ledger *ledger, pp_error *error);

// Of the chip's static SRAM: data, the stack and the code in IRAM.
uint32_t pp_sim_program_sram(const pp_sim_program *program);
uint32_t pp_sim_program_psram(const pp_sim_program *program);

// Either may be NULL.
const pp_sim_symbol *pp_sim_symbol_at(const pp_sim_program *program, uint32_t address);
const char *pp_sim_line_at(const pp_sim_program *program, uint32_t address, int *line);

#endif

// A program for the ESP32-S3, as far as its ELF file says what lies in which memory.
#ifndef PP_PORTING_BUDGET_PROGRAM_H
#define PP_PORTING_BUDGET_PROGRAM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// What bytes are, and where the running program finds them.
typedef enum pp_area {
    PP_AREA_SRAM_DATA,
    PP_AREA_SRAM_ZEROED,
    PP_AREA_IRAM,
    PP_AREA_PSRAM_DATA,
    PP_AREA_PSRAM_ZEROED,
    PP_AREA_FLASH_CODE,
    PP_AREA_FLASH_CONSTANTS,
    PP_AREA_SLOT, // a stage's variable, which has no memory of its own
    PP_AREAS
} pp_area;

typedef struct pp_program_section {
    uint32_t address, size;
    pp_area area;
    const uint8_t *bytes; // NULL if the file holds none
} pp_program_section;

typedef struct pp_program_symbol {
    const char *name;
    uint32_t address, size; // in a slot, the address is an offset
    pp_area area;
    bool function;
} pp_program_symbol;

typedef struct pp_program {
    pp_program_section *sections;
    size_t section_count;
    pp_program_symbol *symbols; // those with a size, by address, and one name for each
    size_t symbol_count;
    bool esp_idf;
    bool constants_in_psram; // ESP-IDF copies them there at boot
    uint32_t stack_size;     // of the game's task, or 0 if the file does not say

    struct Elf *elf;
    int file;
} pp_program;

// The program is to be closed even after a failure.
bool pp_program_open(pp_program *program, const char *path, pp_error *error);
void pp_program_close(pp_program *program);

// The section of code, or else of data, that holds an address; or NULL. Variables that are 7 MB
// over run into the addresses of IRAM, so there can be one of each.
const pp_program_section *pp_program_section_at(const pp_program *program, uint32_t address,
                                                bool code);
// The first variable that starts in a range, or NULL.
const pp_program_symbol *pp_program_variable_in(const pp_program *program, uint32_t address,
                                                uint32_t size);
// The bytes of stack that a function's first instructions take, in either calling convention.
uint32_t pp_program_frame_size(const pp_program *program, const pp_program_symbol *function);

static inline bool pp_area_is_code(pp_area area) {
    return area == PP_AREA_IRAM || area == PP_AREA_FLASH_CODE;
}

#endif

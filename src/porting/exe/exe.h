// A Windows executable, with the functions that its code falls into. Every array is one of stb_ds.
#ifndef PP_PORTING_EXE_EXE_H
#define PP_PORTING_EXE_EXE_H

#include <sha2.h>
#include <stb_ds.h>

#include "formats/pc/pe.h"
#include "porting/exe/labels.h"

typedef enum pp_exe_flow {
    PP_EXE_ON,
    PP_EXE_PADDING,
    PP_EXE_CALL,
    PP_EXE_BRANCH,
    PP_EXE_JUMP,   // this and the next two are not followed by the instruction after them
    PP_EXE_SWITCH, // through the table at operands[0]
    PP_EXE_STOP,
} pp_exe_flow;

typedef struct pp_exe_instruction {
    uint32_t address;
    uint32_t hash;        // of its bytes, less those of addresses
    uint32_t target;      // of a direct call, branch or jump; or 0
    uint32_t operands[2]; // addresses in the image: its displacement, and its constant; or 0
    uint32_t constant;    // that it pushes or moves, if that is no address
    uint16_t mnemonic;
    uint8_t size, flow;
} pp_exe_instruction;

// An address outside a function that it uses.
typedef struct pp_exe_use {
    uint32_t address, instruction;
} pp_exe_use;

typedef struct pp_exe_function {
    uint32_t address, size;
    uint32_t first, end; // instructions
    uint32_t length;     // how many of those are not padding
    uint32_t first_use, end_use;
    uint64_t hash;  // of its instructions, with addresses masked
    uint64_t shape; // of their mnemonics, and where the uses are
} pp_exe_function;

typedef struct pp_exe {
    const char *path;
    size_t file_size;
    char sha256[SHA256_DIGEST_STRING_LENGTH];
    pp_pe pe;
    pp_labels own; // what it names itself: its exports, and its imports' slots and thunks
    pp_exe_instruction *instructions;
    pp_exe_function *functions; // in order of address, as the instructions are
    pp_exe_use *uses;
} pp_exe;

// Reads the file. Errors name it.
bool pp_exe_open(pp_exe *exe, const char *path, pp_error *error);
// Finds its instructions and functions.
bool pp_exe_study(pp_exe *exe, pp_error *error);
// After this, two may be studied at once.
bool pp_exe_prepare_threads(pp_error *error);
void pp_exe_close(pp_exe *exe);

// The number of the function that holds an address, or that starts there; or -1.
ptrdiff_t pp_exe_function_holding(const pp_exe *exe, uint32_t address);
ptrdiff_t pp_exe_function_at(const pp_exe *exe, uint32_t address);

// How many of some records lie at or below an address. Each starts with its own, and they are in
// order.
size_t pp_exe_count_up_to(const void *records, size_t count, size_t size, uint32_t address);
#define PP_EXE_UP_TO(array, address)                                                               \
    pp_exe_count_up_to(array, arrlenu(array), sizeof *(array), address)

// qsort, for an array that may be NULL.
#define PP_EXE_SORT(array, order)                                                                  \
    ((array) ? qsort(array, arrlenu(array), sizeof *(array), order) : (void)0)
// An order for records that start with an address.
int pp_exe_by_address(const void *one, const void *other);

static inline uint64_t pp_exe_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    return hash ^ hash >> 29;
}

// The steps of pp_exe_study.
bool pp_exe_decode(pp_exe *exe, pp_error *error);
void pp_exe_find_functions(pp_exe *exe);

#endif

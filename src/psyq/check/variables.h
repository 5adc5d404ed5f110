// What lies at an address, by AddressSanitizer's books and the game's debug information.
#ifndef PP_PSYQ_CHECK_VARIABLES_H
#define PP_PSYQ_CHECK_VARIABLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A whole variable, or a whole allocation.
typedef struct pp_block {
    enum { PP_BLOCK_UNKNOWN, PP_BLOCK_STATIC, PP_BLOCK_STACK, PP_BLOCK_HEAP } kind;
    uintptr_t start;
    size_t size;
    char name[96];
} pp_block;

// The block that holds the address or, from a red zone, the one beside it.
pp_block pp_block_near(uintptr_t address);

typedef enum pp_spot_kind {
    PP_SPOT_UNTYPED, // the heap, or code without debug information
    PP_SPOT_PACKET,  // the start of a struct that begins with a tag
    PP_SPOT_WORDS,   // somewhere in an array of integers
    PP_SPOT_OTHER,   // any other part of a variable
} pp_spot_kind;

typedef struct pp_span {
    uintptr_t start, end;
} pp_span;

// The innermost part of a variable at an address.
typedef struct pp_spot {
    pp_spot_kind kind;
    pp_block block;
    pp_span element;        // the packet, or the integer
    pp_span array;          // the innermost row that it is an element of; empty if there is none
    pp_span earlier_owners; // if it is in an array's struct, the elements before that one
    uint64_t field;         // the same for one field of every struct of a type
    char name[160];         // as C spells it: "buffers[1].sprites[4]"
    int array_name_length;
} pp_spot;

// `size` is that of the packet there, which chooses among nested structs and a union's members.
pp_spot pp_spot_at(uintptr_t address, size_t size);
// The same for another address in a block that is already known.
pp_spot pp_spot_in(const pp_block *block, uintptr_t address, size_t size);

typedef struct pp_name {
    char text[200];
} pp_name;

// The spot's name, or else the address.
pp_name pp_check_name(uintptr_t address);

#endif

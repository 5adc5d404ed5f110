// Pairs the functions and globals of two builds. docs/exe.md has the method.
#ifndef PP_PORTING_EXE_MATCH_H
#define PP_PORTING_EXE_MATCH_H

#include "porting/exe/exe.h"
#include "porting/exe/links.h"

typedef enum pp_evidence {
    PP_BY_CODE,    // the same instructions, which no other function has
    PP_BY_USES,    // the same instructions, and it uses what is paired
    PP_BY_CALLERS, // what is paired uses it
    PP_BY_SHAPE,   // the same mnemonics, which no other function has
    PP_BY_TEXT,    // it is alike, and the only one to use some strings
    PP_BY_PLACE,   // it is alike, and alone between the same neighbours
    PP_EVIDENCES
} pp_evidence;

typedef struct pp_address_pair {
    uint32_t a, b;
} pp_address_pair;

typedef struct pp_function_pair {
    uint32_t a, b;
    pp_evidence by;
    bool changed;
} pp_function_pair;

// Functions with the same instructions, which nothing tells apart. Both are addresses.
typedef struct pp_twins {
    uint32_t *sides[2];
} pp_twins;

// Set the first two and zero the rest. The arrays are in order of `a`.
typedef struct pp_match {
    const pp_exe *builds[2];
    bool library; // the first is a library, most of which the second may lack

    pp_function_pair *pairs;
    pp_address_pair *globals;
    pp_address_pair *calls; // paired code calls these in the same places, though they are not alike
    pp_twins *ambiguous;
    pp_links links;
} pp_match;

void pp_match_run(pp_match *match);
// Where something of the first build is in the second, or 0. Besides what is paired, it knows an
// address between two paired globals that moved together.
uint32_t pp_match_carry(const pp_match *match, uint32_t address);
void pp_match_free(pp_match *match);

#endif

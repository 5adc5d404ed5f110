// What the model needs to know of one LX7 instruction.
#ifndef PP_PORTING_MODEL_DECODE_H
#define PP_PORTING_MODEL_DECODE_H

#include <stddef.h>
#include <stdint.h>

typedef enum pp_lx7_flow { PP_LX7_ON, PP_LX7_BRANCH, PP_LX7_CALL, PP_LX7_RETURN } pp_lx7_flow;

typedef struct pp_lx7_instruction {
    uint8_t cycles; // of a branch, when it is not taken
    pp_lx7_flow flow;
    int32_t reach;         // from a branch to its target
    uint16_t reads, loads; // a bit for each register that it uses, and that it loads from memory
} pp_lx7_instruction;

// `size` is 2 or 3.
pp_lx7_instruction pp_lx7_decode(const uint8_t *bytes, size_t size);

#endif

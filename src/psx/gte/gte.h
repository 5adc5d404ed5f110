// The geometry coprocessor (GTE): 64 registers and 22 commands, exact to the last flag.
// All zeroes is a valid state, and any value or command is safe.
#ifndef PP_PSX_GTE_GTE_H
#define PP_PSX_GTE_GTE_H

#include <stdint.h>

enum { PP_GTE_REGISTERS = 64 };

typedef struct pp_gte_vector {
    int16_t x, y, z, unused;
} pp_gte_vector;

typedef struct pp_gte_matrix {
    int16_t m[3][3], unused;
    int32_t t[3];
} pp_gte_matrix;

enum { PP_GTE_ROTATION, PP_GTE_LIGHT, PP_GTE_COLOUR };

// Register N is word N, little-endian, so that the SDK's macros can move most of them with a plain
// load or store. The `unused` halves hold whatever was written, and are never read.
typedef union pp_gte {
    uint32_t words[PP_GTE_REGISTERS];
    struct {
        pp_gte_vector v[3];
        uint32_t rgbc;
        int32_t otz;
        int32_t ir[4];
        uint32_t sxy[3], sxyp_unused;
        int32_t sz[4];
        uint32_t rgb[3], reserved;
        int32_t mac[4];
        uint32_t irgb_unused, orgb_unused, lzcs, lzcr_unused;
        pp_gte_matrix matrix[3]; // their t are the translation, back colour and far colour
        int32_t ofx, ofy;
        uint16_t h, h_unused;
        int16_t dqa, dqa_unused;
        int32_t dqb;
        int16_t zsf3, zsf3_unused, zsf4, zsf4_unused;
        uint32_t flag;
    };
} pp_gte;

// Registers 0 to 31 are data and 32 to 63 control. Higher bits of `index` are ignored.
uint32_t pp_gte_read(const pp_gte *gte, unsigned index);
void pp_gte_write(pp_gte *gte, unsigned index, uint32_t value);

// `command` is the low 25 bits of the instruction. An unassigned one only clears FLAG.
typedef void pp_gte_operation(pp_gte *gte, uint32_t command);
// The specification, in 64-bit arithmetic.
pp_gte_operation pp_gte_execute_plain;

extern pp_gte_operation *const pp_gte_operations[64];

// The same results, in 32-bit arithmetic for whatever games commonly ask.
static inline void pp_gte_execute(pp_gte *gte, uint32_t command) {
    pp_gte_operations[command & 63](gte, command);
}

#endif

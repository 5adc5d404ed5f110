// The fields and groups have the names that the Xtensa instruction set manual gives them.
#include "porting/model/decode.h"

#include "base/bits.h"
#include "porting/model/costs.h"

enum { QRST, L32R, LSAI, LSCI, MAC16, CALLN, SI, B, L32I_N, S32I_N, ADD_N, ADDI_N, ST2, ST3 };
enum { RST0, RST1, RST2, RST3, EXTUI_LOW, EXTUI_HIGH, LSCX = 8, LSC4, FP0, FP1 };

typedef struct fields {
    uint32_t word, op0, t, s, r, op1, op2;
    uint16_t at, as; // as masks of registers
} fields;

static pp_lx7_instruction plain(unsigned reads) {
    return (pp_lx7_instruction){.cycles = PP_COST_INSTRUCTION, .reads = (uint16_t)reads};
}

static pp_lx7_instruction slow(unsigned reads, uint8_t cycles, pp_lx7_flow flow) {
    return (pp_lx7_instruction){.cycles = cycles, .flow = flow, .reads = (uint16_t)reads};
}

static pp_lx7_instruction load(unsigned reads, uint16_t loads) {
    pp_lx7_instruction instruction = plain(reads);
    instruction.loads = loads;
    return instruction;
}

static pp_lx7_instruction branch(unsigned reads, uint32_t offset, int bits) {
    pp_lx7_instruction instruction = slow(reads, PP_COST_INSTRUCTION, PP_LX7_BRANCH);
    uint32_t sign = 1u << (bits - 1);
    instruction.reach = 4 + (int32_t)(offset ^ sign) - (int32_t)sign;
    return instruction;
}

static pp_lx7_instruction decode_rst0(const fields *f) {
    enum { ST0 = 0, ST1 = 4, RT0 = 6, RET = 8, JX = 10, CALLX0 = 12, SSAI = 4 };
    if (f->op2 == ST0 && f->r == 0 && f->t == RET)
        return slow(1, PP_COST_RETURN, PP_LX7_RETURN);
    if (f->op2 == ST0 && f->r == 0 && f->t == JX)
        return slow(f->as, PP_COST_JUMP_REGISTER, PP_LX7_ON);
    if (f->op2 == ST0 && f->r == 0 && f->t == CALLX0)
        return slow(f->as, PP_COST_CALL, PP_LX7_CALL);
    if (f->op2 == ST0 || (f->op2 == ST1 && f->r == SSAI))
        return plain(0);
    return plain(f->op2 == ST1 ? f->as : f->op2 == RT0 ? f->at : f->as | f->at);
}

static pp_lx7_instruction decode_qrst(const fields *f) {
    enum { SLLI_HIGH = 1, XSR = 6, SRL = 9, SLL, SRA, QUOU = 12, REMU = 14 };
    enum { RSR, WSR, CLAMPS = 3, MOVF = 12, RUR = 14, WUR, FLOAT = 12, UFLOAT, SINGLE = 15 };
    switch (f->op1) {
    case RST0:
        return decode_rst0(f);
    case RST1:
        if (f->op2 <= SLLI_HIGH || f->op2 == SLL)
            return plain(f->as);
        return plain(f->op2 <= XSR || f->op2 == SRL || f->op2 == SRA ? f->at : f->as | f->at);
    case RST2:
        if (f->op2 >= QUOU)
            return slow(f->as | f->at, f->op2 >= REMU ? PP_COST_REMAINDER : PP_COST_DIVIDE,
                        PP_LX7_ON);
        return plain(f->op2 < 8 ? 0 : f->as | f->at); // the first eight are of booleans
    case RST3:
        if (f->op2 == RSR || f->op2 == RUR)
            return plain(0);
        if (f->op2 == WSR || f->op2 == WUR)
            return plain(f->at);
        return plain(f->op2 <= CLAMPS || f->op2 >= MOVF ? f->as : f->as | f->at);
    case EXTUI_LOW:
    case EXTUI_HIGH:
        return plain(f->at);
    case LSCX:
        return plain(f->as | f->at);
    case FP0:
        return plain(f->op2 == FLOAT || f->op2 == UFLOAT || (f->op2 == SINGLE && f->t == 5) ? f->as
                                                                                            : 0);
    default:
        return plain(0);
    }
}

static pp_lx7_instruction decode_lsai(const fields *f) {
    enum { L32I = 2, L16SI = 9, MOVI, L32AI, ADDI, ADDMI };
    if (f->r <= L32I || f->r == L16SI || f->r == L32AI)
        return load(f->as, f->at);
    return plain(f->r == MOVI ? 0 : f->r == ADDI || f->r == ADDMI ? f->as : f->as | f->at);
}

static pp_lx7_instruction decode_si(const fields *f) {
    enum { J, BZ, B1 = 7, LOOP = 8 };
    if (f->t % 4 == J)
        return slow(0, PP_COST_JUMP, PP_LX7_ON);
    if (f->t % 4 == BZ)
        return branch(f->as, f->word >> 12, 12);
    if (f->t == B1 && f->r >= LOOP)
        return slow(f->as, PP_COST_LOOP, PP_LX7_ON);
    return branch(f->t == B1 ? 0 : f->as, f->word >> 16, 8);
}

static pp_lx7_instruction decode_narrow(const fields *f) {
    enum { BEQZ_N = 8, MOV_N = 0, RET_N = 0xF00D };
    switch (f->op0) {
    case L32I_N:
        return load(f->as, f->at);
    case ADDI_N:
        return plain(f->as);
    case ST2:
        return f->t >= BEQZ_N ? branch(f->as, f->t % 4 << 4 | f->r, 7) : plain(0);
    case ST3:
        if (f->word == RET_N)
            return slow(1, PP_COST_RETURN, PP_LX7_RETURN);
        return plain(f->r == MOV_N ? f->as : 0);
    default:
        return plain(f->as | f->at);
    }
}

pp_lx7_instruction pp_lx7_decode(const uint8_t *bytes, size_t size) {
    uint32_t word = bytes[0] | (uint32_t)bytes[1] << 8 | (size > 2 ? (uint32_t)bytes[2] << 16 : 0);
    fields f = {.word = word,
                .op0 = pp_bits(word, 0, 4),
                .t = pp_bits(word, 4, 4),
                .s = pp_bits(word, 8, 4),
                .r = pp_bits(word, 12, 4),
                .op1 = pp_bits(word, 16, 4),
                .op2 = pp_bits(word, 20, 4)};
    f.at = (uint16_t)(1u << f.t);
    f.as = (uint16_t)(1u << f.s);
    switch (f.op0) {
    case QRST:
        return decode_qrst(&f);
    case L32R:
        return load(0, f.at);
    case LSAI:
        return decode_lsai(&f);
    case LSCI:
        return plain(f.as);
    case MAC16:
        return plain(f.as | f.at);
    case CALLN:
        return slow(0, PP_COST_CALL, PP_LX7_CALL);
    case SI:
        return decode_si(&f);
    case B: // BBCI and BBSI have a bit's number where the others have a register
        return branch(f.r % 8 >= 6 ? f.as : f.as | f.at, word >> 16, 8);
    default:
        return decode_narrow(&f);
    }
}

// A function's stack frame, found by running its first instructions on the values that are known.
// So it needs no debug information, which ESP-IDF's ready-built libraries lack.
#include "base/bits.h"
#include "porting/budget/program.h"

enum { SP = 1, MAX_INSTRUCTIONS = 64, STACK_TOP = 0x70000000 };

typedef struct machine {
    const pp_program *program;
    uint32_t pc, value[16];
    bool known[16];
} machine;

// An instruction's fields, under the names that the Xtensa manual gives them.
typedef struct fields {
    uint32_t word, op0, t, s, r, op1, op2;
} fields;

// `count` bytes as a little-endian number. False if the file does not hold them.
static bool fetch(const machine *m, uint32_t address, uint32_t count, uint32_t *word) {
    const pp_program_section *section = pp_program_section_at(m->program, address, true);
    if (!section || !section->bytes || section->size - (address - section->address) < count)
        return false;
    *word = 0;
    while (count-- > 0)
        *word = *word << 8 | section->bytes[address - section->address + count];
    return true;
}

static void set(machine *m, uint32_t to, uint32_t value, bool known) {
    m->value[to] = value;
    m->known[to] = known;
}

static void add_constant(machine *m, uint32_t to, uint32_t from, int32_t constant) {
    set(m, to, m->value[from] + (uint32_t)constant, m->known[from]);
}

// Each of these is false at a jump, a call or a return, by which the frame has been made.
static bool run_three_registers(machine *m, fields f) {
    enum { CONTROL = 0, OR = 2, ADD = 8, SUB = 12, MOVSP = 1 };
    uint32_t s = m->value[f.s], t = m->value[f.t];
    bool both = m->known[f.s] && m->known[f.t];
    if (f.op1 == 0 && f.op2 == CONTROL) {
        if (f.r == MOVSP)
            add_constant(m, f.t, f.s, 0);
        return f.r != 0;
    }
    if (f.op1 == 0 && f.op2 == OR)
        set(m, f.r, s | t, both);
    else if (f.op1 == 0 && f.op2 >= SUB) // and SUBX2, SUBX4, SUBX8
        set(m, f.r, (s << (f.op2 - SUB)) - t, both);
    else if (f.op1 == 0 && f.op2 >= ADD)
        set(m, f.r, (s << (f.op2 - ADD)) + t, both);
    else if (f.op1 == 1 && f.op2 < 2) // SLLI
        set(m, f.r, s << ((32 - (f.op2 << 4 | f.t)) & 31), m->known[f.s]);
    else if (f.op1 == 1 && f.op2 == 4) // SRLI
        set(m, f.r, t >> f.s, m->known[f.t]);
    else if (f.op1 < 6 && f.r != SP)
        m->known[f.r] = false;
    return true;
}

static void run_immediate(machine *m, fields f) {
    enum { MOVI = 10, ADDI = 12, ADDMI = 13, FIRST_STORE = 4 };
    uint32_t byte = pp_bits(f.word, 16, 8);
    if (f.r == MOVI)
        set(m, f.t, (uint32_t)pp_signed(f.s << 8 | byte, 12), true);
    else if (f.r == ADDI || f.r == ADDMI)
        add_constant(m, f.t, f.s, pp_signed(byte, 8) * (f.r == ADDMI ? 256 : 1));
    else if (f.r < FIRST_STORE)
        m->known[f.t] = false;
}

static bool run_narrow(machine *m, fields f) {
    enum { L32I_N = 8, ADD_N = 10, ADDI_N = 11, MOVI_N = 12, MOV_N = 13 };
    if ((f.op0 == MOVI_N && f.t >= 8) || (f.op0 == MOV_N && f.r != 0)) // a branch; a return
        return false;
    if (f.op0 == L32I_N) {
        m->known[f.t] = false;
    } else if (f.op0 == ADD_N) {
        set(m, f.r, m->value[f.s] + m->value[f.t], m->known[f.s] && m->known[f.t]);
    } else if (f.op0 == ADDI_N) {
        add_constant(m, f.r, f.s, f.t ? (int32_t)f.t : -1);
    } else if (f.op0 == MOVI_N) {
        uint32_t number = f.t << 4 | f.r; // -32 to 95
        set(m, f.s, number < 96 ? number : number - 128, true);
    } else if (f.op0 == MOV_N) {
        add_constant(m, f.t, f.s, 0);
    }
    return true;
}

static bool step(machine *m) {
    enum { THREE_REGISTERS = 0, L32R = 1, IMMEDIATE = 2, CALL = 5, NARROW = 8, ENTRY = 0x36 };
    uint32_t word = 0, pc = m->pc;
    if (!fetch(m, pc, 2, &word))
        return false;
    uint32_t length = word & NARROW ? 2 : 3;
    if (!fetch(m, pc, length, &word))
        return false;
    m->pc += length;
    fields f = {word,
                pp_bits(word, 0, 4),
                pp_bits(word, 4, 4),
                pp_bits(word, 8, 4),
                pp_bits(word, 12, 4),
                pp_bits(word, 16, 4),
                pp_bits(word, 20, 4)};
    if (f.op0 >= NARROW)
        return run_narrow(m, f);
    if (f.op0 == THREE_REGISTERS)
        return run_three_registers(m, f);
    if (f.op0 == L32R) // its offset is always negative
        m->known[f.t] =
            fetch(m, ((pc + 3) & ~3U) + (0xFFFC0000 | word >> 8 << 2), 4, &m->value[f.t]);
    else if (f.op0 == IMMEDIATE)
        run_immediate(m, f);
    else if (pp_bits(word, 0, 8) == ENTRY)
        add_constant(m, f.s, f.s, -8 * (int32_t)pp_bits(word, 12, 12));
    else if (f.op0 >= CALL)
        return false;
    return true;
}

uint32_t pp_program_frame_size(const pp_program *program, const pp_program_symbol *function) {
    machine m = {.program = program, .pc = function->address};
    set(&m, SP, STACK_TOP, true);
    uint32_t lowest = STACK_TOP;
    for (int i = 0; i < MAX_INSTRUCTIONS && m.pc - function->address < function->size; i++) {
        if (!step(&m) || !m.known[SP])
            break;
        if (m.value[SP] < lowest)
            lowest = m.value[SP];
    }
    return STACK_TOP - lowest;
}

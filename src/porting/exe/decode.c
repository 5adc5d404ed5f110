// One sweep through the code, which steps over the tables that Microsoft's compiler leaves in it.
#include <capstone/capstone.h>
#include <string.h>

#include "porting/exe/exe.h"

enum { MAX_CODE = 64 << 20, TABLE_REACH = 1 << 16 };
// What the sweep has learnt of a byte that is still to come.
enum { UNKNOWN, CALLED, JUMP_TABLE, INDEX_TABLE };

typedef struct sweep {
    pp_exe *exe;
    const pp_pe_section *section;
    uint8_t *marks;
    uint32_t cases; // in the last jump table
} sweep;

static bool is_address(const pp_pe *pe, uint32_t value) {
    const pp_pe_section *section = pp_pe_section_at(pe, value);
    return section && !section->discarded;
}

static bool is_padding(const cs_insn *decoded) {
    const cs_x86_op *operands = decoded->detail->x86.operands;
    switch (decoded->id) {
    case X86_INS_NOP:
    case X86_INS_INT3:
        return true;
    case X86_INS_LEA:
        return operands[1].mem.base == operands[0].reg && operands[1].mem.disp == 0 &&
               (operands[1].mem.index == X86_REG_INVALID || operands[1].mem.index == X86_REG_EIZ);
    default: // mov esi, esi; or zeros
        return decoded->size == 2 && (memcmp(decoded->bytes, "\x89\xF6", 2) == 0 ||
                                      memcmp(decoded->bytes, "\0\0", 2) == 0);
    }
}

static bool is_indexed_by_words(const cs_x86_op *operand) {
    return operand->type == X86_OP_MEM && operand->mem.base == X86_REG_INVALID &&
           operand->mem.scale == 4;
}

static pp_exe_flow flow_of(const cs_insn *decoded) {
    const cs_x86_op *first = decoded->detail->x86.operands;
    switch (decoded->id) {
    case X86_INS_CALL:
        return PP_EXE_CALL;
    case X86_INS_JMP:
        return first->type == X86_OP_IMM    ? PP_EXE_JUMP
               : is_indexed_by_words(first) ? PP_EXE_SWITCH
                                            : PP_EXE_STOP;
    case X86_INS_RET:
    case X86_INS_UD2:
    case X86_INS_HLT:
        return PP_EXE_STOP;
    default:
        for (int i = 0; i < decoded->detail->groups_count; i++) {
            if (decoded->detail->groups[i] == X86_GRP_BRANCH_RELATIVE)
                return PP_EXE_BRANCH;
        }
        return is_padding(decoded) ? PP_EXE_PADDING : PP_EXE_ON;
    }
}

// Masks and flags often look like addresses, so only these may have one as their constant.
static bool may_name_an_address(unsigned mnemonic) {
    return mnemonic == X86_INS_MOV || mnemonic == X86_INS_PUSH || mnemonic == X86_INS_CMP ||
           mnemonic == X86_INS_ADD || mnemonic == X86_INS_SUB;
}

static void mask(uint8_t *bytes, size_t size, size_t at) {
    if (at > 0 && at + 4 <= size)
        memset(bytes + at, 0, 4);
}

static pp_exe_instruction describe(const pp_pe *pe, const cs_insn *decoded) {
    const cs_x86 *x86 = &decoded->detail->x86;
    pp_exe_instruction made = {.address = (uint32_t)decoded->address,
                               .mnemonic = (uint16_t)decoded->id,
                               .size = (uint8_t)decoded->size,
                               .flow = (uint8_t)flow_of(decoded)};
    uint64_t words[2] = {0};
    uint8_t *bytes = memcpy(words, decoded->bytes, decoded->size);
    for (const cs_x86_op *operand = x86->operands; operand < x86->operands + x86->op_count;
         operand++) {
        if (operand->type == X86_OP_MEM && is_address(pe, (uint32_t)operand->mem.disp)) {
            made.operands[0] = (uint32_t)operand->mem.disp;
            mask(bytes, decoded->size, x86->encoding.disp_offset);
        } else if (operand->type == X86_OP_IMM && made.flow >= PP_EXE_CALL &&
                   made.flow <= PP_EXE_JUMP) {
            made.target = (uint32_t)operand->imm;
            words[0] = words[1] = 0; // near and short forms are alike too
        } else if (operand->type == X86_OP_IMM && may_name_an_address(decoded->id)) {
            if (is_address(pe, (uint32_t)operand->imm)) {
                made.operands[1] = (uint32_t)operand->imm;
                mask(bytes, decoded->size, decoded->size - 4U);
            } else if (decoded->id == X86_INS_MOV || decoded->id == X86_INS_PUSH) {
                made.constant = (uint32_t)operand->imm;
            }
        }
    }
    made.hash = (uint32_t)pp_exe_mix(pp_exe_mix(pp_exe_mix(0, decoded->id), words[0]), words[1]);
    return made;
}

static void look_ahead(sweep *at, const pp_exe_instruction *instruction) {
    uint32_t start = at->section->address, table = instruction->operands[0];
    if (instruction->flow == PP_EXE_CALL && instruction->target - start < at->section->stored) {
        at->marks[instruction->target - start] = CALLED;
    } else if (table - instruction->address < TABLE_REACH && table - start < at->section->stored) {
        at->marks[table - start] = instruction->flow == PP_EXE_SWITCH ? JUMP_TABLE : INDEX_TABLE;
    }
}

// Returns the offset after a table that starts at `offset`, or that offset if none does.
static uint32_t skip_table(sweep *at, uint32_t offset) {
    const pp_pe *pe = &at->exe->pe;
    uint32_t start = at->section->address, size = at->section->stored, from = offset;
    if (at->marks[offset] == JUMP_TABLE) {
        while (offset + 4 <= size && start + from - pp_pe_word(pe, start + offset) < TABLE_REACH)
            offset += 4;
        at->cases = (offset - from) / 4;
    } else if (at->marks[offset] == INDEX_TABLE) {
        while (offset < size && at->marks[offset] != CALLED &&
               (offset == from || at->marks[offset] == UNKNOWN) &&
               pe->image[start - pe->base + offset] < at->cases)
            offset++;
    }
    return offset;
}

static void sweep_section(sweep *at, csh capstone, cs_insn *decoded) {
    const pp_pe *pe = &at->exe->pe;
    uint32_t start = at->section->address, size = at->section->stored;
    for (uint32_t offset = 0; offset < size;) {
        uint32_t after = skip_table(at, offset);
        const uint8_t *bytes = pe->image + (start - pe->base) + offset;
        size_t room = size - offset;
        uint64_t address = start + offset;
        if (after > offset || !cs_disasm_iter(capstone, &bytes, &room, &address, decoded)) {
            offset = after > offset ? after : offset + 1;
            continue;
        }
        // No instruction runs over the start of a function or a table.
        for (after++; after < offset + decoded->size && at->marks[after] == UNKNOWN;)
            after++;
        pp_exe_instruction instruction = describe(pe, decoded);
        bool cut = after < offset + decoded->size;
        // Zeros that pad to an odd length would swallow the next function's first byte.
        if (!cut && decoded->bytes[0] == 0 && decoded->bytes[1] != 0 && address % 16 != 0 &&
            (start + offset + 1) % 16 == 0) {
            after = offset + 1;
        } else if (!cut) {
            look_ahead(at, &instruction);
            arrput(at->exe->instructions, instruction);
        }
        offset = after;
    }
}

static bool open_capstone(csh *capstone, pp_error *error) {
    return (cs_open(CS_ARCH_X86, CS_MODE_32, capstone) == CS_ERR_OK &&
            cs_option(*capstone, CS_OPT_DETAIL, CS_OPT_ON) == CS_ERR_OK) ||
           pp_fail(error, "this Capstone cannot read x86");
}

// Capstone 4 sorts some of its tables at their first use, with no lock.
bool pp_exe_prepare_threads(pp_error *error) {
    static const uint8_t sample[] = {0xA1, 0, 0, 0, 0, 0x05, 0, 0, 0, 0, 0xD3, 0xE0, 0x50};
    csh capstone;
    cs_insn *decoded;
    if (!open_capstone(&capstone, error))
        return false;
    size_t count = cs_disasm(capstone, sample, sizeof sample, 0, 0, &decoded);
    cs_free(decoded, count);
    cs_close(&capstone);
    return true;
}

bool pp_exe_decode(pp_exe *exe, pp_error *error) {
    size_t total = 0;
    for (size_t i = 0; i < exe->pe.section_count; i++)
        total += exe->pe.sections[i].code ? exe->pe.sections[i].stored : 0;
    if (total > MAX_CODE)
        return pp_fail(error, "it has over %d MB of code", MAX_CODE >> 20);
    csh capstone;
    if (!open_capstone(&capstone, error))
        return false;
    cs_insn *decoded = cs_malloc(capstone);
    bool ok = decoded != NULL;
    arrsetcap(exe->instructions, total / 3 + 1);
    for (size_t i = 0; ok && i < exe->pe.section_count; i++) {
        sweep at = {.exe = exe, .section = &exe->pe.sections[i]};
        if (!at.section->code)
            continue;
        ok = (at.marks = calloc((size_t)at.section->stored + 1, 1)) != NULL;
        if (ok)
            sweep_section(&at, capstone, decoded);
        free(at.marks);
    }
    cs_free(decoded, 1);
    cs_close(&capstone);
    return ok || pp_fail(error, "out of memory");
}

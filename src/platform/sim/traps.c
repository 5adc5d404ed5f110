// Exceptions. QEMU's core traps at two things that the chip does, the high half of a product and an
// access that is not aligned, and they are carried out here, unseen by the model. Any other
// exception ends the run.
#include "base/bits.h"
#include "platform/sim/guest.h"

// A handler's code stays with the vectors. It may use no hardware loop and no high product.
#define HANDLER __attribute__((__section__(".vectors.code")))

enum { ILLEGAL_INSTRUCTION = 0, UNALIGNED = 9 };

typedef struct trap {
    uint32_t a[16];
    uint32_t shift, cause, code, address, loop_begin, loop_end, loop_count;
} trap;

HANDLER void pp_guest_trap(trap *at);

// The vector for exceptions in the kernel's mode is at 0x300.
__asm__(".pushsection .vectors, \"ax\"\n"
        ".global pp_guest_vectors\n"
        ".align 1024\n"
        "pp_guest_vectors:\n"
        "    .space 0x300\n"
        "    j 1f\n"
        ".literal_position\n"
        "1:  wsr.excsave1 a1\n"
        "    movi a1, pp_guest_trap_frame\n"
        "    .irp n, 0,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n"
        "    s32i a\\n, a1, 4 * \\n\n"
        "    .endr\n"
        "    rsr.excsave1 a2; s32i a2, a1, 4\n"
        "    rsr.sar a2;      s32i a2, a1, 64\n"
        "    rsr.exccause a2; s32i a2, a1, 68\n"
        "    rsr.epc1 a2;     s32i a2, a1, 72\n"
        "    rsr.excvaddr a2; s32i a2, a1, 76\n"
        "    rsr.lbeg a2;     s32i a2, a1, 80\n"
        "    rsr.lend a2;     s32i a2, a1, 84\n"
        "    rsr.lcount a2;   s32i a2, a1, 88\n"
        "    mov a2, a1\n"
        "    call0 pp_guest_trap\n"
        "    l32i a2, a1, 64; wsr.sar a2\n"
        "    l32i a2, a1, 72; wsr.epc1 a2\n"
        "    l32i a2, a1, 88; wsr.lcount a2\n"
        "    .irp n, 0,2,3,4,5,6,7,8,9,10,11,12,13,14,15,1\n"
        "    l32i a\\n, a1, 4 * \\n\n"
        "    .endr\n"
        "    rfe\n"
        ".popsection\n"
        // Far from the vectors, since QEMU watches stores to a page that holds code.
        "pp_guest_trap_frame = 0x60000");

PP_SPECIALISED uint32_t high_product(uint32_t a, uint32_t b, bool is_signed) {
    uint32_t low = (a & 0xFFFF) * (b & 0xFFFF);
    uint32_t one = (a >> 16) * (b & 0xFFFF) + (low >> 16);
    uint32_t other = (a & 0xFFFF) * (b >> 16) + (one & 0xFFFF);
    uint32_t high = (a >> 16) * (b >> 16) + (one >> 16) + (other >> 16);
    return is_signed ? high - (a >> 31 ? b : 0) - (b >> 31 ? a : 0) : high;
}

PP_SPECIALISED bool multiply(trap *at, const uint8_t *code) {
    enum { MULUH = 0xA2, MULSH = 0xB2 };
    if (code[0] % 16 != 0 || (code[2] != MULUH && code[2] != MULSH))
        return false;
    at->a[code[1] / 16] = high_product(at->a[code[1] % 16], at->a[code[0] / 16], code[2] == MULSH);
    return true;
}

PP_SPECIALISED bool move_bytes(trap *at, const uint8_t *code) {
    enum { LSAI = 2, L32I_N = 8, S32I_N, L16UI = 1, L32I, S16I = 5, S32I, L16SI = 9 };
    int group = code[0] % 16;
    int kind = group == L32I_N ? L32I : group == S32I_N ? S32I : group == LSAI ? code[1] / 16 : 0;
    volatile uint8_t *bytes = (volatile uint8_t *)(uintptr_t)at->address;
    uint32_t *value = &at->a[code[0] / 16];
    if (kind == S16I || kind == S32I) {
        bytes[0] = (uint8_t)*value;
        bytes[1] = (uint8_t)(*value >> 8);
        if (kind == S32I) {
            bytes[2] = (uint8_t)(*value >> 16);
            bytes[3] = (uint8_t)(*value >> 24);
        }
        return true;
    }
    uint32_t half = bytes[0] | (uint32_t)bytes[1] << 8;
    if (kind == L32I)
        *value = half | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    else if (kind == L16UI || kind == L16SI)
        *value = kind == L16SI ? (half ^ 0x8000) - 0x8000 : half;
    return kind == L32I || kind == L16UI || kind == L16SI;
}

// The model does not see the access, so only one that is sure to be allowed is made.
PP_SPECIALISED bool may_reach(uintptr_t address, const uint8_t *code) {
    extern char pp_flash_start[], pp_psram_start[], __heap_end[], pp_sram_start[], pp_sram_end[];
    bool is_store = code[0] % 16 == 9 || (code[0] % 16 == 2 && code[1] & 0x40);
    uintptr_t lowest = (uintptr_t)(is_store ? pp_psram_start : pp_flash_start);
    return (address >= lowest && address < (uintptr_t)__heap_end) ||
           (address >= (uintptr_t)pp_sram_start && address < (uintptr_t)pp_sram_end);
}

// With no call of code that the model would see, and so add to the calls that led here.
PP_SPECIALISED void report(const trap *at) {
    pp_sim_request request = {
        PP_SIM_EXCEPTION, {(int32_t)at->cause, (int32_t)at->code, (int32_t)at->address, 0}, 0};
    pp_guest_simcall(QEMU_WRITE, PP_SIM_REQUESTS_FD, &request, sizeof request);
    pp_guest_simcall(QEMU_EXIT, 1, NULL, 0);
}

void pp_guest_trap(trap *at) {
    const uint8_t *code = (const uint8_t *)(uintptr_t)at->code;
    if (!(at->cause == ILLEGAL_INSTRUCTION && multiply(at, code)) &&
        !(at->cause == UNALIGNED && may_reach(at->address, code) && move_bytes(at, code)))
        report(at);
    at->code += code[0] & 8 ? 2 : 3;
    if (at->code == at->loop_end && at->loop_count > 0) {
        at->loop_count--;
        at->code = at->loop_begin;
    }
}

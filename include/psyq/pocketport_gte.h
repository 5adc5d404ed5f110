// The geometry coprocessor's three instructions, for code that used them in assembly. Registers 0
// to 31 are the data registers (mtc2, mfc2) and 32 to 63 the control registers (ctc2, cfc2).
//
//     pp_cop2_write(PP_GTE_VXY0, xy);   // mtc2 xy, $0
//     pp_cop2_write(PP_GTE_VZ0, z);     // mtc2 z, $1
//     pp_cop2_run(0x0180001);           // cop2 0x0180001: RTPS
//     xy = pp_cop2_read(PP_GTE_SXY2);   // mfc2 xy, $14
//     flag = pp_cop2_read(PP_GTE_FLAG); // cfc2 flag, $31
#ifndef PP_PSYQ_POCKETPORT_GTE_H
#define PP_PSYQ_POCKETPORT_GTE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A matrix takes five registers, two elements to each, and is followed by three for its vector.
// clang-format off
enum {
    PP_GTE_VXY0, PP_GTE_VZ0, PP_GTE_VXY1, PP_GTE_VZ1, PP_GTE_VXY2, PP_GTE_VZ2, PP_GTE_RGBC,
    PP_GTE_OTZ, PP_GTE_IR0, PP_GTE_IR1, PP_GTE_IR2, PP_GTE_IR3,
    PP_GTE_SXY0, PP_GTE_SXY1, PP_GTE_SXY2, PP_GTE_SXYP,
    PP_GTE_SZ0, PP_GTE_SZ1, PP_GTE_SZ2, PP_GTE_SZ3, PP_GTE_RGB0, PP_GTE_RGB1, PP_GTE_RGB2,
    PP_GTE_MAC0 = 24, PP_GTE_MAC1, PP_GTE_MAC2, PP_GTE_MAC3,
    PP_GTE_IRGB, PP_GTE_ORGB, PP_GTE_LZCS, PP_GTE_LZCR,
    PP_GTE_RT = 32, PP_GTE_TR = 37, PP_GTE_LLM = 40, PP_GTE_BK = 45, PP_GTE_LCM = 48,
    PP_GTE_FC = 53, PP_GTE_OFX = 56, PP_GTE_OFY, PP_GTE_H, PP_GTE_DQA, PP_GTE_DQB,
    PP_GTE_ZSF3, PP_GTE_ZSF4, PP_GTE_FLAG
};
// clang-format on

// `command` is the low 25 bits of the instruction.
void pp_cop2_run(uint32_t command);

// Names that end in an underscore serve these headers only, and may change.
extern union pp_gte pp_cop2_;
uint32_t pp_cop2_read_(unsigned index);
void pp_cop2_write_(unsigned index, uint32_t value);

#define PP_GTE_INLINE_ static __inline__ __attribute__((__always_inline__, __unused__))
#define PP_GTE_WORD_(index) ((uint32_t *)(void *)&pp_cop2_)[index]
#define PP_GTE_AMONG_(index, set) ((set) >> (index)&1)

// With a constant index, most registers cost one load or store.
PP_GTE_INLINE_ uint32_t pp_cop2_read(unsigned index) {
    const uint64_t computed = UINT64_C(0xB0008000), halves = UINT64_C(0x6C1010100000002A);
    if (!__builtin_constant_p(index) || index > 63 || PP_GTE_AMONG_(index, computed))
        return pp_cop2_read_(index);
    if (PP_GTE_AMONG_(index, halves))
        return (uint32_t)(int16_t)PP_GTE_WORD_(index);
    return PP_GTE_WORD_(index);
}

PP_GTE_INLINE_ void pp_cop2_write(unsigned index, uint32_t value) {
    if (!__builtin_constant_p(index) || index == PP_GTE_SXYP || index == PP_GTE_IRGB ||
        index >= PP_GTE_FLAG)
        pp_cop2_write_(index, value);
    else if (index >= PP_GTE_IR0 && index <= PP_GTE_IR3)
        PP_GTE_WORD_(index) = (uint32_t)(int16_t)value;
    else if (index == PP_GTE_OTZ || (index >= PP_GTE_SZ0 && index <= PP_GTE_SZ3))
        PP_GTE_WORD_(index) = (uint16_t)value;
    else
        PP_GTE_WORD_(index) = value;
}

// Where `long` has 64 bits, a 32-bit result must fill the game's `long` but spare the neighbours of
// a `(long *)&poly->x0`. Both have one type, so the spelling decides: `&x`, where x is a long or a
// u_long, is filled whole, and any other pointer receives four bytes.
#if __SIZEOF_LONG__ == 8 && !defined(__cplusplus)
#define PP_GTE_IS_LONG_(out)                                                                       \
    ((__builtin_types_compatible_p(__typeof__(out), long *) |                                      \
      __builtin_types_compatible_p(__typeof__(out), unsigned long *)) &                            \
     (#out[0] == '&'))
#else
#define PP_GTE_IS_LONG_(out) 0
#endif

#ifdef __cplusplus
}
#endif

#endif

// The console's processor: its address segments, and the bits of GetSr and GetCr.
//
//     #include <r3000.h>
//     bool interrupts_on = GetSr() & SR_IEC;
//     u_long *uncached = (u_long *)K0_TO_K1(buffer);    // here, the same pointer
#ifndef PP_PSYQ_R3000_H
#define PP_PSYQ_R3000_H

#include "pocketport_types.h"

#define K0BASE 0x80000000
#define K0SIZE 0x20000000
#define K1BASE 0xA0000000
#define K1SIZE 0x20000000
#define K2BASE 0xC0000000
#define K2SIZE 0x20000000
#define UT_VEC K0BASE
#define E_VEC (K0BASE + 0x80)
#define R_VEC (K1BASE + 0x1FC00000)

// Memory has one address here, where the console has three.
#define K0_TO_K1(address) ((u_long)(address))
#define K1_TO_K0(address) ((u_long)(address))
#define K0_TO_PHYS(address) ((u_long)(address))
#define K1_TO_PHYS(address) ((u_long)(address))
#define PHYS_TO_K0(address) ((u_long)(address))
#define PHYS_TO_K1(address) ((u_long)(address))
#define IS_KUSEG(address) ((u_long)(address) < K0BASE)
#define IS_KSEG0(address) ((u_long)(address)-K0BASE < K0SIZE)
#define IS_KSEG1(address) ((u_long)(address)-K1BASE < K1SIZE)

// The status register: interrupts on and user mode, now, before, and before that.
#define SR_IEC 0x00000001
#define SR_KUC 0x00000002
#define SR_IEP 0x00000004
#define SR_KUP 0x00000008
#define SR_IEO 0x00000010
#define SR_KUO 0x00000020
// Its mask of interrupts. All of the console's come on the third line.
#define SR_IMASKSHIFT 8
#define SR_IMASK 0x0000FF00
#define SR_IBIT1 0x00000100
#define SR_IBIT2 0x00000200
#define SR_IBIT3 0x00000400
#define SR_IBIT4 0x00000800
#define SR_IBIT5 0x00001000
#define SR_IBIT6 0x00002000
#define SR_IBIT7 0x00004000
#define SR_IBIT8 0x00008000
// Its control of the cache, and which coprocessors may be used. The GTE is number 2.
#define SR_ISC 0x00010000
#define SR_SWC 0x00020000
#define SR_BEV 0x00400000
#define SR_CU0 0x10000000
#define SR_CU1 0x20000000
#define SR_CU2 0x40000000
#define SR_CU3 0x80000000
#define SR_CUMASK 0xF0000000

// The cause register.
#define CAUSE_EXCSHIFT 2
#define CAUSE_EXCMASK 0x0000003C
#define CAUSE_IPSHIFT 8
#define CAUSE_IPMASK 0x0000FF00
#define CAUSE_CESHIFT 28
#define CAUSE_CEMASK 0x30000000
#define CAUSE_BD 0x80000000

#define EXC_CODE(number) ((number) << CAUSE_EXCSHIFT)
#define EXC_INT EXC_CODE(0)
#define EXC_MOD EXC_CODE(1)
#define EXC_RMISS EXC_CODE(2)
#define EXC_WMISS EXC_CODE(3)
#define EXC_RADE EXC_CODE(4)
#define EXC_WADE EXC_CODE(5)
#define EXC_IBE EXC_CODE(6)
#define EXC_DBE EXC_CODE(7)
#define EXC_SYSCALL EXC_CODE(8)
#define EXC_BREAK EXC_CODE(9)
#define EXC_II EXC_CODE(10)
#define EXC_CPU EXC_CODE(11)
#define EXC_OV EXC_CODE(12)

#endif

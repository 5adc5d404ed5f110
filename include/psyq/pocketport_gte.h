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

#endif

// The kernel's constants and tables, and critical sections. <libapi.h> has the other calls.
//
//     EnterCriticalSection();
//     long tick = OpenEvent(RCntCNT2, EvSpINT, EvMdINTR, on_tick);
//     ExitCriticalSection();
//     EnableEvent(tick);
//     StartRCnt(RCntCNT2);
//
// The guard is the one that decompilations give their own copy, so that theirs can stand in.
#ifndef KERNEL_H
#define KERNEL_H

#include "pocketport_types.h"

PP_C_BEGIN

// A descriptor's top byte says what kind of thing it names.
#define DescMask 0xff000000
#define DescTH DescMask
#define DescHW 0xf0000000
#define DescEV 0xf1000000
#define DescRC 0xf2000000
#define DescUEV 0xf3000000
#define DescSW 0xf4000000

// Where an event comes from.
#define HwVBLANK (DescHW | 0x01)
#define HwGPU (DescHW | 0x02)
#define HwCdRom (DescHW | 0x03)
#define HwDMAC (DescHW | 0x04)
#define HwRTC0 (DescHW | 0x05)
#define HwRTC1 (DescHW | 0x06)
#define HwRTC2 (DescHW | 0x07)
#define HwCNTL (DescHW | 0x08)
#define HwSPU (DescHW | 0x09)
#define HwPIO (DescHW | 0x0a)
#define HwSIO (DescHW | 0x0b)
#define HwCPU (DescHW | 0x10)
#define HwCARD (DescHW | 0x11)
#define HwCARD_0 (DescHW | 0x12)
#define HwCARD_1 (DescHW | 0x13)
#define SwCARD (DescSW | 0x01)
#define SwMATH (DescSW | 0x02)

// The root counters. Of 0 to 2, each counts the system clock when set with RCntMdSC.
#define RCntCNT0 (DescRC | 0x00) // pixels
#define RCntCNT1 (DescRC | 0x01) // scanlines
#define RCntCNT2 (DescRC | 0x02) // the system clock over 8
#define RCntCNT3 (DescRC | 0x03) // vertical blanks

#define RCntMdINTR 0x1000
#define RCntMdNOINTR 0x2000
#define RCntMdSC 0x0001
#define RCntMdSP 0x0000
#define RCntMdFR 0x0000
#define RCntMdGATE 0x0010

// What happened.
#define EvSpCZ 0x0001
#define EvSpINT 0x0002
#define EvSpIOE 0x0004
#define EvSpCLOSE 0x0008
#define EvSpACK 0x0010
#define EvSpCOMP 0x0020
#define EvSpDR 0x0040
#define EvSpDE 0x0080
#define EvSpTIMOUT 0x0100
#define EvSpUNKNOWN 0x0200
#define EvSpIOER 0x0400
#define EvSpIOEW 0x0800
#define EvSpTRAP 0x1000
#define EvSpNEW 0x2000
#define EvSpSYSCALL 0x4000
#define EvSpERROR 0x8000
#define EvSpPERROR 0x8001
#define EvSpEDOM 0x0301
#define EvSpERANGE 0x0302

#define EvMdINTR 0x1000   // call the handler
#define EvMdNOINTR 0x2000 // mark the event for TestEvent and WaitEvent

#define EvStUNUSED 0x0000
#define EvStWAIT 0x1000
#define EvStACTIVE 0x2000
#define EvStALREADY 0x4000

#define TcbMdRT 0x1000
#define TcbMdPRI 0x2000
#define TcbStUNUSED 0x1000
#define TcbStACTIVE 0x4000

// The BIOS's own tables. They are here so that code which names them compiles; none is in memory.
struct ToT {
    unsigned long *head;
    int32_t size;
};

struct TCB {
    int32_t status, mode;
    unsigned long reg[40];
    int32_t system[6];
};

struct TCBH {
    struct TCB *entry;
    int32_t flag;
};

PP_UNPROTOTYPED_BEGIN
struct EvCB {
    uint32_t desc;
    int32_t status, spec, mode;
    long (*FHandler)();
    int32_t system[2];
};
PP_UNPROTOTYPED_END

// The header of a console executable.
struct EXEC {
    uint32_t pc0, gp0;
    uint32_t t_addr, t_size, d_addr, d_size, b_addr, b_size, s_addr, s_size;
    uint32_t sp, fp, gp, ret, base;
};

struct XF_HDR {
    char key[8];
    uint32_t text, data;
    struct EXEC exec;
    char title[60];
};

// A file, as firstfile and nextfile find it.
struct DIRENTRY {
    char name[20];
    long attr, size;
    struct DIRENTRY *next;
    long head;
    char system[4];
};

// Win32 has functions of these names.
#undef EnterCriticalSection
#undef ExitCriticalSection
#define EnterCriticalSection PS1_EnterCriticalSection
#define ExitCriticalSection PS1_ExitCriticalSection

// Holds every callback back until ExitCriticalSection. Sections do not nest: this returns 0 if
// callbacks were held already, and one exit ends them all.
int EnterCriticalSection(void);
void ExitCriticalSection(void);

PP_C_END

#endif

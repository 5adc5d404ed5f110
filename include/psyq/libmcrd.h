// Memory cards with no events to manage. A channel is 0x00 or 0x10.
//
//     long command, result;
//     MemCardCreateFile(0x00, "BASLUS-00000GAME", 1); // McErrAlreadyExist will do as well
//     MemCardWriteFile(0x00, "BASLUS-00000GAME", (unsigned long *)&save, 0, 8192);
//     while (MemCardSync(1, &command, &result) == 0)
//         draw_a_frame();
#ifndef PP_PSYQ_LIBMCRD_H
#define PP_PSYQ_LIBMCRD_H

#include "kernel.h"
#include "romio.h"

#ifdef __cplusplus
extern "C" {
#endif

#define McFuncExist 1
#define McFuncAccept 2
#define McFuncReadFile 3
#define McFuncWriteFile 4
#define McFuncReadData 5
#define McFuncWriteData 6

#define McErrNone 0
#define McErrCardNotExist 1
#define McErrCardInvalid 2
#define McErrNewCard 3
#define McErrNotFormat 4
#define McErrFileNotExist 5
#define McErrAlreadyExist 6
#define McErrBlockFull 7
#define McErrExtend 0x8000

typedef void (*MemCB)(unsigned long command, unsigned long result);

void MemCardInit(long share_with_pads);
void MemCardStart(void);
// Both wait for a running command, and bring the folders up to date.
void MemCardStop(void);
void MemCardEnd(void);

// Commands. Each gives 1, or 0 if another is running or an argument is wrong. Offsets and sizes are
// multiples of 128. The result, an McErr, comes through MemCardSync and the callback.
long MemCardExist(long channel);
long MemCardAccept(long channel); // also acknowledges a new card, and sees that it is formatted
long MemCardReadFile(long channel, PP_CONST_IN_CXX char *name, unsigned long *data, long offset,
                     long size);
long MemCardWriteFile(long channel, PP_CONST_IN_CXX char *name, unsigned long *data, long offset,
                      long size);
long MemCardReadData(unsigned long *data, long offset, long size); // of MemCardOpen's file
long MemCardWriteData(unsigned long *data, long offset, long size);

// Mode 0 waits and mode 1 looks. Gives 0 while a command runs, 1 once when it has ended, and
// otherwise -1. Either pointer may be NULL.
long MemCardSync(long mode, long *command, long *result);
// Gives the former callback.
MemCB MemCardCallback(MemCB callback);

// These end at once with an McErr, or -1 if a command is running. One file can be open.
long MemCardOpen(long channel, PP_CONST_IN_CXX char *name, long flags);
void MemCardClose(void);
long MemCardCreateFile(long channel, PP_CONST_IN_CXX char *name, long blocks);
long MemCardDeleteFile(long channel, PP_CONST_IN_CXX char *name);
long MemCardFormat(long channel);
// Stores up to `room` of the saves that match, after the first `skip`, and counts them in `found`.
long MemCardGetDirentry(long channel, PP_CONST_IN_CXX char *pattern, struct DIRENTRY *entries,
                        long *found, long skip, long room);
// Gives 1, or 0 on failure. The card is unformatted for this run; its folder is left as it is.
long MemCardUnformat(long channel);

#ifdef __cplusplus
}
#endif

#endif

// The kernel's file calls. A game gets them from <libapi.h> or <sys/file.h>, where the first seven
// go by their usual names. "bu00:NAME" is a save on the first memory card, and "bu10:NAME" on the
// second; a path that names no device of the console's is the host's, with POSIX's meaning.
//
//     close(open("bu00:BASLUS-00000GAME", FCREAT | 1 << 16)); // one block of 8 KB
//     int fd = open("bu00:BASLUS-00000GAME", FWRITE | FASYNC);
//     write(fd, &save, sizeof save);
//     WaitEvent(done); // SwCARD, EvSpIOE
//     close(fd);       // only now does the new save replace the old
#ifndef PP_PSYQ_POCKETPORT_FILES_H
#define PP_PSYQ_POCKETPORT_FILES_H

#include <sys/types.h>

#include "pocketport_types.h"

#ifdef _WIN32 // its C library has another function of this name
#include <errno.h>
#include <stdlib.h>
#define _get_errno pp_get_errno
#endif

#ifdef __cplusplus
extern "C" {
#endif

struct DIRENTRY;

// On a card any file may be read and written, whatever the flags; FCREAT (or O_CREAT) makes one of
// as many blocks as the top 16 bits say. These give -1 on failure.
int pp_open(const char *path, int flags, ...);
int pp_close(int fd);
long pp_lseek(int fd, long offset, int from);
// With FASYNC these give 0, and an event from SwCARD follows.
ssize_t pp_read(int fd, void *data, size_t size);
ssize_t pp_write(int fd, const void *data, size_t size);
int pp_ioctl(int fd, unsigned long request, ...);

// These give 1 on success and 0 on failure.
int pp_rename(const char *from, const char *to);
long erase(PP_CONST_IN_CXX char *path);
#ifndef __cplusplus
long delete (PP_CONST_IN_CXX char *path); // the older name of erase
#endif
// Works for a second after the erasure, until the folder has caught up with it.
long undelete(PP_CONST_IN_CXX char *path);
long format(PP_CONST_IN_CXX char *device);

// In the pattern, ? stands for a character and * for the rest. NULL when no more match.
struct DIRENTRY *firstfile(PP_CONST_IN_CXX char *pattern, struct DIRENTRY *entry);
struct DIRENTRY *nextfile(struct DIRENTRY *entry);

// The BIOS's number for the last failure, of any call or on one file. They are POSIX's too: 2 no
// such file, 9 bad descriptor, 16 unreadable card, 17 exists, 18 across cards, 19 no such device,
// 22 bad argument, 24 too many open, 28 card full.
int _get_errno(void);
int _get_error(int fd);

#ifdef __cplusplus
}
#endif

#endif

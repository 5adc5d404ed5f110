// The kernel's file calls under their own names, and the flags of open. O_RDONLY, O_CREAT and the
// like keep the host's values, which a memory card understands too.
//
//     int save = open("bu00:BASLUS-00000GAME", O_RDONLY); // the kernel's
//     int notes = open("notes.txt", O_RDONLY);            // the host's
//     read(save, data, 8192);
//     read(notes, text, sizeof text);
//     stream->read(stream, text, 1);                      // a member is left alone
#ifndef PP_PSYQ_ROMIO_H
#define PP_PSYQ_ROMIO_H

#include <fcntl.h>
#include <stdio.h>

#include "pocketport_files.h"

// Hosts with BSD's heritage have some of these, with other values.
#undef FREAD
#undef FWRITE
#undef FAPPEND
#undef FCREAT
#undef FTRUNC
#undef FASYNC

#define FREAD 0x0001
#define FWRITE 0x0002
#define FNBLOCK 0x0004
#define FRLOCK 0x0010
#define FWLOCK 0x0020
#define FAPPEND 0x0100
#define FCREAT 0x0200
#define FTRUNC 0x0400
#define FSCAN 0x1000
#define FRCOM 0x2000
#define FNBUF 0x4000
#define FASYNC 0x8000

#define O_NOBUF FNBUF
#define O_NBLOCK FNBLOCK
#define O_NOWAIT FASYNC

#if defined(__psyz)
#include "psyz/system.h"
#elif defined(__GLIBC__) && !defined(__USE_FILE_OFFSET64) && !(__USE_FORTIFY_LEVEL > 0) &&         \
    !defined(__cplusplus)
// Only the linker's names change, so no other use of these words is touched.
// NOLINTBEGIN(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
int open(const char *path, int flags, ...) __asm__("pp_open");
int close(int fd) __asm__("pp_close");
long lseek(int fd, long offset, int from) __asm__("pp_lseek");
ssize_t read(int fd, void *data, size_t size) __asm__("pp_read");
ssize_t write(int fd, const void *data, size_t size) __asm__("pp_write");
int ioctl(int fd, unsigned long request, ...) __asm__("pp_ioctl");
int rename(const char *from, const char *to) __asm__("pp_rename");
// NOLINTEND(readability-redundant-declaration,readability-inconsistent-declaration-parameter-name)
#else
// This C library may redirect the names itself, so they must be macros. A struct with a member of
// such a name has to be declared after this header, where it is renamed along with its uses.
#include <unistd.h>
#if __has_include(<sys/ioctl.h>)
#include <sys/ioctl.h>
#endif
#undef lseek
#undef ioctl
#undef rename
#define open pp_open
#define close pp_close
#define lseek pp_lseek
#define read pp_read
#define write pp_write
#define ioctl pp_ioctl
#define rename pp_rename
#endif

#endif

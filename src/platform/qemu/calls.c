// The calls of the system that newlib and the kit make, as Linux's.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/replaceable.h"
#include "platform/qemu/qemu.h"

// clang-format off
enum { READ = 3, WRITE, OPEN, CLOSE, UNLINK = 10, SEEK = 19, RENAME = 38, MAKE_FOLDER, SYNC = 118,
       STAT = 195, STAT_OPEN = 197, LIST = 217, EXIT = 248 };
// clang-format on
enum { CREATE = 0100, EXCLUSIVE = 0200, TRUNCATE = 01000, APPEND = 02000, FOLDER = 040000 };
enum { MALLOC_SIZE = 24 << 20 }; // as libctru gives a PsyQ game

int _open(const char *path, int flags, int mode);
int _close(int file);
int _read(int file, void *bytes, size_t size);
int _write(int file, const void *bytes, size_t size);
off_t _lseek(int file, off_t offset, int whence);
int _stat(const char *path, struct stat *status);
int _fstat(int file, struct stat *status);
int _unlink(const char *path);
void *_sbrk(ptrdiff_t more);

struct __dirstream {
    int file, size, at;
    _Alignas(8) char records[1024];
    struct dirent entry;
};

int _open(const char *path, int flags, int mode) {
    int theirs = (flags & O_ACCMODE) | (flags & O_CREAT ? CREATE : 0) |
                 (flags & O_EXCL ? EXCLUSIVE : 0) | (flags & O_TRUNC ? TRUNCATE : 0) |
                 (flags & O_APPEND ? APPEND : 0);
    return pp_qemu_call(OPEN, (uintptr_t)path, theirs, mode);
}

int _close(int file) {
    return pp_qemu_call(CLOSE, file, 0, 0);
}

int _read(int file, void *bytes, size_t size) {
    return pp_qemu_call(READ, file, (uintptr_t)bytes, size);
}

int _write(int file, const void *bytes, size_t size) {
    return pp_qemu_call(WRITE, file, (uintptr_t)bytes, size);
}

off_t _lseek(int file, off_t offset, int whence) {
    return pp_qemu_call(SEEK, file, offset, whence);
}

// Like a 3DS, it gives files no numbers.
static int read_status(int call, uintptr_t file, struct stat *status) {
    enum { MODE = 4, SIZE = 12, WORDS = 26 }; // in Linux's stat64
    uint32_t words[WORDS] = {0};
    int answer = pp_qemu_call(call, file, (uintptr_t)words, 0);
    *status = (struct stat){.st_mode = words[MODE], .st_size = (off_t)words[SIZE]};
    return answer;
}

int _stat(const char *path, struct stat *status) {
    return read_status(STAT, (uintptr_t)path, status);
}

int _fstat(int file, struct stat *status) {
    return read_status(STAT_OPEN, file, status);
}

int _unlink(const char *path) {
    return pp_qemu_call(UNLINK, (uintptr_t)path, 0, 0);
}

void _exit(int status) {
    for (;;)
        pp_qemu_call(EXIT, status, 0, 0);
}

// It lies above the program, where a 3DS's does.
void *_sbrk(ptrdiff_t more) {
    enum { START = 0x08000000 };
    static char *heap;
    static ptrdiff_t used;
    heap = heap ? heap : pp_qemu_map(START, MALLOC_SIZE);
    if (!heap || used + more > MALLOC_SIZE) {
        errno = ENOMEM;
        return (void *)-1;
    }
    used += more;
    return heap + used - more;
}

PP_REPLACEABLE int rename(const char *from, const char *to) {
    return pp_qemu_call(RENAME, (uintptr_t)from, (uintptr_t)to, 0);
}

PP_REPLACEABLE int mkdir(const char *path, mode_t mode) {
    return pp_qemu_call(MAKE_FOLDER, (uintptr_t)path, mode, 0);
}

PP_REPLACEABLE int fsync(int file) {
    return pp_qemu_call(SYNC, file, 0, 0);
}

// A 3DS's card has no links.
PP_REPLACEABLE char *realpath(const char *path, char *resolved) {
    return resolved ? memcpy(resolved, path, strlen(path) + 1) : strdup(path);
}

PP_REPLACEABLE DIR *opendir(const char *path) {
    int file = pp_qemu_call(OPEN, (uintptr_t)path, FOLDER, 0);
    DIR *folder = file < 0 ? NULL : calloc(1, sizeof *folder);
    if (folder)
        folder->file = file;
    return folder;
}

PP_REPLACEABLE struct dirent *readdir(DIR *folder) {
    enum { LENGTH = 16, NAME = 19 }; // in Linux's dirent64
    if (folder->at >= folder->size) {
        folder->at = 0;
        folder->size =
            pp_qemu_call(LIST, folder->file, (uintptr_t)folder->records, sizeof folder->records);
    }
    if (folder->size <= 0)
        return NULL;
    uint16_t length;
    memcpy(&length, folder->records + folder->at + LENGTH, sizeof length);
    snprintf(folder->entry.d_name, sizeof folder->entry.d_name, "%.255s",
             folder->records + folder->at + NAME);
    folder->at += length;
    return &folder->entry;
}

PP_REPLACEABLE int closedir(DIR *folder) {
    int answer = _close(folder->file);
    free(folder);
    return answer;
}

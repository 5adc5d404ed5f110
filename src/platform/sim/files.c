// The calls of the system that the C library and the kit make. The files are the host's.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

#include "base/replaceable.h"
#include "platform/sim/guest.h"

enum { MAX_PATH = 4096 };

struct __dirstream {
    int file;
    struct dirent entry;
};

static int outcome(int32_t answer) {
    if (answer >= 0)
        return answer;
    errno = pp_sim_errors[-answer];
    return -1;
}

static int with_path(pp_sim_call call, int argument, const char *path, void *reply, size_t room) {
    pp_sim_request request = {call, {argument}, (uint32_t)strlen(path) + 1};
    return outcome(pp_guest_call(request, path, reply, &room));
}

PP_REPLACEABLE int open(const char *path, int flags, ...) {
    int access = flags & O_ACCMODE;
    return with_path(
        PP_SIM_OPEN,
        (access != O_WRONLY ? PP_SIM_READABLE : 0) | (access != O_RDONLY ? PP_SIM_WRITABLE : 0) |
            (flags & O_CREAT ? PP_SIM_CREATE : 0) | (flags & O_TRUNC ? PP_SIM_TRUNCATE : 0) |
            (flags & O_APPEND ? PP_SIM_APPEND : 0) | (flags & O_EXCL ? PP_SIM_EXCLUSIVE : 0),
        path, NULL, 0);
}

PP_REPLACEABLE int close(int file) {
    return outcome(pp_guest_call((pp_sim_request){PP_SIM_CLOSE, {file}, 0}, NULL, NULL, NULL));
}

PP_REPLACEABLE ssize_t read(int file, void *bytes, size_t size) {
    pp_sim_request request = {PP_SIM_READ, {file, (int32_t)size}, 0};
    int answer = outcome(pp_guest_call(request, NULL, bytes, &size));
    // The model does not see QEMU store, and must learn that this memory is written.
    volatile uint8_t *stored = bytes;
    for (size_t i = 0; i < size; i += 32)
        stored[i] = stored[i];
    return answer;
}

PP_REPLACEABLE ssize_t write(int file, const void *bytes, size_t size) {
    pp_sim_request request = {PP_SIM_WRITE, {file}, (uint32_t)size};
    return outcome(pp_guest_call(request, bytes, NULL, NULL));
}

PP_REPLACEABLE off_t lseek(int file, off_t offset, int whence) {
    pp_sim_request request = {PP_SIM_SEEK, {file, (int32_t)offset, whence}, 0};
    return outcome(pp_guest_call(request, NULL, NULL, NULL));
}

static int read_status(int file, const char *path, struct stat *status) {
    pp_sim_status found;
    if (with_path(PP_SIM_STAT, file, path, &found, sizeof found) < 0)
        return -1;
    *status = (struct stat){.st_size = (off_t)found.size,
                            .st_mode = found.is_folder ? S_IFDIR : S_IFREG,
                            .st_ino = (ino_t)found.inode,
                            .st_dev = (dev_t)(found.inode >> 16)};
    return 0;
}

PP_REPLACEABLE int stat(const char *path, struct stat *status) {
    return read_status(-1, path, status);
}

PP_REPLACEABLE int fstat(int file, struct stat *status) {
    return read_status(file, "", status);
}

PP_REPLACEABLE int access(const char *path, int mode) {
    struct stat status;
    (void)mode;
    return stat(path, &status);
}

PP_REPLACEABLE int mkdir(const char *path, mode_t mode) {
    (void)mode;
    return with_path(PP_SIM_MAKE_FOLDER, 0, path, NULL, 0);
}

PP_REPLACEABLE int unlink(const char *path) {
    return with_path(PP_SIM_REMOVE, 0, path, NULL, 0);
}

PP_REPLACEABLE int rename(const char *from, const char *to) {
    size_t first = strlen(from) + 1, second = strlen(to) + 1;
    pp_guest_ask((pp_sim_request){PP_SIM_RENAME, {0}, (uint32_t)(first + second)});
    pp_guest_send(from, first);
    pp_guest_send(to, second);
    return outcome(pp_guest_answer(NULL, NULL));
}

PP_REPLACEABLE char *realpath(const char *path, char *resolved) {
    char real[MAX_PATH];
    if (with_path(PP_SIM_REAL_PATH, 0, path, real, sizeof real) < 0)
        return NULL;
    return resolved ? memcpy(resolved, real, strlen(real) + 1) : strdup(real);
}

PP_REPLACEABLE DIR *opendir(const char *path) {
    int file = with_path(PP_SIM_OPEN_FOLDER, 0, path, NULL, 0);
    DIR *folder = file < 0 ? NULL : malloc(sizeof *folder);
    if (folder)
        folder->file = file;
    return folder;
}

PP_REPLACEABLE struct dirent *readdir(DIR *folder) {
    size_t room = sizeof folder->entry.d_name;
    pp_sim_request request = {PP_SIM_READ_FOLDER, {folder->file}, 0};
    pp_guest_call(request, NULL, folder->entry.d_name, &room);
    return room > 0 ? &folder->entry : NULL;
}

PP_REPLACEABLE int closedir(DIR *folder) {
    pp_sim_request request = {PP_SIM_CLOSE, {folder->file}, 0};
    free(folder);
    return outcome(pp_guest_call(request, NULL, NULL, NULL));
}

// Each write has reached the host by the time that it returns.
PP_REPLACEABLE int fsync(int file) {
    (void)file;
    return 0;
}

PP_REPLACEABLE pid_t getpid(void) {
    return 1;
}

// The board has no calendar and no signals, so that a run repeats.
PP_REPLACEABLE int gettimeofday(struct timeval *time, void *zone) {
    (void)zone;
    *time = (struct timeval){0};
    return 0;
}

PP_REPLACEABLE clock_t times(struct tms *used) {
    *used = (struct tms){0};
    return 0;
}

PP_REPLACEABLE int sigprocmask(int how, const sigset_t *set, sigset_t *before) {
    (void)how, (void)set, (void)before;
    errno = ENOSYS;
    return -1;
}

#include "porting/sim/files.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/bits.h"

enum { FIRST_FILE = STDERR_FILENO + 1 };

static pp_sim_reply outcome(long result, size_t size) {
    if (result > INT32_MAX)
        errno = EINVAL;
    else if (result >= 0)
        return (pp_sim_reply){(int32_t)result, (uint32_t)size};
    int32_t index = PP_COUNT(pp_sim_errors) - 1;
    while (index > 1 && pp_sim_errors[index] != errno)
        index--;
    return (pp_sim_reply){-index, 0};
}

static bool is_open(const pp_sim_files *files, int32_t file) {
    return file >= FIRST_FILE && file < PP_SIM_MAX_FILES && files->open[file].descriptor > 0;
}

static int descriptor_of(const pp_sim_files *files, int32_t file) {
    if (file == STDOUT_FILENO && files->output)
        return files->output;
    if (file >= 0 && file < FIRST_FILE)
        return file;
    return is_open(files, file) ? files->open[file].descriptor : -1;
}

static int host_flags(int32_t flags) {
    int access = !(flags & PP_SIM_WRITABLE) ? O_RDONLY
                 : flags & PP_SIM_READABLE  ? O_RDWR
                                            : O_WRONLY;
    return access | O_CLOEXEC | (flags & PP_SIM_CREATE ? O_CREAT : 0) |
           (flags & PP_SIM_TRUNCATE ? O_TRUNC : 0) | (flags & PP_SIM_APPEND ? O_APPEND : 0) |
           (flags & PP_SIM_EXCLUSIVE ? O_EXCL : 0);
}

static int open_file(pp_sim_files *files, const char *path, int flags) {
    int file = FIRST_FILE;
    while (is_open(files, file))
        file++;
    errno = EMFILE;
    int descriptor = file < PP_SIM_MAX_FILES ? open(path, flags, 0666) : -1;
    if (descriptor < 0)
        return -1;
    files->open[file].descriptor = descriptor;
    files->open[file].folder = flags & O_DIRECTORY ? fdopendir(descriptor) : NULL;
    return file;
}

static int close_file(pp_sim_files *files, int32_t file) {
    errno = EBADF;
    if (!is_open(files, file))
        return file >= 0 && file < FIRST_FILE ? 0 : -1;
    int descriptor = files->open[file].descriptor;
    files->open[file].descriptor = 0;
    return files->open[file].folder ? closedir(files->open[file].folder) : close(descriptor);
}

static pp_sim_reply give_text(char *bytes, const char *text) {
    size_t size = text ? strlen(text) + 1 : 0;
    memcpy(bytes, text ? text : "", size);
    return outcome(text ? 0 : -1, size);
}

static pp_sim_reply read_folder(pp_sim_files *files, int32_t file, char *bytes) {
    DIR *folder = is_open(files, file) ? files->open[file].folder : NULL;
    const struct dirent *entry = folder ? readdir(folder) : NULL;
    return give_text(bytes, entry ? entry->d_name : NULL);
}

static pp_sim_reply read_status(const pp_sim_files *files, int32_t file, char *bytes) {
    struct stat status;
    if ((file < 0 ? stat(bytes, &status) : fstat(descriptor_of(files, file), &status)) != 0)
        return outcome(-1, 0);
    pp_sim_status found = {status.st_size > INT32_MAX ? INT32_MAX : (uint32_t)status.st_size,
                           S_ISDIR(status.st_mode), (uint32_t)status.st_ino};
    memcpy(bytes, &found, sizeof found);
    return outcome(0, sizeof found);
}

pp_sim_reply pp_sim_files_serve(pp_sim_files *files, const pp_sim_request *request, char *bytes) {
    const int32_t *arguments = request->arguments;
    int descriptor = descriptor_of(files, arguments[0]);
    char real[PATH_MAX];
    ssize_t size;
    switch (request->call) {
    case PP_SIM_OPEN:
        return outcome(open_file(files, bytes, host_flags(arguments[0])), 0);
    case PP_SIM_OPEN_FOLDER:
        return outcome(open_file(files, bytes, O_RDONLY | O_DIRECTORY | O_CLOEXEC), 0);
    case PP_SIM_CLOSE:
        return outcome(close_file(files, arguments[0]), 0);
    case PP_SIM_READ:
        size = read(descriptor, bytes, (size_t)pp_clamp(arguments[1], 0, PP_SIM_MAX_BYTES));
        return outcome(size, (size_t)size);
    case PP_SIM_WRITE:
        return outcome(write(descriptor, bytes, request->size), 0);
    case PP_SIM_SEEK:
        return outcome(lseek(descriptor, arguments[1], arguments[2]), 0);
    case PP_SIM_STAT:
        return read_status(files, arguments[0], bytes);
    case PP_SIM_READ_FOLDER:
        return read_folder(files, arguments[0], bytes);
    case PP_SIM_REAL_PATH:
        return give_text(bytes, realpath(bytes, real));
    case PP_SIM_MAKE_FOLDER:
        return outcome(mkdir(bytes, 0777), 0);
    case PP_SIM_REMOVE:
        return outcome(remove(bytes), 0);
    case PP_SIM_RENAME:
        return outcome(
            rename(bytes, bytes + pp_min((int32_t)strlen(bytes) + 1, (int32_t)request->size)), 0);
    default:
        errno = EINVAL;
        return outcome(-1, 0);
    }
}

void pp_sim_files_close(pp_sim_files *files) {
    for (int file = FIRST_FILE; file < PP_SIM_MAX_FILES; file++)
        close_file(files, file);
}

// The kernel's file calls. Each serves the console's devices, and hands all else to the host.
#include "psyq/libcard/kernel_files.h"

#include <fcntl.h>
#include <limits.h>
#include <pocketport_files.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/bits.h"
#include "psyq/libcard/card_files.h"

// The BIOS has 14 descriptors to give. Ours are numbered clear of the host's, yet fit a short.
enum { HANDLES = 14, FIRST_FD = 0x7F00 };

typedef struct handle {
    pp_card_file file;
    long position;
    bool async;
    pp_card_error error;
} handle;

static handle handles[HANDLES];
static pp_card_search search;
static pp_card_error last_error;

static bool is_card_path(const char *path) {
    return strncmp(path, "bu", 2) == 0 && path[2 + strspn(path + 2, "0123456789")] == ':';
}

bool pp_is_console_path(const char *path) {
    static const char *const devices[] = {"cdrom:", "sim:", "pcdrv:", "sio:", "tty:"};
    for (size_t i = 0; i < PP_COUNT(devices); i++) {
        if (strncmp(path, devices[i], strlen(devices[i])) == 0)
            return true;
    }
    return is_card_path(path);
}

static bool succeeds(pp_card_error error) {
    if (error != PP_CARD_OK)
        last_error = error;
    return error == PP_CARD_OK;
}

// The digits after "bu" are the channel, in hexadecimal.
pp_card *pp_card_of_path(const char *path, const char **name) {
    if (!is_card_path(path))
        return NULL;
    int32_t channel = 0;
    for (path += 2; *path != ':'; path++)
        channel = pp_min(channel * 16 + *path - '0', 0xFF);
    *name = path + 1;
    return pp_card_at(channel);
}

static pp_card *card_of(const char *path, const char **name) {
    static bool said;
    pp_card *card = pp_card_of_path(path, name);
    if (!is_card_path(path))
        pp_console_unsupported(&said, "the kernel's file calls", "\"%s\"", path);
    if (!card)
        last_error = is_card_path(path) ? PP_CARD_UNREADABLE : PP_CARD_NO_DEVICE;
    return card;
}

static bool is_ours(int fd) {
    return fd >= FIRST_FD && fd < FIRST_FD + HANDLES;
}

static handle *handle_of(int fd) {
    if (is_ours(fd) && handles[fd - FIRST_FD].file.card)
        return &handles[fd - FIRST_FD];
    last_error = PP_CARD_BAD_HANDLE;
    return NULL;
}

static int open_on_card(const char *path, int flags) {
    int index = 0;
    while (index < HANDLES && handles[index].file.card)
        index++;
    const char *name;
    pp_card *card = card_of(path, &name);
    if (!card || !succeeds(index < HANDLES ? PP_CARD_OK : PP_CARD_NO_HANDLES))
        return -1;
    if (flags & (PP_OPEN_CREATE | O_CREAT) &&
        !succeeds(pp_card_create(card, name, (long)((unsigned)flags >> 16))))
        return -1;
    handles[index] = (handle){.async = (flags & PP_OPEN_ASYNC) != 0};
    return succeeds(pp_card_open(card, name, &handles[index].file)) ? FIRST_FD + index : -1;
}

int pp_open(const char *path, int flags, ...) {
    if (pp_is_console_path(path))
        return open_on_card(path, flags);
    va_list arguments;
    va_start(arguments, flags);
    int mode = flags & O_CREAT ? va_arg(arguments, int) : 0600;
    va_end(arguments);
    return open(path, flags, mode);
}

int pp_close(int fd) {
    if (!is_ours(fd))
        return close(fd);
    handle *open_file = handle_of(fd);
    return open_file && succeeds(pp_card_close(&open_file->file, false)) ? fd : -1;
}

long pp_lseek(int fd, long offset, int from) {
    if (!is_ours(fd))
        return (long)lseek(fd, offset, from);
    handle *open_file = handle_of(fd);
    if (!open_file)
        return -1;
    long base = from == SEEK_CUR   ? open_file->position
                : from == SEEK_END ? open_file->file.save.blocks * PP_CARD_BLOCK_SIZE
                                   : 0;
    if (from < SEEK_SET || from > SEEK_END || offset < -base || offset > INT32_MAX - base) {
        last_error = open_file->error = PP_CARD_BAD_ARGUMENT;
        return -1;
    }
    return open_file->position = base + offset;
}

// The bytes have moved already. A wrong call fails at once, and a failing card by its event.
static ssize_t conclude(int fd, pp_card_status work, size_t size, pp_card_error error) {
    handle *open_file = &handles[fd - FIRST_FD];
    if (succeeds(error))
        open_file->position += (long)size;
    else
        open_file->error = error;
    if (!open_file->async || error == PP_CARD_BAD_ARGUMENT)
        return error ? -1 : (ssize_t)size;
    pp_card_announce(open_file->file.card->channel, work, error ? 0 : size, !error, fd);
    return 0;
}

ssize_t pp_read(int fd, void *data, size_t size) {
    if (!is_ours(fd))
        return read(fd, data, size);
    handle *open_file = handle_of(fd);
    if (!open_file)
        return -1;
    pp_card_error error = pp_card_read(&open_file->file, open_file->position, data, &size);
    return conclude(fd, PP_CARD_READING, size, error);
}

ssize_t pp_write(int fd, const void *data, size_t size) {
    if (!is_ours(fd))
        return write(fd, data, size);
    handle *open_file = handle_of(fd);
    if (!open_file)
        return -1;
    pp_card_error error = pp_card_write(&open_file->file, open_file->position, data, &size);
    return conclude(fd, PP_CARD_WRITING, size, error);
}

int pp_ioctl(int fd, unsigned long request, ...) {
    if (is_ours(fd)) {
        last_error = PP_CARD_BAD_ARGUMENT; // only the console's terminal takes any request
        return -1;
    }
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    return ioctl(fd, request, argument);
}

int pp_rename(const char *from, const char *to) {
    if (!pp_is_console_path(from) && !pp_is_console_path(to))
        return rename(from, to);
    const char *old_name, *new_name;
    pp_card *card = card_of(from, &old_name);
    if (!card)
        return 0;
    if (!is_card_path(to) || card_of(to, &new_name) != card)
        return succeeds(PP_CARD_OTHER_DEVICE);
    return succeeds(pp_card_rename(card, old_name, new_name));
}

long erase(char *path) {
    const char *name;
    pp_card *card = card_of(path, &name);
    return card && succeeds(pp_card_erase(card, name));
}

long delete (char *path) {
    return erase(path);
}

long undelete(char *path) {
    const char *name;
    pp_card *card = card_of(path, &name);
    return card && succeeds(pp_card_unerase(card, name));
}

long format(char *device) {
    const char *name;
    pp_card *card = card_of(device, &name);
    return card && succeeds(pp_card_erase_all(card));
}

struct DIRENTRY *firstfile(char *pattern, struct DIRENTRY *entry) {
    const char *name = "";
    pp_card *card = card_of(pattern, &name);
    search = pp_card_search_for(card, name);
    return nextfile(entry);
}

struct DIRENTRY *nextfile(struct DIRENTRY *entry) {
    return pp_card_search_next(&search, entry) ? entry : NULL;
}

int _get_errno(void) {
    return (int)last_error;
}

int _get_error(int fd) {
    const handle *open_file = handle_of(fd);
    return open_file ? (int)open_file->error : -1;
}

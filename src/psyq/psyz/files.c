// psyz's file calls and paths, over the kernel's.
#include <psyz/system.h>

#include "platform/platform.h"
#include "psyq/libcard/cards.h"
#include "psyq/libcard/kernel_files.h"

static int (*adjuster)(char *adjusted, const char *path, int size);

void Psyz_AdjustPathCB(int (*adjust)(char *adjusted, const char *path, int size)) {
    adjuster = adjust;
    pp_cards_set_locator(adjust);
}

void Psyz_AdjustPath(char *adjusted, const char *path, int size) {
    if (size <= 0)
        return;
    const char *name;
    const pp_card *card = pp_card_of_path(path, &name);
    if (card)
        snprintf(adjusted, (size_t)size, "%s/%s", card->saves.folder, name[0] == '*' ? "" : name);
    else if (!adjuster || adjuster(adjusted, path, size) < 0)
        snprintf(adjusted, (size_t)size, "%s", path);
}

char *Psyz_JoinPath(char *left, const char *right, int size) {
    size_t length = strlen(left);
    const char *separator = length > 0 && left[length - 1] != '/' ? "/" : "";
    right += length > 0 && right[0] == '/';
    if (size <= 0 || length + strlen(separator) + strlen(right) >= (size_t)size)
        return NULL;
    snprintf(left + length, (size_t)size - length, "%s%s", separator, right);
    return left;
}

static int host_flags(int flags) {
    int host = !(flags & (PP_OPEN_WRITE | PP_OPEN_CREATE)) ? O_RDONLY
               : flags & PP_OPEN_READ                      ? O_RDWR
                                                           : O_WRONLY;
    if (flags & PP_OPEN_CREATE)
        host |= O_CREAT;
    if (flags & PP_OPEN_APPEND)
        return host | O_APPEND;
    return flags & (PP_OPEN_CREATE | PP_OPEN_TRUNCATE) ? host | O_TRUNC : host;
}

// A game may have its callback turn "sim:" or "cdrom:" into a folder of the host's.
int psyz_open(const char *path, int flags) {
    const char *name;
    char adjusted[PP_SAVES_MAX_FOLDER] = "";
    if (!pp_card_of_path(path, &name) && adjuster &&
        adjuster(adjusted, path, sizeof adjusted - 1) >= 0)
        path = adjusted;
    return pp_open(path, pp_is_console_path(path) ? flags : host_flags(flags), 0666);
}

int psyz_close(int fd) {
    return pp_close(fd) < 0 ? -1 : 0;
}

long psyz_lseek(long fd, long offset, long from) {
    return pp_lseek((int)fd, offset, (int)from);
}

long psyz_read(long fd, void *data, long size) {
    return size < 0 ? -1 : pp_read((int)fd, data, (size_t)size);
}

long psyz_write(long fd, void *data, long size) {
    return size < 0 ? -1 : pp_write((int)fd, data, (size_t)size);
}

long psyz_ioctl(long fd, long request, long argument) {
    return pp_ioctl((int)fd, (unsigned long)request, (void *)(intptr_t)argument);
}

// Memory and files for the scene engine on Linux.
#include "platform/engine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Enough for textures of 1024 pixels. Pages that are never used cost nothing.
enum { MEMORY = 256 << 20 };

void *pp_platform_claim_memory(size_t *size) {
    return malloc(*size = MEMORY);
}

void pp_platform_return_memory(void *memory) {
    free(memory);
}

bool pp_platform_read(const char *path, uint32_t offset, void *to, size_t size, pp_error *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t count = file < 0 ? -1 : 1;
    for (size_t done = 0; count > 0 && done < size; done += (size_t)count)
        count = pread(file, (char *)to + done, size - done, (off_t)offset + (off_t)done);
    if (count <= 0)
        pp_error_set(error, "%s", count < 0 ? strerror(errno) : "it is cut short");
    if (file >= 0)
        close(file);
    return count > 0;
}

char *pp_platform_default_pack(void) {
    return NULL;
}

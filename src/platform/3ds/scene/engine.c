// Memory and reading, for the scene engine on a 3DS.
#include "platform/engine.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/3ds/system.h"
#include "platform/pica/pica.h"

enum { OPEN_FILES = 4 }; // the music, a voice, a movie and one that is loading

// libctru's start reads this, and makes all the rest linear.
u32 __ctru_heap_size = PP_PICA_MALLOC_SIZE;

// Opening a file on FAT takes longer than reading a piece of it. The last used is first.
static struct {
    LightLock lock;
    struct open_file {
        char *path;
        int file;
    } files[OPEN_FILES];
} card;

void *pp_platform_claim_memory(size_t *size) {
    extern u32 __ctru_linear_heap_size;
    LightLock_Init(&card.lock);
    *size = pp_pica_engine_share(__ctru_linear_heap_size);
    return *size ? linearAlloc(*size) : NULL;
}

static void close_file(struct open_file *it) {
    if (it->path)
        close(it->file);
    free(it->path);
    it->path = NULL;
}

void pp_platform_return_memory(void *memory) {
    for (int i = 0; i < OPEN_FILES; i++)
        close_file(&card.files[i]);
    linearFree(memory);
}

static int open_file(const char *path) {
    int at = 0;
    while (at < OPEN_FILES - 1 && !(card.files[at].path && strcmp(card.files[at].path, path) == 0))
        at++;
    struct open_file it = card.files[at];
    if (!it.path || strcmp(it.path, path) != 0) {
        close_file(&it);
        it.file = open(path, O_RDONLY);
        if (it.file >= 0 && !(it.path = strdup(path)))
            close(it.file);
    }
    memmove(card.files + 1, card.files, (size_t)at * sizeof it);
    card.files[0] = it;
    return it.path ? it.file : -1;
}

bool pp_platform_read(const char *path, uint32_t offset, void *to, size_t size, pp_error *error) {
    LightLock_Lock(&card.lock);
    int file = open_file(path);
    ssize_t count = file < 0 || lseek(file, offset, SEEK_SET) < 0 ? -1 : read(file, to, size);
    LightLock_Unlock(&card.lock);
    return (size_t)count == size ||
           pp_fail(error, "%s", count < 0 ? strerror(errno) : "it is cut short");
}

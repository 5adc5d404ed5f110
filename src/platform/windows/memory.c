// The three calls of Sony's <memory.h> that Windows' C library lacks.
#include <string.h>

void bzero(void *bytes, size_t size);
void bcopy(const void *from, void *to, size_t size);
int bcmp(const void *a, const void *b, size_t size);

void bzero(void *bytes, size_t size) {
    memset(bytes, 0, size);
}

void bcopy(const void *from, void *to, size_t size) {
    memmove(to, from, size);
}

int bcmp(const void *a, const void *b, size_t size) {
    return memcmp(a, b, size);
}

// Links only where the console layout can be built.
#include <errno.h>

int main(void) {
    return errno;
}

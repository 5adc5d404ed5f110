// A shared library that takes from the executable a call that the executable never makes.
#include <libgte.h>
#include <psyz.h>

s32 InitStage(void) {
    return ratan2(1, 0);
}

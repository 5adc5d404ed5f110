// Prints the name of each kernel that this processor can run.
#include <stdio.h>

#include "psx/gpu/gpu.h"

int main(void) {
    for (size_t i = 0; pp_kernel_at(i); i++)
        puts(pp_kernel_at(i)->name);
    return 0;
}

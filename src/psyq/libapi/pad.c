// The BIOS's pad driver.
#include <libapi.h>
#include <string.h>

#include "psyq/console/pads.h"

static void attach(int port, char *buffer, long size) {
    size = buffer && size > 0 ? size : 0;
    if (size > 0)
        memset(buffer, 0, size);
    pp_pads_attach(port, buffer, size);
    pp_pads_set_mode(port, PP_PAD_MODE_BY_STICKS);
}

long InitPAD(char *first, long first_size, char *second, long second_size) {
    attach(0, first, first_size);
    attach(1, second, second_size);
    return 1;
}

long StartPAD(void) {
    pp_pads_run(true);
    return 1;
}

void StopPAD(void) {
    pp_pads_run(false);
}

void EnablePAD(void) {
    pp_pads_run(true);
}

void DisablePAD(void) {
    pp_pads_run(false);
}

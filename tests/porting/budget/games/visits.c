#include "glutton.h"

// The table of this name in glutton.c is never written.
static volatile int namesake[1024] = {13};

int count_visit(void) {
    return ++namesake[0];
}

// With no multitap, this driver is the BIOS's.
#include <libapi.h>
#include <libtap.h>

int InitTAP(char *first, long first_size, char *second, long second_size) {
    return InitPAD(first, first_size, second, second_size);
}

void StartTAP(void) {
    StartPAD();
}

void StopTAP(void) {
    StopPAD();
}

void EnableTAP(void) {
    EnablePAD();
}

void DisableTAP(void) {
    DisablePAD();
}

// A module, whose variables start afresh each time that it is opened.
#include <psyz/module.h>

static int visits;

void Psyz_ModuleStart(void *param) {
    *(int *)param += ++visits;
}

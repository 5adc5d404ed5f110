// The boss of the belfry.
#ifndef CASTLE_MOTH_H
#define CASTLE_MOTH_H

#include "stage.h"

extern const Kind moth;

#endif

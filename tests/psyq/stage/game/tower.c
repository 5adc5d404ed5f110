#define ROOM "tower"
#define FIRST_HIT_POINTS 200
#include "shared.h"

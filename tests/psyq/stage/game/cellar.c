#define ROOM "cellar"
#define FIRST_HIT_POINTS 100
#include "shared.h"

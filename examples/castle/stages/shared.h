// The code that every stage has a copy of. Include it once in a stage, after the stage's art.
#include "collision.h"
#include "entities.h"
#include "foes.h"
#include "room.h"
#include "scenery.h"
#include "things.h"

// The `main` of pocketport-play, which has no story.
#include <stddef.h>

#include "scene/start.h"

int main(int argc, char **argv) {
    return pp_start(argc, argv, NULL);
}

// The `main` of every story. It is in the engine's library.
#include "scene/start.h"

int main(int argc, char **argv) {
    return pp_start(argc, argv, &pp_the_story);
}

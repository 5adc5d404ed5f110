// Each room compiles this with its own WALL, and calls it from another file.
int Collide(void) {
    return WALL;
}

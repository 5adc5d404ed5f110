// The game's one 3D model: a bronze bell, turned, lit and projected by the GTE.
#ifndef CASTLE_BELL_H
#define CASTLE_BELL_H

// Hangs the bell from a point of the screen. `height` is in pixels, `swing` in 4096ths of a turn.
void draw_bell(int x, int y, int height, int swing);

#endif

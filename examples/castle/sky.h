// The open air: the sky, and light and mist that any scene may use.
#ifndef CASTLE_SKY_H
#define CASTLE_SKY_H

#include "draw.h"

enum { NIGHT = 0, DAY = 256 };

// The sky, with the stars, the moon and the clouds. `hour` runs from NIGHT to DAY.
void draw_sky(int hour);
// The castle on its crag, with its top at `y`.
void draw_crag(int scroll, int y, int hour);
// A round light that fades to nothing at its rim.
void draw_radiance(Depth depth, int x, int y, int radius, Colour colour);
void draw_mist(Depth depth, int scroll, int y, Paint paint);
// Specks that drift across the screen: fireflies, or dust in a beam.
void draw_motes(int scroll_x, int scroll_y, Colour colour);

#endif

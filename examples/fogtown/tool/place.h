// Builds a room or a tile of the town. It is laid out in metres about its own middle, with Y up;
// the files have 500 units to a metre, and Y down.
#ifndef FOGTOWN_PLACE_H
#define FOGTOWN_PLACE_H

#include <cglm/struct.h>

#include "../names.h"
#include "paint.h"

enum { OPAQUE, TRANSPARENT, DECAL, PASSES };
enum { UNLIT = 0, LIT = 1, SHINY = 2, BAKED = 4 }; // the materials' modes
enum { FLOORS, WALLS, CEILINGS, BODY_WALLS, CYLINDERS, GROUPS };
enum { ON_ASPHALT = 0, ON_STONE = 1, ON_WOOD = 2, IN_WATER = 6 };
enum { MAX_BATCHES = 192, MAX_LAMPS = 8 };

#define AT(x, y, z) ((vec3s){{(float)(x), (float)(y), (float)(z)}})

// The way that a wall faces. These are the types of a door's shape too.
typedef enum Facing { NORTH = 1, SOUTH, EAST, WEST } Facing; // +Z, -Z, +X, -X

typedef struct Finish {
    int texture, pass, mode; // a mode of 0 is the place's own, but for what glows
    float size; // of one copy of the texture, in metres; 0 stretches it over the surface
} Finish;

typedef struct Batch {
    Finish finish;
    Bytes vertices; // four to a quad
} Batch;

typedef struct Lamp {
    vec3s at;
    Colour colour;
    float reach;
} Lamp;

// Set the first three and zero the rest. Lamps light what is built after them.
typedef struct Place {
    float x, z;
    int mode;

    Batch batches[MAX_BATCHES];
    int batch_count;
    Lamp lamps[MAX_LAMPS];
    int lamp_count;
    Bytes surfaces[GROUPS], roads, hulls;
    int hull_count;
} Place;

vec3s in_world(const Place *place, vec3s at);
vec3s ahead(Facing facing);
// To the right of someone who looks at a wall that faces this way.
vec3s along(Facing facing);
vec3s step(vec3s from, vec3s way, float distance);

// Seen from its front, `across` runs to the right of the corner and `up` above it.
void panel(Place *place, vec3s corner, vec3s across, vec3s up, Finish finish);
// One that stands on `foot`, its middle.
void upright(Place *place, vec3s foot, Facing facing, float width, float height, Finish finish);
void flat(Place *place, vec3s middle, float width, float depth, Finish finish);
void box(Place *place, vec3s foot, vec3s size, Finish finish);
// A box that stops bodies and casts a shadow.
void solid(Place *place, vec3s foot, vec3s size, Finish finish);
// A prism of eight sides, from the middle of one end to the other's.
void rod(Place *place, vec3s from, vec3s to, float radius, Finish finish);

// collision.c. A surface is given as a panel is.
void surface(Place *place, int group, int material, vec3s corner, vec3s across, vec3s up);
void add_floor(Place *place, vec3s middle, float width, float depth, int material);
void add_wall(Place *place, int group, vec3s foot, Facing facing, float width, float height);
void add_post(Place *place, vec3s foot, float radius, float height);
void save_collision(Place *place, const char *path);

// A box's hull, for a .kg1 or a .kg2. Its corners are in the game's units.
void put_hull(Bytes *to, int bone, vec3s low, vec3s high, const vec3s *origin);
void save_hulls(Bytes *hulls, int count, const char *path, const char *extension);

enum { CHASE, SETTLE, FIXED, FIRST_PERSON, ARC };

#define ANY_YAW 17.4515F

typedef struct Road {
    vec3s middle; // of its switch box
    float width, depth;
    float margin, height; // how much wider the camera's box is, and how tall
    int mode, size_class, height_rule, type;
    float settings[4];
    float lowest; // that the camera may be
} Road;

void add_road(Place *place, Road road);
void save_roads(Place *place, const char *path);

// map.c: `textures` is a chunk's body, or empty. The path has no extension.
void save_map(Place *place, Bytes *textures, const char *path);

#endif

// The town: a crossroads in the middle of each tile, and a lot in each corner.
#include <stdio.h>
#include <stdlib.h>

#include "fogtown.h"

static const float road = 3.5F, kerb = 0.12F, frontage = 6, edge = TILE / 2.0F, bay = 3.5F,
                   storey = 3.2F;
static const Finish iron = {.texture = RUST, .size = 2}, stone = {.texture = STONE, .size = 2};

// A corner of a tile. The signs say which.
typedef struct Lot {
    Place *place;
    uint32_t number;
    float east, north;
} Lot;

// One side of a lot, along a street.
typedef struct Side {
    const Lot *lot;
    Facing facing;
    vec3s corner, away; // where it starts at the crossroads, and the way from there
} Side;

static float luck(const Lot *lot, uint32_t about) {
    return chance(lot->number, about, 7);
}

static vec3s on_lot(const Lot *lot, float x, float y, float z) {
    return AT(lot->east * x, y, lot->north * z);
}

static Side side_of(const Lot *lot, bool along_x) {
    Facing facing = along_x ? (lot->north > 0 ? SOUTH : NORTH) : lot->east > 0 ? WEST : EAST;
    return (Side){lot, facing, on_lot(lot, frontage, kerb, frontage),
                  on_lot(lot, along_x, 0, !along_x)};
}

// `out` is towards the street.
static vec3s on_side(const Side *side, float distance, float out, float up) {
    return step(step(step(side->corner, side->away, distance), ahead(side->facing), out),
                AT(0, 1, 0), up);
}

static vec3s sized(const Side *side, float length, float height, float depth) {
    return side->facing < EAST ? AT(length, height, depth) : AT(depth, height, length);
}

static void awning(const Side *side, float distance) {
    vec3s across = glms_vec3_scale(along(side->facing), bay - 0.3F),
          slope = step(AT(0, 0.6F, 0), ahead(side->facing), -1.2F);
    vec3s corner = step(on_side(side, distance, 1.2F, 2.5F), across, -0.5F);
    panel(side->lot->place, corner, across, slope, (Finish){.texture = AWNING});
    panel(side->lot->place, step(corner, across, 1), glms_vec3_negate(across), slope,
          (Finish){.texture = AWNING});
    upright(side->lot->place, on_side(side, distance, 1.2F, 2.3F), side->facing, bay - 0.3F, 0.2F,
            (Finish){.texture = AWNING});
}

// The lots that can be entered.
static const struct {
    uint32_t lot;
    Doorway doorway;
    Texture sign;
} entrances[] = {{4 * 6 + 3, LODGE_DOOR, LODGE_SIGN},
                 {4 * 4 + 2, DINER_DOOR, DINER_SIGN},
                 {4 * 13 + 3, CHAPEL_DOOR, CHAPEL_SIGN}};

static int entrance_of(const Lot *lot) {
    int i = COUNT(entrances) - 1;
    while (i >= 0 && entrances[i].lot != lot->number)
        i--;
    return i;
}

static void ground_floor(const Side *side, int number, Texture wall) {
    Place *place = side->lot->place;
    float distance = bay * ((float)number + 0.5F),
          kind = luck(side->lot, 20 + (uint32_t)number + 4 * side->facing);
    int entrance = number == 1 && side->facing < EAST ? entrance_of(side->lot) : -1;
    bool has_door = entrance >= 0 || kind < 0.2F;
    Texture front = has_door ? wall : kind < 0.5F ? SHOP : kind < 0.65F ? SHUTTER : wall + 1;
    upright(place, on_side(side, distance, 0, 0), side->facing, bay, storey,
            (Finish){.texture = front});
    if (has_door)
        add_door(place, TOWN, entrance >= 0 ? entrances[entrance].doorway : JAMMED,
                 on_side(side, distance, 0, 0), side->facing);
    if (front == SHOP && kind < 0.38F)
        awning(side, distance);
    if (entrance < 0)
        return;
    upright(place, on_side(side, distance, 0.06F, 2.35F), side->facing, 3, 0.75F,
            (Finish){.texture = entrances[entrance].sign});
    for (int lamp = -1; lamp <= 1; lamp += 2)
        box(place, on_side(side, distance + (float)lamp, 0.1F, 1.8F), AT(0.16F, 0.28F, 0.16F),
            (Finish){.texture = GLOW});
}

// Two houses of two bays. The first is on the corner, and so is the other side's first too.
static void houses(const Side *side) {
    static const Texture walls[] = {BRICK, BOARDS, PLASTER, BRICK};
    Place *place = side->lot->place;
    for (int number = 0; number < 4; number++) {
        uint32_t house = number < 2 ? 0 : side->facing;
        Texture wall = walls[(int)(luck(side->lot, house) * 4)];
        int storeys = 2 + (luck(side->lot, house + 10) > 0.6F);
        float distance = bay * ((float)number + 0.5F), height = storey * (float)storeys;
        ground_floor(side, number, wall);
        for (int floor = 1; floor < storeys; floor++) {
            upright(place, on_side(side, distance, 0, storey * (float)floor), side->facing, bay,
                    storey, (Finish){.texture = wall + 1});
            box(place, on_side(side, distance, 0.05F, storey * ((float)floor + 0.25F)),
                sized(side, 1.4F, 0.1F, 0.2F), stone);
        }
        box(place, on_side(side, distance, 0.05F, height), sized(side, bay + 0.3F, 0.35F, 0.4F),
            stone);
        box(place, on_side(side, distance, 0, storey - 0.08F), sized(side, bay, 0.16F, 0.14F),
            stone);
        if (number % 2) { // a drainpipe, and the gable beside it
            rod(place, on_side(side, distance + 1.65F, 0.08F, 0),
                on_side(side, distance + 1.65F, 0.08F, height), 0.05F, iron);
            box(place, on_side(side, distance - bay / 2, -bay, 0),
                sized(side, 2 * bay - 0.04F, height, 2 * bay - 0.04F),
                (Finish){.texture = wall, .size = bay});
        }
    }
}

static void tree(Place *place, vec3s foot, float size) {
    rod(place, foot, step(foot, AT(0, 1, 0), size * 0.3F), size * 0.022F,
        (Finish){.texture = BARK});
    for (Facing facing = NORTH; facing <= WEST; facing++)
        upright(place, step(foot, AT(0, 1, 0), size * 0.15F), facing, size, size,
                (Finish){.texture = BRANCHES, .pass = TRANSPARENT});
}

static void fence(const Side *side) {
    Place *place = side->lot->place;
    box(place, on_side(side, 2 * bay, -0.15F, 0), sized(side, 4 * bay, 0.45F, 0.3F), stone);
    for (int post = 0; post < 4; post++)
        box(place, on_side(side, 0.2F + bay * (float)post, -0.15F, 0), AT(0.42F, 1.9F, 0.42F),
            stone);
    for (int back = 0; back < 2; back++)
        upright(place, on_side(side, 2 * bay, -0.15F, 0.45F),
                back ? ((side->facing - 1) ^ 1) + 1 : side->facing, 4 * bay, 1.3F,
                (Finish){.texture = RAILINGS, .pass = TRANSPARENT, .size = 1.75F});
}

// A graveyard, or a park with a pond.
static void green(const Lot *lot) {
    bool has_graves = luck(lot, 40) < 0.5F;
    flat(lot->place, on_lot(lot, 13, kerb, 13), 14, 14, (Finish){.texture = GRASS, .size = bay});
    for (uint32_t i = 0; i < 5; i++)
        tree(lot->place,
             on_lot(lot, i % 2 ? 7.5F : 8 + 2.6F * (float)i, kerb,
                    i % 2 ? 8 + 2.6F * (float)i : 7.5F),
             6 + 2 * luck(lot, 41 + i));
    for (uint32_t i = 0; has_graves && i < 20; i++) {
        uint32_t row = i / 5;
        box(lot->place,
            on_lot(lot, 9 + 2 * (float)(i % 5) + luck(lot, 50 + i) / 2, kerb,
                   9 + 2.5F * (float)row),
            AT(0.6F, 0.6F + luck(lot, 80 + i) * 0.7F, 0.16F), stone);
    }
    if (!has_graves)
        flat(lot->place, on_lot(lot, 12.5F, kerb + 0.03F, 12.5F), 7, 7,
             (Finish){WATER, TRANSPARENT, SHINY, bay});
}

static void car(const Side *side, float distance) {
    const Finish paint = {CAR_PAINT, OPAQUE, SHINY, 0};
    Place *place = side->lot->place;
    float out = frontage - road + 1;
    solid(place, on_side(side, distance, out, 0.15F), sized(side, 4.2F, 0.6F, 1.7F), paint);
    box(place, on_side(side, distance + 0.2F, out, 0.75F), sized(side, 2.1F, 0.45F, 1.5F),
        (Finish){GLASS, OPAQUE, SHINY, 0});
    box(place, on_side(side, distance + 0.2F, out, 1.2F), sized(side, 2.2F, 0.06F, 1.56F), paint);
    for (int end = -1; end <= 1; end += 2) {
        float axle = distance + 1.3F * (float)end;
        rod(place, on_side(side, axle, out - 0.87F, 0.2F), on_side(side, axle, out + 0.87F, 0.2F),
            0.33F, (Finish){.texture = LEATHER});
        box(place, on_side(side, axle, out, -0.03F), sized(side, 0.46F, 0.46F, 1.73F),
            (Finish){.texture = LEATHER});
        box(place, on_side(side, distance + 2.12F * (float)end, out, 0.2F),
            sized(side, 0.12F, 0.14F, 1.76F), iron);
        box(place, on_side(side, distance + 0.2F + 1.03F * (float)end, out, 0.75F),
            sized(side, 0.1F, 0.45F, 1.54F), paint);
    }
}

static void street_side(const Side *side) {
    Place *place = side->lot->place;
    float width = frontage - road, out = width - 0.4F;
    upright(place, on_side(side, (4 * bay - width) / 2, width, -kerb), side->facing,
            4 * bay + width, kerb, stone);
    add_wall(place, WALLS, on_side(side, 2 * bay, 0, -kerb), side->facing, 4 * bay, 7);
    float post = 1 + 9 * luck(side->lot, 30 + side->facing);
    rod(place, on_side(side, post, out, 0), on_side(side, post, out, 4.6F), 0.06F, iron);
    rod(place, on_side(side, post, out, 0), on_side(side, post, out, 0.9F), 0.1F, iron);
    rod(place, on_side(side, post, out, 4.55F), on_side(side, post, out + 1.1F, 4.8F), 0.04F, iron);
    box(place, on_side(side, post, out + 1.2F, 4.68F), sized(side, 0.26F, 0.14F, 0.5F), iron);
    add_post(place, on_side(side, post, out, 0), 0.1F, 4.6F);
    if (luck(side->lot, 35 + side->facing) < 0.22F)
        car(side, 9);
    float blot = 2 + 2 * luck(side->lot, 36);
    flat(place, on_side(side, 12 * luck(side->lot, 37 + side->facing), width + blot / 2, -kerb),
         blot, blot, (Finish){.texture = STAIN, .pass = DECAL});
}

static void build_lot(const Lot *lot) {
    const Finish paving = {.texture = PAVING, .size = 2.5F};
    float width = frontage - road, length = edge - road;
    flat(lot->place, on_lot(lot, road + length / 2, kerb, road + width / 2), length, width, paving);
    flat(lot->place, on_lot(lot, road + width / 2, kerb, frontage + 2 * bay), width, 4 * bay,
         paving);
    add_floor(lot->place, on_lot(lot, road + length / 2, kerb, road + length / 2), length, length,
              ON_STONE);
    bool is_green = entrance_of(lot) < 0 && (luck(lot, 99) < 0.25F || lot->number == 4 * 6 + 2);
    if (is_green)
        green(lot);
    for (int along_x = 0; along_x < 2; along_x++) {
        Side side = side_of(lot, along_x);
        street_side(&side);
        (is_green ? fence : houses)(&side);
    }
}

// `facing` is back towards the town.
static void close_street(Place *place, Facing facing) {
    vec3s foot = step(AT(0, 0, 0), ahead(facing), 1 - edge);
    upright(place, foot, facing, 2 * frontage, 3,
            (Finish){.texture = MESH, .pass = TRANSPARENT, .size = 3});
    flat(place, step(foot, ahead(facing), -11), 20, 20, (Finish){.texture = GRASS, .size = 4});
    add_wall(place, WALLS, foot, facing, 2 * frontage, 3);
    add_notice(place, TOWN, ROAD_ENDS, foot, facing, 2 * road);
    add_prop(place, TOWN, BARREL_MODEL, step(step(foot, ahead(facing), 0.5F), along(facing), 2), 0);
}

static void build_tile(int column, int row) {
    Place place = {
        .x = TILE * ((float)column + 0.5F), .z = TILE * ((float)row + 0.5F), .mode = LIT};
    int number = 1 + row * TOWN_SIDE + column;
    flat(&place, AT(0, 0, 0), 2 * road, 2 * road, (Finish){.texture = ASPHALT, .size = 2 * road});
    add_floor(&place, AT(0, 0, 0), TILE, 2 * road, ON_ASPHALT);
    add_floor(&place, AT(0, 0, 0), 2 * road, TILE, ON_ASPHALT);
    for (Facing facing = NORTH; facing <= WEST; facing++) {
        vec3s way = ahead(facing), across = along(facing);
        panel(&place, step(step(AT(0, 0, 0), way, edge), across, -road),
              glms_vec3_scale(across, 2 * road), glms_vec3_scale(way, road - edge),
              (Finish){.texture = ASPHALT, .size = 2 * road});
        for (int dash = 0; dash < 4; dash++)
            panel(&place, step(step(AT(0, 0, 0), way, 7 + 4 * (float)dash), across, -0.07F),
                  glms_vec3_scale(across, 0.14F), glms_vec3_scale(way, -2),
                  (Finish){.texture = ROAD_LINE, .pass = DECAL});
        int beyond = facing < EAST ? row - (int)way.z : column - (int)way.x;
        if (beyond < 0 || beyond == TOWN_SIDE)
            close_street(&place, facing);
    }
    for (uint32_t corner = 0; corner < 4; corner++)
        build_lot(&(Lot){&place, 4 * (uint32_t)number + corner, corner & 1 ? 1.0F : -1.0F,
                         corner & 2 ? 1.0F : -1.0F});

    char path[32];
    snprintf(path, sizeof path, "data/bg/ft/ft%02d", number);
    Bytes textures = {0};
    add_ballast(&place, &textures);
    save_map(&place, &textures, path);
    save_collision(&place, path);
    free(place.hulls.data); // daylight casts no hard shadows
}

// Walls, in units of 50, turn the fog aside at the town's edge. It sinks into a drain
// at one crossroads, and is thicker to the east of that.
static void save_fog(void) {
    enum { SIDE = TOWN_SIDE * TILE * METRE / 50 };
    Bytes file = {0};
    U16(&file, 4, 0, 0, 1, 1, 0);
    U16(&file, 0, 0, 0, SIDE, -60, 0, SIDE, 0, 0, SIDE, -60, SIDE, SIDE, 0, SIDE, 0, -60, SIDE, 0,
        0, SIDE, 0, -60, 0);
    F32(&file, 60 * METRE, 0, 60 * METRE, 1.5F * METRE);
    U16(&file, SIDE / 2, SIDE / 4, SIDE * 3 / 4, SIDE / 2, 1);
    align(&file, 4);
    for (int thick = 0; thick < 2; thick++) {
        U16(&file, heavy ? 1600 : 800, 2000, 420, 100, 0, -1400, 900, 10000);
        U8(&file, 1 + thick, 1, 1, 7 + 3 * thick);
        F32(&file, 2);
    }
    save(&file, "data/bg/ft/ftGB.fcl");
}

// In metres from the town's south-west corner.
static void populate(void) {
    static const struct {
        int kind;
        float x, z, yaw;
        int condition;
    } creatures[] = {{MOURNER, 61.5F, 72, 3, 0},
                     {MOURNER, 101, 40, 0, 0},
                     {MOURNER, 120, 19, -1.5F, ONLY_ON_HARD},
                     {MOURNER, 126, 101, -1.5F, 0},
                     {MOURNER, 154, 98.5F, -1.5F, 0},
                     {MOURNER, 21, 40, 0, 0},
                     {MOURNER, 101, 139, 3, 0},
                     {STRAY, 59, 104, 3, AFTER_DARK * TEST},
                     {STRAY, 61, 118, 3, AFTER_DARK * TEST + ONLY_ON_HARD},
                     {STRAY, 46, 141, 1.5F, AFTER_DARK * TEST}};
    static const struct {
        int item;
        float x, z;
    } pickups[] = {{PIPE, 61, 52.5F},  {WHEEL, 157.8F, 100}, {BULLETS, 157.6F, 101.6F},
                   {TONIC, 100, 60},   {BULLETS, 60, 140},   {TONIC, 20, 20},
                   {BULLETS, 140, 140}};
    const Place origin = {0};
    for (int i = 0; i < COUNT(creatures); i++)
        add_enemy(&origin, TOWN, creatures[i].kind, AT(creatures[i].x, 0, creatures[i].z),
                  creatures[i].yaw, creatures[i].condition);
    for (int i = 0; i < COUNT(pickups); i++)
        add_pickup(&origin, TOWN, pickups[i].item, AT(pickups[i].x, 0, pickups[i].z));
}

void make_town(void) {
    Place shared = {0};
    Bytes textures = {0};
    bool wanted[TEXTURE_END] = {[LEATHER] = true};
    for (int id = ASPHALT; id <= GLOW; id++)
        wanted[id] = true;
    put_textures(&textures, wanted);
    save_map(&shared, &textures, "data/bg/ft/ft");
    for (int i = 0; i < TOWN_SIDE * TOWN_SIDE; i++)
        build_tile(i % TOWN_SIDE, i / TOWN_SIDE);
    for (int i = 0; i < TOWN_SIDE; i++) {
        float street = TILE * ((float)i + 0.5F), length = TILE * TOWN_SIDE;
        Road chase = {AT(street, 0, length / 2),
                      2 * frontage,
                      length,
                      0,
                      4,
                      CHASE,
                      3,
                      3,
                      0,
                      {200, 0, -ANY_YAW, ANY_YAW},
                      1};
        add_road(&shared, chase);
        chase.middle = AT(length / 2, 0, street);
        chase.width = length;
        chase.depth = 2 * frontage;
        add_road(&shared, chase);
    }
    save_roads(&shared, "data/bg/ft/ftGB");
    save_fog();
    populate();
}

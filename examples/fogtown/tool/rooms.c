// The six rooms. Each has a cell of the indoor world to itself.
#include <stdio.h>

#include "colours.h"
#include "fogtown.h"

static const Finish wood = {.texture = WOOD, .size = 1}, cloth = {.texture = CLOTH},
                    iron = {RUST, OPAQUE, SHINY, 1}, stone = {.texture = STONE, .size = 2};

static void lamp(Place *room, vec3s at, uint32_t colour, float reach) {
    room->lamps[room->lamp_count++] = (Lamp){at, rgb(colour), reach};
}

// One that hangs from a ceiling at `height`.
static void pendant(Place *room, float x, float z, float height) {
    rod(room, AT(x, 2.55F, z), AT(x, height, z), 0.012F, iron);
    box(room, AT(x, 2.4F, z), AT(0.28F, 0.16F, 0.28F), (Finish){.texture = GLOW});
}

static vec3s wall_foot(vec3s size, Facing facing) {
    return step(AT(0, 0, 0), ahead(facing), -(facing < EAST ? size.z : size.x) / 2);
}

static void shell(Place *room, vec3s size, Finish floor, int footing, Texture walls) {
    flat(room, AT(0, 0, 0), size.x, size.z, floor);
    flat(room, AT(0, size.y, 0), size.x, -size.z,
         walls == STONE ? stone : (Finish){.texture = CLOTH, .size = 2});
    add_floor(room, AT(0, 0, 0), size.x, size.z, footing);
    surface(room, CEILINGS, 0, AT(-size.x / 2, size.y, size.z / 2), AT(size.x, 0, 0),
            AT(0, 0, -size.z));
    for (Facing facing = NORTH; facing <= WEST; facing++) {
        float width = facing < EAST ? size.x : size.z;
        upright(room, wall_foot(size, facing), facing, width, size.y,
                (Finish){.texture = walls, .size = walls == STONE ? 2 : 2.6F});
        add_wall(room, WALLS, wall_foot(size, facing), facing, width, size.y);
    }
}

static void hang(Place *room, vec3s foot, Facing facing, float width, float height,
                 Texture texture) {
    upright(room, step(foot, ahead(facing), 0.03F), facing, width, height,
            (Finish){.texture = texture});
}

static void legs(Place *room, vec3s top, float width, float depth) {
    for (int leg = 0; leg < 4; leg++)
        box(room,
            AT(top.x + (leg % 2 ? 0.44F : -0.44F) * width, 0,
               top.z + (leg / 2 ? 0.44F : -0.44F) * depth),
            AT(0.06F, top.y, 0.06F), wood);
}

static void table(Place *room, float x, float z, float width, float depth) {
    solid(room, AT(x, 0.72F, z), AT(width, 0.06F, depth), wood);
    legs(room, AT(x, 0.72F, z), width, depth);
}

// A chair or a pew, for someone who faces that way.
static void seat(Place *room, float x, float z, Facing facing, float width) {
    vec3s size = facing < EAST ? AT(width, 0.06F, 0.46F) : AT(0.46F, 0.06F, width);
    solid(room, AT(x, 0.42F, z), size, wood);
    solid(room, step(AT(x, 0.55F, z), ahead(facing), -0.21F),
          facing < EAST ? AT(width, 0.42F, 0.05F) : AT(0.05F, 0.42F, width), wood);
    legs(room, AT(x, 0.42F, z), size.x, size.z);
    for (int end = -1; end <= 1; end += 2)
        box(room,
            step(step(AT(x, 0.48F, z), ahead(facing), -0.21F), along(facing),
                 0.44F * width * (float)end),
            AT(0.06F, 0.07F, 0.06F), wood);
}

static void blot(Place *room, float x, float z, float size) {
    flat(room, AT(x, 0, z), size, size, (Finish){.texture = STAIN, .pass = DECAL});
}

// A game is saved at a lectern, whose book shines.
static void lectern(Place *room, int stage, float x, float z) {
    rod(room, AT(x, 0, z), AT(x, 1.05F, z), 0.05F, wood);
    box(room, AT(x, 0, z), AT(0.36F, 0.05F, 0.36F), wood);
    box(room, AT(x, 1.05F, z), AT(0.46F, 0.04F, 0.4F), (Finish){.texture = CARPET});
    box(room, AT(x, 1.09F, z), AT(0.36F, 0.03F, 0.28F), (Finish){.texture = GLOW});
    add_post(room, AT(x, 0, z), 0.15F, 1.1F);
    add_event_at(room, stage, (Event){.result = SAVES}, AT(x, 0, z));
}

static void lobby(Place *room) {
    const vec3s size = AT(8, 3.2F, 7);
    lamp(room, AT(-1, 2.3F, 0), 0xD0A870, 6.5F);
    lamp(room, AT(2.6F, 1.4F, 2.2F), 0xC08848, 3.5F);
    shell(room, size, (Finish){.texture = FLOORBOARDS, .size = 2}, ON_WOOD, WALLPAPER);
    pendant(room, -1, 0, size.y);
    flat(room, AT(-1, 0.01F, 0), 1.8F, 5.4F, (Finish){.texture = CARPET, .size = 1.8F});
    solid(room, AT(2.2F, 0, 1.9F), AT(3, 1.05F, 0.7F), wood);
    box(room, AT(2.2F, 1.05F, 1.9F), AT(3.2F, 0.06F, 0.9F), (Finish){WOOD, OPAQUE, SHINY, 1});
    box(room, AT(1.6F, 1.11F, 1.8F), AT(0.45F, 0.04F, 0.3F), cloth);
    add_prop(room, LODGE, LANTERN_MODEL, AT(3.5F, 1.11F, 2), 0);
    add_pickup(room, LODGE, RADIO, AT(2.7F, 1.11F, 1.7F));
    add_pickup(room, LODGE, MAP, AT(-3.05F, 0.78F, -0.5F));
    lectern(room, LODGE, -2.7F, 2.8F);
    for (int shelf = 0; shelf < 4; shelf++)
        box(room, AT(2.2F, 1.3F + 0.3F * (float)shelf, 3.38F), AT(2.2F, 0.04F, 0.24F), wood);
    table(room, -3.2F, -0.4F, 0.8F, 0.8F);
    seat(room, -3.3F, 0.7F, EAST, 0.5F);
    seat(room, -3.3F, -1.5F, EAST, 0.5F);
    hang(room, AT(-4, 1.4F, -0.4F), EAST, 1.5F, 1, PAINTING);
    blot(room, 1.2F, -1, 1.8F);
    add_notice(room, LODGE, REGISTER, AT(1.6F, 0, 1.55F), SOUTH, 1);
    add_door(room, LODGE, LODGE_DOOR, AT(-1, 0, -3.5F), NORTH);
    hang(room, AT(-1, 1.4F, 3.48F), SOUTH, 0.2F, 0.26F, CLOTH);
    add_event(room, LODGE, (Event){.result = SAYS, .number = DESK_NOTE, .unless = MET_WREN},
              AT(-1, 0, 3.5F), SOUTH, 1.1F);
    add_door(room, LODGE, CORRIDOR_DOOR, AT(-1, 0, 3.5F), SOUTH);
    add_road(room, (Road){AT(0, 0, 0),
                          size.x,
                          size.z,
                          3,
                          2.8F,
                          FIXED,
                          1,
                          3,
                          0,
                          {-0.44F, 0.3F, -250, 2000},
                          2.3F});
}

static void corridor(Place *room) {
    const vec3s size = AT(2.6F, 2.8F, 16);
    lamp(room, AT(0, 2.4F, 7.4F), 0x501810, 3.5F);
    shell(room, size, (Finish){.texture = FLOORBOARDS, .size = 2}, ON_WOOD, WALLPAPER);
    flat(room, AT(0, 0.01F, 0), 1.3F, 14, (Finish){.texture = CARPET, .size = 1.3F});
    add_event(room, LODGE,
              (Event){BY_ITEM, KEY, UNLOCKS, USUAL, .unless = ROOM_UNLOCKED, .sets = ROOM_UNLOCKED},
              AT(1.3F, 0, 0), WEST, 1.1F);
    add_event(room, LODGE, (Event){.result = IS_LOCKED, .number = USUAL, .unless = ROOM_UNLOCKED},
              AT(1.3F, 0, 0), WEST, 1.1F);
    for (int i = 0; i < 3; i++) {
        float z = -4 + 4 * (float)i;
        add_door(room, LODGE, i == 1 ? BEDROOM_DOOR : JAMMED, AT(1.3F, 0, z), WEST);
        hang(room, AT(-1.3F, 1.4F, z), EAST, 0.9F, 0.7F, PAINTING);
        box(room, AT(0, 2.62F, z + 2), AT(size.x, 0.18F, 0.25F), wood);
    }
    seat(room, -0.95F, -2.6F, EAST, 0.5F);
    table(room, 0.95F, -1.9F, 0.5F, 0.9F);
    add_enemy(room, LODGE, MOURNER, AT(-0.3F, 0, 1), 3.1F, 0);
    add_door(room, LODGE, CORRIDOR_DOOR, AT(0, 0, -8), NORTH);
    add_door(room, LODGE, CELLAR_DOOR, AT(0, 0, 8), SOUTH);
    add_road(room, (Road){AT(0, 0, 0),
                          size.x,
                          size.z + 3,
                          0,
                          2.2F,
                          CHASE,
                          1,
                          3,
                          0,
                          {0, 0, -ANY_YAW, ANY_YAW},
                          1});
}

static void bedroom(Place *room) {
    const vec3s size = AT(5, 2.8F, 5);
    lamp(room, AT(2.2F, 1.6F, 0), 0x182430, 4);
    shell(room, size, (Finish){.texture = FLOORBOARDS, .size = 2}, ON_WOOD, WALLPAPER);
    solid(room, AT(1.2F, 0.2F, 1.45F), AT(1.4F, 0.35F, 2), cloth);
    solid(room, AT(1.2F, 0, 2.45F), AT(1.5F, 1.1F, 0.08F), wood);
    box(room, AT(1.2F, 0, 0.42F), AT(1.5F, 0.7F, 0.06F), wood);
    box(room, AT(1.2F, 0.55F, 2.15F), AT(0.7F, 0.12F, 0.4F), cloth);
    solid(room, AT(-1.4F, 0, 2.15F), AT(1.3F, 2, 0.6F), wood);
    table(room, 2, -1.6F, 0.7F, 1.2F);
    seat(room, 1.2F, -1.6F, EAST, 0.5F);
    hang(room, AT(2.5F, 1, 0), WEST, 1.1F, 1.3F, GLASS);
    blot(room, 0, 0.4F, 1.6F);
    add_pickup(room, LODGE, TONIC, AT(-0.3F, 0, 2.1F));
    box(room, AT(1.9F, 0.78F, -1.15F), AT(0.3F, 0.04F, 0.22F), cloth);
    add_event_at(room, LODGE,
                 (Event){.result = SAYS, .number = DIARY, .sets = READ_DIARY, .needs_light = true},
                 AT(1.9F, 0, -1.15F));
    add_prop(room, LODGE, FIRST_MODEL + VEIL, AT(0.78F, 0.55F, 1.1F), TOOK_VEIL);
    add_event_at(
        room, LODGE,
        (Event){.result = RUNS, .number = TAKE_VEIL, .unless = TOOK_VEIL, .sets = TOOK_VEIL},
        AT(0.78F, 0, 1.1F));
    add_door(room, LODGE, BEDROOM_DOOR, AT(-2.5F, 0, -0.5F), EAST);
    add_road(
        room,
        (Road){
            AT(0, 0, 0), size.x, size.z, 2, 2.6F, FIXED, 0, 3, 0, {10000, 1.2F, -300, 1500}, 2.5F});
}

static void diner(Place *room) {
    const vec3s size = AT(11, 3, 6);
    for (int i = -1; i <= 1; i++)
        lamp(room, AT(3.5F * (float)i, 2.3F, 0), 0x98A898, 5);
    shell(room, size, (Finish){.texture = TILES, .size = 2}, ON_STONE, DINER_WALL);
    solid(room, AT(1.5F, 0, -1.7F), AT(7, 1, 0.7F), (Finish){.texture = TILES, .size = 1});
    box(room, AT(1.5F, 1, -1.7F), AT(7.2F, 0.06F, 0.9F), iron);
    for (int i = 0; i < 6; i++) {
        vec3s foot = AT(-1.3F + 1.1F * (float)i, 0, -0.85F);
        rod(room, foot, step(foot, AT(0, 1, 0), 0.65F), 0.04F, iron);
        box(room, step(foot, AT(0, 1, 0), 0.65F), AT(0.36F, 0.1F, 0.36F),
            (Finish){.texture = CARPET});
        add_post(room, foot, 0.2F, 0.75F);
    }
    for (int i = -1; i <= 1; i++) {
        float x = 1.4F + 2.7F * (float)i;
        pendant(room, 3.5F * (float)i, 0, size.y);
        table(room, x, 2.3F, 0.9F, 1.3F);
        seat(room, x - 0.85F, 2.3F, EAST, 1.3F);
        seat(room, x + 0.85F, 2.3F, WEST, 1.3F);
        hang(room, AT(x, 1.2F, 3), SOUTH, 1.9F, 1.2F, GLASS);
    }
    hang(room, AT(1.5F, 1.8F, -3), NORTH, 3.2F, 0.8F, DINER_SIGN);
    add_pickup(room, ELSEWHERE, REVOLVER, AT(-1.7F, 1.06F, -1.5F));
    add_pickup(room, ELSEWHERE, BULLETS, AT(1.4F, 0.78F, 1.85F));
    add_pickup(room, ELSEWHERE, TONIC, AT(4.1F, 0.78F, 1.85F));
    lectern(room, ELSEWHERE, -4.8F, -2.3F);
    add_prop(room, ELSEWHERE, WREN_MODEL, AT(WREN_X, 0, WREN_Z), MET_WREN);
    add_event_in(room, ELSEWHERE,
                 (Event){BY_STANDING, .result = RUNS, .number = MEET_WREN, .unless = MET_WREN},
                 AT(WREN_X - 1.7F, 0, -3), 9, 6);
    add_notice(room, ELSEWHERE, PICTURE, AT(-5.5F, 0, 0), EAST, 1.2F);
    hang(room, AT(-5.5F, 1.2F, 0), EAST, 1.2F, 0.9F, PAINTING);
    add_door(room, ELSEWHERE, DINER_DOOR, AT(-4, 0, 3), SOUTH);
    add_road(room, (Road){AT(0, 0, 0),
                          size.x,
                          size.z + 2,
                          0.8F,
                          2.2F,
                          SETTLE,
                          2,
                          3,
                          0,
                          {0, 0, -ANY_YAW, ANY_YAW},
                          1});
}

static void chapel(Place *room) {
    const vec3s size = AT(8, 6, 14);
    lamp(room, AT(0, 3, 5.5F), 0x7890C0, 9);
    lamp(room, AT(0, 1.4F, 5), 0xC08040, 3.5F);
    lamp(room, AT(0, 3, -3), 0x505868, 8);
    shell(room, size, (Finish){STONE, OPAQUE, 0, 3}, ON_STONE, STONE);
    flat(room, AT(0, 0.01F, -1), 1.4F, 11, (Finish){.texture = CARPET, .size = 1.4F});
    upright(room, AT(0, 1.6F, 6.95F), SOUTH, 2, 4,
            (Finish){.texture = LEADED_GLASS, .pass = TRANSPARENT});
    for (int row = 0; row < 8; row++) {
        int rank = row / 2;
        float x = row % 2 ? 1 : -1, z = -4 + 2.2F * (float)rank;
        seat(room, 1.9F * x, z, NORTH, 2);
        solid(room, AT(3.7F * x, 0, z + 1), AT(0.6F, size.y, 0.5F), stone);
        upright(room, AT(3.96F * x, 2, z), row % 2 ? WEST : EAST, 1, 2.6F,
                (Finish){.texture = LEADED_GLASS, .pass = TRANSPARENT});
    }
    solid(room, AT(0, 0, 5.6F), AT(2, 1, 0.9F), cloth);
    for (int side = -1; side <= 1; side += 2)
        add_prop(room, ELSEWHERE, LANTERN_MODEL, AT(0.7F * (float)side, 1, 5.5F), 0);
    rod(room, AT(-2.5F, 1, 6.6F), AT(-2.5F, size.y, 6.6F), 0.025F, cloth);
    add_event_at(room, ELSEWHERE, (Event){BY_ITEM, CLAPPER, RUNS, RING_BELL, .sets = RANG_BELL},
                 AT(-2.5F, 0, 6.6F));
    add_event_at(room, ELSEWHERE,
                 (Event){.result = SAYS, .number = BELL_IS_DUMB, .unless = RANG_BELL},
                 AT(-2.5F, 0, 6.6F));
    add_post(room, AT(-2.5F, 0, 6.6F), 0.05F, size.y);
    add_enemy(room, ELSEWHERE, SEXTON, AT(0, 0, -2.5F), 0, AFTER_THE_BELL * TEST);
    add_pickup(room, ELSEWHERE, BULLETS, AT(0, 1, 5.3F));
    add_pickup(room, ELSEWHERE, TONIC, AT(2.6F, 0, 6.2F));
    add_event(room, ELSEWHERE,
              (Event){.result = IS_JAMMED, .number = DOOR_IS_HELD, .when = RANG_BELL}, AT(0, 0, -7),
              NORTH, 1.1F);
    lectern(room, ELSEWHERE, 1.6F, -5.6F);
    add_door(room, ELSEWHERE, CHAPEL_DOOR, AT(0, 0, -7), NORTH);
    add_road(
        room,
        (Road){
            AT(0, 0, -3.5F), size.x, 13, 0, 3.2F, CHASE, 2, 2, 0, {0, 0, -ANY_YAW, ANY_YAW}, 1.7F});
    add_road(room, (Road){AT(0, 0, 5), 6, 4, 1, 3.5F, ARC, 2, 3, 4, {0, 0, 2.356F, 300}, 1});
}

static void cellar(Place *room) {
    const vec3s size = AT(9, 2.8F, 9);
    lamp(room, AT(2.6F, 0.6F, 1.6F), 0x802808, 3.5F);
    shell(room, size, stone, IN_WATER, STONE);
    flat(room, AT(0, 0.12F, 0), size.x, size.z, (Finish){WATER, TRANSPARENT, SHINY, 3});
    for (int i = 0; i < 4; i++) {
        solid(room, AT(i % 2 ? 1.5F : -1.5F, 0, i / 2 ? 1.5F : -1.5F), AT(0.5F, size.y, 0.5F),
              stone);
        rod(room, AT(-4.5F, 2.55F, 2 + 0.3F * (float)i), AT(4.5F, 2.55F, 2 + 0.3F * (float)i),
            0.07F, iron);
        add_prop(room, LODGE, BARREL_MODEL, AT(-3.9F, 0, 1.5F + 0.75F * (float)i), 0);
        add_post(room, AT(-3.9F, 0, 1.5F + 0.75F * (float)i), 0.3F, 0.9F);
    }
    solid(room, AT(3.2F, 0, 3), AT(1.8F, 1.9F, 2), iron);
    hang(room, AT(3.2F, 0.5F, 2), SOUTH, 0.4F, 0.15F, GLOW);
    const Event boiler[] = {
        {BY_ITEM, WHEEL, RUNS, FIT_WHEEL, .sets = FITTED_WHEEL, .needs_light = true},
        {.result = SAYS, .number = BOILER_LACKS_WHEEL, .unless = FITTED_WHEEL},
        {.result = RUNS,
         .number = TURN_VALVES,
         .unless = TOOK_CLAPPER,
         .sets = TOOK_CLAPPER,
         .needs_light = true},
        {.result = SAYS, .number = BOILER_IS_COLD, .when = TOOK_CLAPPER}};
    for (int i = 0; i < COUNT(boiler); i++)
        add_event(room, LODGE, boiler[i], AT(3.2F, 0, 2), SOUTH, 1.8F);
    for (int valve = -1; valve <= 1; valve++)
        rod(room, AT(3.2F + 0.5F * (float)valve, 1.25F, 1.88F),
            AT(3.2F + 0.5F * (float)valve, 1.25F, 2), 0.1F, (Finish){.texture = BRASS});
    add_enemy(room, LODGE, STRAY, AT(0, 0, 3), 3.1F, 0);
    add_enemy(room, LODGE, STRAY, AT(-3, 0, 0), 2, ONLY_ON_HARD);
    add_door(room, LODGE, CELLAR_DOOR, AT(0, 0, -4.5F), NORTH);
    add_road(room, (Road){AT(0, 0, 0),
                          size.x,
                          size.z + 2,
                          0.6F,
                          2.4F,
                          CHASE,
                          1,
                          0,
                          0,
                          {0, 0, -ANY_YAW, ANY_YAW},
                          1});
}

// The area's map has the textures that rooms share with the town, and each room the rest of its
// own.
void make_rooms(void) {
    static void (*const builders[ROOM_END])(Place *) = {NULL,  lobby,  corridor, bedroom,
                                                        diner, chapel, cellar};
    for (int number = 0; number < ROOM_END; number++) {
        Place room = {.x = TILE * ((float)number + 0.5F), .z = TILE / 2.0F, .mode = BAKED};
        bool wanted[TEXTURE_END] = {false};
        Bytes textures = {0};
        char path[32];
        snprintf(path, sizeof path, number ? "data/bg/in/in%02d" : "data/bg/in/in", number);
        if (number > 0)
            builders[number](&room);
        for (int i = 0; i < room.batch_count; i++)
            wanted[room.batches[i].finish.texture] = true;
        for (int id = STONE; id <= GLOW; id++)
            wanted[id] = number == 0;
        put_textures(&textures, wanted);
        if (number > 0)
            add_ballast(&room, &textures);
        save_map(&room, &textures, path);
        if (number == 0)
            continue;
        save_collision(&room, path);
        save_roads(&room, path);
        save_hulls(&room.hulls, room.hull_count, path, "kg2");
    }
}

// What public notes establish of Silent Hill 2's rules. It is not the game's story: README.md says
// what is missing. Addresses are in the PC Director's Cut. Most of these figures are held in the
// game's code, at addresses that are not known; OURS marks each that we chose.
#include <pocketport/story.h>

#define OURS(value) value

// The pickups' items are at 0x88CCA0, and each item's model at 0x892640. The numbers are from a
// decompilation of the PlayStation 2 game, where those from PLANK to RADIO can only be inferred.
enum { DRINK = 1, KIT, AMPOULE, HANDGUN, BULLETS, SHOTGUN, SHELLS, RIFLE, RIFLE_SHELLS };
enum { PLANK = 11, PIPE, FLASHLIGHT = 15, RADIO, FIRST_OWNED, SECOND_OWNED };
enum { FIRST_KEEPSAKE = 20, SECOND_KEEPSAKE, KNIFE = 0x18 };

enum { LOOKED_AT_THE_KNIFE = 630 }; // a flag
enum { LOOKS_AT_FIRST_KEEPSAKE = PP_OWN_COUNTERS, LOOKS_AT_SECOND_KEEPSAKE, HAS_MET_MARIA };

// James's clips are at 0x6CEAC4. Those with a weapon are not known, so he stands to use it.
#define BLOW(harm, time, distance)                                                                 \
    { .move.seconds = OURS(time), .damage = (harm), .reach = {OURS(distance), distance, distance}, }

static const pp_weapon plank = {.light = BLOW(100, 0.6F, 600), .heavy = BLOW(100, 0.9F, 700)};
static const pp_weapon pipe = {.light = BLOW(120, 0.7F, 750), .heavy = BLOW(120, 1.1F, 850)};
static const pp_weapon handgun = {.light = BLOW(120, 0.5F, 5000),
                                  .reload.seconds = OURS(1.5F),
                                  .ammunition = BULLETS,
                                  .magazine = 10};
static const pp_weapon shotgun = {.light = BLOW(100, 1.1F, 2500),
                                  .reload.seconds = OURS(2),
                                  .ammunition = SHELLS,
                                  .magazine = 6,
                                  .pellets = 10};
static const pp_weapon rifle = {.light = BLOW(500, 1.4F, 7500),
                                .reload.seconds = OURS(2),
                                .ammunition = RIFLE_SHELLS,
                                .magazine = 4};

static const pp_item items[] = {
    {.number = DRINK, .heals = 0.25F},     {.number = KIT, .heals = 0.5F},
    {.number = AMPOULE, .heals = 1},       {.number = HANDGUN, .weapon = &handgun},
    {.number = BULLETS, .amount = 10},     {.number = SHOTGUN, .weapon = &shotgun},
    {.number = SHELLS, .amount = 6},       {.number = RIFLE, .weapon = &rifle},
    {.number = RIFLE_SHELLS, .amount = 4}, {.number = PLANK, .weapon = &plank},
    {.number = PIPE, .weapon = &pipe},     {0},
};

// What is known of no creature.
#define OUR_HABITS .turning = 2, .rest = 1.5F, .fall.seconds = 1, .rise.seconds = 1.5F

// Each kind's files are at 0x88D408, and where they stand is in each stage's record.
static const pp_creature creatures[] = {
    {.kind = 0x200, // the Lying Figure, whose frames are known. It walks 13.4 units in each.
     .health = {400, 400, 700, 1500},
     .sight = {5000, 4000, 750},
     .field = 70,
     .speed = 13.4F * OURS(30),
     .attacks = {{.move = {77, 100, OURS(0.8F)}, .damage = 7, .reach = {1200, 1200, 1200}},
                 BLOW(5, 0.6F, 400)},
     .stand = {0, 14, OURS(2)},
     .walk = {15, 45, OURS(31.0F / 30)},
     .flinch = {101, 120, OURS(0.65F)},
     OUR_HABITS},
    {.kind = 0x201, // the Mannequin. Its health may be 0.7 of this.
     .health = {400, 400, 700, 1500},
     .sight = {5000, 3000, 900},
     .field = 60,
     .speed = OURS(450),
     .attacks = {BLOW(18, 1, 550)},
     .flinch.seconds = OURS(0.6F),
     OUR_HABITS},
    {.kind = 0x202, // the Creeper
     .health = {1, 250, 400, 600},
     .sight = {600, 600, 600},
     .speed = OURS(700),
     .attacks = {BLOW(5, 0.5F, 350)},
     .flinch.seconds = OURS(0.4F),
     OUR_HABITS},
    {.kind = 0x207, // the Nurse
     .health = {400, 500, 800, 1500},
     .sight = {4000, 3000, 1000},
     .field = 80,
     .speed = OURS(500),
     .attacks = {BLOW(20, 1.2F, 750), BLOW(15, 0.9F, 750)},
     .flinch.seconds = OURS(0.6F),
     OUR_HABITS},
    {.kind = 0x208, // Pyramid Head. Programs move him, so here he sees nothing until he is struck.
     .health = {600, 2400, 4000, 5000},
     .speed = OURS(300),
     .turning = OURS(1),
     .rest = OURS(2),
     .attacks = {BLOW(10, 1.5F, 900)}},
    {0},
};

// The start is in the build profile: stage 2, whose record is at 0x8EAB50.
static bool begin(pp_game *game) {
    pp_game_give(game, FIRST_OWNED, 1);
    pp_game_give(game, SECOND_OWNED, 1);
    return true;
}

// One program of stage 44 (0x8CAEC8) scores the counters, and sets flag 618 for Leave, 619 for
// Maria, 620 for In Water or 621 for Rebirth. Its weights are not known, only its thresholds:
//
//     PP_SECONDS_WOUNDED     60 and 240                 In Water
//     LOOKED_AT_THE_KNIFE    once                       In Water
//     PP_HEALING_WASTED      2                          Leave
//     PP_SECONDS_CLOSE       600                        Maria
//     PP_SECONDS_DISTANT     300                        Maria
//     PP_BUMPS               under 3, and over 30       Maria
//     PP_HARM_TO_COMPANION, and the looks at keepsakes  Maria
static void on_look(pp_game *game, int item) {
    if (item == KNIFE)
        pp_game_set_flag(game, LOOKED_AT_THE_KNIFE, true);
    pp_game_add(game, LOOKS_AT_FIRST_KEEPSAKE, item == FIRST_KEEPSAKE);
    pp_game_add(game, LOOKS_AT_SECOND_KEEPSAKE, item == SECOND_KEEPSAKE);
}

// As in the game, Maria's distance reads 0 until she first appears.
static void on_frame(pp_game *game) {
    if (pp_game_count(game, HAS_MET_MARIA) == 0)
        pp_game_add(game, PP_SECONDS_CLOSE, 1.0F / 60);
}

// What a creature's test means is not known, so those that have one stay away.
static bool appears(pp_game *game, int test) {
    (void)game, (void)test;
    return false;
}

// Add programs here, as {STAGE, NUMBER, function}. `pocketport check` lists those that are wanted.
static const pp_stage_program programs[] = {{0}};

const pp_story pp_the_story = {
    .hero = {.health = {200, 200, 100, 100},
             .hand = 35,
             .kick = BLOW(OURS(50), 0.6F, 500),
             .stomp = BLOW(OURS(100), 0.9F, 500),
             .flinch = {453, 470, 17.0F / 15},
             .fall.seconds = OURS(1)},
    .companion = &(const pp_companion){.health = OURS(100), .close = 1000, .distant = 5000},
    .items = items,
    .flashlight = FLASHLIGHT,
    .radio = RADIO,
    .creatures = creatures,
    .programs = programs,
    .begin = begin,
    .on_frame = on_frame,
    .on_look = on_look,
    .appears = appears,
};

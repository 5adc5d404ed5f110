// The numbers that fogtown's data and its story agree on.
#ifndef FOGTOWN_NAMES_H
#define FOGTOWN_NAMES_H

enum { METRE = 500, TOWN_WORLD = 2, INDOOR_WORLD = 9 };
enum { TOWN_SIDE = 4, TILE = 40 };              // tiles, and metres
enum { TOWN = 1, LODGE, ELSEWHERE, STAGE_END }; // stages
enum { LOBBY = 1, CORRIDOR, BEDROOM, DINER, CHAPEL, CELLAR, ROOM_END };

// A place in the world, from metres east and north of a room's middle.
#define ROOM_X(room, metres) ((TILE * ((float)(room) + 0.5F) + (metres)) * METRE)
#define ROOM_Z(metres) ((TILE / 2.0F + (metres)) * METRE)
#define WREN_X (-1.4F) // in the diner
#define WREN_Z 0.9F

// The first seven are also the kinds of pickup.
enum { TONIC = 1, BULLETS, REVOLVER, PIPE, RADIO, MAP, WHEEL };
enum { FLASHLIGHT = WHEEL + 1, POSTCARD, KEY, CLAPPER, VEIL, ITEM_END };

enum { MET_WREN = 1, ROOM_UNLOCKED, READ_DIARY, TOOK_VEIL, FITTED_WHEEL, TOOK_CLAPPER, RANG_BELL };
enum { WARNED_OF_NIGHT = RANG_BELL + 1, FIRST_PICKUP_FLAG = 100, NIGHT = 251 };

enum { MEET_WREN = 1, TAKE_VEIL, FIT_WHEEL, TURN_VALVES, RING_BELL }; // programs
enum { MOURNER = 0x200, STRAY, SEXTON };                              // kinds of creature
enum { SEXTON_ID = 99 };
enum { AFTER_DARK = 1, AFTER_THE_BELL }; // the tests of whether a creature appears
enum { HOME, TOGETHER, INTO_THE_FOG };   // endings

enum { SWISH = 13100, THUD, SHOT, GROAN, SNARL, GASP, STEAM, SQUEAK, TOLL }; // sounds

// Every stage has the same messages.
typedef enum Message {
    ROAD_ENDS,
    REGISTER,
    PICTURE,
    DESK_NOTE,
    ARRIVAL,
    WREN_GREETS,
    WREN_GIVES,
    DIARY,
    VEIL_ASKS,
    BOILER_LACKS_WHEEL,
    WHEEL_FITS,
    VALVES_ASK,
    WHICH_VALVE,
    SCALDED,
    BOILER_OPENS,
    BOILER_IS_COLD,
    NIGHT_FALLS,
    BELL_IS_DUMB,
    BELL_ASKS,
    DOOR_IS_HELD,
    VIGIL, // and its next two lines
    SEXTON_FALLS = VIGIL + 3,
    ENDING, // one for each
    MESSAGES = ENDING + 3
} Message;

// The first and last frames of each move: the traveller's, and then every creature's.
#define WALK_FRAMES 51, 74
#define RUN_FRAMES 123, 146
#define STAND_FRAMES 1, 10
#define HURT_FRAMES 453, 470
#define RAISE_FRAMES 570, 579
#define SWING_FRAMES 580, 595
#define HEAVE_FRAMES 600, 623
#define AIM_FRAMES 630, 639
#define SHOOT_FRAMES 640, 651
#define RELOAD_FRAMES 660, 683
#define KICK_FRAMES 690, 705
#define STOMP_FRAMES 710, 729
#define DIE_FRAMES 740, 769

#define LURK_FRAMES 0, 14
#define STALK_FRAMES 15, 45
#define CLAW_FRAMES 50, 73
#define LUNGE_FRAMES 77, 100
#define FLINCH_FRAMES 101, 120
#define FALL_FRAMES 125, 148
#define RISE_FRAMES 150, 179

#endif

// What is stored: a game, and the player's settings. These are the files' layouts: they have no
// padding, and may only gain fields at their ends.
#ifndef PP_SCENE_GAME_PROGRESS_H
#define PP_SCENE_GAME_PROGRESS_H

#include <pocketport/story.h>

#include "base/error.h"
#include "base/vector.h"
#include "scene/world/flags.h"

enum { PP_ITEMS = 256, PP_MOST_OF_AN_ITEM = 999 };

typedef struct pp_progress {
    uint32_t stage;
    pp_vec3 feet; // these three are set when it is saved
    float yaw;
    uint32_t difficulty, steps, seed;
    uint32_t endings; // a bit for each that this game, or one before it, reached
    float health;     // shares of full
    float companion_health;
    uint32_t has_companion, weapon, light_is_off;
    uint32_t mapped_world; // where the player last was on a map's picture
    float mapped_x, mapped_z, mapped_yaw;
    float counters[PP_COUNTERS];
    uint16_t items[PP_ITEMS], rounds[PP_ITEMS]; // the latter in each weapon
    pp_flags flags, killed;                     // the latter by id, plus 1
} pp_progress;

enum { PP_BRIGHTNESSES = 9, PP_USUAL_BRIGHTNESS = 3 };

typedef struct pp_preferences {
    uint32_t brightness, difficulty;
    uint32_t language; // the letter in its files' names
    uint32_t steers_by_camera, runs;
} pp_preferences;

// Each story has a folder of files.
typedef struct pp_shelf {
    char folder[1024];
} pp_shelf;

enum { PP_SLOTS = 5, PP_FINISHED_SLOT = PP_SLOTS }; // the last is for New Game+

typedef enum pp_found { PP_FOUND, PP_ABSENT, PP_UNREADABLE } pp_found;

bool pp_shelf_open(pp_shelf *shelf, const char *root, const char *story, pp_error *error);
// What is not found changes nothing. An error names the file.
pp_found pp_shelf_read_game(const pp_shelf *shelf, int slot, pp_progress *game, pp_error *error);
pp_found pp_shelf_read_preferences(const pp_shelf *shelf, pp_preferences *it, pp_error *error);
// A failure, or a cut at any moment, leaves the file as it was.
bool pp_shelf_write_game(const pp_shelf *shelf, int slot, const pp_progress *game, pp_error *error);
bool pp_shelf_write_preferences(const pp_shelf *shelf, const pp_preferences *it, pp_error *error);

#endif

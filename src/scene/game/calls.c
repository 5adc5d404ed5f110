// The story's calls that read or change the game's progress, and do not wait.
#include "base/bits.h"
#include "platform/platform.h"
#include "scene/engine.h"

// A number out of range is a fault in the story.
static int within(int number, int least, int end, const char *what) {
    if (number < least || number >= end)
        pp_platform_fatal("the story names %s %d, but they run from %d to %d", what, number, least,
                          end - 1);
    return number;
}

bool pp_game_flag(const pp_game *game, int flag) {
    return pp_flag(&game->progress.flags, (uint32_t)within(flag, 1, PP_FLAGS, "flag"));
}

void pp_game_set_flag(pp_game *game, int flag, bool on) {
    pp_set_flag(&game->progress.flags, (uint32_t)within(flag, 1, PP_FLAGS, "flag"), on);
}

int pp_game_has(const pp_game *game, int item) {
    return game->progress.items[within(item, 1, PP_ITEMS, "item")];
}

// A first weapon is taken in hand, and a firearm is found loaded.
void pp_game_give(pp_game *game, int item, int count) {
    pp_progress *progress = &game->progress;
    int had = pp_game_has(game, item);
    const pp_weapon *weapon = pp_story_item(game->story, item)->weapon;
    progress->items[item] = (uint16_t)pp_clamp(
        had + pp_clamp(count, -PP_MOST_OF_AN_ITEM, PP_MOST_OF_AN_ITEM), 0, PP_MOST_OF_AN_ITEM);
    if (!weapon || had > 0 || count <= 0)
        return;
    progress->rounds[item] = (uint16_t)weapon->magazine;
    if (!pp_engine_weapon(game))
        progress->weapon = (uint32_t)item;
}

float pp_game_count(const pp_game *game, int counter) {
    return game->progress.counters[within(counter, 0, PP_COUNTERS, "counter")];
}

void pp_game_add(pp_game *game, int counter, float amount) {
    float sum = pp_game_count(game, counter) + amount;
    game->progress.counters[counter] = pp_limit(sum, -1e9F, 1e9F);
}

int pp_game_stage(const pp_game *game) {
    return (int)game->place.stage.number;
}

int pp_game_room(const pp_game *game) {
    const pp_place *place = &game->place;
    return place->tiled || place->room_count == 0 ? 0 : (int)place->rooms[0].entry.number;
}

bool pp_game_has_killed(const pp_game *game, int id) {
    return pp_flag(&game->progress.killed, (uint32_t)id + 1);
}

void pp_game_sound(pp_game *game, int id) {
    const int *listed = game->story->sounds;
    while (listed && *listed && *listed != id)
        listed++;
    if (!listed || !*listed)
        pp_platform_fatal("pp_game_sound: %d is not among the story's sounds", id);
    pp_engine_sound(game, id, 0.9F, NULL);
}

void pp_game_set_value(pp_game *game, int which, int value) {
    game->dialogue.values[within(which, 0, PP_PAGE_VALUES, "value")] = value;
}

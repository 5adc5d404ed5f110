#include "scene/game/progress.h"

#include <stdio.h>

#include "formats/pack/index.h"
#include "formats/pack/saved.h"
#include "platform/engine.h"

#define GAME_MAGIC "PPSG"
#define PREFERENCES_MAGIC "PPST"

_Static_assert(sizeof(pp_progress) == 5448 && sizeof(pp_preferences) == 20, "as documented");

enum { PREFERENCES = -1 };

typedef struct path {
    char text[sizeof(pp_shelf) + 24];
} path;

static path path_of(const pp_shelf *shelf, int slot) {
    path it;
    if (slot == PREFERENCES || slot == PP_FINISHED_SLOT)
        snprintf(it.text, sizeof it.text, "%s/%s", shelf->folder,
                 slot == PREFERENCES ? "settings" : "finished.save");
    else
        snprintf(it.text, sizeof it.text, "%s/%d.save", shelf->folder, slot + 1);
    return it;
}

bool pp_shelf_open(pp_shelf *shelf, const char *root, const char *story, pp_error *error) {
    size_t length = (size_t)snprintf(shelf->folder, sizeof shelf->folder, "%s/%s-saves",
                                     root && *root ? root : ".",
                                     pp_pack_is_a_story_name(story) ? story : "story");
    return length < sizeof shelf->folder || pp_fail(error, "the path of the saves is too long");
}

static pp_found fetch(const pp_shelf *shelf, int slot, void *record, size_t size, pp_error *error) {
    static uint8_t file[PP_SAVED_MAX_SIZE];
    size_t length = sizeof file;
    bool exists;
    path from = path_of(shelf, slot);
    if (pp_platform_fetch(from.text, file, &length, &exists, error) &&
        pp_saved_unwrap(file, length, slot == PREFERENCES ? PREFERENCES_MAGIC : GAME_MAGIC, record,
                        size, error))
        return PP_FOUND;
    pp_error_prefix(error, "%s", from.text);
    return exists ? PP_UNREADABLE : PP_ABSENT;
}

static pp_found refuse(const pp_shelf *shelf, int slot, pp_error *error) {
    pp_error_set(error, "%s: it holds a value that is out of range", path_of(shelf, slot).text);
    return PP_UNREADABLE;
}

static bool is_sound(const pp_progress *game) {
    const float places[] = {game->feet.x,   game->feet.y,   game->feet.z,    game->yaw,
                            game->mapped_x, game->mapped_z, game->mapped_yaw};
    bool ok = game->difficulty < PP_DIFFICULTIES && game->weapon < PP_ITEMS && game->health > 0 &&
              game->health <= 1 && game->companion_health >= 0 && game->companion_health <= 1;
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        ok &= fabsf(places[i]) < 1e8F;
    for (int i = 0; i < PP_COUNTERS; i++)
        ok &= fabsf(game->counters[i]) <= 1e9F;
    return ok;
}

pp_found pp_shelf_read_game(const pp_shelf *shelf, int slot, pp_progress *game, pp_error *error) {
    pp_progress stored;
    pp_found found = fetch(shelf, slot, &stored, sizeof stored, error);
    if (found == PP_FOUND && !is_sound(&stored))
        return refuse(shelf, slot, error);
    if (found == PP_FOUND)
        *game = stored;
    return found;
}

pp_found pp_shelf_read_preferences(const pp_shelf *shelf, pp_preferences *it, pp_error *error) {
    pp_preferences stored;
    pp_found found = fetch(shelf, PREFERENCES, &stored, sizeof stored, error);
    if (found == PP_FOUND &&
        (stored.brightness >= PP_BRIGHTNESSES || stored.difficulty >= PP_DIFFICULTIES))
        return refuse(shelf, PREFERENCES, error);
    if (found == PP_FOUND)
        *it = stored;
    return found;
}

bool pp_shelf_write_game(const pp_shelf *shelf, int slot, const pp_progress *game,
                         pp_error *error) {
    uint8_t file[sizeof(pp_saved_header) + sizeof *game];
    return pp_platform_keep(path_of(shelf, slot).text, file,
                            pp_saved_wrap(file, GAME_MAGIC, game, sizeof *game), error);
}

bool pp_shelf_write_preferences(const pp_shelf *shelf, const pp_preferences *it, pp_error *error) {
    uint8_t file[sizeof(pp_saved_header) + sizeof *it];
    return pp_platform_keep(path_of(shelf, PREFERENCES).text, file,
                            pp_saved_wrap(file, PREFERENCES_MAGIC, it, sizeof *it), error);
}

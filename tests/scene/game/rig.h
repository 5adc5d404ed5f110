// The engine on fogtown's pack, with a copy of its story that a test may change.
#ifndef PP_TESTS_SCENE_GAME_RIG_H
#define PP_TESTS_SCENE_GAME_RIG_H

#include "../../../examples/fogtown/names.h"
#include "../made.h"
#include "scene/engine.h"

extern pp_engine engine;
extern pp_story story;

// At the title. `throttle` is the card's KB a second, or 0.
void open_at_title(long throttle);
// These are for cmocka. The first starts a new game, with no opening.
int start_game(void **state);
int end_game(void **state);
#define GAME_TEST(name) cmocka_unit_test_setup_teardown(name, start_game, end_game)

void play(uint16_t buttons, int frames);
// And waits until a message will listen.
void tap(uint16_t buttons);
// In metres from the room's middle.
void stand_in(int room, float x, float z, float yaw);
// The page on the screen, with | at each line's end.
const char *page_text(const pp_page *page);

#endif

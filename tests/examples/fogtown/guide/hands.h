// What a player does with a pad. Places are in metres: of the town, or from a room's middle.
#ifndef GUIDE_HANDS_H
#define GUIDE_HANDS_H

#include "scene/engine.h"

extern pp_engine engine;
extern bool hurries; // runs, and does not stop to read

// The second script starts at the title and loads the game, once `start_reload` has been called.
void open_scripts(const char *whole, const char *reload);
void start_reload(void);
// Returns the frames that the two have in common, at their ends.
int close_scripts(void);

void hold(uint16_t buttons, int count);
void tap(uint16_t buttons);
// Through messages, movies and fades, with the first answer to any question.
void carry_on(void);
// For a question that is on the screen, or is coming.
void answer(int choice);
// It fights whatever comes on the way.
void go(float x, float z);
// Walks up to a place, faces it, and presses the button.
void act_on(float x, float z);
void use(int item, uint16_t button);
void fight(void);
// It fails with this if the condition does not hold.
void insist(bool holds, const char *what);

#endif

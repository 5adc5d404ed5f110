// The screens that stop the game, and what they share.
#ifndef PP_SCENE_MENUS_MENU_H
#define PP_SCENE_MENUS_MENU_H

#include "base/pad.h"
#include "scene/game/progress.h"
#include "scene/picture/letters.h"
#include "scene/text/words.h"
#include "scene/world/place.h"

typedef struct pp_screen {
    void (*enter)(pp_game *engine); // may be NULL
    void (*step)(pp_game *engine, uint16_t pressed);
    void (*paint)(pp_game *engine);
    enum { PP_FILLS_SCREEN, PP_OVER_WORLD, PP_ON_LOWER_SCREEN } place; // the last if there is one
} pp_screen;

extern const pp_screen pp_title_screen, pp_options_screen, pp_load_screen, pp_save_screen,
    pp_inventory_screen, pp_map_screen, pp_over_screen, pp_results_screen, pp_travel_screen;

typedef struct pp_slot {
    pp_found found;
    uint32_t stage, steps, difficulty;
} pp_slot;

// Opening a screen lets the assets go, and zeroes all of it.
typedef struct pp_menu {
    const pp_screen *screen;
    int row, steps;
    pp_term note; // a line at the foot
    bool asks;    // and it is a question
    int answer;   // 0 for yes
    bool changed;
    pp_slot slots[PP_SLOTS + 1];
    pp_asset *picture, *model;
} pp_menu;

enum { PP_ACCEPTS = PP_BUTTON_CROSS | PP_BUTTON_START };

void pp_menu_open(pp_game *engine, const pp_screen *screen);
void pp_menu_close(pp_game *engine);
void pp_menu_step(pp_game *engine, uint16_t pressed);

// A place among `count`, moved round by those buttons, with a sound.
int pp_menu_move(pp_game *engine, int place, int count, uint16_t pressed, uint16_t less,
                 uint16_t more);
// Each makes its sound if it is true.
bool pp_menu_accepts(pp_game *engine, uint16_t pressed, uint16_t buttons);
bool pp_menu_cancels(pp_game *engine, uint16_t pressed, uint16_t buttons);
// It starts at no.
void pp_menu_ask(pp_game *engine, pp_term question);
// For a step in which it asks. True if that ends with yes.
bool pp_menu_agrees(pp_game *engine, uint16_t pressed);
void pp_menu_read_slots(pp_game *engine);

// Screens are laid out on 320 by 240 lines, in the middle of whatever there is.
enum { PP_MENU_WIDTH = 320, PP_ROW_HEIGHT = 15 };
static const pp_colour pp_ink = {232, 228, 214, 255}, pp_faint_ink = {128, 128, 122, 255},
                       pp_bar = {112, 34, 28, 255};

const char *pp_menu_word(const pp_game *engine, pp_term word);
float pp_menu_left(const pp_game *engine);
void pp_menu_write(pp_game *engine, float x, float y, const char *text, pp_colour colour);
void pp_menu_centre(pp_game *engine, float y, const char *text, pp_colour colour);
// Behind a row of text at that height.
void pp_menu_mark(pp_game *engine, float x, float y, float width);
void pp_menu_paint_heading(pp_game *engine, pp_term word);
// The note or the question, or else these words after the signs for cross, square and circle.
void pp_menu_paint_foot(pp_game *engine, pp_term cross, pp_term square, pp_term circle);
// NULL until it has come.
pp_render_texture *pp_menu_picture(pp_game *engine);

typedef struct pp_clock {
    char text[16];
} pp_clock;
pp_clock pp_clock_of(uint32_t steps);

#endif

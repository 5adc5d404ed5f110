#include "hands.h"

#include <stdio.h>
#include <stdlib.h>

#include "fogtown/names.h"

enum { MOST_FRAMES = 100000, LOADING_FRAMES = 6 };

pp_engine engine;
bool hurries = true;
static FILE *scripts[2];
static int frames, reloaded_at;
static uint16_t down;

void insist(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "frame %d, room %d at %.1f, %.1f: %s\n", frames, pp_game_room(&engine),
            (double)engine.player.feet.x / METRE, (double)engine.player.feet.z / METRE, what);
    exit(1);
}

void open_scripts(const char *whole, const char *reload) {
    scripts[0] = fopen(whole, "w");
    scripts[1] = fopen(reload, "w");
    insist(scripts[0] && scripts[1], "cannot write a script");
}

// The press that loads stands for the one, about to come, that leaves the screen of saves.
void start_reload(void) {
    fputs("2 press cross\n4 release cross\n", scripts[1]);
    reloaded_at = frames;
}

static void write_down(const char *verb, const char *button) {
    fprintf(scripts[0], "%d %s %s\n", frames, verb, button);
    if (reloaded_at)
        fprintf(scripts[1], "%d %s %s\n", frames - reloaded_at + LOADING_FRAMES, verb, button);
}

int close_scripts(void) {
    write_down("quit", "");
    insist(fclose(scripts[0]) == 0 && fclose(scripts[1]) == 0, "cannot write a script");
    return frames - reloaded_at;
}

void hold(uint16_t buttons, int count) {
    pp_pad pad = pp_pad_at_rest(true);
    for (int bit = 1; bit <= UINT16_MAX; bit *= 2) {
        if ((buttons ^ down) & bit)
            write_down(buttons & bit ? "press" : "release", pp_button_name((unsigned)bit));
    }
    pad.buttons = down = buttons;
    for (bool counts = false; count > 0; count -= counts, frames += counts) {
        pp_error error = {""};
        insist(pp_engine_frame(&engine, pad, &counts, &error), error.message);
        insist(frames < MOST_FRAMES, "it is stuck");
        insist(engine.menu.screen != &pp_over_screen, "the game is over");
    }
}

void tap(uint16_t buttons) {
    hold(buttons, 2);
    hold(0, 2);
}

// At 15 letters a second.
static void read_page(void) {
    hold(0, 10 + (hurries ? 0 : 4 * engine.dialogue.page.count));
}

static bool is_occupied(void) {
    return engine.dialogue.open ||
           (engine.mode != PP_IN_MENU && (engine.mode != PP_WALKING || engine.programs.running));
}

void carry_on(void) {
    while (is_occupied()) {
        if (engine.dialogue.open) {
            read_page();
            tap(PP_BUTTON_CROSS);
        } else {
            hold(0, 1);
        }
    }
}

void answer(int choice) {
    while (!engine.dialogue.open)
        hold(0, 1);
    read_page();
    insist(engine.dialogue.page.choices > choice, "there is no such answer");
    while (engine.dialogue.choice != choice)
        tap(PP_BUTTON_RIGHT);
    tap(PP_BUTTON_CROSS);
}

void use(int item, uint16_t button) {
    while (engine.fight.deed != PP_FREE || engine.menu.screen != &pp_inventory_screen)
        tap(engine.fight.deed == PP_FREE ? PP_BUTTON_START : 0);
    insist(pp_game_has(&engine, item), "an item is missing");
    for (int before = 1; before < item; before++) {
        if (pp_game_has(&engine, before))
            tap(PP_BUTTON_DOWN);
    }
    hold(0, 20);
    tap(button);
    if (engine.mode != PP_IN_MENU)
        return;
    carry_on();
    tap(PP_BUTTON_CIRCLE);
}

static pp_vec3 place_of(float x, float z) {
    int room = pp_game_room(&engine);
    return room ? (pp_vec3){ROOM_X(room, x), 0, ROOM_Z(z)} : (pp_vec3){x * METRE, 0, z * METRE};
}

static float turn_to(pp_vec3 place) {
    return pp_wrap(pp_yaw_of(pp_minus(place, engine.player.feet)) - engine.player.yaw);
}

static uint16_t way_to(pp_vec3 place) {
    float turn = turn_to(place), distance = pp_ground_gap(place, engine.player.feet);
    bool walks = fabsf(turn) < (distance > 1500 ? 0.4F : 0.15F), runs = hurries && distance > 900;
    return (fabsf(turn) < 0.04F ? 0
            : turn > 0          ? PP_BUTTON_RIGHT
                                : PP_BUTTON_LEFT) |
           (walks ? PP_BUTTON_UP : 0) | (walks && runs ? PP_BUTTON_SQUARE : 0);
}

static const pp_actor *attacker(void) {
    const pp_actor *nearest = NULL;
    float least = pp_game_flag(&engine, RANG_BELL) ? 6000 : 1800;
    for (const pp_actor *it = engine.place.actors;
         it < engine.place.actors + engine.place.actor_count; it++) {
        float distance = pp_ground_gap(it->feet, engine.player.feet);
        if (pp_is_alive(it) && it->mind.mood != PP_WAITING && distance < least)
            least = distance, nearest = it;
    }
    return nearest;
}

static void attack(const pp_actor *it) {
    float distance = pp_ground_gap(it->feet, engine.player.feet);
    bool shoots = engine.progress.weapon == REVOLVER;
    if (shoots && !engine.progress.rounds[REVOLVER] && !pp_game_has(&engine, BULLETS)) {
        use(PIPE, PP_BUTTON_CROSS);
    } else if (it->mind.mood == PP_FALLEN && (distance > 500 || fabsf(turn_to(it->feet)) > 1)) {
        hold(way_to(it->feet), 1);
    } else if (it->mind.mood == PP_FALLEN) {
        hold(PP_BUTTON_CROSS, PP_HOLD_STEPS + 2);
        hold(0, 1);
    } else {
        bool can_hit = fabsf(turn_to(it->feet)) < 0.1F && distance < (shoots ? 4000 : 750);
        hold(PP_BUTTON_R2 | (can_hit ? PP_BUTTON_CROSS : 0), 1);
        hold(PP_BUTTON_R2, 1);
    }
}

void fight(void) {
    for (const pp_actor *it; (it = attacker());) {
        if (engine.fight.deed != PP_FREE)
            hold(down & PP_BUTTON_R2, 1);
        else if (engine.progress.health < 0.4F && pp_game_has(&engine, TONIC))
            use(TONIC, PP_BUTTON_CROSS);
        else
            attack(it);
    }
}

static void go_within(pp_vec3 place, float distance) {
    carry_on();
    while (pp_ground_gap(place, engine.player.feet) > distance) {
        fight();
        hold(way_to(place), 1);
        carry_on();
    }
}

void go(float x, float z) {
    carry_on();
    go_within(place_of(x, z), pp_game_room(&engine) ? 80 : 250);
}

void act_on(float x, float z) {
    carry_on();
    pp_vec3 place = place_of(x, z);
    go_within(place, 370);
    while (fabsf(turn_to(place)) > 0.05F || engine.fight.deed != PP_FREE) {
        hold(way_to(place) & (PP_BUTTON_LEFT | PP_BUTTON_RIGHT), 1);
    }
    hold(0, 4);
    tap(PP_BUTTON_CROSS);
    insist(is_occupied() || engine.mode == PP_IN_MENU, "nothing came of the button");
}

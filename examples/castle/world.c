// The loop of play: loading stages, passing from room to room, the camera and the display.
#include <stdio.h>

#include <pocketport/stage.h>

#include "common_art.h"
#include "hero.h"
#include "input.h"
#include "save.h"
#include "screens.h"

enum { MESSAGE_TIME = 240, NAME_TIME = 150, LOOK_AHEAD = 24, LAST_ROOM = -1 };

Progress progress;
World world;

static void load_stage(int number) {
    static const char *const names[STAGE_COUNT] = {"ramparts", "chapel", "cistern", "belfry"};
    pp_stage_load(names[number]);
    world.stage = pp_stage_symbol(names[number], "stage");
    world.stage_number = number;
    load_art(ART_STAGE, world.stage->art, world.stage->cycles);
}

// `speed` is the most that the camera may move, in pixels.
static void follow_hero(int speed) {
    int x = hero.body.x / PIXEL, y = hero.body.y / PIXEL;
    if (hero.body.speed_x)
        world.lead = approach(world.lead, hero.facing * LOOK_AHEAD, world.room_time % 2);
    int goal_x = clamp(x + world.lead - SCREEN_WIDTH / 2, 0, world.width - SCREEN_WIDTH);
    world.camera_x = approach(world.camera_x, goal_x, speed);

    // Upwards it waits until she lands or nears the edge, so that a jump does not rock the view.
    int goal_y = world.camera_y;
    if (hero.body.on_ground)
        goal_y = approach(goal_y, y - 152, speed / 4);
    goal_y = clamp(clamp(goal_y, y - 168, y - 80), 0, world.height - SCREEN_HEIGHT);
    world.camera_y = approach(world.camera_y, goal_y, speed);
}

static void enter_room(int stage, int room, Arrival arrival) {
    if (!world.stage || stage != world.stage_number)
        load_stage(stage);
    int last = world.stage->room_count - 1;
    world = (World){.stage = world.stage,
                    .stage_number = stage,
                    .room_number = room == LAST_ROOM ? last : clamp(room, 0, last)};
    play_song(world.stage->song);
    world.stage->enter_room(arrival);
    follow_hero(INT16_MAX);

    const Room *entered = &world.stage->rooms[world.room_number];
    if (arrival != FROM_AFTER && entered->hint)
        say(entered->hint);
    printf("castle: %s, with %d of %d hearts\n", entered->name, hero.hearts, progress.hearts);
}

void say(const char *message) {
    world.message = message;
    world.message_time = MESSAGE_TIME;
}

static void update_world(void) {
    progress.frames_played++;
    world.room_time++;
    world.message_time = approach(world.message_time, 0, 1);
    world.shake = approach(world.shake, 0, 1);
    if (world.freeze) {
        world.freeze--;
        // Forget a new press, so that it is new again when she can move.
        pad.held &= ~pad.pressed;
        return;
    }
    update_hero();
    world.stage->update_room();
    follow_hero(8);
}

static void draw_display(void) {
    for (int i = 0; i < progress.hearts; i++)
        draw_sprite(DEPTH_TEXT, &art_heart[i >= hero.hearts], 15 + i * 11, 20, PLAIN);
    const char *name = world.stage->rooms[world.room_number].name;
    if (world.room_time < NAME_TIME)
        draw_text(name, SCREEN_WIDTH - 10 - text_width(name), 11, GOLD);
    if (world.message_time) {
        draw_centred(world.message, SCREEN_WIDTH / 2, 216, PLAIN);
        draw_box(DEPTH_PANEL, (RECT){0, 212, SCREEN_WIDTH, 16}, (Colour){0, 0, 8}, BLEND_HALF);
    }
}

static void show_world(int fade) {
    int camera_x = world.camera_x;
    if (world.shake & 2)
        world.camera_x += camera_x < 2 ? 2 : -2;
    begin_frame(SCREEN_WIDTH);
    draw_fade(fade);
    draw_display();
    draw_hero();
    world.stage->draw_room();
    show_frame();
    world.camera_x = camera_x;
}

static Outcome play_room(void) {
    while (world.outcome == PLAYING) {
        read_pad();
        if (pad.pressed & BUTTON_START && hero.hearts && !pause_menu())
            return GAVE_UP;
        update_world();
        if (world.save_wanted)
            say(write_save(&progress) ? "The bell remembers. Your game is saved."
                                      : "The memory card could not be written.");
        world.save_wanted = false;
        show_world(FADE_FULL - 2 * world.room_time);
    }
    bool slowly = world.outcome == DIED || world.outcome == WON;
    for (int i = 1, frames = slowly ? 48 : 8; i <= frames; i++)
        show_world(FADE_FULL * i / frames);
    return world.outcome;
}

Outcome play(void) {
    // The game starts as it goes on after a death: at the last bell, with every heart.
    for (Outcome outcome = DIED;; outcome = play_room()) {
        int stage = world.stage_number, room = world.room_number;
        if (outcome == DIED) {
            hero.hearts = progress.hearts;
            enter_room(progress.stage, progress.room, AT_BELL);
        } else if (outcome == WENT_ON) {
            bool last = room + 1 == world.stage->room_count;
            enter_room(stage + last, last ? 0 : room + 1, FROM_BEFORE);
        } else if (outcome == WENT_BACK) {
            enter_room(stage - (room == 0), room ? room - 1 : LAST_ROOM, FROM_AFTER);
        } else {
            return outcome;
        }
    }
}

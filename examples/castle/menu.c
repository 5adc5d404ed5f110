// The pause menu, which is drawn 384 pixels wide to make room for its text.
#include <stdio.h>

#include "bell.h"
#include "common_art.h"
#include "hero.h"
#include "input.h"
#include "screens.h"

enum { RESUME, MUSIC, LEAVE, CHOICES };
enum { LINE = 14 };

static void draw_panel(RECT area, const char *heading) {
    static const Colour gold = {184, 144, 72}, shadow = {88, 56, 32};
    draw_text(heading, area.x + 12, area.y + 9, GOLD);
    draw_box(DEPTH_PANEL, (RECT){area.x + 10, area.y + 21, area.w - 20, 1}, shadow, BLEND_NONE);
    draw_gradient(DEPTH_FAR, (RECT){area.x + 2, area.y + 1, area.w - 4, area.h - 2},
                  (Colour){32, 32, 88}, (Colour){8, 8, 32}, BLEND_NONE);
    draw_gradient(DEPTH_FAR, area, gold, shadow, BLEND_NONE);
}

static void draw_status(void) {
    draw_panel((RECT){16, 14, 352, 100}, world.stage->rooms[world.room_number].name);
    draw_bell(64, 44, 52, rsin((int)(frame_count * 24 % ONE)) / 40);

    char time[16], foes[16];
    unsigned seconds = progress.frames_played / 60;
    snprintf(time, sizeof time, "%u:%02u", seconds / 60, seconds % 60);
    snprintf(foes, sizeof foes, "%d", progress.foes_slain);
    const char *relic = progress.feather ? "The Owl's Feather" : "None yet";
    const char *rows[][2] = {{"Life", ""}, {"Relic", relic}, {"Foes slain", foes}, {"Time", time}};
    for (int i = 0; i < COUNT(rows); i++) {
        draw_text(rows[i][0], 124, 46 + i * LINE, TINT(96, 104, 144));
        draw_text(rows[i][1], 200, 46 + i * LINE, PLAIN);
    }
    for (int i = 0; i < progress.hearts; i++)
        draw_sprite(DEPTH_TEXT, &art_heart[i >= hero.hearts], 204 + i * 12, 54, PLAIN);
    if (progress.feather)
        draw_sprite(DEPTH_TEXT, art_feather, 304, 72, PLAIN);
}

static void draw_controls(void) {
    static const char *const rows[][2] = {
        {"Cross", "Jump, higher if held"},
        {"Square", "Strike, even in the air"},
        {"Down", "Crouch"},
        {"Down + Cross", "Drop from a ledge"},
        {"Start", "Pause"},
    };
    draw_panel((RECT){152, 120, 216, 106}, "Controls");
    for (int i = 0; i < COUNT(rows); i++) {
        draw_text(rows[i][0], 164, 149 + i * LINE, TINT(96, 104, 144));
        draw_text(rows[i][1], 244, 149 + i * LINE, PLAIN);
    }
}

static void show_menu(int choice) {
    const char *names[] = {"Resume", music_is_on() ? "Music: on" : "Music: off", "Leave the game"};
    begin_frame(MENU_WIDTH);
    draw_status();
    draw_controls();
    draw_panel((RECT){16, 120, 128, 106}, "Paused");
    for (int i = 0; i < CHOICES; i++)
        draw_text(names[i], 42, 152 + i * 18, i == choice ? GOLD : PLAIN);
    draw_sprite(DEPTH_TEXT, art_pointer, 37, 153 + choice * 18, PLAIN);
    draw_gradient(DEPTH_SKY, (RECT){0, 0, MENU_WIDTH, SCREEN_HEIGHT}, (Colour){4, 4, 16},
                  (Colour){48, 12, 40}, BLEND_NONE);
    show_frame();
}

bool pause_menu(void) {
    play_effect(EFFECT_MENU);
    for (int choice = RESUME;;) {
        show_menu(choice);
        read_pad();
        int step = !!(pad.pressed & BUTTON_DOWN) - !!(pad.pressed & BUTTON_UP);
        choice = (choice + step + CHOICES) % CHOICES;
        bool chosen = pad.pressed & BUTTON_JUMP;
        if (step || chosen)
            play_effect(EFFECT_MENU);
        if (chosen && choice == MUSIC) {
            switch_music(!music_is_on());
        } else if (chosen || pad.pressed & BUTTON_START) {
            pad.pressed = 0; // or she would jump
            return !chosen || choice == RESUME;
        }
    }
}

// The title and the ending: the same bell over the same castle, by night and at dawn.
#include <stdio.h>

#include "bell.h"
#include "common_art.h"
#include "game.h"
#include "input.h"
#include "save.h"
#include "screens.h"
#include "sky.h"
#include "stream.h"

enum { MIDDLE = SCREEN_WIDTH / 2, CONFIRM = BUTTON_START | BUTTON_JUMP, SWING_TIME = 128 };

static void draw_scene(int time, int hour, int swing) {
    draw_bell(60, 22, 72, rsin(time % SWING_TIME * ONE / SWING_TIME) * swing / ONE);
    draw_gradient(DEPTH_PROPS, (RECT){59, 0, 2, 24}, (Colour){24, 16, 24}, (Colour){136, 96, 48},
                  BLEND_NONE);
    draw_gradient(DEPTH_NEAR, (RECT){0, 130, SCREEN_WIDTH, 110}, (Colour){0, 0, 0},
                  (Colour){88, 88, 112}, BLEND_SUBTRACT);
    draw_mist(DEPTH_NEAR, 0, 176, GLOW(64, 72, 112));
    draw_crag(36, 32, hour);
    draw_sky(hour);
}

static const char *const captions[] = {
    [SAVE_GOOD] = "The bell is silent, and the night goes on.",
    [SAVE_ABSENT] = "The bell is silent, and the night will not end.",
    [SAVE_DAMAGED] = "The save is damaged. Saving replaces it.",
    [SAVE_TOO_NEW] = "The save is a later release's. Saving replaces it.",
};

static void show_title(int time, int fade, bool continuing, SaveState save) {
    bool have_save = save == SAVE_GOOD;
    begin_frame(SCREEN_WIDTH);
    draw_fade(fade);
    draw_sprite(DEPTH_TEXT, art_logo, MIDDLE + 6, 112, PLAIN);
    draw_centred(captions[save], MIDDLE, 170, TINT(104, 104, 136));
    draw_text("New game", 106, 194, continuing ? PLAIN : GOLD);
    draw_text("Continue", 106, 208, continuing ? GOLD : have_save ? PLAIN : DIM);
    draw_sprite(DEPTH_TEXT, art_pointer, 100 + time / 16 % 2, continuing ? 209 : 195, PLAIN);
    draw_scene(time, NIGHT, 90);
    show_frame();
}

void title_screen(void) {
    Progress saved;
    SaveState save = read_save(&saved);
    if (save == SAVE_DAMAGED || save == SAVE_TOO_NEW)
        printf("castle: %s\n", captions[save]);
    bool continuing = save == SAVE_GOOD;
    play_song(SONG_TITLE);
    int time = 0;
    do {
        read_pad();
        loop_stream();
        if (pad.pressed & (continuing ? BUTTON_UP : BUTTON_DOWN) && save == SAVE_GOOD) {
            continuing = !continuing;
            play_effect(EFFECT_MENU);
        }
        show_title(time, FADE_FULL - time, continuing, save);
        time++;
    } while (!(pad.pressed & CONFIRM));
    play_effect(EFFECT_BELL);
    for (int fade = 1; fade <= FADE_FULL; fade++)
        show_title(time++, fade, continuing, save);
    progress = continuing ? saved : (Progress){.hearts = FIRST_HEARTS};
}

static void show_ending(int time, int fade) {
    static const char *const lines[] = {
        "The great bell speaks.",
        "The moon, so long awake, goes down to rest,",
        "and morning finds the castle at last.",
    };
    begin_frame(SCREEN_WIDTH);
    draw_fade(fade);
    for (int i = 0; i < COUNT(lines); i++)
        if (time > 60 + i * 120)
            draw_centred(lines[i], MIDDLE, 164 + i * 13, PLAIN);
    if (time > 2 * DAY) {
        char line[64];
        unsigned seconds = progress.frames_played / 60;
        snprintf(line, sizeof line, "The End, in %u:%02u", seconds / 60, seconds % 60);
        draw_centred(line, MIDDLE, 214, GOLD);
    }
    draw_scene(time, clamp(time / 2, 1, DAY), 300);
    show_frame();
}

void ending_screen(void) {
    printf("castle: The End, with %d foes slain\n", progress.foes_slain);
    play_song(SONG_TITLE);
    int time = 0;
    do {
        read_pad();
        loop_stream();
        if (time % SWING_TIME == SWING_TIME / 4 && time < 2 * DAY)
            play_effect(EFFECT_GREAT_BELL);
        show_ending(time, FADE_FULL - time / 2);
        time++;
    } while (time < 2 * DAY || !(pad.pressed & CONFIRM));
    for (int fade = 1; fade <= FADE_FULL; fade++)
        show_ending(time++, fade);
}

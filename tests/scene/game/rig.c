#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

pp_engine engine;
pp_story story;

void open_at_title(long throttle) {
    static char folder[4000];
    pp_error error;
    snprintf(folder, sizeof folder, "%s/tests/fogtown.pack", getenv("PP_BUILD_DIR"));
    memset(&engine, 0, sizeof engine);
    story = pp_the_story;
    story.begin = NULL;
    assert_ok(
        pp_engine_open(&engine, &(pp_engine_setup){folder, &story, .throttle = throttle}, &error),
        &error);
}

int start_game(void **state) {
    (void)state;
    remove("fogtown-saves/settings");
    remove("fogtown-saves/finished.save");
    remove("fogtown-saves/1.save");
    open_at_title(0);
    play(PP_BUTTON_CROSS, 1);
    play(0, PP_FADE_STEPS + 1);
    return 0;
}

int end_game(void **state) {
    (void)state;
    pp_engine_close(&engine);
    return 0;
}

void play(uint16_t buttons, int frames) {
    pp_pad pad = pp_pad_at_rest(true);
    pad.buttons = buttons;
    for (bool counts = false; frames > 0; frames -= counts) {
        pp_error error;
        assert_ok(pp_engine_frame(&engine, pad, &counts, &error), &error);
    }
}

void tap(uint16_t buttons) {
    play(buttons, 1);
    play(0, 9);
}

void stand_in(int room, float x, float z, float yaw) {
    uint32_t stage = room == DINER || room == CHAPEL ? ELSEWHERE : LODGE;
    assert_true(pp_engine_warp(
        &engine, &(pp_destination){stage, {ROOM_X(room, x), 0, ROOM_Z(z)}, yaw, false}));
    play(0, 2);
}

const char *page_text(const pp_page *page) {
    static char text[2 * PP_PAGE_LETTERS + 1];
    char *to = text;
    for (int i = 0; i < page->count; i++) {
        if (i > 0 && page->letters[i].y != page->letters[i - 1].y)
            *to++ = '|';
        *to++ = (char)page->letters[i].character;
    }
    *to = 0;
    return text;
}

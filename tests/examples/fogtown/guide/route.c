// Usage: fogtown-guide PACK home|together|fog SAVES SCRIPT RELOAD
// Plays fogtown to that ending, and writes the input script. RELOAD is one that loads the game
// which this saves on the way, and goes on from there. It prints how many frames the two have in
// common.
#include <stdio.h>
#include <string.h>

#include "fogtown/names.h"
#include "hands.h"

static int ending;

static void enter(float x, float z, int room) {
    act_on(x, z);
    carry_on();
    insist(pp_game_room(&engine) == room, "the door led elsewhere");
}

static void to_the_lobby(void) {
    go(71.25F, 63);
    enter(71.25F, 66, LOBBY);
}

static void arrive(void) {
    hold(0, 30);
    tap(PP_BUTTON_CROSS);
    act_on(61, 52.5F);
    go(61, 64);
    to_the_lobby();
    go(-2, -0.5F);
    act_on(-3.05F, -0.5F);
    go(2.7F, 0.4F);
    act_on(2.7F, 1.7F);
    go(-1, 0.6F);
    act_on(-1, 3.5F);
    carry_on();
    tap(PP_BUTTON_TRIANGLE);
    hold(0, 60);
    tap(PP_BUTTON_CIRCLE);
    enter(-1, -3.5F, 0);
}

static void fetch_wren(void) {
    go(72, 60.5F);
    act_on(100, 60);
    go(100, 20);
    go(128.75F, 21);
    go(128.75F, 24);
    enter(128.75F, 26, DINER);
    go(-2.6F, 0.2F);
    go(-2.6F, -1.5F);
    act_on(-1.7F, -1.5F);
    go(-2.6F, 0.3F);
    go(1.4F, 0.5F);
    act_on(1.4F, 1.85F);
    go(1.5F, 0.5F);
    go(4.1F, 0.5F);
    act_on(4.1F, 1.85F);
    go(4, 0.4F);
    go(-4, 0.8F);
    enter(-4, 3, 0);
    go(128, 20);
    go(100, 20);
    go(100, 60);
    go(72, 60.5F);
    to_the_lobby();
}

static void read_the_diary(void) {
    enter(-1, 3.5F, CORRIDOR);
    go(0, 0);
    act_on(1.3F, 0);
    enter(1.3F, 0, BEDROOM);
    go(-0.3F, 1.1F);
    if (ending == INTO_THE_FOG) {
        act_on(0.78F, 1.1F);
        carry_on();
        use(VEIL, PP_BUTTON_SQUARE);
        use(VEIL, PP_BUTTON_SQUARE);
    }
    act_on(-0.3F, 2.1F);
    go(0, -0.3F);
    go(1.9F, -0.3F);
    act_on(1.9F, -1.15F);
    go(-1, -0.5F);
    enter(-2.5F, -0.5F, CORRIDOR);
    go(0, -0.5F);
    enter(0, -8, LOBBY);
    enter(-1, -3.5F, 0);
}

static void fetch_the_wheel(void) {
    go(72, 60.5F);
    go(100, 60);
    go(100, 100);
    act_on(157.8F, 100);
    act_on(157.6F, 101.6F);
    go(100, 100);
    go(100, 60);
    go(72, 60.5F);
    to_the_lobby();
}

static void turn_valves(int first, int second, int third) {
    act_on(3.2F, 2);
    answer(0);
    answer(first);
    answer(second);
    answer(third);
    carry_on();
}

static void open_the_boiler(void) {
    enter(-1, 3.5F, CORRIDOR);
    enter(0, 8, CELLAR);
    go(0, 0);
    go(3.2F, 0.2F);
    go(3.2F, 1.4F);
    while (fabsf(engine.player.yaw) > 0.05F)
        hold(engine.player.yaw > 0 ? PP_BUTTON_LEFT : PP_BUTTON_RIGHT, 1);
    use(WHEEL, PP_BUTTON_CROSS);
    turn_valves(0, 1, 2);
    insist(!pp_game_has(&engine, CLAPPER), "the wrong order opened the boiler");
    turn_valves(1, 0, 2);
    go(3, 0);
    go(0, -0.3F);
    enter(0, -4.5F, CORRIDOR);
    enter(0, -8, LOBBY);
}

static void save(void) {
    act_on(-2.7F, 2.8F);
    hold(0, 30);
    tap(PP_BUTTON_CROSS);
    hold(0, 30);
    insist(engine.menu.note == PP_WORD_SAVED, "the game was not saved");
    start_reload();
    tap(PP_BUTTON_CROSS);
}

static void ring_the_bell(void) {
    go(-1, 1.5F);
    enter(-1, -3.5F, 0);
    go(70, 60.5F);
    go(60, 61);
    act_on(60, 140);
    go(31.25F, 141);
    go(31.25F, 144);
    enter(31.25F, 146, CHAPEL);
    go(0, 4);
    act_on(0, 5.3F);
    go(2, 4.4F);
    act_on(2.6F, 6.2F);
    go(2, 4.4F);
    go(-2.3F, 4.4F);
    use(REVOLVER, PP_BUTTON_CROSS);
    act_on(-2.5F, 6.6F);
    while (engine.mode != PP_IN_MENU) {
        carry_on();
        fight();
        hold(0, 1);
    }
    hold(0, 60);
}

int main(int argc, char **argv) {
    pp_error error = {"usage: fogtown-guide PACK home|together|fog SAVES SCRIPT RELOAD"};
    insist(argc == 6 &&
               pp_engine_open(&engine, &(pp_engine_setup){argv[1], &pp_the_story, .saves = argv[3]},
                              &error),
           error.message);
    ending = strcmp(argv[2], "fog") == 0        ? INTO_THE_FOG
             : strcmp(argv[2], "together") == 0 ? TOGETHER
                                                : HOME;
    hurries = ending != TOGETHER;
    open_scripts(argv[4], argv[5]);
    arrive();
    fetch_wren();
    read_the_diary();
    fetch_the_wheel();
    open_the_boiler();
    save();
    ring_the_bell();
    printf("%d\n", close_scripts());
    pp_engine_close(&engine);
    return 0;
}

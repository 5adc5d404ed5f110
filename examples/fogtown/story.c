// Fogtown's story: who is in it, what each event's program does, and how it ends.
#include <pocketport/story.h>
#include <stddef.h>

#include "names.h"

enum { LOOKS_AT_VEIL = PP_OWN_COUNTERS };

static const pp_weapon pipe = {
    .model = "chr/wp/pipe.mdl",
    .ready = {RAISE_FRAMES, 2},
    .light = {.move = {SWING_FRAMES, 0.55F},
              .damage = 100,
              .reach = {720, 720, 620},
              .sound = SWISH},
    .heavy = {.move = {HEAVE_FRAMES, 0.95F},
              .damage = 220,
              .reach = {780, 780, 680},
              .sound = THUD},
};

static const pp_weapon revolver = {
    .model = "chr/wp/revolver.mdl",
    .ready = {AIM_FRAMES, 2},
    .reload = {RELOAD_FRAMES, 1.3F},
    .light = {.move = {SHOOT_FRAMES, 0.5F},
              .damage = 140,
              .reach = {5000, 4000, 1500},
              .sound = SHOT},
    .ammunition = BULLETS,
    .magazine = 6,
};

static const pp_map town_map = {.picture = "menu/map/town.tbn2",
                                .world = TOWN_WORLD,
                                .top = TOWN_SIDE * TILE * METRE,
                                .right = TOWN_SIDE * TILE * METRE};

static const pp_item items[] = {
    {.number = TONIC, .heals = 0.5F},
    {.number = BULLETS, .amount = 6, .kept = true},
    {.number = REVOLVER, .weapon = &revolver, .kept = true},
    {.number = PIPE, .weapon = &pipe, .kept = true},
    {.number = MAP, .map = &town_map},
    {0},
};

static const pp_creature creatures[] = {
    {.kind = MOURNER,
     .health = {200, 300, 400, 700},
     .sight = {4500, 3500, 800},
     .field = 70,
     .speed = 380,
     .turning = 2,
     .rest = 1.2F,
     .attacks =
         {{.move = {CLAW_FRAMES, 1}, .damage = 12, .reach = {560, 560, 420}, .sound = SWISH},
          {.move = {LUNGE_FRAMES, 1.3F}, .damage = 18, .reach = {640, 640, 0}, .sound = GROAN}},
     .stand = {LURK_FRAMES, 2.5F},
     .walk = {STALK_FRAMES, 1.3F},
     .flinch = {FLINCH_FRAMES, 0.45F},
     .fall = {FALL_FRAMES, 0.8F},
     .rise = {RISE_FRAMES, 1.5F},
     .cry = GROAN},
    // It is quick, and is drawn to a lamp. In darkness you can creep past.
    {.kind = STRAY,
     .health = {100, 140, 200, 350},
     .sight = {3000, 5000, 600},
     .speed = 1000,
     .turning = 4,
     .rest = 1,
     .attacks =
         {{.move = {LUNGE_FRAMES, 0.8F}, .damage = 8, .reach = {560, 560, 400}, .sound = SNARL}},
     .stand = {LURK_FRAMES, 1.2F},
     .walk = {STALK_FRAMES, 0.55F},
     .flinch = {FLINCH_FRAMES, 0.4F},
     .fall = {FALL_FRAMES, 0.5F},
     .rise = {RISE_FRAMES, 0.9F},
     .cry = SNARL},
    {.kind = SEXTON,
     .health = {800, 1300, 2000, 3200},
     .sight = {7500, 7500, 7500},
     .speed = 480,
     .turning = 1.3F,
     .rest = 1.4F,
     .attacks =
         {{.move = {CLAW_FRAMES, 1.5F}, .damage = 22, .reach = {760, 760, 760}, .sound = THUD},
          {.move = {LUNGE_FRAMES, 2}, .damage = 34, .reach = {900, 900, 900}, .sound = TOLL}},
     .stand = {LURK_FRAMES, 3},
     .walk = {STALK_FRAMES, 1.4F},
     .fall = {FALL_FRAMES, 1.8F},
     .cry = TOLL},
    {0},
};

static const pp_companion wren = {.model = "chr/wrn/wrn.mdl",
                                  .motion = "chr/wrn/wrn.anm",
                                  .health = 400,
                                  .close = 1000,
                                  .distant = 5000,
                                  .stand = {STAND_FRAMES, 2.6F},
                                  .walk = {WALK_FRAMES, 1.1F},
                                  .run = {RUN_FRAMES, 0.85F}};

static const pp_scene vigil = {
    .script = "demo/vigil/vigil.dds",
    .voice = "sound/adx/voice/voice.afs/00002",
    .voice_start = 30,
    .cast =
        (const pp_role[]){
            {.name = "you", .model = "chr/you/you.mdl", .motion = "demo/vigil/you.anm"},
            {.name = "wren", .model = "chr/wrn/wrn.mdl", .motion = "demo/vigil/wrn.anm"},
            {.name = "sexton",
             .model = "chr/sxt/sxt.mdl",
             .motion = "demo/vigil/sxt.anm",
             .starts = (const int[]){0, 0, -1}},
            {0}},
    .subtitles =
        (const pp_subtitle[]){{75, 145, VIGIL}, {210, 285, VIGIL + 1}, {300, 375, VIGIL + 2}, {0}},
};

static bool begin(pp_game *game) {
    pp_game_give(game, POSTCARD, 1);
    pp_game_play_movie(game, "movie/open.bik", 0);
    pp_game_fade(game, false);
    pp_game_say(game, ARRIVAL);
    return true;
}

static bool meet_wren(pp_game *game) {
    pp_game_set_flag(game, MET_WREN, true); // this hides the prop that stood for her
    pp_game_bring_companion(game, ROOM_X(DINER, WREN_X), ROOM_Z(WREN_Z));
    pp_game_wait(game, 20);
    pp_game_say(game, WREN_GREETS);
    pp_game_give(game, FLASHLIGHT, 1);
    pp_game_give(game, KEY, 1);
    pp_game_say(game, WREN_GIVES);
    return true;
}

static bool take_veil(pp_game *game) {
    bool takes = pp_game_say(game, VEIL_ASKS) == 0;
    pp_game_give(game, VEIL, takes);
    return takes;
}

static bool fit_wheel(pp_game *game) {
    pp_game_sound(game, SQUEAK);
    pp_game_say(game, WHEEL_FITS);
    return true;
}

// The diary gives the order.
static bool turn_valves(pp_game *game) {
    enum { RED, GREEN, BLUE };
    static const int order[] = {GREEN, RED, BLUE};
    bool right = true;
    if (pp_game_say(game, VALVES_ASK) != 0)
        return false;
    for (int turn = 0; turn < 3; turn++) {
        pp_game_set_value(game, 0, turn + 1);
        right &= pp_game_say(game, WHICH_VALVE) == order[turn];
        pp_game_sound(game, SQUEAK);
        pp_game_wait(game, 40);
    }
    pp_game_sound(game, right ? TOLL : STEAM);
    if (!right) {
        pp_game_hurt(game, 10);
        pp_game_wait(game, 40);
        pp_game_say(game, SCALDED);
        return false;
    }
    pp_game_give(game, CLAPPER, 1);
    pp_game_set_flag(game, NIGHT, true);
    pp_game_say(game, BOILER_OPENS);
    return true;
}

static bool remark_on_night(pp_game *game) {
    pp_game_set_flag(game, WARNED_OF_NIGHT, true);
    pp_game_fade(game, false);
    pp_game_say(game, NIGHT_FALLS);
    return true;
}

// Wren hides, and the Sexton appears once the event has set its flag.
static bool ring_bell(pp_game *game) {
    if (pp_game_say(game, BELL_ASKS) != 0)
        return false;
    pp_game_play_scene(game, &vigil);
    pp_game_dismiss_companion(game);
    pp_game_travel(game, ELSEWHERE, ROOM_X(CHAPEL, 0), ROOM_Z(4.4F), 3.14F);
    return true;
}

static int choose_ending(const pp_game *game) {
    if (pp_game_count(game, LOOKS_AT_VEIL) >= 2 || pp_game_count(game, PP_SECONDS_WOUNDED) > 60)
        return INTO_THE_FOG;
    bool kept_her_near = pp_game_count(game, PP_SECONDS_CLOSE) > 240 &&
                         pp_game_count(game, PP_HARM_TO_COMPANION) < 100;
    return kept_her_near ? TOGETHER : HOME;
}

static bool finish(pp_game *game) {
    int ending = choose_ending(game);
    pp_game_wait(game, 150);
    pp_game_say(game, SEXTON_FALLS);
    pp_game_fade(game, true);
    pp_game_sound(game, TOLL);
    pp_game_say(game, ENDING + ending);
    pp_game_end(game, ending);
    return true;
}

static void on_stage(pp_game *game) {
    if (pp_game_stage(game) == TOWN && pp_game_flag(game, TOOK_CLAPPER) &&
        !pp_game_flag(game, WARNED_OF_NIGHT))
        pp_game_start(game, remark_on_night);
}

static void on_frame(pp_game *game) {
    if (pp_game_has_killed(game, SEXTON_ID))
        pp_game_start(game, finish);
}

static void on_look(pp_game *game, int item) {
    pp_game_add(game, LOOKS_AT_VEIL, item == VEIL);
}

static bool appears(pp_game *game, int test) {
    return pp_game_flag(game, test == AFTER_DARK ? NIGHT : RANG_BELL);
}

static const char *music(pp_game *game) {
    return pp_game_flag(game, RANG_BELL) && !pp_game_has_killed(game, SEXTON_ID)
               ? "sound/adx/chapel/bgm_003.adx"
               : NULL;
}

const pp_story pp_the_story = {
    .title_picture = "pic/etc/title.tex",
    .title_music = "sound/adx/lodge/bgm_002.aix",
    .hero = {.health = {300, 200, 100, 100},
             .hand = 6,
             .kick = {.move = {KICK_FRAMES, 0.5F},
                      .damage = 40,
                      .reach = {600, 600, 600},
                      .sound = SWISH},
             .stomp = {.move = {STOMP_FRAMES, 0.8F},
                       .damage = 100,
                       .reach = {600, 600, 600},
                       .sound = THUD},
             .flinch = {HURT_FRAMES, 0.5F},
             .fall = {DIE_FRAMES, 1.3F},
             .cry = GASP},
    .companion = &wren,
    .items = items,
    .flashlight = FLASHLIGHT,
    .radio = RADIO,
    .creatures = creatures,
    .sounds = (const int[]){STEAM, SQUEAK, TOLL, 0},
    .programs = (const pp_stage_program[]){{ELSEWHERE, MEET_WREN, meet_wren},
                                           {LODGE, TAKE_VEIL, take_veil},
                                           {LODGE, FIT_WHEEL, fit_wheel},
                                           {LODGE, TURN_VALVES, turn_valves},
                                           {ELSEWHERE, RING_BELL, ring_bell},
                                           {0}},
    .begin = begin,
    .on_stage = on_stage,
    .on_frame = on_frame,
    .on_look = on_look,
    .appears = appears,
    .music = music,
};

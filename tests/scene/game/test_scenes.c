// Fogtown's scene, whose script is examples/fogtown/tool/scene.c.
#include "rig.h"

enum { SECOND_SHOT = 165, LENGTH = 400, VOICE_START = 30 };

static const pp_scene scene = {
    .script = "demo/vigil/vigil.dds",
    .voice = "sound/adx/voice/voice.afs/00002",
    .voice_start = VOICE_START,
    .cast =
        (const pp_role[]){
            {"sexton", "chr/sxt/sxt.mdl", "demo/vigil/sxt.anm", (const int[]){0, 50, -1}}, {0}},
    .subtitles = (const pp_subtitle[]){{75, 145, VIGIL}, {0}},
};

static bool show(pp_game *game) {
    pp_game_play_scene(game, &scene);
    pp_game_set_flag(game, RANG_BELL, true);
    return true;
}

static void start_scene(void) {
    stand_in(CHAPEL, 0, 0, 0);
    pp_game_start(&engine, show);
    while (engine.mode != PP_IN_SCENE)
        play(0, 1);
}

static void play_to(uint32_t frame) {
    play(0, (int)(2 * frame + 1 - engine.drama.ticks));
}

// The first shot goes from (0.6, 1.5) to (-0.7, 3.3), and the second starts at (0.2, 1.6).
TEST(the_camera_blends_between_records_but_not_into_a_cut) {
    const pp_tableau *now = &engine.tableau;
    start_scene();
    play_to(74);
    assert_int_equal(now->subtitle, -1);
    play_to((SECOND_SHOT - 1) / 2);
    assert_near(now->eye.z, ROOM_Z(2.4F), 1);
    assert_near(now->projection, 1.14702 * 420, 0.01);
    assert_true(now->subtitle == VIGIL && now->actors[0].hidden && now->lights.points == 1);
    play_to(SECOND_SHOT - 1);
    play(0, 1);
    assert_near(now->eye.x, ROOM_X(CHAPEL, -0.7F), 1);
    play_to(SECOND_SHOT);
    assert_near(now->eye.x, ROOM_X(CHAPEL, 0.2F), 0.1);
    assert_true(now->subtitle == -1 && !now->actors[0].hidden && now->lights.points == 2);
    play_to(SECOND_SHOT + 7);
    assert_int_equal(now->actors[0].motion.now.clip.first, 50 + 7);
    play_to(LENGTH);
    play(0, 1);
    assert_true(pp_game_flag(&engine, RANG_BELL));
}

// The voice alone needs 25 KB a second.
TEST(on_a_slow_card_the_picture_waits_for_the_voice) {
    start_scene();
    engine.store.card.throttle = 16;
    const pp_stream *voice = &engine.mixer.streams[PP_FEED_VOICE];
    for (uint32_t frame = VOICE_START; frame < 380; frame += 5) {
        play_to(frame);
        assert_near(voice->played / 44100.0, (frame - VOICE_START) / 29.97, 0.13);
    }
    assert_true(engine.counts.stalls > 100);
}

TEST(a_skipped_scene_goes_on_with_its_program_and_frees_its_memory) {
    stand_in(CHAPEL, 0, 0, 0);
    size_t before = engine.store.used;
    start_scene();
    play_to(40);
    tap(PP_BUTTON_START);
    assert_true(engine.mode == PP_WALKING && pp_game_flag(&engine, RANG_BELL));
    assert_int_equal(engine.mixer.wish.streams[PP_FEED_VOICE].asset, PP_PACK_NONE);
    assert_int_equal(engine.store.used, before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_camera_blends_between_records_but_not_into_a_cut),
        GAME_TEST(on_a_slow_card_the_picture_waits_for_the_voice),
        GAME_TEST(a_skipped_scene_goes_on_with_its_program_and_frees_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

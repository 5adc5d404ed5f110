// Which music plays, and which of its layers.
#include <string.h>

#include "scene/engine.h"

enum { ZONED_LAYERS = 7 };

static uint32_t music_of(pp_engine *engine, uint32_t stage) {
    const pp_story *story = engine->story;
    const char *name = !engine->in_game ? story->title_music
                       : story->music   ? story->music(engine)
                                        : NULL;
    if (!name && engine->in_game)
        name = pp_pack_use_of(&engine->store.index, "music", stage);
    return name ? pp_pack_index_find(&engine->store.index, name) : PP_PACK_NONE;
}

void pp_engine_part_with_music(pp_engine *engine, uint32_t stage) {
    pp_stream_wish *wish = &engine->mixer.wish.streams[PP_FEED_MUSIC];
    if (stage != 0 && music_of(engine, stage) == engine->music)
        return;
    wish->fade = 0.8F * PP_FADE_STEPS * PP_TICK;
    for (int i = 0; i < PP_MAX_LAYERS; i++)
        wish->gains[i] = 0;
}

// Zone 0 is for where no other applies.
static pp_pack_music_zone zone_here(const pp_engine *engine) {
    pp_pack_section zones = pp_pack_find(&engine->store.tables, "MZON");
    pp_pack_run run = engine->place.stage.music_zones;
    for (uint32_t i = 1; i < run.count; i++) {
        pp_pack_music_zone it = PP_PACK_RECORD(pp_pack_music_zone, zones, run.first + i);
        pp_zone zone = pp_zone_of(&it.zone);
        if (pp_zone_spans(&zone, engine->player.feet.y) &&
            pp_zone_distance(&zone, engine->player.feet) <= 0)
            return it;
    }
    return run.count ? PP_PACK_RECORD(pp_pack_music_zone, zones, run.first)
                     : (pp_pack_music_zone){.layers = {1, 1, 1, 1, 1, 1, 1}};
}

// The order of a layer's five bits is not known. We take the lowest for on, and fade over 3
// seconds.
void pp_engine_choose_music(pp_engine *engine) {
    pp_stream_wish *wish = &engine->mixer.wish.streams[PP_FEED_MUSIC];
    uint32_t music = music_of(engine, engine->place.stage.number);
    if (music != engine->music)
        pp_mixer_play(&engine->mixer, PP_FEED_MUSIC, engine->music = music, 0)->loops = true;
    pp_pack_music_zone zone = zone_here(engine);
    bool layered =
        engine->in_game && strstr(pp_pack_asset_name(&engine->store.index, music), ".aix");
    wish->fade = 3;
    for (int i = 0; i < ZONED_LAYERS; i++)
        wish->gains[i] = !layered || zone.layers[i] & 1;
}

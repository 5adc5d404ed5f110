#include "scene/sound/effects.h"

#include <string.h>

#include "base/bits.h"
#include "scene/numbers.h"

enum { FOOTSTEPS = 11000, FOOTSTEP_KINDS = 10 };

typedef struct door_sounds {
    int16_t ids[6];
} door_sounds;

typedef struct bank {
    uint32_t asset;
    pp_pack_section effects;
    pp_pack_entry samples;
} bank;

static const pp_effect_wish *find(const pp_effects *effects, int id) {
    for (int i = 0; i < effects->count; i++) {
        if (effects->loaded[i].id == id)
            return &effects->loaded[i];
    }
    return NULL;
}

// One with no samples if there is none.
static pp_pack_effect look_up(const pp_store *store, const bank *from, int id) {
    pp_pack_section ids = PP_ROWS(pp_pack_sound_id, &store->tables, "SNID");
    for (size_t i = 0; i < ids.count; i++) {
        const pp_pack_sound_id *row = PP_ROW(pp_pack_sound_id, ids, i);
        for (size_t j = 0; row->id == id && j < from->effects.count; j++) {
            pp_pack_effect effect = PP_PACK_RECORD(pp_pack_effect, from->effects, j);
            if (effect.bank_offset == row->bank_offset &&
                (uint64_t)effect.first_sample + effect.sample_count <= from->samples.count)
                return effect;
        }
    }
    return (pp_pack_effect){0};
}

static void load(pp_effects *effects, pp_store *store, const bank *from, int id) {
    pp_pack_effect effect = look_up(store, from, id);
    if (id == 0 || effect.sample_count == 0 || find(effects, id) ||
        effects->count == PP_MAX_EFFECTS)
        return;
    size_t size = 2 * (size_t)effect.sample_count;
    int16_t *samples = pp_store_take(store, size, from->asset);
    if (samples && pp_sd_read_now(&store->card, from->asset,
                                  from->samples.offset + 2 * effect.first_sample, samples, size))
        effects->loaded[effects->count++] = (pp_effect_wish){.id = id,
                                                             .samples = samples,
                                                             .count = effect.sample_count,
                                                             .rate = effect.rate,
                                                             .loops = effect.loops};
}

static void load_the_storys(pp_effects *effects, pp_store *store, const bank *from,
                            const pp_story *story) {
    load(effects, store, from, story->hero.cry);
    load(effects, store, from, story->hero.kick.sound);
    load(effects, store, from, story->hero.stomp.sound);
    for (const int *id = story->sounds; id && *id; id++)
        load(effects, store, from, *id);
    for (const pp_item *it = story->items; it && it->number; it++) {
        load(effects, store, from, it->weapon ? it->weapon->light.sound : 0);
        load(effects, store, from, it->weapon ? it->weapon->heavy.sound : 0);
    }
    for (const pp_creature *it = story->creatures; it && it->kind; it++) {
        load(effects, store, from, it->cry);
        load(effects, store, from, it->attacks[0].sound);
        load(effects, store, from, it->attacks[1].sound);
    }
}

static void load_usual(pp_effects *effects, pp_store *store, const bank *from) {
    load(effects, store, from, PP_SOUND_SAVE_POINT);
    load(effects, store, from, PP_SOUND_PICKUP);
    for (int id = PP_SOUND_MOVE; id <= PP_SOUND_CANCEL; id++)
        load(effects, store, from, id);
    for (int i = 0; i < FOOTSTEP_KINDS; i++)
        load(effects, store, from, FOOTSTEPS + i);
    for (unsigned set = 0; set < pp_pack_find(&store->tables, "DOOR").count; set++) {
        for (pp_door_sound which = 0; which < PP_DOOR_SOUNDS; which++)
            load(effects, store, from, pp_door_sound_id(&store->tables, set, which));
    }
}

// Our own: white noise whose strength jumps about.
static void make_hiss(pp_effects *effects) {
    uint32_t seed = 1;
    float strength = 0;
    for (int i = 0; i < PP_HISS_SAMPLES; i++) {
        strength = i % 192 ? strength : 0.3F + 0.7F * pp_chance(&seed);
        effects->hiss[i] = (int16_t)(4500 * strength * pp_wobble(&seed));
    }
}

// The bank is 17 MB, so only its table and the sounds that are wanted are read.
void pp_effects_load(pp_effects *effects, pp_store *store, const pp_story *story) {
    make_hiss(effects);
    bank from = {.asset = pp_pack_index_find(&store->index, "sound/sddata.bin")};
    uint32_t size = PP_PACK_RECORD(pp_pack_asset, store->index.assets, from.asset).size;
    pp_head head;
    if (from.asset == PP_PACK_NONE ||
        !pp_sd_read_now(&store->card, from.asset, 0, head.bytes,
                        size < PP_HEAD_SIZE ? size : PP_HEAD_SIZE) ||
        !pp_head_open(&store->card, from.asset, &head))
        return;
    pp_pack_entry table = pp_pack_find_entry(&head.file, "EFCT");
    uint8_t *rows = pp_store_take(store, size = table.stride * table.count, from.asset);
    from.samples = pp_pack_find_entry(&head.file, "PCMS");
    from.effects = (pp_pack_section){rows, table.stride, table.count};
    if (rows && pp_sd_read_now(&store->card, from.asset, table.offset, rows, size)) {
        if (pp_pack_checksum(rows, size) != table.checksum) {
            pp_sd_fail(&store->card, from.asset, "section EFCT fails its checksum");
        } else {
            load_usual(effects, store, &from);
            load_the_storys(effects, store, &from, story);
        }
    }
    pp_store_give_back(store, rows);
}

int pp_footstep_id(unsigned material) {
    static const uint8_t kinds[] = {1, 4, 2, 7, 4, 0, 3, 5, 9, 6, 8, 0, 1};
    return FOOTSTEPS + kinds[material < PP_COUNT(kinds) ? material : 0];
}

int pp_door_sound_id(const pp_pack_file *tables, unsigned set, pp_door_sound which) {
    return PP_PACK_RECORD(door_sounds, pp_pack_find(tables, "DOOR"), set).ids[which];
}

static float nearness(pp_vec3 a, pp_vec3 b) {
    return pp_ramp(pp_length(pp_minus(a, b)), 11500, 1500);
}

// How much the far ear loses is our own rule.
void pp_effect_gains(float volume, const pp_ears *ears, pp_vec3 place, float gains[2]) {
    float rightness = 0;
    if (ears) {
        volume *= nearness(place, ears->player) * nearness(ears->camera, ears->player);
        rightness =
            pp_dot(pp_unit(pp_minus(place, ears->camera)), pp_right_of(pp_facing(ears->yaw)));
    }
    float gain = volume <= 0 ? 0 : volume >= 0.9F ? 1 : 0.1F / (1 - volume);
    gains[0] = gain * (1 - 0.8F * pp_limit(rightness, 0, 1));
    gains[1] = gain * (1 - 0.8F * pp_limit(-rightness, 0, 1));
}

void pp_effects_play(pp_effects *effects, pp_mixer *mixer, int id, float volume,
                     const pp_ears *ears, pp_vec3 place) {
    const pp_effect_wish *effect = find(effects, id);
    if (!effect)
        return;
    pp_effect_wish *voices = mixer->wish.effects, *voice = voices;
    for (pp_effect_wish *other = voices; other < voices + PP_EFFECT_VOICES - 1 && voice->id != id;
         other++)
        voice = other->id == id || other->serial < voice->serial ? other : voice;
    *voice = *effect;
    voice->serial = ++effects->started;
    pp_effect_gains(volume, ears, place, voice->gains);
}

void pp_effects_hiss(pp_effects *effects, pp_mixer *mixer, float loudness) {
    pp_effect_wish *voice = &mixer->wish.effects[PP_EFFECT_VOICES - 1];
    float gain = pp_approach(voice->gains[0], loudness * loudness, 0.05F);
    *voice = (pp_effect_wish){.serial = 1,
                              .samples = effects->hiss,
                              .count = gain > 0 ? PP_HISS_SAMPLES : 0,
                              .rate = 8000,
                              .loops = true,
                              .gains = {gain, gain}};
}

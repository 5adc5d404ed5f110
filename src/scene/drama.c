#include "scene/drama.h"

#include <string.h>

#include "base/bits.h"
#include "scene/picture/rig.h"
#include "scene/world/actors.h"

enum { KEYS, CAMERA, FIRST_LIGHT };
enum { ON = 1, OFF, POSITION, AIM, ANGLES, ROLL, PLANE, COLOUR, FALLOFF, CUT = 0x10, NEXT_MOTION };
enum { TICKS_A_FRAME = 2, FADE_TICKS = 20 };
// The voice may be this many ticks ahead of the picture, or behind it.
enum { SLACK = 6 };
#define PROJECTION_OF_A_PLANE 1.14702F

typedef struct name {
    char text[16];
} name;

static int role_count(const pp_scene *scene) {
    int count = 0;
    while (scene->cast && count < PP_MAX_ROLES && scene->cast[count].name)
        count++;
    return count;
}

void pp_drama_start(pp_drama *drama, pp_store *store, pp_mixer *mixer, const pp_scene *scene) {
    *drama = (pp_drama){scene, pp_store_hold_named(store, scene->script), .to.plane = 400};
    for (int i = 0; i < role_count(scene); i++)
        drama->figures[i] =
            (pp_figure){.model = pp_store_hold_named(store, scene->cast[i].model),
                        .motion = pp_store_hold_named(store, scene->cast[i].motion)};
    pp_mixer_play(mixer, PP_FEED_VOICE,
                  scene->voice ? pp_pack_index_find(&store->index, scene->voice) : PP_PACK_NONE, -1)
        ->limit = 0;
}

// The ticks for which the voice should have sounded.
static uint32_t spoken(const pp_drama *drama) {
    uint32_t start = TICKS_A_FRAME * (uint32_t)pp_clamp(drama->scene->voice_start, 0, UINT16_MAX);
    return drama->ticks > start ? drama->ticks - start : 0;
}

bool pp_drama_is_ready(pp_drama *drama, const pp_mixer *mixer) {
    const pp_stream *voice = &mixer->streams[PP_FEED_VOICE];
    const pp_stream_wish *wish = &mixer->wish.streams[PP_FEED_VOICE];
    uint32_t due = spoken(drama);
    bool ready = pp_asset_is_ready(drama->script);
    for (int i = 0; i < PP_MAX_ROLES; i++)
        ready &= pp_figure_is_ready(&drama->figures[i]);
    return ready && (wish->asset == PP_PACK_NONE ||
                     (voice->primed == wish->serial &&
                      (due <= SLACK || voice->reached >= pp_mixer_frames_in(due - SLACK))));
}

static pp_pack_scene header_of(const pp_drama *drama) {
    return PP_PACK_RECORD(pp_pack_scene, pp_pack_find(pp_asset_file(drama->script), "SCEN"), 0);
}

static void cue_camera(pp_staging *it, int code, pp_vec3 value) {
    it->eye = code == POSITION ? value : it->eye;
    it->aim = code == AIM ? value : it->aim;
    it->angles = code == ANGLES ? value : it->angles;
    it->has_aim = code == AIM || (it->has_aim && code != ANGLES);
    it->roll = code == ROLL ? value.x : it->roll;
    it->plane = code == PLANE ? value.x : it->plane;
}

// Angles are about X and then Y, from a light that points along Z.
static void cue_light(struct pp_staged_light *it, int code, pp_vec3 value) {
    it->off = code == OFF || (it->off && code != ON);
    it->position = code == POSITION ? value : it->position;
    it->aim = code == AIM ? value : it->aim;
    it->colour = code == COLOUR ? value : it->colour;
    it->falloff = code == FALLOFF ? value : it->falloff;
    if (code == ANGLES)
        it->aim = pp_plus(pp_step(it->position, pp_facing(value.y), PP_METRE * pp_cos(value.x)),
                          (pp_vec3){0, -PP_METRE * pp_sin(value.x), 0});
}

static void cue_character(pp_drama *drama, uint32_t character, int code, pp_vec3 value) {
    name called =
        PP_PACK_RECORD(name, pp_pack_find(pp_asset_file(drama->script), "CAST"), character);
    for (int i = 0; i < role_count(drama->scene); i++) {
        struct pp_staged_role *it = &drama->to.roles[i];
        if (strncmp(drama->scene->cast[i].name, called.text, sizeof called.text) != 0)
            continue;
        it->hidden = code == OFF || (it->hidden && code != ON);
        it->position = code == POSITION ? value : it->position;
    }
}

static void obey(pp_drama *drama, const pp_pack_cue *cue) {
    pp_staging *it = &drama->to;
    pp_pack_scene header = header_of(drama);
    int light = cue->target - FIRST_LIGHT,
        character = light - header.points - header.spots - header.directionals;
    pp_vec3 value = pp_vec(cue->values);
    if (cue->code == POSITION || cue->code == AIM)
        value = pp_plus(value, (pp_vec3){drama->scene->x, 0, drama->scene->z});
    if (cue->target == KEYS && cue->code == NEXT_MOTION) {
        it->motions++;
        it->motion_frame = cue->frame;
    } else if (cue->target == KEYS) {
        it->cuts |= cue->code == CUT;
    } else if (cue->target == CAMERA) {
        cue_camera(it, cue->code, value);
    } else if (character >= 0) {
        cue_character(drama, (uint32_t)character, cue->code, value);
    } else if (light < PP_MAX_SCENE_LIGHTS) {
        cue_light(&it->lights[light], cue->code, value);
    }
}

// Past the last, things stay as they are.
static void read_record(pp_drama *drama) {
    pp_pack_section cues = PP_ROWS(pp_pack_cue, pp_asset_file(drama->script), "CUES");
    drama->from = drama->to;
    drama->to.cuts = false;
    drama->to.frame = drama->next_cue < cues.count
                          ? PP_ROW(pp_pack_cue, cues, drama->next_cue)->frame
                          : UINT32_MAX;
    while (drama->next_cue < cues.count &&
           PP_ROW(pp_pack_cue, cues, drama->next_cue)->frame == drama->to.frame)
        obey(drama, PP_ROW(pp_pack_cue, cues, drama->next_cue++));
}

bool pp_drama_step(pp_drama *drama, pp_store *store, pp_mixer *mixer) {
    if (drama->ticks >= TICKS_A_FRAME * header_of(drama).frames)
        return false;
    for (int i = 0; i < PP_MAX_ROLES; i++)
        pp_rig_prepare(store, drama->figures[i].model);
    while (drama->to.frame <= drama->ticks / TICKS_A_FRAME)
        read_record(drama);
    drama->ticks++;
    if (spoken(drama) > 0)
        mixer->wish.streams[PP_FEED_VOICE].limit = pp_mixer_frames_in(spoken(drama) + SLACK);
    return true;
}

void pp_drama_stop(pp_drama *drama, pp_store *store, pp_mixer *mixer) {
    pp_mixer_play(mixer, PP_FEED_VOICE, PP_PACK_NONE, 0);
    pp_store_drop(store, drama->script);
    for (int i = 0; i < PP_MAX_ROLES; i++)
        pp_drop_figure(store, &drama->figures[i]);
    *drama = (pp_drama){0};
}

static void put_vector(float to[4], pp_vec3 value) {
    to[0] = value.x, to[1] = value.y, to[2] = value.z, to[3] = 0;
}

// Points come first in a record, and then spots, as in a script.
static void show_lights(const pp_drama *drama, float share, pp_pack_lights *to) {
    pp_pack_scene header = header_of(drama);
    int lamps = header.points + header.spots, count = lamps + header.directionals;
    if (lamps > 0)
        to->spots = -1, to->points = to->fake_points = to->fake_spots = 0;
    for (int i = 0, at = 0; i < count && i < PP_MAX_SCENE_LIGHTS; i++) {
        const struct pp_staged_light *from = &drama->from.lights[i], *next = &drama->to.lights[i];
        pp_vec3 colour = from->off ? (pp_vec3){0} : pp_between(from->colour, next->colour, share),
                position = pp_between(from->position, next->position, share),
                way = pp_minus(pp_between(from->aim, next->aim, share), position);
        int size = i < header.points ? 3 : 4;
        if (i >= lamps && i - lamps < 2) { // lights 2 and 1, which reach figures in any room
            put_vector(to->directional[2 - (i - lamps)][0], way);
            put_vector(to->directional[2 - (i - lamps)][1], colour);
        } else if (i < lamps && !from->off && at + size <= (int)PP_COUNT(to->character_lights)) {
            const pp_vec3 rows[] = {colour, from->falloff, position, way};
            for (int row = 0; row < size; row++)
                put_vector(to->character_lights[at++], rows[row]);
            *(size == 3 ? &to->points : &to->fake_spots) += 1;
        }
    }
}

static pp_actor show_role(const pp_drama *drama, int number, float frame, float share) {
    const struct pp_staged_role *from = &drama->from.roles[number];
    const int *starts = drama->scene->cast[number].starts;
    for (int i = 1; starts && i < drama->from.motions && starts[0] >= 0 && starts[1] >= 0; i++)
        starts++;
    if (starts && *starts >= 0)
        frame += (float)*starts - (float)drama->from.motion_frame;
    uint16_t whole = (uint16_t)pp_limit(frame, 0, UINT16_MAX - 1);
    return (pp_actor){
        drama->figures[number],
        pp_between(from->position, drama->to.roles[number].position, share),
        {0, PP_PI, 0},
        .motion.now = {{.first = whole, .last = whole + 1}, pp_limit(frame - (float)whole, 0, 1)},
        .lives = true,
        .hidden = from->hidden};
}

void pp_drama_show(const pp_drama *drama, const pp_pack_lights *room, pp_tableau *tableau) {
    const pp_staging *from = &drama->from, *to = &drama->to;
    float ticks = (float)drama->ticks - 1, frame = ticks / TICKS_A_FRAME,
          share = to->cuts ? 0 : pp_ramp(frame, (float)from->frame, (float)to->frame),
          end = TICKS_A_FRAME * (float)header_of(drama).frames;
    pp_vec3 eye = pp_between(from->eye, to->eye, share),
            way = pp_minus(pp_between(from->aim, to->aim, share), eye),
            angles = pp_between(from->angles, to->angles, share);
    *tableau = (pp_tableau){
        eye,
        from->has_aim ? pp_yaw_of(way) : angles.y,
        from->has_aim ? pp_atan2(-way.y, pp_length(pp_level(way))) : angles.x,
        from->roll + (to->roll - from->roll) * share,
        PROJECTION_OF_A_PLANE * (from->plane + (to->plane - from->plane) * share),
        *room,
        .subtitle = -1,
        .darkness = pp_most(pp_ramp(ticks, FADE_TICKS, 0), pp_ramp(ticks, end - FADE_TICKS, end))};
    show_lights(drama, share, &tableau->lights);
    for (int i = 0; i < role_count(drama->scene); i++)
        tableau->actors[i] = show_role(drama, i, frame, share);
    for (const pp_subtitle *it = drama->scene->subtitles; it && it->end; it++) {
        if (frame >= (float)it->start && frame < (float)it->end)
            tableau->subtitle = it->message;
    }
}

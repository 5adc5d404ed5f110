// Plays a scene's script: its camera, lights and characters, with a voice held in step.
#ifndef PP_SCENE_DRAMA_H
#define PP_SCENE_DRAMA_H

#include <pocketport/story.h>

#include "scene/sound/mixer.h"
#include "scene/world/place.h"

enum { PP_MAX_ROLES = 8, PP_MAX_SCENE_LIGHTS = 8 };

// How things stand at one of the script's records.
typedef struct pp_staging {
    uint32_t frame;
    bool cuts, has_aim;
    int motions;           // that have been started
    uint32_t motion_frame; // when the last was
    pp_vec3 eye, aim, angles;
    float roll, plane;
    struct pp_staged_light {
        bool off;
        pp_vec3 position, aim, colour, falloff;
    } lights[PP_MAX_SCENE_LIGHTS];
    struct pp_staged_role {
        bool hidden;
        pp_vec3 position;
    } roles[PP_MAX_ROLES];
} pp_staging;

// Zeroed, it is not playing.
typedef struct pp_drama {
    const pp_scene *scene;
    pp_asset *script;
    pp_figure figures[PP_MAX_ROLES];
    uint32_t ticks, next_cue;
    pp_staging from, to;
} pp_drama;

// What to draw now.
typedef struct pp_tableau {
    pp_vec3 eye;
    float yaw, pitch, roll, projection;
    pp_pack_lights lights;
    pp_actor actors[PP_MAX_ROLES];
    int subtitle;   // a message, or -1
    float darkness; // from 0 to 1, at each end
} pp_tableau;

void pp_drama_start(pp_drama *drama, pp_store *store, pp_mixer *mixer, const pp_scene *scene);
// Whether all of it has come, and the voice has kept up.
bool pp_drama_is_ready(pp_drama *drama, const pp_mixer *mixer);
// False when it is over.
bool pp_drama_step(pp_drama *drama, pp_store *store, pp_mixer *mixer);
void pp_drama_stop(pp_drama *drama, pp_store *store, pp_mixer *mixer);
// After the first step. The scene's lights take the place of those that the room has for figures.
void pp_drama_show(const pp_drama *drama, const pp_pack_lights *room, pp_tableau *tableau);

#endif

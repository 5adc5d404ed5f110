// The short sounds: which are in memory, and how loud each is in each ear.
#ifndef PP_SCENE_SOUND_EFFECTS_H
#define PP_SCENE_SOUND_EFFECTS_H

#include <pocketport/story.h>

#include "scene/pack/store.h"
#include "scene/sound/mixer.h"

enum { PP_MAX_EFFECTS = 256, PP_HISS_SAMPLES = 8192 };
enum { PP_SOUND_MOVE = 10000, PP_SOUND_ACCEPT = 10002, PP_SOUND_CANCEL = 10003 };
enum { PP_SOUND_SAVE_POINT = 10051, PP_SOUND_PICKUP = 11041 };

typedef enum pp_door_sound {
    PP_DOOR_OPENS,
    PP_DOOR_CLOSES,
    PP_DOOR_UNLOCKS,
    PP_DOOR_JAMMED,
    PP_DOOR_LOCKED,
    PP_DOOR_SOUNDS
} pp_door_sound;

typedef struct pp_effects {
    pp_effect_wish loaded[PP_MAX_EFFECTS];
    int count;
    uint32_t started;
    int16_t hiss[PP_HISS_SAMPLES];
} pp_effects;

// Who hears a placed sound.
typedef struct pp_ears {
    pp_vec3 player, camera;
    float yaw; // the camera's
} pp_ears;

// Reads those of the menu, the floors, the doors and the story. A failure is the store's.
void pp_effects_load(pp_effects *effects, pp_store *store, const pp_story *story);
int pp_footstep_id(unsigned material);
int pp_door_sound_id(const pp_pack_file *tables, unsigned set, pp_door_sound which);

// Left and right, for a volume from 0 to 1. With no ears, it has no place.
void pp_effect_gains(float volume, const pp_ears *ears, pp_vec3 place, float gains[2]);
// This stops the last of the same id. One that the game lacks is silent.
void pp_effects_play(pp_effects *effects, pp_mixer *mixer, int id, float volume,
                     const pp_ears *ears, pp_vec3 place);
// The radio, from 0 to 1. It has the last voice to itself.
void pp_effects_hiss(pp_effects *effects, pp_mixer *mixer, float loudness);

#endif

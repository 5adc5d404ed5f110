// Looks things up in a story's lists.
#ifndef PP_SCENE_GAME_LISTS_H
#define PP_SCENE_GAME_LISTS_H

#include <pocketport/story.h>
#include <stddef.h>
#include <stdint.h>

// One that is not listed has no powers.
static inline const pp_item *pp_story_item(const pp_story *story, int number) {
    static const pp_item plain;
    for (const pp_item *it = story->items; it && it->number; it++) {
        if (it->number == number)
            return it;
    }
    return &plain;
}

// These are NULL for what is not listed.
static inline const pp_creature *pp_story_creature(const pp_story *story, int kind) {
    for (const pp_creature *it = story->creatures; it && it->kind; it++) {
        if (it->kind == kind)
            return it;
    }
    return NULL;
}

static inline pp_program *pp_story_program(const pp_story *story, uint32_t stage, int number) {
    for (const pp_stage_program *it = story->programs; it && it->run; it++) {
        if ((uint32_t)it->stage == stage && it->number == number)
            return it->run;
    }
    return NULL;
}

#endif

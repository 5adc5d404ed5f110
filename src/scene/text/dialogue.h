// The pack's messages, in the player's language, and the one that is on the screen.
#ifndef PP_SCENE_TEXT_DIALOGUE_H
#define PP_SCENE_TEXT_DIALOGUE_H

#include <pocketport/story.h>

#include "scene/pack/store.h"
#include "scene/text/page.h"

typedef enum pp_text_set { PP_TEXT_COMMON, PP_TEXT_STAGE, PP_TEXT_ITEMS, PP_TEXT_SETS } pp_text_set;

typedef struct pp_texts {
    pp_asset *sets[PP_TEXT_SETS];
    uint32_t stage, language; // that these are for
} pp_texts;

// Zeroed, it is closed.
typedef struct pp_dialogue {
    bool open;
    pp_text_set set;
    uint32_t message, number; // the latter of the page
    int choice, steps;
    int values[PP_PAGE_VALUES];
    pp_page page;
} pp_dialogue;

bool pp_engine_has_language(const pp_game *engine, uint32_t language);
// Asks for those of the stage and the language. False until they have come.
bool pp_engine_hold_texts(pp_game *engine, const pp_pack_stage *stage);
bool pp_engine_lay_out(const pp_game *engine, pp_page *page, pp_text_set set, uint32_t message,
                       uint32_t number);
// One that the pack lacks is passed over.
void pp_engine_say(pp_game *engine, pp_text_set set, uint32_t message);
void pp_engine_step_dialogue(pp_game *engine, uint16_t pressed);
// On a dark band, low on the screen. With `prompts`, it shows that it waits for a button.
void pp_paint_message(pp_painter *painter, const pp_page *page, int chosen, bool prompts);

#endif

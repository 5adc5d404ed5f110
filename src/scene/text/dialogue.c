#include "scene/text/dialogue.h"

#include <stdio.h>

#include "scene/engine.h"

enum { SHOWN_FOR = 150, DEAF_FOR = 8 }; // steps: a page that does not wait, and any new one
enum { LOWEST = 222, MARGIN = 7 };

static uint32_t find_set(const pp_engine *engine, const char *kind, const char *name,
                         uint32_t language) {
    char path[160];
    snprintf(path, sizeof path, "etc/message/%s%s_msg_%c.mes", kind, name, (char)language);
    return pp_pack_index_find(&engine->store.index, path);
}

bool pp_engine_has_language(const pp_game *engine, uint32_t language) {
    return find_set(engine, "common", "", language) != PP_PACK_NONE;
}

// A set that is not in the player's language is read in English.
bool pp_engine_hold_texts(pp_game *engine, const pp_pack_stage *stage) {
    static const char *const kinds[PP_TEXT_SETS] = {"common", "stage_", "item_x"};
    pp_texts *texts = &engine->texts;
    bool stale = texts->stage != stage->number || texts->language != engine->preferences.language,
         ready = true;
    texts->stage = stage->number;
    texts->language = engine->preferences.language;
    for (pp_text_set set = 0; set < PP_TEXT_SETS; set++) {
        if (stale) {
            const char *name =
                set == PP_TEXT_STAGE
                    ? pp_pack_string(pp_pack_find(&engine->store.tables, "STRS"), stage->name)
                    : "";
            uint32_t asset = find_set(engine, kinds[set], name, texts->language);
            pp_store_swap(&engine->store, &texts->sets[set],
                          asset != PP_PACK_NONE ? asset : find_set(engine, kinds[set], name, 'e'));
        }
        ready &= pp_asset_is_ready(texts->sets[set]);
    }
    return ready;
}

bool pp_engine_lay_out(const pp_game *engine, pp_page *page, pp_text_set set, uint32_t message,
                       uint32_t number) {
    char answers[2][8];
    for (int i = 0; i < 2; i++)
        pp_text_to_1252(answers[i], sizeof answers[i],
                        pp_word_in(engine->preferences.language, i ? PP_WORD_NO : PP_WORD_YES));
    return pp_page_lay_out(page, pp_asset_file(engine->texts.sets[set]), message, number,
                           &(pp_blanks){engine->dialogue.values, answers[0], answers[1]});
}

static void turn_to(pp_engine *engine, uint32_t number) {
    pp_dialogue *it = &engine->dialogue;
    it->number = number;
    it->steps = 0;
    it->open = pp_engine_lay_out(engine, &it->page, it->set, it->message, number);
    it->choice = it->page.choices > 0 ? 0 : it->choice;
}

void pp_engine_say(pp_game *engine, pp_text_set set, uint32_t message) {
    engine->dialogue.set = set;
    engine->dialogue.message = message;
    engine->dialogue.choice = 0;
    turn_to(engine, 0);
    engine->dialogue.open &= engine->dialogue.page.count > 0 || engine->dialogue.page.has_more;
}

// Cancelling a question picks its last answer.
void pp_engine_step_dialogue(pp_game *engine, uint16_t pressed) {
    pp_dialogue *it = &engine->dialogue;
    int choices = it->page.choices;
    if (++it->steps < DEAF_FOR)
        return;
    if (choices > 0)
        it->choice = pp_menu_move(engine, it->choice, choices, pressed,
                                  PP_BUTTON_UP | PP_BUTTON_LEFT, PP_BUTTON_DOWN | PP_BUTTON_RIGHT);
    if (choices > 0 && pressed & PP_BUTTON_CIRCLE)
        it->choice = choices - 1;
    if (pressed & (PP_BUTTON_CROSS | PP_BUTTON_CIRCLE) ||
        (!it->page.waits && it->steps >= SHOWN_FOR))
        turn_to(engine, it->number + 1);
}

void pp_paint_message(pp_painter *painter, const pp_page *page, int chosen, bool prompts) {
    float screen = painter->aspect * PP_SCREEN_LINES, height = (float)page->height;
    float x = floorf((screen - (float)page->width) / 2),
          y = pp_most(floorf(page->centred ? (PP_SCREEN_LINES - height) / 2 : LOWEST - height), 2);
    pp_paint_box(painter, 0, y - MARGIN, screen, height + 2 * MARGIN - 4,
                 (pp_colour){0, 0, 0, 190});
    pp_paint_page(painter, page, x, y, chosen);
    if (prompts && page->waits && page->choices == 0)
        pp_paint_text(painter, x + (float)page->width + 4, y + height - PP_LINE_HEIGHT + 1,
                      page->has_more ? "»" : PP_CROSS, (pp_colour){130, 130, 125, 255});
}

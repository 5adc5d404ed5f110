// The engine's own words, in each language that it can show.
#ifndef PP_SCENE_TEXT_WORDS_H
#define PP_SCENE_TEXT_WORDS_H

#include <stdint.h>

// By the letters in the names of the game's files. The font has no Japanese.
#define PP_LANGUAGES "efgis"

typedef enum pp_term {
    PP_WORD_NONE,
    PP_WORD_LANGUAGE_NAME,
    PP_WORD_YES,
    PP_WORD_NO,
    PP_WORD_NEW_GAME,
    PP_WORD_NEW_GAME_PLUS,
    PP_WORD_LOAD,
    PP_WORD_SAVE,
    PP_WORD_OPTIONS,
    PP_WORD_QUIT,
    PP_WORD_BRIGHTNESS,
    PP_WORD_LANGUAGE,
    PP_WORD_CONTROLS,
    PP_WORD_TURNING,
    PP_WORD_BY_CAMERA,
    PP_WORD_PACE,
    PP_WORD_WALK,
    PP_WORD_RUN,
    PP_WORD_DIFFICULTY,
    PP_WORD_BEGINNER, // and the other three, in order
    PP_WORD_EASY,
    PP_WORD_NORMAL,
    PP_WORD_HARD,
    PP_WORD_EMPTY,
    PP_WORD_UNREADABLE,
    PP_WORD_REPLACE,
    PP_WORD_SAVED,
    PP_WORD_NOT_SAVED,
    PP_WORD_HEALTH,
    PP_WORD_USE,
    PP_WORD_LOOK,
    PP_WORD_BACK,
    PP_WORD_NO_USE,
    PP_WORD_SURE,
    PP_WORD_NO_MAP,
    PP_WORD_TOO_DARK,
    PP_WORD_GAME_OVER,
    PP_WORD_THE_END,
    PP_WORD_TIME,
    PP_WORD_KILLS,
    PP_WORD_ENDINGS,
    PP_WORD_ACT,
    PP_WORD_AIM,
    PP_WORD_LIGHT,
    PP_WORD_MAP,
    PP_WORD_ITEMS,
    PP_WORDS
} pp_term;

// UTF-8. A language that is not known is taken for English.
const char *pp_word_in(uint32_t language, pp_term word);

#endif

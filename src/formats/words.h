// Text that is lines of words with `#` comments, as editors really save it: any line ending, with
// or without a byte order mark, and words parted by spaces, tabs, commas or semicolons.
#ifndef PP_FORMATS_WORDS_H
#define PP_FORMATS_WORDS_H

#include "base/cursor.h"
#include "base/error.h"

// Points into the text, so it has no terminator: print it with "%.*s" and PP_WORD_SHOWN.
typedef struct pp_word {
    const char *text;
    size_t length;
} pp_word;

#define PP_WORD_SHOWN(word) (int)((word).length < 40 ? (word).length : 40), (word).text

typedef struct pp_words {
    pp_cursor cursor;
    size_t line; // counted from 1
    bool in_line;
} pp_words;

// Refuses UTF-16 and other files that are not plain text.
bool pp_words_open(pp_words *words, const void *text, size_t size, pp_error *error);
// Moves to the next line that has a word. False at the end of the text.
bool pp_words_next_line(pp_words *words);
// False at the end of the line.
bool pp_words_next(pp_words *words, pp_word *word);

// Of ASCII alone, in any locale.
static inline char pp_lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

// Whether the word is `lower_case` in any letter case.
bool pp_word_is(pp_word word, const char *lower_case);
// Reads digits of base 10 or 16. False if there is anything else, or the number is over `limit`.
bool pp_word_number(pp_word word, unsigned base, uint64_t limit, uint64_t *number);
// The same for base 10, or for base 16 after 0x.
bool pp_word_integer(pp_word word, uint64_t limit, uint64_t *number);

#endif

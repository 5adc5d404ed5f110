#include "formats/words.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

bool pp_words_open(pp_words *words, const void *text, size_t size, pp_error *error) {
    *words = (pp_words){.cursor = pp_cursor_over(text, size), .line = 1};
    if (pp_cursor_match(&words->cursor, "\xFF\xFE") || pp_cursor_match(&words->cursor, "\xFE\xFF"))
        return pp_fail(error, "the file is in UTF-16; save it as UTF-8");
    if (size > 0 && memchr(text, 0, size))
        return pp_fail(error, "this is not a text file in UTF-8");
    return true;
}

// The next byte, or 0 at the end.
static uint8_t peek(const pp_cursor *cursor) {
    return pp_cursor_left(cursor) > 0 ? cursor->bytes[cursor->offset] : 0;
}

static bool at_end_of_line(const pp_cursor *cursor) {
    uint8_t next = peek(cursor);
    return next == '\n' || next == '\r' || next == 0;
}

static bool at_end_of_words(const pp_cursor *cursor) {
    return at_end_of_line(cursor) || peek(cursor) == '#';
}

// A byte order mark counts as one anywhere, since joining two files leaves one in the middle.
static bool skip_separator(pp_cursor *cursor) {
    switch (peek(cursor)) {
    case ' ':
    case '\t':
    case ',':
    case ';':
        cursor->offset++;
        return true;
    default:
        return peek(cursor) > 127 && (pp_cursor_match(cursor, NO_BREAK_SPACE) ||
                                      pp_cursor_match(cursor, BYTE_ORDER_MARK));
    }
}

static bool find_word(pp_cursor *cursor) {
    while (skip_separator(cursor))
        continue;
    return !at_end_of_words(cursor);
}

bool pp_words_next_line(pp_words *words) {
    pp_cursor *cursor = &words->cursor;
    while (words->in_line || !find_word(cursor)) {
        while (!at_end_of_line(cursor))
            cursor->offset++;
        if (pp_cursor_left(cursor) == 0)
            return false;
        if (!pp_cursor_match(cursor, "\r\n"))
            cursor->offset++;
        words->line++;
        words->in_line = false;
    }
    words->in_line = true;
    return true;
}

bool pp_words_next(pp_words *words, pp_word *word) {
    pp_cursor *cursor = &words->cursor;
    if (!find_word(cursor))
        return false;
    *word = (pp_word){.text = (const char *)cursor->bytes + cursor->offset};
    for (; !at_end_of_words(cursor) && !skip_separator(cursor); cursor->offset++)
        word->length++;
    return true;
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool pp_word_is(pp_word word, const char *lower_case) {
    if (word.length != strlen(lower_case))
        return false;
    for (size_t i = 0; i < word.length; i++) {
        if (lower(word.text[i]) != lower_case[i])
            return false;
    }
    return true;
}

bool pp_word_number(pp_word word, unsigned base, uint64_t limit, uint64_t *number) {
    static const char digits[] = "0123456789abcdef";
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        const char *found = memchr(digits, lower(word.text[i]), base);
        if (!found)
            return false;
        uint64_t digit = (uint64_t)(found - digits);
        if (digit > limit || *number > (limit - digit) / base)
            return false;
        *number = *number * base + digit;
    }
    return word.length > 0;
}

bool pp_word_integer(pp_word word, uint64_t limit, uint64_t *number) {
    bool hex = word.length > 2 && pp_word_is((pp_word){word.text, 2}, "0x");
    return hex ? pp_word_number((pp_word){word.text + 2, word.length - 2}, 16, limit, number)
               : pp_word_number(word, 10, limit, number);
}

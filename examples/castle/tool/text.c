#include "text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

void fail(const Text *text, const char *format, ...) {
    if (text)
        fprintf(stderr, "%s:%d: ", text->path, text->line_number);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

void *allocate(size_t size) {
    void *memory = calloc(1, size ? size : 1);
    if (!memory)
        fail(NULL, "out of memory");
    return memory;
}

Text open_text(const char *path) {
    Text text = {.file = fopen(path, "rb"), .path = path};
    if (!text.file)
        fail(NULL, "%s: %s", path, strerror(errno));
    return text;
}

static void skip_spaces(Text *text) {
    text->at += (int)strspn(text->line + text->at, SPACES);
}

bool next_line(Text *text) {
    if (has_word(text))
        fail(text, "'%s' is one word too many", next_word(text));
    while (fgets(text->line, LINE_SIZE, text->file)) {
        text->line_number++;
        if (strlen(text->line) == LINE_SIZE - 1)
            fail(text, "a line may have %d characters at most", LINE_SIZE - 3);
        text->at = strncmp(text->line, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; // a byte order mark
        skip_spaces(text);
        if (has_word(text) && text->line[text->at] != '#')
            return true;
    }
    if (ferror(text->file))
        fail(NULL, "%s: %s", text->path, strerror(errno));
    fclose(text->file);
    return false;
}

bool has_word(const Text *text) {
    return text->line[text->at] != '\0';
}

const char *next_word(Text *text) {
    if (!has_word(text))
        fail(text, "the line ends too soon");
    char *word = text->line + text->at;
    size_t length = strcspn(word, SPACES);
    text->at += (int)length;
    skip_spaces(text);
    word[length] = '\0';
    return word;
}

bool take_word(Text *text, const char *word) {
    const char *next = text->line + text->at;
    if (strcspn(next, SPACES) != strlen(word) || strncmp(next, word, strlen(word)) != 0)
        return false;
    next_word(text);
    return true;
}

void next_name(Text *text, char name[NAME_SIZE]) {
    const char *word = next_word(text);
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (word[length] || length >= NAME_SIZE)
        fail(text, "'%s' is not a name: up to %d of a-z, 0-9 and _", word, NAME_SIZE - 1);
    memcpy(name, word, length + 1);
}

double next_real(Text *text, double least, double most) {
    const char *word = next_word(text);
    char *end;
    double value = strtod(word, &end);
    if (*end || !(value >= least && value <= most))
        fail(text, "'%s' is not a number from %g to %g", word, least, most);
    return value;
}

int next_number(Text *text, int least, int most) {
    double value = next_real(text, least, most);
    if (value != (int)value)
        fail(text, "%g is not a whole number", value);
    return (int)value;
}

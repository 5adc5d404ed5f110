// Reads the tool's sources: lines of words, where a line that starts with # is a comment.
#ifndef CASTLE_TOOL_TEXT_H
#define CASTLE_TOOL_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { LINE_SIZE = 512, NAME_SIZE = 32, PATH_SIZE = 4096 };

typedef struct Text {
    FILE *file;
    const char *path;
    int line_number;
    char line[LINE_SIZE];
    int at; // where the next word starts
} Text;

// Ends the program with a message. With a text, the message names its file and line.
_Noreturn void fail(const Text *text, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
// Zeroed memory, or the end of the program.
void *allocate(size_t size);

Text open_text(const char *path);
// Moves to the next line that says something. At the end it closes the file.
bool next_line(Text *text);
bool has_word(const Text *text);
const char *next_word(Text *text);
// Takes the next word only if it is this one.
bool take_word(Text *text, const char *word);
void next_name(Text *text, char name[NAME_SIZE]);
double next_real(Text *text, double least, double most);
int next_number(Text *text, int least, int most);

#endif

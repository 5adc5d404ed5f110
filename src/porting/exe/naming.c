// Names functions from a list in source order. An assert's line ties its function to one name, and
// is an anchor. Between two anchors the names are used only if the counts agree: one function more
// or fewer would slide every name onto a neighbour.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "formats/words.h"
#include "porting/exe/sources.h"

enum { MAX_FILE_SIZE = 64 << 20 };

typedef struct listed {
    pp_word file, name;
    uint64_t line; // where it starts, or 0
} listed;

typedef struct anchor {
    ptrdiff_t function, name;
} anchor;

static bool read_list(const pp_bytes *text, const char *path, listed **list, pp_error *error) {
    pp_words words;
    if (!pp_words_open(&words, text->data, text->size, error))
        return pp_fail_in(error, "%s", path);
    while (pp_words_next_line(&words)) {
        listed entry = {0};
        pp_word line, more;
        if (!pp_words_next(&words, &entry.file) || !pp_words_next(&words, &entry.name) ||
            (pp_words_next(&words, &line) && !pp_word_number(line, 10, UINT32_MAX, &entry.line)) ||
            pp_words_next(&words, &more))
            return pp_fail(error,
                           "%s:%zu: expected FILE NAME, and perhaps the line where it starts", path,
                           words.line);
        arrput(*list, entry);
    }
    return true;
}

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

// Whether the shorter path is the end of the longer, with either slash and in any letter case.
static bool is_same_file(pp_word one, const char *other) {
    size_t a = one.length, b = strlen(other);
    for (; a > 0 && b > 0; a--, b--) {
        if (!(is_slash(one.text[a - 1]) && is_slash(other[b - 1])) &&
            strncasecmp(&one.text[a - 1], &other[b - 1], 1) != 0)
            return false;
    }
    return (a == 0 || is_slash(one.text[a - 1])) && (b == 0 || is_slash(other[b - 1]));
}

// The last name that starts at or before a line, or -1.
static ptrdiff_t name_at_line(const listed *names, uint32_t line) {
    ptrdiff_t found = -1;
    for (ptrdiff_t i = 0; i < arrlen(names); i++) {
        if (names[i].line > 0 && names[i].line <= line &&
            (found < 0 || names[i].line > names[found].line))
            found = i;
    }
    return found;
}

// An assert that was inlined shows as a function with two names, or a name with two functions.
// Neither is an anchor.
static anchor *find_anchors(const pp_sources *sources, pp_source_stretch stretch,
                            const listed *names) {
    anchor *claims = NULL, *anchors = NULL;
    size_t i = PP_EXE_UP_TO(sources->asserts, sources->exe->functions[stretch.first].address - 1);
    for (; i < arrlenu(sources->asserts) && sources->asserts[i].function < stretch.end; i++) {
        const pp_assert *it = &sources->asserts[i];
        anchor claim = {it->function,
                        it->file == stretch.file ? name_at_line(names, it->line) : -1};
        if (claim.name >= 0 && (!claims || memcmp(&arrlast(claims), &claim, sizeof claim) != 0))
            arrput(claims, claim);
    }
    for (ptrdiff_t one = 0; one < arrlen(claims); one++) {
        bool alone = true;
        for (ptrdiff_t other = 0; other < arrlen(claims); other++)
            alone &= other == one || (claims[other].function != claims[one].function &&
                                      claims[other].name != claims[one].name);
        if (alone)
            arrput(anchors, claims[one]);
    }
    arrfree(claims);
    return anchors;
}

static void give_name(const pp_sources *sources, ptrdiff_t function, pp_word name,
                      pp_labels *labels) {
    char *text = strndup(name.text, name.length);
    if (text)
        pp_labels_add(labels, sources->exe->functions[function].address, text);
    free(text);
}

static void name_stretch(const pp_sources *sources, pp_source_stretch stretch, const listed *names,
                         pp_labels *labels, pp_disagreement **disagreements) {
    anchor *anchors = find_anchors(sources, stretch, names);
    arrput(anchors, ((anchor){stretch.end, arrlen(names)}));
    anchor before = {stretch.first - 1, -1};
    for (ptrdiff_t i = 0; i < arrlen(anchors); before = anchors[i++]) {
        ptrdiff_t functions = anchors[i].function - before.function - 1;
        ptrdiff_t count = anchors[i].name - before.name - 1;
        if (functions != count)
            arrput(*disagreements, ((pp_disagreement){stretch.file, before.function + 1,
                                                      anchors[i].function, count}));
        for (ptrdiff_t step = 1; functions == count && step <= count; step++)
            give_name(sources, before.function + step, names[before.name + step].name, labels);
        if (i + 1 < arrlen(anchors))
            give_name(sources, anchors[i].function, names[anchors[i].name].name, labels);
    }
    arrfree(anchors);
}

// A file may have a few functions elsewhere, such as cold pieces.
static bool is_its_files_longest(const pp_sources *sources, ptrdiff_t index) {
    const pp_source_stretch *it = &sources->stretches[index];
    for (const pp_source_stretch *other = sources->stretches;
         other < sources->stretches + arrlen(sources->stretches); other++) {
        if (other->file == it->file &&
            other->end - other->first + (other < it) > it->end - it->first)
            return false;
    }
    return true;
}

bool pp_sources_name(const pp_sources *sources, const char *path, pp_labels *labels,
                     pp_disagreement **disagreements, pp_error *error) {
    pp_bytes text;
    listed *list = NULL;
    if (!pp_file_read(path, MAX_FILE_SIZE, &text, error))
        return false;
    bool ok = read_list(&text, path, &list, error), used = false;
    for (ptrdiff_t i = 0; ok && i < arrlen(sources->stretches); i++) {
        listed *names = NULL;
        for (ptrdiff_t entry = 0; entry < arrlen(list); entry++) {
            if (is_same_file(list[entry].file, sources->paths[sources->stretches[i].file]))
                arrput(names, list[entry]);
        }
        used |= names != NULL;
        if (names && is_its_files_longest(sources, i))
            name_stretch(sources, sources->stretches[i], names, labels, disagreements);
        arrfree(names);
    }
    arrfree(list);
    free(text.data);
    pp_labels_sort(labels);
    return ok && (used || pp_fail(error, "%s names none of the files that %s has asserts of", path,
                                  sources->exe->path));
}

#include "formats/hashes.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/file.h"
#include "formats/words.h"

enum { DIGITS = 16 };

static bool parse_line(pp_words *words, uint32_t frame, uint64_t *hash) {
    pp_word word;
    uint64_t number;
    return pp_words_next(words, &word) && pp_word_number(word, 10, frame, &number) &&
           number == frame && pp_words_next(words, &word) && word.length == DIGITS &&
           pp_word_number(word, 16, UINT64_MAX, hash) && !pp_words_next(words, &word);
}

static bool parse(pp_hashes *hashes, const pp_bytes *text, pp_error *error) {
    pp_words words;
    if (!pp_words_open(&words, text->data, text->size, error))
        return false;
    hashes->values = malloc((text->size / DIGITS + 1) * sizeof *hashes->values);
    if (!hashes->values)
        return pp_fail(error, "out of memory");
    for (; pp_words_next_line(&words); hashes->count++) {
        if (!parse_line(&words, hashes->count + 1, &hashes->values[hashes->count]))
            return pp_fail(error, "line %zu: expected frame %" PRIu32 " and %d hexadecimal digits",
                           words.line, hashes->count + 1, DIGITS);
    }
    return hashes->count > 0 || pp_fail(error, "the file holds no frame hashes");
}

bool pp_hashes_read(pp_hashes *hashes, const char *path, pp_error *error) {
    *hashes = (pp_hashes){0};
    pp_bytes text;
    if (!pp_file_read(path, PP_HASHES_MAX_BYTES, &text, error))
        return false;
    bool ok = parse(hashes, &text, error);
    free(text.data);
    if (ok)
        return true;
    free(hashes->values);
    *hashes = (pp_hashes){0};
    return pp_fail_in(error, "%s", path);
}

void pp_hashes_write(FILE *stream, uint32_t frame, uint64_t hash) {
    fprintf(stream, "%lu %016llx\n", (unsigned long)frame, (unsigned long long)hash);
}

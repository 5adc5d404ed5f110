#include "porting/exe/profiles.h"

#include <dirent.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/words.h"
#include "known_profile.h"
#include "platform/disc/paths.h"

static bool is_for(const pp_profile *profile, const pp_exe *exe) {
    return strcmp(profile->sha256, exe->sha256) == 0;
}

static bool read_profile(const char *path, pp_profile *profile, pp_bytes *text, pp_error *error) {
    return pp_file_read(path, PP_PROFILE_MAX_BYTES, text, error) &&
           (pp_profile_read(profile, text->data, text->size, error) ||
            pp_fail_in(error, "%s", path));
}

static bool look_beside(const pp_exe *exe, pp_profile *profile, pp_bytes *text, pp_error *error) {
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", exe->path);
    const char *folder = dirname(copy);
    DIR *listing = opendir(folder);
    bool ok = true;
    for (const struct dirent *entry; listing && ok && !text->data && (entry = readdir(listing));) {
        if (entry->d_name[0] == '.' || !pp_path_ends_with(entry->d_name, ".profile"))
            continue;
        char *path = pp_path_join(folder, "/", entry->d_name);
        ok = path ? read_profile(path, profile, text, error) : pp_fail(error, "out of memory");
        free(path);
        if (ok && !is_for(profile, exe)) {
            free(text->data);
            *text = (pp_bytes){0};
        }
    }
    if (listing)
        closedir(listing);
    return ok;
}

bool pp_exe_find_profile(const pp_exe *exe, const char *given, pp_profile *profile, pp_bytes *text,
                         pp_error *error) {
    *text = (pp_bytes){0};
    if (given)
        return read_profile(given, profile, text, error) &&
               (is_for(profile, exe) ||
                pp_fail(error, "%s is for another build: %s has the SHA-256 %s", given, exe->path,
                        exe->sha256));
    if (!pp_profile_read(profile, pp_known_profile, pp_known_profile_size, error))
        return false;
    if (!is_for(profile, exe))
        return look_beside(exe, profile, text, error);
    *text = (pp_bytes){(uint8_t *)strdup((const char *)pp_known_profile), pp_known_profile_size};
    return text->data || pp_fail(error, "out of memory");
}

// The word of a line that is an address, if it has one.
static bool find_address(pp_words *words, pp_word first, pp_word *word, uint64_t *address) {
    int skipped =
        pp_word_is(first, "stage") ? 2 : pp_word_is(first, "table") || pp_word_is(first, "clips");
    for (int i = 0; skipped > 0 && i <= skipped; i++)
        pp_words_next(words, word);
    return skipped > 0 && pp_word_integer(*word, UINT32_MAX, address);
}

bool pp_exe_carry_profile(const pp_match *match, const pp_bytes *text, const char *path,
                          size_t *lost, pp_error *error) {
    pp_output out;
    pp_words words;
    if (!pp_words_open(&words, text->data, text->size, error) || !pp_output_open(&out, path, error))
        return false;
    const char *copied = (const char *)text->data;
    for (pp_word first, word; pp_words_next_line(&words) && pp_words_next(&words, &first);) {
        uint64_t address;
        fwrite(copied, 1, (size_t)(first.text - copied), out.stream);
        copied = first.text;
        if (pp_word_is(first, "executable") && pp_words_next(&words, &word) &&
            pp_words_next(&words, &word)) {
            fprintf(out.stream, "executable %zu %s", match->builds[1]->file_size,
                    match->builds[1]->sha256);
            copied = word.text + word.length;
        } else if (find_address(&words, first, &word, &address)) {
            uint32_t carried = pp_match_carry(match, (uint32_t)address);
            *lost += !carried;
            fprintf(out.stream, "%s%.*s0x%X",
                    carried ? "" : "# not found: ", (int)(word.text - copied), copied,
                    (unsigned)(carried ? carried : address));
            copied = word.text + word.length;
        }
    }
    fputs(copied, out.stream);
    return pp_output_commit(&out, error);
}

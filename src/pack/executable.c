// Which executable in the game's folder has a build profile, and which profile that is.
#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "known_profile.h"
#include "pack/job.h"

static pp_job_source whole(const pp_packer *packer, size_t file) {
    return (pp_job_source){file, 0, packer->sources[file].size, NULL};
}

static bool is_at_the_top(const pp_packer *packer, size_t file, const char *ending) {
    const char *path = packer->sources[file].path;
    return !strchr(path, '/') && pp_name_ends(path, ending);
}

// The Enhanced Edition puts in another build, and may keep the player's own as sh2pc.bak.
static bool may_be_it(const pp_packer *packer, size_t file) {
    return is_at_the_top(packer, file, ".exe") || is_at_the_top(packer, file, ".bak");
}

static bool hash_file(const pp_packer *packer, size_t file, char *digits, pp_error *error) {
    pp_bytes bytes;
    bool ok = pp_packer_load(packer, whole(packer, file), &bytes, error) ||
              pp_fail_in(error, "%s", packer->sources[file].path);
    if (ok)
        packer->host.digest(&bytes, digits);
    free(bytes.data);
    return ok;
}

// Leaves `found` alone if the profile is for none of the files.
static bool try_profile(pp_packer *packer, pp_bytes text, const char *name, size_t *found,
                        pp_error *error) {
    if (!pp_profile_read(&packer->profile, text.data, text.size, error))
        return pp_fail_in(error, "%s", name);
    // Of what it says, so that comments and line ends make no difference.
    packer->profile_hash = XXH3_64bits(&packer->profile, sizeof packer->profile);
    for (size_t file = 0; file < packer->source_count && *found == PP_NO_SOURCE; file++) {
        char digits[PP_PACK_DIGEST_ROOM];
        if (!may_be_it(packer, file) ||
            packer->sources[file].size != packer->profile.executable_size)
            continue;
        if (!hash_file(packer, file, digits, error))
            return false;
        *found = strcmp(digits, packer->profile.sha256) == 0 ? file : PP_NO_SOURCE;
    }
    return true;
}

// It blames the largest, since an installer's helpers are small.
static bool refuse(const pp_packer *packer, pp_error *error) {
    const pp_profile *needed = &packer->profile;
    size_t largest = PP_NO_SOURCE;
    char digits[PP_PACK_DIGEST_ROOM];
    for (size_t file = 0; file < packer->source_count; file++) {
        if (may_be_it(packer, file) &&
            (largest == PP_NO_SOURCE || packer->sources[file].size > packer->sources[largest].size))
            largest = file;
    }
    if (largest == PP_NO_SOURCE)
        pp_error_set(error, "there is no executable beside data/");
    else if (hash_file(packer, largest, digits, error))
        pp_error_set(error, "%s is a build that has no profile: its SHA-256 is %s",
                     packer->sources[largest].path, digits);
    else
        return false;
    size_t used = strlen(error->message);
    snprintf(error->message + used, sizeof error->message - used,
             ". The game's tables are in its executable, so this build is needed: %s, of %u bytes, "
             "with the SHA-256 %s",
             needed->name, (unsigned)needed->executable_size, needed->sha256);
    return false;
}

bool pp_packer_find_executable(pp_packer *packer, size_t *found, pp_error *error) {
    bool given = packer->options.profile.data != NULL;
    pp_bytes known = {(uint8_t *)pp_known_profile, pp_known_profile_size};
    *found = PP_NO_SOURCE;
    bool ok =
        try_profile(packer, given ? packer->options.profile : known, "the profile", found, error);
    for (size_t file = 0; ok && !given && *found == PP_NO_SOURCE && file < packer->source_count;
         file++) {
        pp_bytes text = {0};
        const char *path = packer->sources[file].path;
        if (is_at_the_top(packer, file, ".profile") &&
            packer->sources[file].size <= PP_PROFILE_MAX_BYTES)
            ok = (pp_packer_load(packer, whole(packer, file), &text, error) ||
                  pp_fail_in(error, "%s", path)) &&
                 try_profile(packer, text, path, found, error);
        free(text.data);
    }
    return ok && (*found != PP_NO_SOURCE || refuse(packer, error));
}

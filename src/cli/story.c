#include "cli/story.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "cli/capture.h"
#include "formats/pack/index.h"
#include "platform/platform.h"

enum { NAME_ROOM = 64, MAX_LIST = 1 << 20 };

static pp_program_path beside_this(const char *name) {
    const char *self = pp_platform_program_path();
    pp_program_path path;
    snprintf(path.text, sizeof path.text, "%.*s%s", self ? pp_path_folder_length(self) : 0,
             self ? self : "", name);
    return path;
}

pp_program_path pp_explorer_path(void) {
    return beside_this("pocketport-play");
}

static bool read_story_name(const char *pack, char name[NAME_ROOM]) {
    char path[PATH_MAX + 16];
    pp_bytes bytes = {0};
    pp_pack_index index;
    pp_error ignored; // the engine will say
    snprintf(path, sizeof path, "%s/%s", pack, PP_PACK_INDEX_PATH);
    bool ok = pp_file_read(path, PP_PACK_MAX_FILE_SIZE, &bytes, &ignored) &&
              pp_pack_index_open(&index, bytes.data, bytes.size, &ignored) &&
              pp_pack_is_a_story_name(pp_pack_string(index.strings, index.info.story));
    if (ok)
        snprintf(name, NAME_ROOM, "pocketport-story-%s",
                 pp_pack_string(index.strings, index.info.story));
    free(bytes.data);
    return ok;
}

pp_program_path pp_story_path(const char *pack) {
    char name[NAME_ROOM];
    if (!read_story_name(pack, name))
        return pp_explorer_path();
    pp_program_path path = beside_this(name);
    for (const char *rest = getenv("PATH"); access(path.text, X_OK) != 0;) {
        if (!rest || !*rest) {
            fprintf(stderr,
                    "pocketport: %s is not beside this command or on the PATH, so the pack has no "
                    "story; --story can name it\n",
                    name);
            return pp_explorer_path();
        }
        int length = (int)strcspn(rest, ":");
        snprintf(path.text, sizeof path.text, "%.*s/%s", length, rest, name);
        rest += length + (rest[length] == ':');
    }
    return path;
}

// As for `play`, a name with no folder is the file here if there is one.
bool pp_story_list_programs(const char *program, pp_bytes *list, pp_error *error) {
    pp_program_path path;
    snprintf(path.text, sizeof path.text, "%s%s",
             !strchr(program, '/') && access(program, F_OK) == 0 ? "./" : "", program);
    pp_captured run =
        pp_capture((char *[]){path.text, "--programs", NULL}, stderr, MAX_LIST, list, error);
    if (run.failure)
        return pp_fail(error, "cannot start %s: %s", program, strerror(run.failure));
    return (run.whole && run.status == 0) ||
           pp_fail(error, "%s did not list its programs; is it a story?", program);
}

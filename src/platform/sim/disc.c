// The disc on the simulated board: an image or a folder, found beside the program.
#include "platform/disc.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/bits.h"
#include "platform/disc/paths.h"
#include "platform/platform.h"

bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error) {
    return pp_image_mount(image, path, error);
}

char *pp_platform_default_disc(void) {
    static const char *const endings[] = {".disc", ".cue", ".bin", ".iso"};
    for (size_t i = 0; i < PP_COUNT(endings); i++) {
        char *path = pp_path_join(pp_platform_program_path(), "", endings[i]);
        if (path && access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return NULL;
}

// The disc on the simulated board: an image or a folder, found beside the program.
#include "platform/disc.h"

#include "platform/disc/paths.h"
#include "platform/platform.h"

bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error) {
    return pp_image_mount(image, path, error);
}

char *pp_platform_default_disc(void) {
    return pp_path_of_disc(pp_platform_program_path());
}

// The files that lie beside a program: its options, its disc and its pack.
#include <stdlib.h>

#include "platform/arm11/arm11.h"
#include "platform/disc.h"
#include "platform/disc/paths.h"
#include "platform/engine.h"
#include "platform/run/host.h"

bool pp_host_read_settings(pp_settings *settings, pp_error *error) {
    char *path = pp_path_join(pp_platform_program_path(), "", ".options");
    bool ok = path ? pp_settings_read_file(settings, path, error) : pp_fail(error, "out of memory");
    free(path);
    pp_arm11_adjust(&settings->options);
    return ok && (settings->screenshot_count == 0 ||
                  pp_fail(error, "screenshots are taken on a desktop; here, compare hashes"));
}

bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error) {
    return pp_image_mount(image, path, error);
}

char *pp_platform_default_disc(void) {
    return pp_path_of_disc(pp_platform_program_path());
}

char *pp_platform_default_pack(void) {
    return pp_path_join(pp_platform_program_path(), "", ".pack");
}

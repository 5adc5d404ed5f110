// The SD card: the program's folder, its log, and replacing a file safely.
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/path.h"
#include "platform/3ds/system.h"
#include "platform/arm11/arm11.h"
#include "platform/disc/paths.h"
#include "platform/fat.h"
#include "platform/run/host.h"

#define DEVICE "sdmc:"

// A save takes a cluster, its folder another, and clusters are up to 64 KB.
enum { NEARLY_NO_ROOM = 256 << 10 };

extern int __system_argc;
extern char **__system_argv;

int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);

static char program[PATH_MAX];

// libctru would remove the old file first, and a cut just then would lose it.
static int move(const char *from, const char *to) {
    struct stat status;
    if (stat(to, &status) != 0)
        return __real_rename(from, to);
    errno = EEXIST;
    return -1;
}

// The linker sends every rename here.
int __wrap_rename(const char *from, const char *to) {
    return pp_fat_rename(from, to, move);
}

// Only where saves are kept, since a pack has hundreds of folders.
void pp_3ds_recover_saves(const char *root) {
    DIR *listing = opendir(root);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        bool is_card = strlen(entry->d_name) == 4 && strncmp(entry->d_name, "bu", 2) == 0;
        char *path = pp_path_join(root, "/", entry->d_name);
        if (path && (is_card || pp_path_ends_with(path, "-saves")))
            pp_fat_recover(path, move);
        free(path);
    }
    if (listing)
        closedir(listing);
}

// The working folder is the program's own, or /3ds/NAME if the launcher does not say.
__attribute__((__constructor__(102))) static void enter_folder(void) {
    char path[PATH_MAX + sizeof ".log"];
    const char *given = __system_argc > 0 ? __system_argv[0] : "";
    if (strncmp(given, DEVICE "/", sizeof DEVICE) == 0)
        snprintf(path, sizeof path, "%.*s", (int)(strrchr(given, '/') + 1 - given), given);
    else
        snprintf(path, sizeof path, DEVICE "/3ds/%s/", pp_program_name);
    const char *folder = path + strlen(DEVICE);
    pp_path_make_folders(folder);
    chdir(path);
    snprintf(program, sizeof program, "%.*s%.100s", PATH_MAX - 101, folder, pp_program_name);
    snprintf(path, sizeof path, "%s.log", program);
    freopen(path, "w", stdout);
}

// Without its extension.
const char *pp_platform_program_path(void) {
    return program;
}

// The log is the game's standard output too. A debugger or an emulator also shows the line.
void pp_host_say(const char *line) {
    svcOutputDebugString(line, (s32)strlen(line));
    puts(line);
    fflush(stdout);
}

bool pp_3ds_card_is_full(void) {
    struct statvfs card;
    return statvfs(DEVICE "/", &card) == 0 &&
           (uint64_t)card.f_bavail * card.f_frsize < NEARLY_NO_ROOM;
}

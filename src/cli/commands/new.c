// pocketport new: starts a port from the files of templates/game, which the build embeds.
#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "base/cursor.h"
#include "base/file.h"
#include "base/path.h"
#include "cli/command.h"
#include "platform/platform.h"
#include "templates.h"

static const struct template_file {
    const char *name;
    const unsigned char *text;
} files[] = {
    {"CMakeLists.txt", CMakeLists_txt_in}, {"main.c", main_c},
    {"assets/title.txt", title_txt},       {"firmware/CMakeLists.txt", firmware_cmake_in},
    {"README.md", README_md_in},           {".gitignore", gitignore},
};

typedef struct project {
    const char *folder, *layout;
    char name[64], prefix[PATH_MAX];
} project;

static bool make_folders(const char *folder, const char *below, pp_error *error) {
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", folder, below) >= (int)sizeof path)
        return pp_fail(error, "the folder's name is too long");
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = 0;
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return pp_fail(error, "%s: cannot make the folder: %s", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

// A repository that has just been started counts as empty.
static bool require_empty(const char *folder, pp_error *error) {
    DIR *listing = opendir(folder);
    if (!listing)
        return errno == ENOENT || pp_fail(error, "%s: %s", folder, strerror(errno));
    bool empty = true;
    for (const struct dirent *entry; empty && (entry = readdir(listing));)
        empty = !strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..") ||
                !strcmp(entry->d_name, ".git");
    closedir(listing);
    return empty || pp_fail(error, "%s is not empty; name a new folder", folder);
}

// CMake has targets, files and keywords of these names.
static bool is_reserved(const char *name) {
    static const char *const reserved[] = {
        "all",        "clean",      "depend",        "help",        "install",   "package",
        "test",       "stages",     "makefile",      "cmakefiles",  "languages", "version",
        "preinstall", "edit_cache", "rebuild_cache", "description", "pocketport"};
    for (size_t i = 0; i < PP_COUNT(reserved); i++) {
        if (strcasecmp(name, reserved[i]) == 0)
            return true;
    }
    return false;
}

// The folder's own name, with a dash for each run of what a target's name may not hold.
static void choose_name(project *port) {
    static const char suffix[] = "-game";
    char path[PATH_MAX];
    const char *letter = realpath(port->folder, path) ? pp_path_name(path) : "";
    size_t length = 0;
    for (; *letter && length < sizeof port->name - sizeof suffix; letter++) {
        if (isalnum((unsigned char)*letter) || (*letter == '_' && length > 0))
            port->name[length++] = *letter;
        else if (length > 0 && port->name[length - 1] != '-')
            port->name[length++] = '-';
    }
    if (length > 0 && port->name[length - 1] == '-')
        length--;
    port->name[length] = 0;
    if (length == 0 || is_reserved(port->name))
        snprintf(port->name + length, sizeof suffix, "%s", length ? suffix : "game");
}

// The command is PREFIX/bin/pocketport, in a build folder too.
static void find_prefix(project *port) {
    const char *program = pp_platform_program_path();
    snprintf(port->prefix, sizeof port->prefix, "%s", program ? program : "");
    for (int level = 0; level < 2; level++) {
        char *slash = strrchr(port->prefix, '/');
        if (slash)
            *slash = 0;
    }
}

// For between the double quotes of a CMake argument.
static void write_quoted(const char *text, FILE *stream) {
    for (; *text; text++) {
        if (strchr("\\\"$;", *text))
            fputc('\\', stream);
        fputc(*text, stream);
    }
}

static bool write_file(const project *port, const struct template_file *file, pp_error *error) {
    char path[PATH_MAX + 32];
    snprintf(path, sizeof path, "%s/%s", port->folder, file->name);
    pp_output output;
    if (!pp_output_open(&output, path, error))
        return false;
    pp_cursor text = pp_cursor_over(file->text, strlen((const char *)file->text));
    while (pp_cursor_left(&text) > 0) {
        if (pp_cursor_match(&text, "@NAME@"))
            fputs(port->name, output.stream);
        else if (pp_cursor_match(&text, "@LAYOUT@"))
            fputs(port->layout, output.stream);
        else if (pp_cursor_match(&text, "@PREFIX@"))
            write_quoted(port->prefix, output.stream);
        else
            fputc(pp_cursor_u8(&text), output.stream);
    }
    return pp_output_commit(&output, error);
}

static bool choose_layout(project *port, const char *asked, pp_error *error) {
    port->layout = asked && strcasecmp(asked, "console") == 0 ? "console" : "wide";
    return !asked || strcasecmp(asked, port->layout) == 0 ||
           pp_fail(error, "--layout is wide or console, not \"%s\"", asked);
}

static int run(const pp_arguments *arguments, pp_error *error) {
    project port = {.folder = arguments->operands[0]};
    if (!choose_layout(&port, pp_option_text(arguments, "layout"), error) ||
        !(*port.folder || pp_fail(error, "the folder's name is empty")))
        return PP_EXIT_USAGE;
    if (!require_empty(port.folder, error) || !make_folders(port.folder, "assets/", error) ||
        !make_folders(port.folder, "firmware/", error))
        return PP_EXIT_FAILURE;
    choose_name(&port);
    find_prefix(&port);
    for (size_t i = 0; i < PP_COUNT(files); i++) {
        if (!write_file(&port, &files[i], error))
            return PP_EXIT_FAILURE;
    }
    printf("Started %s in %s. In that folder, build and play it with:\n\n"
           "  cmake -B build && cmake --build build && build/%s\n",
           port.name, port.folder, port.name);
    return PP_EXIT_OK;
}

const pp_command pp_new_command = {
    .name = "new",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Start a port: a small game and its CMake project",
    .details = "DIR is a new or empty folder, and the game is named for it.",
    .example = "mygame --layout console",
    .options =
        (const pp_option[]){
            {"layout", "wide|console", "wide by default; console takes untouched PsyQ code"},
            {0},
        },
    .run = run,
};

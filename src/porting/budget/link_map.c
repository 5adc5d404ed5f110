#include "porting/budget/link_map.h"

#include <stdlib.h>
#include <string.h>

#include "base/path.h"

enum { MAX_MAP_BYTES = 1 << 30 };

static bool is_kind(const char *name, const char *kind) {
    size_t length = strlen(kind);
    return strncmp(name, kind, length) == 0 && (name[length] == '.' || name[length] == '\0');
}

static bool read_hex(char **text, uint32_t *number) {
    *text += strspn(*text, " ");
    if (strncmp(*text, "0x", 2) != 0)
        return false;
    *number = (uint32_t)strtoul(*text, text, 16);
    return true;
}

// "ADDRESS SIZE OBJECT" or "ADDRESS SIZE ARCHIVE(OBJECT)".
static bool read_place(char *text, pp_input_section *section) {
    if (!read_hex(&text, &section->address) || !read_hex(&text, &section->size))
        return false;
    text += strspn(text, " ");
    section->object = text;
    char *bracket = strrchr(text, '(');
    if (bracket && text[strlen(text) - 1] == ')') {
        text[strlen(text) - 1] = '\0';
        *bracket = '\0';
        section->object = bracket + 1;
        for (section->archive = text; *text; text++) {
            if (*text == '/' || *text == '\\')
                section->archive = text + 1;
        }
    }
    // The sections that were thrown away are listed at 0.
    return section->address > 0 && section->size > 0 && section->object[0];
}

static void add(pp_link_map *map, pp_input_section section) {
    const char *file = pp_path_name(section.object);
    size_t digits = strspn(file, "0123456789");
    if (digits > 0 && file[digits] == '.')
        map->numbered = file;
    section.zeroed = is_kind(section.name, ".bss") || is_kind(section.name, "COMMON");
    if (section.zeroed || is_kind(section.name, ".data"))
        map->sections[map->count++] = section;
}

// An input section's line starts with one space. After a long name the rest is on the next line.
static void read_lines(pp_link_map *map, char *text) {
    const char *name = NULL;
    char *state = NULL;
    for (char *line = strtok_r(text, "\r\n", &state); line; line = strtok_r(NULL, "\r\n", &state)) {
        if (line[0] == ' ' && line[1] != ' ') {
            name = line + 1;
            line += 1 + strcspn(name, " ");
            if (!*line)
                continue;
            *line++ = '\0';
        }
        pp_input_section section = {.name = name};
        if (name && name[0] != '*' && read_place(line, &section))
            add(map, section);
        name = NULL;
    }
}

bool pp_link_map_read(pp_link_map *map, const char *path, pp_error *error) {
    *map = (pp_link_map){0};
    if (!pp_file_read(path, MAX_MAP_BYTES, &map->text, error))
        return false;
    char *start = (char *)map->text.data;
    if (!strstr(start, "\nLOAD "))
        return pp_fail(error, "%s is not a map of GNU ld's", path);
    size_t lines = 1;
    for (const char *letter = start; *letter; letter++)
        lines += *letter == '\n' || *letter == '\r';
    map->sections = calloc(lines, sizeof *map->sections);
    if (!map->sections)
        return pp_fail(error, "out of memory");
    read_lines(map, start);
    return true;
}

void pp_link_map_free(pp_link_map *map) {
    free(map->sections);
    free(map->text.data);
}

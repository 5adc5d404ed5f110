#include "platform/desktop/mkpsxiso.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "base/file.h"
#include "formats/cue.h"
#include "platform/disc/finder.h"
#include "platform/disc/paths.h"
#include "platform/disc/plan.h"

enum { MAX_LAYOUT_SIZE = 16 << 20, MAX_NESTING = 2 * PP_ISO_MAX_DEPTH };

typedef struct directory {
    int entry;
    char *sources; // the folder of those files that give only a name; NULL for the layout's own
} directory;

typedef struct layout {
    XML_Parser parser;
    pp_finder finder;
    pp_plan plan;
    directory open[PP_ISO_MAX_DEPTH + 1];
    int depth, nesting, projects; // of directories, and of all elements
    bool has_data, failed;
    pp_error *error;
} layout;

typedef const char **attributes;

static const char *text_of(attributes list, const char *name) {
    for (; *list; list += 2)
        if (strcmp(list[0], name) == 0)
            return list[1];
    return NULL;
}

static bool is(const char *text, const char *wanted) {
    return text && strcasecmp(text, wanted) == 0;
}

// 0 if the attribute is not given.
static bool number_of(attributes list, const char *name, int32_t *number, pp_error *error) {
    const char *text = text_of(list, name);
    char *end = NULL;
    long value = text ? strtol(text, &end, 10) : 0;
    if (text && (end == text || end[strspn(end, " ")] || value < 0 || value > PP_MAX_SECTORS))
        return pp_fail(error, "%s=\"%.40s\" is not a number from 0 to %d", name, text,
                       PP_MAX_SECTORS);
    *number = (int32_t)value;
    return true;
}

// The attributes that files and directories share.
static bool place_of(const layout *l, attributes list, pp_plan_place *place) {
    int32_t hidden;
    if (l->depth == 0)
        return pp_fail(l->error, "this belongs inside a <directory_tree>");
    *place = (pp_plan_place){.parent = l->open[l->depth - 1].entry, .name = text_of(list, "name")};
    if (!place->name && text_of(list, "source"))
        place->name = pp_path_last_name(text_of(list, "source"));
    if (!number_of(list, "hidden", &hidden, l->error) ||
        !number_of(list, "offs", &place->sector, l->error))
        return false;
    place->unlisted = hidden > 1;
    return true;
}

// Adds the audio track that `source` names, if it is given.
static bool add_track(layout *l, attributes list, const char *id) {
    const char *source = text_of(list, "source");
    if (!source)
        return pp_fail(l->error, "an audio track needs a source");
    char *found = pp_finder_find(&l->finder, source, l->error);
    bool ok = found && pp_plan_add_track(&l->plan, found, id, l->error);
    free(found);
    return ok;
}

static bool start_track_name(layout *l, attributes list, pp_plan_place place) {
    // Old layouts name the sound here, and have no <track> for it.
    const char *id = text_of(list, "trackid");
    char made_up[32];
    if (!id) {
        snprintf(made_up, sizeof made_up, "\n%d", l->plan.track_count);
        id = made_up;
        if (!add_track(l, list, id))
            return false;
    }
    return pp_plan_add_track_name(&l->plan, place, id, l->error);
}

// A port does not build the console's executable, yet its layout still lists it.
static bool is_console_program(const char *source) {
    static const char *const endings[] = {".ps-exe", ".psexe", ".exe", ".psx"};
    for (size_t i = 0; i < PP_COUNT(endings); i++)
        if (pp_path_ends_with(source, endings[i]))
            return true;
    return false;
}

static bool start_file(layout *l, attributes list) {
    pp_plan_place place;
    if (!place_of(l, list, &place))
        return false;
    if (!place.name)
        return pp_fail(l->error, "a <file> needs a name or a source");
    const char *type = text_of(list, "type"), *source = text_of(list, "source");
    if (is(type, "da"))
        return start_track_name(l, list, place);
    bool stream = is(type, "mixed") || is(type, "xa") || is(type, "str");
    if (type && !stream && !is(type, "data"))
        return pp_fail(l->error, "type=\"%.40s\" is none of data, mixed, xa, str and da", type);

    const char *folder = l->open[l->depth - 1].sources;
    char *in_folder = !source && folder ? pp_path_join(folder, "/", place.name) : NULL;
    if (!source)
        source = in_folder ? in_folder : place.name;
    char *found = pp_finder_find(&l->finder, source, l->error);
    pp_plan_content content = stream ? PP_PLAN_STREAM : PP_PLAN_DATA;
    bool ok = found ? pp_plan_add_file(&l->plan, place, found, content, l->error)
                    : is_console_program(source) && pp_plan_add_empty(&l->plan, place, l->error);
    free(found);
    free(in_folder);
    return ok;
}

static bool start_directory(layout *l, attributes list, bool root) {
    if (l->depth > PP_ISO_MAX_DEPTH)
        return pp_fail(l->error, "directories are nested more than %d deep", PP_ISO_MAX_DEPTH);
    int entry = 0;
    if (!root) {
        pp_plan_place place;
        if (!place_of(l, list, &place))
            return false;
        if (!place.name)
            return pp_fail(l->error, "a <dir> needs a name");
        // A directory may be opened again, to place more of its files further on.
        entry = pp_plan_find_directory(&l->plan, place);
        if (entry < 0 && !pp_plan_add_directory(&l->plan, place, &entry, l->error))
            return false;
    }
    const char *sources = text_of(list, "srcdir");
    if (!sources && l->depth > 0)
        sources = l->open[l->depth - 1].sources;
    l->open[l->depth++] = (directory){entry, sources && *sources ? strdup(sources) : NULL};
    return true;
}

static bool start_dummy(layout *l, attributes list) {
    pp_plan_place place;
    int32_t sectors;
    return place_of(l, list, &place) && number_of(list, "sectors", &sectors, l->error) &&
           pp_plan_add_gap(&l->plan, place.sector, sectors, l->error);
}

static bool start_track(layout *l, attributes list) {
    const char *type = text_of(list, "type");
    if (is(type, "data") && !l->has_data && l->plan.track_count == 0)
        return l->has_data = true;
    if (is(type, "audio") && l->has_data)
        return add_track(l, list, text_of(list, "trackid"));
    return pp_fail(l->error, "the first <track> must have type=\"data\" and the rest \"audio\"");
}

static bool start_pregap(layout *l, attributes list) {
    const char *duration = text_of(list, "duration");
    if (!duration || l->plan.track_count == 0)
        return true;
    return pp_cue_parse_time(duration, &l->plan.tracks[l->plan.track_count - 1].pregap, l->error);
}

static bool start_element(layout *l, const char *name, attributes list) {
    if (++l->nesting > MAX_NESTING)
        return pp_fail(l->error, "elements are nested more than %d deep", MAX_NESTING);
    if (is(name, "iso_project") && ++l->projects == 1)
        l->plan.tree.plain = is(text_of(list, "no_xa"), "1");
    if (l->projects == 0)
        return pp_fail(l->error, "a layout for mkpsxiso starts with <iso_project>");
    if (is(name, "track"))
        return start_track(l, list);
    if (is(name, "pregap"))
        return start_pregap(l, list);
    if (is(name, "directory_tree") || is(name, "dir"))
        return start_directory(l, list, !is(name, "dir"));
    if (is(name, "file"))
        return start_file(l, list);
    if (is(name, "dummy"))
        return start_dummy(l, list);
    return true; // the licence and the identifiers, which only a console's boot reads
}

static void XMLCALL on_start(void *context, const char *name, const char **list) {
    layout *l = context;
    if (!l->failed && !start_element(l, name, list)) {
        pp_error_prefix(l->error, "line %lu", (unsigned long)XML_GetCurrentLineNumber(l->parser));
        l->failed = true;
        XML_StopParser(l->parser, XML_FALSE);
    }
}

static void XMLCALL on_end(void *context, const char *name) {
    layout *l = context;
    l->nesting--;
    if (l->depth > 0 && (is(name, "directory_tree") || is(name, "dir")))
        free(l->open[--l->depth].sources);
}

static bool parse(layout *l, pp_bytes text) {
    XML_SetUserData(l->parser, l);
    XML_SetElementHandler(l->parser, on_start, on_end);
    if (XML_Parse(l->parser, (const char *)text.data, (int)text.size, XML_TRUE) == XML_STATUS_OK)
        return l->has_data || pp_fail(l->error, "the layout has no <track type=\"data\">");
    if (l->failed)
        return false;
    enum XML_Error code = XML_GetErrorCode(l->parser);
    bool more = code == XML_ERROR_JUNK_AFTER_DOC_ELEMENT;
    return pp_fail(l->error, "line %lu: %s%s", (unsigned long)XML_GetCurrentLineNumber(l->parser),
                   XML_ErrorString(code), more ? "; keep each disc in a layout of its own" : "");
}

bool pp_image_read_mkpsxiso(pp_image *image, const char *path, pp_error *error) {
    pp_bytes text;
    if (!pp_file_read(path, MAX_LAYOUT_SIZE, &text, error))
        return false;
    layout l = {.parser = XML_ParserCreate(NULL), .finder.sheet = path, .error = error};
    bool ok = (l.parser || pp_fail(error, "out of memory")) && pp_plan_start(&l.plan, error) &&
              parse(&l, text) && pp_plan_build(&l.plan, image, error);
    while (l.depth > 0)
        free(l.open[--l.depth].sources);
    pp_finder_free(&l.finder);
    pp_plan_free(&l.plan);
    XML_ParserFree(l.parser);
    free(text.data);
    return ok || pp_fail_in(error, "%s", path);
}

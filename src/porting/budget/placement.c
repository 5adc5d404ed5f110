#include "porting/budget/placement.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

enum {
    LARGE = 1024, // a smaller variable leaves only when there is no room
    PADDING = 8,  // allowed for after each variable that stays
};

// Below this many accesses to each KB in a frame, even a miss at every one costs 320 KB of
// variables under 3% of the frame.
static const double seldom = 1;

// The kit has put its own variables where they must be, and DMA reads some of them.
static bool is_the_games(const pp_input_section *section, const pp_program *program,
                         const char *archive) {
    static const char *const others[] = {"libpocketport*", "lib[cmg].a", "libgcc.a"};
    if (strcmp(section->name, ".data.pp_stage_record") == 0)
        return false;
    if (program->esp_idf)
        return section->archive && strcmp(section->archive, archive) == 0;
    for (size_t i = 0; i < PP_COUNT(others) && section->archive; i++) {
        if (fnmatch(others[i], section->archive, 0) == 0)
            return false;
    }
    return true;
}

static bool agrees(const pp_program *program, const pp_input_section *section) {
    const pp_program_section *home = pp_program_section_at(program, section->address, false);
    const pp_program_symbol *first =
        pp_program_variable_in(program, section->address, section->size);
    return home && section->size <= home->size - (section->address - home->address) &&
           (!first || first->size <= section->size - (first->address - section->address));
}

static int by_address(const void *left, const void *right) {
    const pp_movable *a = left, *b = right;
    return (a->section.address > b->section.address) - (a->section.address < b->section.address);
}

static int by_section_name(const void *left, const void *right) {
    return strcmp(((const pp_input_section *)left)->name, ((const pp_input_section *)right)->name);
}

// The fewest last parts of `path` that no other object with a section of this name ends in. So a
// fragment holds nothing of one build folder, and never moves a namesake.
static const char *telling_tail(const char *path, const pp_input_section *namesakes, size_t count) {
    size_t length = strlen(path), shared = 0;
    for (size_t i = 0; i < count; i++) {
        const char *other = namesakes[i].object;
        size_t same = 0, other_length = strlen(other);
        while (same < length && same < other_length &&
               path[length - 1 - same] == other[other_length - 1 - same])
            same++;
        if (same > shared && same < length)
            shared = same;
    }
    const char *tail = path + length - shared - 1;
    while (tail > path && *tail != '/')
        tail--;
    return tail;
}

static bool add(pp_placement *placement, const pp_program *program, const pp_input_section *section,
                const char *tail, pp_error *error) {
    if (!agrees(program, section))
        return pp_fail(error, "the map is of another link: the program has no %s at 0x%08X",
                       section->name, section->address);
    const pp_program_symbol *first =
        pp_program_variable_in(program, section->address, section->size);
    placement->movables[placement->count++] =
        (pp_movable){.section = *section,
                     .name = first ? first->name : section->name,
                     .tail = tail,
                     .from = pp_program_section_at(program, section->address, false)->area};
    return true;
}

bool pp_placement_gather(pp_placement *placement, const pp_program *program, pp_link_map *map,
                         pp_placement_options options, pp_error *error) {
    *placement = (pp_placement){.options = options,
                                .numbered = map->numbered,
                                .movables = calloc(map->count + 1, sizeof *placement->movables)};
    if (!placement->movables)
        return pp_fail(error, "out of memory");
    pp_input_section *sections = map->sections;
    qsort(sections, map->count, sizeof *sections, by_section_name);
    for (size_t i = 0, first = 0, end = 0; i < map->count; i++) {
        if (i == end)
            first = i;
        while (end < map->count && by_section_name(&sections[first], &sections[end]) == 0)
            end++;
        if (is_the_games(&sections[i], program, options.archive) &&
            !add(placement, program, &sections[i],
                 telling_tail(sections[i].object, sections + first, end - first), error))
            return false;
    }
    qsort(placement->movables, placement->count, sizeof *placement->movables, by_address);
    if (placement->count == 0 && program->esp_idf)
        return pp_fail(error, "it has no variable from %s; name the game's archive with --archive",
                       options.archive);
    return true;
}

static double accesses_per_kb(const pp_movable *movable) {
    return (double)(movable->loads + movable->stores) * 1024 / movable->section.size;
}

static int by_name(const pp_movable *a, const pp_movable *b) {
    int order = strcmp(a->section.name, b->section.name);
    return order ? order : strcmp(a->section.object, b->section.object);
}

static int largest_first(const void *left, const void *right) {
    const pp_movable *a = left, *b = right;
    if (a->section.size != b->section.size)
        return a->section.size > b->section.size ? -1 : 1;
    return by_name(a, b);
}

static int busiest_first(const void *left, const void *right) {
    double a = accesses_per_kb(left), b = accesses_per_kb(right);
    if (a != b)
        return a > b ? -1 : 1;
    return -largest_first(left, right);
}

static bool is_unwritten_table(const pp_placement *placement, const pp_movable *movable) {
    return placement->frames > 0 && !movable->section.zeroed && movable->stores == 0;
}

static bool opt_into_flash(pp_placement *placement, const char *pattern, pp_error *error) {
    const pp_movable *refused = NULL;
    bool any = false;
    for (size_t i = 0; i < placement->count; i++) {
        pp_movable *movable = &placement->movables[i];
        if (fnmatch(pattern, movable->name, 0) != 0)
            continue;
        // A wildcard takes only tables: a flag that this play never set is most likely a flag.
        bool wanted = movable->section.size >= LARGE || strcmp(pattern, movable->name) == 0;
        if (!is_unwritten_table(placement, movable)) {
            refused = movable;
        } else if (wanted) {
            movable->reason = PP_NEVER_WRITTEN;
            movable->to = PP_AREA_FLASH_CONSTANTS;
            any = true;
        }
    }
    if (!any && refused && refused->stores > 0)
        return pp_fail(error, "%s cannot go to flash: the game wrote to it", refused->name);
    return any || pp_fail(error, "--flash %s names no initialised table of the game's", pattern);
}

static pp_reason reason_to_leave(const pp_placement *placement, const pp_movable *movable,
                                 int64_t room) {
    bool large = movable->section.size >= LARGE;
    if (large && is_unwritten_table(placement, movable))
        return PP_NEVER_WRITTEN;
    if (large && accesses_per_kb(movable) < seldom * placement->frames)
        return PP_SELDOM_TOUCHED;
    return movable->section.size > room ? PP_NO_ROOM : PP_STAYS;
}

bool pp_placement_choose(pp_placement *placement, const pp_program *program,
                         const pp_budget *budget, pp_error *error) {
    for (const char *const *pattern = placement->options.flash; *pattern; pattern++) {
        if (!opt_into_flash(placement, *pattern, error))
            return false;
    }
    // An earlier placement counts for nothing: all are taken out, and SRAM goes to the busiest.
    pp_usage *usage = &placement->after;
    *usage = budget->usage;
    for (size_t i = 0; i < placement->count; i++)
        usage->areas[placement->movables[i].from] -= placement->movables[i].section.size;
    pp_usage_total(usage, program, budget->board);
    int64_t room = usage->size[PP_SRAM] - usage->used[PP_SRAM] - placement->options.spare;

    qsort(placement->movables, placement->count, sizeof *placement->movables, busiest_first);
    for (size_t i = 0; i < placement->count; i++) {
        pp_movable *movable = &placement->movables[i];
        bool zeroed = movable->section.zeroed;
        if (movable->reason == PP_STAYS) {
            movable->reason = reason_to_leave(placement, movable, room);
            movable->to = zeroed ? PP_AREA_PSRAM_ZEROED : PP_AREA_PSRAM_DATA;
        }
        if (movable->reason == PP_STAYS) {
            movable->to = zeroed ? PP_AREA_SRAM_ZEROED : PP_AREA_SRAM_DATA;
            room -= (movable->section.size + PADDING - 1) / PADDING * PADDING;
        }
        usage->areas[movable->to] += movable->section.size;
    }
    pp_usage_total(usage, program, budget->board);
    qsort(placement->movables, placement->count, sizeof *placement->movables, largest_first);
    return true;
}

void pp_placement_free(pp_placement *placement) {
    free(placement->movables);
}

#include "porting/exe/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"

enum { MAX_TEXT = 512, MAX_LINE = 200000, LINE_REACH = 8, MAX_FILES = 1 << 14 };

// The length of the source's path that a text starts with, or 0. A line may follow it.
static size_t path_length(const char *text, uint32_t *line) {
    static const char *const endings[] = {".c", ".cpp", ".cc", ".cxx", ".h", ".hpp", ".inl"};
    for (const char *dot = strchr(text, '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t length = (size_t)(dot - text);
        bool plain = length > 0 && (isalnum((unsigned char)dot[-1]) || dot[-1] == '_') &&
                     strcspn(text, "%*\"<>|\n") > length &&
                     (strcspn(text, " ") > length || strcspn(text, "/\\") < strcspn(text, " "));
        for (size_t i = 0; plain && i < PP_COUNT(endings); i++) {
            size_t size = strlen(endings[i]);
            const char *rest = dot + size;
            if (strncasecmp(dot, endings[i], size) != 0 ||
                (*rest && !((*rest == ':' || *rest == '(') && isdigit((unsigned char)rest[1]))))
                continue;
            *line = *rest ? (uint32_t)strtoul(rest + 1, NULL, 10) : 0;
            return length + size;
        }
    }
    return 0;
}

static bool is_a_header(const char *path) {
    return tolower((unsigned char)strrchr(path, '.')[1]) != 'c';
}

static ptrdiff_t file_named(pp_sources *sources, const char *path) {
    for (ptrdiff_t i = arrlen(sources->paths) - 1; i >= 0; i--) {
        if (strcmp(sources->paths[i], path) == 0)
            return i;
    }
    char *copy = arrlen(sources->paths) < MAX_FILES ? strdup(path) : NULL;
    if (copy)
        arrput(sources->paths, copy);
    return copy ? arrlen(sources->paths) - 1 : PP_NO_FILE;
}

// The nearest small constant among the same call's arguments. The line is mostly the next argument,
// and so is put in place just before.
static uint32_t line_near(const pp_exe *exe, const pp_exe_function *function, uint32_t index) {
    bool open[2] = {true, true};
    for (uint32_t distance = 1; distance <= LINE_REACH; distance++) {
        for (int after = 0; after < 2; after++) {
            uint32_t at = after ? index + distance : index - distance;
            open[after] = open[after] && at >= function->first && at < function->end &&
                          exe->instructions[at].flow < PP_EXE_CALL;
            if (open[after] && exe->instructions[at].constant - 1 < MAX_LINE)
                return exe->instructions[at].constant;
        }
    }
    return 0;
}

static void find_asserts(pp_sources *sources) {
    const pp_exe *exe = sources->exe;
    for (ptrdiff_t number = 0; number < arrlen(exe->functions); number++) {
        const pp_exe_function *function = &exe->functions[number];
        for (uint32_t i = function->first_use; i < function->end_use; i++) {
            pp_exe_use use = exe->uses[i];
            pp_assert found = {exe->instructions[use.instruction].address, 0, number, PP_NO_FILE};
            char text[MAX_TEXT];
            size_t length = exe->instructions[use.instruction].operands[1] == use.address &&
                                    pp_pe_text(&exe->pe, use.address, text, sizeof text)
                                ? path_length(text, &found.line)
                                : 0;
            if (length == 0)
                continue;
            text[length] = 0;
            found.file = file_named(sources, text);
            found.line = found.line ? found.line : line_near(exe, function, use.instruction);
            if (found.file != PP_NO_FILE)
                arrput(sources->asserts, found);
        }
    }
}

// For each function, the file that its asserts name. A header's are passed over, since its
// functions are compiled into other files.
static ptrdiff_t *find_anchors(const pp_sources *sources) {
    const pp_exe *exe = sources->exe;
    ptrdiff_t *files = NULL;
    for (ptrdiff_t i = 0; i < arrlen(exe->functions); i++)
        arrput(files, PP_NO_FILE);
    for (const pp_assert *it = sources->asserts;
         files && it && it < sources->asserts + arrlen(sources->asserts); it++) {
        if (!is_a_header(sources->paths[it->file]))
            files[it->function] = it->file;
    }
    // GCC moves a failing assert to a cold piece far away, which the function branches to.
    for (ptrdiff_t i = 0; i < arrlen(files); i++) {
        const pp_exe_function *function = &exe->functions[i];
        for (uint32_t use = function->first_use; use < function->end_use; use++) {
            ptrdiff_t piece = exe->instructions[exe->uses[use].instruction].flow == PP_EXE_BRANCH
                                  ? pp_exe_function_holding(exe, exe->uses[use].address)
                                  : -1;
            if (piece >= 0 && files[i] == PP_NO_FILE)
                files[i] = files[piece];
        }
    }
    return files;
}

// GNU's assembler pads between functions with long no-ops, and the end of a file's code with short
// ones. Where most padding is of the first kind, the second marks a seam before a function.
static bool *find_seams(const pp_exe *exe) {
    bool *seams = NULL;
    size_t count = 0;
    for (ptrdiff_t i = 0; i < arrlen(exe->functions); i++) {
        const pp_exe_function *it = &exe->functions[i];
        uint32_t from = i ? it[-1].address + it[-1].size : it->address, at = from;
        while (at < it->address && exe->pe.image[at - exe->pe.base] == 0x90)
            at++;
        arrput(seams, at == it->address && at - from >= 2);
        count += seams[i];
    }
    if (seams && count > arrlenu(seams) / 2)
        memset(seams, 0, arrlenu(seams));
    return seams;
}

typedef struct user {
    uint32_t address, function;
} user;

static int by_address_and_function(const void *one, const void *other) {
    const user *a = one, *b = other;
    return a->address != b->address ? pp_exe_by_address(a, b)
                                    : pp_exe_by_address(&a->function, &b->function);
}

// The first and last function that use one address. A function uses its own.
typedef struct tie {
    uint32_t first, last;
} tie;

static tie *find_ties(const pp_exe *exe) {
    user *users = NULL;
    tie *ties = NULL;
    for (uint32_t i = 0; i < arrlenu(exe->functions); i++) {
        arrput(users, ((user){exe->functions[i].address, i}));
        for (uint32_t use = exe->functions[i].first_use; use < exe->functions[i].end_use; use++)
            arrput(users, ((user){exe->uses[use].address, i}));
    }
    PP_EXE_SORT(users, by_address_and_function);
    for (size_t first = 0, end = 0; first < arrlenu(users); first = end) {
        while (end < arrlenu(users) && users[end].address == users[first].address)
            end++;
        if (users[first].function < users[end - 1].function)
            arrput(ties, ((tie){users[first].function, users[end - 1].function}));
    }
    arrfree(users);
    PP_EXE_SORT(ties, pp_exe_by_address);
    return ties;
}

// Where to part two files: before the function where the fewest ties are cut. A file's private
// functions and data are used only within it, so only ties within the two count.
static ptrdiff_t weakest_place(const tie *ties, pp_source_stretch left, pp_source_stretch right) {
    int32_t *cuts = calloc((size_t)(right.first - left.end) + 2, sizeof *cuts);
    ptrdiff_t best = left.end;
    size_t i = left.first ? PP_EXE_UP_TO(ties, (uint32_t)left.first - 1) : 0;
    for (; cuts && i < arrlenu(ties) && ties[i].first < right.first; i++) {
        if (ties[i].last >= right.end || ties[i].last < left.end)
            continue;
        cuts[pp_max((int32_t)ties[i].first + 1 - (int32_t)left.end, 0)]++;
        cuts[pp_min((int32_t)ties[i].last, (int32_t)right.first) + 1 - left.end]--;
    }
    int32_t least = INT32_MAX, cut = 0;
    ptrdiff_t last_best = best;
    for (ptrdiff_t place = left.end; cuts && place <= right.first; place++) {
        cut += cuts[place - left.end];
        best = cut < least ? place : best;
        last_best = cut < least || (cut == least && last_best == place - 1) ? place : last_best;
        least = pp_min(least, cut);
    }
    free(cuts);
    return (best + last_best) / 2;
}

// The first seam from `from` on, towards `to`, both included; or -1.
static ptrdiff_t seam_between(const bool *seams, ptrdiff_t from, ptrdiff_t to, ptrdiff_t step) {
    for (ptrdiff_t at = from; (to - at) * step >= 0; at += step) {
        if (at < arrlen(seams) && seams[at])
            return at;
    }
    return -1;
}

// Shares out the functions between the stretches. Those between two seams are of a file that has
// no assert.
static void widen(pp_sources *sources) {
    bool *seams = find_seams(sources->exe);
    tie *ties = find_ties(sources->exe);
    pp_source_stretch *all = sources->stretches;
    for (ptrdiff_t i = 0, count = arrlen(all); count > 0 && i <= count; i++) {
        ptrdiff_t from = i > 0 ? all[i - 1].end : 0, to = i < count ? all[i].first : arrlen(seams);
        ptrdiff_t end = seam_between(seams, from, to, 1), first = seam_between(seams, to, from, -1);
        if (end < 0 && i > 0 && i < count)
            end = first = weakest_place(ties, all[i - 1], all[i]);
        if (i > 0 && end >= 0)
            all[i - 1].end = end;
        if (i < count && first >= 0)
            all[i].first = first;
    }
    arrfree(seams);
    arrfree(ties);
}

void pp_sources_find(pp_sources *sources, const pp_exe *exe) {
    *sources = (pp_sources){.exe = exe};
    find_asserts(sources);
    ptrdiff_t *files = find_anchors(sources);
    for (ptrdiff_t i = 0; i < arrlen(files); i++) {
        if (files[i] == PP_NO_FILE)
            continue;
        if (!sources->stretches || arrlast(sources->stretches).file != files[i])
            arrput(sources->stretches, ((pp_source_stretch){files[i], i, i}));
        arrlast(sources->stretches).end = i + 1;
    }
    arrfree(files);
    widen(sources);
}

void pp_sources_free(pp_sources *sources) {
    for (size_t i = 0; i < arrlenu(sources->paths); i++)
        free(sources->paths[i]);
    arrfree(sources->paths);
    arrfree(sources->asserts);
    arrfree(sources->stretches);
}

#include "porting/exe/match.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

// In instructions: shorter functions are too often alike by chance.
enum { TELLING = 10, TINY = 3 };
enum { MAX_ROUNDS = 12, MAX_TABLE_WORDS = 1 << 14, MAX_TEXT = 256, PAIR_BUCKETS = 251 };
enum { CARRY_REACH = 1 << 16 };

typedef struct matcher {
    pp_match *match;
    ptrdiff_t *partners[2]; // for each function, the other build's, or -1
    uint64_t *words[2];     // for each, a hash of the strings and imports that it uses
    uint32_t *used[2];      // every address that code uses, in order
    uint32_t *pending;      // addresses of the first build that have had votes
    size_t explored;        // of the pairs
} matcher;

static const pp_exe_function *function(const matcher *m, int side, ptrdiff_t index) {
    return &m->match->builds[side]->functions[index];
}

static size_t function_count(const matcher *m, int side) {
    return arrlenu(m->match->builds[side]->functions);
}

// From 0 to 100: the share of their pairs of neighbouring mnemonics that two functions have in
// common.
static int likeness(const matcher *m, ptrdiff_t a, ptrdiff_t b) {
    int32_t counts[PAIR_BUCKETS] = {0};
    int64_t total = 0, different = 0;
    for (int side = 0; side < 2; side++) {
        const pp_exe_function *it = function(m, side, side ? b : a);
        const pp_exe_instruction *instructions = m->match->builds[side]->instructions;
        for (uint32_t i = it->first, before = 0; i < it->end; i++) {
            if (instructions[i].flow == PP_EXE_PADDING)
                continue;
            counts[(before * 1543 + instructions[i].mnemonic) % PAIR_BUCKETS] += side ? -1 : 1;
            before = instructions[i].mnemonic;
            total++;
        }
    }
    for (int i = 0; i < PAIR_BUCKETS; i++)
        different += abs(counts[i]);
    return total ? (int)(100 - 100 * different / total) : 0;
}

static void pair(matcher *m, ptrdiff_t a, ptrdiff_t b, pp_evidence by) {
    const pp_exe_function *first = function(m, 0, a), *second = function(m, 1, b);
    m->partners[0][a] = b;
    m->partners[1][b] = a;
    arrput(m->match->pairs,
           ((pp_function_pair){first->address, second->address, by, first->hash != second->hash}));
}

static bool is_free(const matcher *m, int side, ptrdiff_t index) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): with an index, there are functions
    return index >= 0 && m->partners[side][index] < 0;
}

// An address of either build as the first has it, or 0.
static uint32_t as_first(const matcher *m, int side, uint32_t address) {
    ptrdiff_t index = pp_exe_function_at(m->match->builds[side], address);
    if (index >= 0)
        return is_free(m, side, index) ? 0
               : side                  ? function(m, 0, m->partners[1][index])->address
                                       : address;
    uint32_t other = pp_links_across(&m->match->links, side, address);
    return side || !other ? other : address;
}

// Keys, by which a function is paired if it alone has its key in each build. 0 is none.

typedef uint64_t key_of(const matcher *m, int side, size_t index);

static uint64_t code_and_words(const matcher *m, int side, size_t index) {
    const pp_exe_function *it = function(m, side, (ptrdiff_t)index);
    uint64_t words = m->words[side][index];
    return it->length >= TELLING || words ? pp_exe_mix(it->hash, words) : 0;
}

static uint64_t code(const matcher *m, int side, size_t index) {
    const pp_exe_function *it = function(m, side, (ptrdiff_t)index);
    return it->length >= TELLING ? it->hash : 0;
}

static uint64_t code_and_uses(const matcher *m, int side, size_t index) {
    const pp_exe_function *it = function(m, side, (ptrdiff_t)index);
    uint64_t key = it->hash;
    bool informed = false;
    for (uint32_t i = it->first_use; i < it->end_use; i++) {
        uint32_t address = as_first(m, side, m->match->builds[side]->uses[i].address);
        key = pp_exe_mix(key, address);
        informed |= address != 0;
    }
    return informed || (it->length >= TINY && it->first_use == it->end_use && !m->match->library)
               ? key
               : 0;
}

static uint64_t shape(const matcher *m, int side, size_t index) {
    const pp_exe_function *it = function(m, side, (ptrdiff_t)index);
    return it->length >= 2 * TELLING ? it->shape : 0;
}

static uint64_t words_alone(const matcher *m, int side, size_t index) {
    return function(m, side, (ptrdiff_t)index)->length >= TELLING ? m->words[side][index] : 0;
}

static uint64_t any_code(const matcher *m, int side, size_t index) {
    return function(m, side, (ptrdiff_t)index)->hash;
}

typedef struct keyed {
    uint64_t key;
    uint32_t side, index;
} keyed;

static int by_key(const void *one, const void *other) {
    const keyed *a = one, *b = other;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->side != b->side ? (int)a->side - (int)b->side
                              : pp_exe_by_address(&a->index, &b->index);
}

static keyed *key_the_free(const matcher *m, key_of *key) {
    keyed *list = NULL;
    for (int side = 0; side < 2; side++) {
        for (size_t i = 0; i < function_count(m, side); i++) {
            keyed entry = {is_free(m, side, (ptrdiff_t)i) ? key(m, side, i) : 0, (uint32_t)side,
                           (uint32_t)i};
            if (entry.key)
                arrput(list, entry);
        }
    }
    PP_EXE_SORT(list, by_key);
    return list;
}

static size_t end_of_group(const keyed *list, size_t first) {
    size_t end = first;
    while (end < arrlenu(list) && list[end].key == list[first].key)
        end++;
    return end;
}

// Takes a list in order of key, and frees it.
static void pair_the_unique(matcher *m, keyed *list, pp_evidence by) {
    for (size_t first = 0, end; first < arrlenu(list); first = end) {
        end = end_of_group(list, first);
        if (end - first == 2 && list[first].side < list[first + 1].side &&
            (by != PP_BY_TEXT || likeness(m, list[first].index, list[first + 1].index) >= 70))
            pair(m, list[first].index, list[first + 1].index, by);
    }
    arrfree(list);
}

// Following what paired functions and tables use.

static void vote(matcher *m, uint32_t a, uint32_t b) {
    bool first = pp_links_vote(&m->match->links, a, b);
    if (first || pp_links_votes(&m->match->links, 0, a) == 2)
        arrput(m->pending, a);
}

// When a function has changed, its uses no longer line up. Those of its unpaired callees that are
// unlike each other can still be paired.
static void explore_changed(matcher *m, const ptrdiff_t indices[2]) {
    keyed *list = NULL;
    for (int side = 0; side < 2; side++) {
        const pp_exe *exe = m->match->builds[side];
        const pp_exe_function *it = function(m, side, indices[side]);
        for (uint32_t i = it->first_use; i < it->end_use; i++) {
            ptrdiff_t callee = pp_exe_function_at(exe, exe->uses[i].address);
            if (is_free(m, side, callee))
                arrput(list, ((keyed){function(m, side, callee)->hash, (uint32_t)side,
                                      (uint32_t)callee}));
        }
    }
    PP_EXE_SORT(list, by_key);
    size_t kept = 0;
    for (size_t i = 0; i < arrlenu(list); i++) {
        if (kept == 0 || by_key(&list[kept - 1], &list[i]) != 0)
            list[kept++] = list[i];
    }
    if (list)
        stbds_header(list)->length = kept;
    pair_the_unique(m, list, PP_BY_CALLERS);
}

static void explore_pair(matcher *m, pp_function_pair both) {
    const pp_exe *const *builds = m->match->builds;
    ptrdiff_t indices[2] = {pp_exe_function_at(builds[0], both.a),
                            pp_exe_function_at(builds[1], both.b)};
    const pp_exe_function *a = function(m, 0, indices[0]), *b = function(m, 1, indices[1]);
    if (a->shape != b->shape || a->end_use - a->first_use != b->end_use - b->first_use) {
        explore_changed(m, indices);
        return;
    }
    for (uint32_t i = 0; i < a->end_use - a->first_use; i++)
        vote(m, builds[0]->uses[a->first_use + i].address,
             builds[1]->uses[b->first_use + i].address);
}

static bool is_used(const matcher *m, int side, uint32_t address) {
    size_t count = PP_EXE_UP_TO(m->used[side], address);
    return count > 0 && m->used[side][count - 1] == address;
}

// Whether nothing says that two pointers lead to different things.
static bool may_agree(const matcher *m, uint32_t a, uint32_t b) {
    char first[MAX_TEXT], second[MAX_TEXT];
    if (pp_pe_text(&m->match->builds[0]->pe, a, first, sizeof first) && strlen(first) > 3 &&
        pp_exe_function_at(m->match->builds[0], a) < 0)
        return pp_pe_text(&m->match->builds[1]->pe, b, second, sizeof second) &&
               strcmp(first, second) == 0;
    return as_first(m, 0, a) == as_first(m, 1, b);
}

// Goes through two tables side by side, for as long as they agree and nothing else starts.
static void explore_tables(matcher *m, uint32_t a, uint32_t b) {
    const pp_pe *first = &m->match->builds[0]->pe, *second = &m->match->builds[1]->pe;
    const pp_pe_section *section = pp_pe_section_at(first, a);
    for (uint32_t i = 0; section && !section->code && a % 4 == 0 && i < MAX_TABLE_WORDS;
         i++, a += 4, b += 4) {
        uint32_t one = pp_pe_word(first, a), other = pp_pe_word(second, b);
        bool pointers = pp_pe_section_at(first, one) && pp_pe_section_at(second, other);
        if (a - section->address >= section->stored ||
            (i > 0 && (is_used(m, 0, a) || is_used(m, 1, b))) ||
            (i > 0 && pp_links_votes(&m->match->links, 0, a) > 0) ||
            !(pointers ? may_agree(m, one, other) : one == other))
            return;
        if (pointers)
            vote(m, one, other);
    }
}

static void settle(matcher *m, uint32_t a) {
    uint32_t b = pp_links_across(&m->match->links, 0, a);
    ptrdiff_t first = pp_exe_function_at(m->match->builds[0], a);
    ptrdiff_t second = pp_exe_function_at(m->match->builds[1], b);
    uint32_t votes = pp_links_votes(&m->match->links, 0, a);
    if (b && first < 0 && second < 0)
        explore_tables(m, a, b);
    else if (is_free(m, 0, first) && is_free(m, 1, second) &&
             likeness(m, first, second) >= (votes > 1 ? 30 : 50))
        pair(m, first, second, PP_BY_CALLERS);
}

// In waves, so that all the votes of one are in before any is acted on.
static void spread(matcher *m) {
    while (m->explored < arrlenu(m->match->pairs) || arrlenu(m->pending) > 0) {
        while (m->explored < arrlenu(m->match->pairs))
            explore_pair(m, m->match->pairs[m->explored++]);
        uint32_t *wave = m->pending;
        m->pending = NULL;
        for (size_t i = 0; i < arrlenu(wave); i++)
            settle(m, wave[i]);
        arrfree(wave);
    }
}

// Only for one that has changed: where twins lie is no evidence of which is which.
static void pair_by_place(matcher *m) {
    const ptrdiff_t *partner = m->partners[0];
    for (ptrdiff_t a = 1; a + 1 < (ptrdiff_t)function_count(m, 0); a++) {
        ptrdiff_t b = partner[a - 1] + 1;
        if (is_free(m, 0, a) && b > 0 && partner[a + 1] == b + 1 && is_free(m, 1, b) &&
            function(m, 0, a)->hash != function(m, 1, b)->hash &&
            function(m, 0, a)->length >= TELLING && likeness(m, a, b) >= 80)
            pair(m, a, b, PP_BY_PLACE);
    }
}

static uint64_t hash_words(const pp_exe *exe, const pp_exe_function *it) {
    uint64_t hash = 0;
    for (uint32_t i = it->first_use; i < it->end_use; i++) {
        char text[MAX_TEXT];
        uint32_t address = exe->uses[i].address;
        const pp_pe_section *section = pp_pe_section_at(&exe->pe, address);
        const char *word = pp_labels_at(&exe->own, address);
        if (!section || section->code)
            continue;
        if (word ? strncmp(word, "__imp_", 6) != 0
                 : !pp_pe_text(&exe->pe, address, text, sizeof text) || strlen(word = text) < 4)
            continue;
        while (*word)
            hash = pp_exe_mix(hash, (uint8_t)*word++);
    }
    return hash;
}

static void prepare(matcher *m, int side) {
    const pp_exe *exe = m->match->builds[side];
    for (size_t i = 0; i < arrlenu(exe->functions); i++) {
        arrput(m->partners[side], -1);
        arrput(m->words[side], hash_words(exe, &exe->functions[i]));
    }
    for (size_t i = 0; i < arrlenu(exe->uses); i++)
        arrput(m->used[side], exe->uses[i].address);
    PP_EXE_SORT(m->used[side], pp_exe_by_address);
}

static void list_twins(matcher *m) {
    keyed *list = key_the_free(m, any_code);
    for (size_t first = 0, end; first < arrlenu(list); first = end) {
        end = end_of_group(list, first);
        if (list[first].side == list[end - 1].side)
            continue;
        pp_twins twins = {0};
        for (const keyed *it = list + first; it < list + end; it++)
            arrput(twins.sides[it->side], function(m, (int)it->side, it->index)->address);
        arrput(m->match->ambiguous, twins);
    }
    arrfree(list);
}

static void list_links(matcher *m) {
    pp_match *match = m->match;
    for (size_t i = 0; i < match->links.sizes[0]; i++) {
        uint32_t a = match->links.sides[0][i].address,
                 b = a ? pp_links_across(&match->links, 0, a) : 0;
        const pp_pe_section *section = pp_pe_section_at(&match->builds[0]->pe, a);
        ptrdiff_t second = pp_exe_function_holding(match->builds[1], b);
        if (b && section && !section->code)
            arrput(match->globals, ((pp_address_pair){a, b}));
        else if (b && is_free(m, 0, pp_exe_function_at(match->builds[0], a)) &&
                 (second < 0 || is_free(m, 1, second) || function(m, 1, second)->address != b))
            arrput(match->calls, ((pp_address_pair){a, b}));
    }
    PP_EXE_SORT(match->globals, pp_exe_by_address);
    PP_EXE_SORT(match->calls, pp_exe_by_address);
}

void pp_match_run(pp_match *match) {
    // The surest first.
    static const struct {
        key_of *key;
        pp_evidence by;
    } steps[] = {{code_and_words, PP_BY_CODE}, {code_and_uses, PP_BY_USES}, {code, PP_BY_CODE},
                 {shape, PP_BY_SHAPE},         {words_alone, PP_BY_TEXT},   {NULL, PP_BY_PLACE}};
    matcher m = {.match = match};
    prepare(&m, 0);
    prepare(&m, 1);
    for (size_t round = 0, before = SIZE_MAX; round < MAX_ROUNDS && before != arrlenu(match->pairs);
         round++) {
        before = arrlenu(match->pairs);
        for (size_t step = 0; step < PP_COUNT(steps); step++) {
            if (steps[step].key)
                pair_the_unique(&m, key_the_free(&m, steps[step].key), steps[step].by);
            else
                pair_by_place(&m);
            spread(&m);
        }
    }
    list_twins(&m);
    list_links(&m);
    PP_EXE_SORT(match->pairs, pp_exe_by_address);
    for (int side = 0; side < 2; side++) {
        arrfree(m.partners[side]);
        arrfree(m.words[side]);
        arrfree(m.used[side]);
    }
}

uint32_t pp_match_carry(const pp_match *match, uint32_t address) {
    size_t count = PP_EXE_UP_TO(match->pairs, address);
    if (count > 0 && match->pairs[count - 1].a == address)
        return match->pairs[count - 1].b;
    count = PP_EXE_UP_TO(match->calls, address);
    if (count > 0 && match->calls[count - 1].a == address)
        return match->calls[count - 1].b;
    count = PP_EXE_UP_TO(match->globals, address);
    if (count == 0)
        return 0;
    const pp_address_pair *below = &match->globals[count - 1], *above = below + 1;
    bool held = count < arrlenu(match->globals) && above->a - below->a <= CARRY_REACH &&
                above->b - above->a == below->b - below->a;
    return below->a == address || held ? address + (below->b - below->a) : 0;
}

void pp_match_free(pp_match *match) {
    for (size_t i = 0; i < arrlenu(match->ambiguous); i++) {
        arrfree(match->ambiguous[i].sides[0]);
        arrfree(match->ambiguous[i].sides[1]);
    }
    arrfree(match->ambiguous);
    arrfree(match->pairs);
    arrfree(match->globals);
    arrfree(match->calls);
    pp_links_free(&match->links);
}

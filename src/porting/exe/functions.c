// Where functions start. Whatever is called is one. So is any code that the instruction before it
// does not run into, unless a jump within a function lands on it or passes over it. That finds the
// functions that nothing calls directly.
#include <capstone/capstone.h>
#include <stdlib.h>

#include "porting/exe/exe.h"

enum { MAX_CASES = 4096 };

// What is known of an instruction.
typedef struct place {
    uint32_t stretch;  // how many called places there are, up to here
    int32_t crossings; // jumps that start to pass here, less those that stop
    bool called, pointed_at, landed_on, starts;
} place;

typedef struct search {
    pp_exe *exe;
    size_t count;
    place *places;
    uint32_t *tables; // the addresses of the jump tables
} search;

// NULL if no instruction starts there.
static place *place_at(const search *at, uint32_t address) {
    size_t count = PP_EXE_UP_TO(at->exe->instructions, address);
    return count && at->exe->instructions[count - 1].address == address ? &at->places[count - 1]
                                                                        : NULL;
}

static void note(const search *at, uint32_t address, bool called) {
    const pp_pe_section *section = pp_pe_section_at(&at->exe->pe, address);
    place *found = section && section->code ? place_at(at, address) : NULL;
    if (found) {
        found->called |= called;
        found->pointed_at = true;
    }
}

static void find_calls_and_pointers(search *at) {
    const pp_exe *exe = at->exe;
    note(at, exe->pe.entry, true);
    for (size_t i = 0; i < arrlenu(exe->own.list); i++)
        note(at, exe->own.list[i].address, true);
    for (size_t i = 0; i < at->count; i++) {
        const pp_exe_instruction *it = &exe->instructions[i];
        if (it->flow == PP_EXE_CALL && it->target != it->address + it->size)
            note(at, it->target, true);
        note(at, it->operands[1], false);
        if (it->flow == PP_EXE_SWITCH)
            arrput(at->tables, it->operands[0]);
    }
    PP_EXE_SORT(at->tables, pp_exe_by_address);
    for (size_t i = 0; i < exe->pe.section_count; i++) {
        const pp_pe_section *data = &exe->pe.sections[i];
        for (uint32_t offset = 0; !data->code && !data->discarded && offset < data->stored;
             offset += 4)
            note(at, pp_pe_word(&exe->pe, data->address + offset), false);
    }
    for (size_t i = 0, stretch = 0; i < at->count; i++)
        at->places[i].stretch = (uint32_t)(stretch += at->places[i].called);
    for (size_t i = 0; i < at->count; i++) {
        place *to = exe->instructions[i].flow == PP_EXE_JUMP
                        ? place_at(at, exe->instructions[i].target)
                        : NULL;
        if (to && to->stretch != at->places[i].stretch)
            to->pointed_at = true;
    }
}

// A jump to a called place, or past one, leaves its function.
static bool join(place *from, place *to) {
    if (!to || to->stretch != from->stretch || to->called)
        return false;
    (from < to ? from : to)[1].crossings++;
    (from < to ? to : from)[1].crossings--;
    return to->landed_on = true;
}

// A table of functions may be jumped through too, but those are seldom all just ahead.
static void join_cases(const search *at, place *from, uint32_t table) {
    size_t next = PP_EXE_UP_TO(at->tables, table);
    uint32_t end = next < arrlenu(at->tables) ? at->tables[next] : UINT32_MAX;
    for (uint32_t i = 0; i < MAX_CASES && table + 4 * i < end; i++) {
        place *to = place_at(at, pp_pe_word(&at->exe->pe, table + 4 * i));
        if (!to || to->stretch != from->stretch || (to > from && !join(from, to)))
            break;
    }
}

// Optimised functions are aligned, and others mostly save a register first.
static bool looks_like_a_start(const pp_exe_instruction *it) {
    return it->mnemonic == X86_INS_PUSH ||
           (it->address % 16 == 0 && it->mnemonic != X86_INS_LEAVE && it->mnemonic != X86_INS_POP);
}

static void find_starts(const search *at) {
    const pp_exe_instruction *before = NULL;
    int32_t crossings = 0;
    for (size_t i = 0; i < at->count; i++) {
        const pp_exe_instruction *it = &at->exe->instructions[i];
        place *here = &at->places[i];
        crossings += here->crossings;
        if (it->flow == PP_EXE_PADDING && !here->called)
            continue;
        // Some calls never return. Padding after one, or a pointer, shows it.
        bool apart = !before || before->flow >= PP_EXE_JUMP ||
                     (before->flow == PP_EXE_CALL && !here->landed_on &&
                      (here->pointed_at ||
                       (before->address + before->size < it->address && looks_like_a_start(it))));
        here->starts = here->called || (apart && crossings == 0);
        before = it;
    }
}

static void add_use(pp_exe *exe, const pp_exe_function *function, uint32_t address,
                    uint32_t index) {
    if (address && address - function->address >= function->size)
        arrput(exe->uses, ((pp_exe_use){address, index}));
}

static void add_function(pp_exe *exe, uint32_t first, uint32_t end) {
    while (end > first + 1 && exe->instructions[end - 1].flow == PP_EXE_PADDING)
        end--;
    const pp_exe_instruction *last = &exe->instructions[end - 1];
    pp_exe_function made = {
        .address = exe->instructions[first].address, .first = first, .end = end};
    made.size = last->address + last->size - made.address;
    made.first_use = (uint32_t)arrlenu(exe->uses);
    for (uint32_t i = first; i < end; i++) {
        const pp_exe_instruction *it = &exe->instructions[i];
        if (it->flow == PP_EXE_PADDING)
            continue;
        add_use(exe, &made, it->target, i);
        add_use(exe, &made, it->operands[0], i);
        add_use(exe, &made, it->operands[1], i);
        uint64_t uses = arrlenu(exe->uses) - made.first_use;
        made.length++;
        made.hash = pp_exe_mix(made.hash, uses << 32 | it->hash);
        made.shape = pp_exe_mix(made.shape, uses << 32 | it->mnemonic);
    }
    made.end_use = (uint32_t)arrlenu(exe->uses);
    arrput(exe->functions, made);
}

void pp_exe_find_functions(pp_exe *exe) {
    search at = {.exe = exe, .count = arrlenu(exe->instructions)};
    at.places = calloc(at.count + 1, sizeof *at.places);
    if (!at.places)
        abort();
    find_calls_and_pointers(&at);
    for (size_t i = 0; i < at.count; i++) {
        const pp_exe_instruction *it = &exe->instructions[i];
        if (it->flow == PP_EXE_BRANCH)
            join(&at.places[i], place_at(&at, it->target));
        else if (it->flow == PP_EXE_SWITCH)
            join_cases(&at, &at.places[i], it->operands[0]);
    }
    // A plain jump to what then seems a start is a tail call, and any other is within a function.
    find_starts(&at);
    for (size_t i = 0; i < at.count; i++) {
        const pp_exe_instruction *it = &exe->instructions[i];
        place *to = it->flow == PP_EXE_JUMP ? place_at(&at, it->target) : NULL;
        if (to && !(to->starts && looks_like_a_start(&exe->instructions[to - at.places])))
            join(&at.places[i], to);
    }
    find_starts(&at);
    for (uint32_t first = 0, end = 1; at.places && first < at.count; first = end++) {
        while (end < at.count && !at.places[end].starts)
            end++;
        if (at.places[first].starts)
            add_function(exe, first, end);
    }
    free(at.places);
    arrfree(at.tables);
}

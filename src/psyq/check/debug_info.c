// An index of the program's static variables, made at the first question, and a search of the
// stack.
#include "psyq/check/debug_info.h"

#include <dwarf.h>
#include <fcntl.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/backtrace.h"
#include "platform/platform.h"

extern const ElfW(Ehdr) __executable_start;

typedef struct variable {
    uintptr_t start;
    size_t size;
    const char *name;
    Dwarf_Die type;
} variable;

static struct {
    Dwarf *dwarf;
    uintptr_t bias;
    variable *variables; // by address
    size_t count, capacity;
} program;

bool pp_debug_type_of(Dwarf_Die *die, Dwarf_Die *type) {
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type) &&
           dwarf_peel_type(type, type) == 0;
}

size_t pp_debug_size_of(Dwarf_Die *type) {
    Dwarf_Word size = 0;
    return dwarf_aggregate_size(type, &size) == 0 ? (size_t)size : 0;
}

// Zero for a variable with no one address.
static Dwarf_Addr address_of(Dwarf_Die *die) {
    Dwarf_Attribute location, entry;
    Dwarf_Op *steps = NULL;
    size_t count = 0;
    if (!dwarf_attr(die, DW_AT_location, &location) ||
        dwarf_getlocation(&location, &steps, &count) != 0 || count != 1) {
        return 0;
    }
    Dwarf_Addr address = steps->atom == DW_OP_addr ? steps->number : 0;
    if (steps->atom == DW_OP_addrx && dwarf_getlocation_attr(&location, steps, &entry) == 0) {
        dwarf_formaddr(&entry, &address);
    }
    return address;
}

static void add_variable(Dwarf_Die *die) {
    variable found = {.start = (uintptr_t)address_of(die), .name = dwarf_diename(die)};
    if (!found.start || !found.name || !pp_debug_type_of(die, &found.type)) {
        return;
    }
    found.start += program.bias;
    found.size = pp_debug_size_of(&found.type);
    if (program.count == program.capacity) {
        program.capacity = program.capacity * 2 + 256;
        variable *larger = realloc(program.variables, program.capacity * sizeof found);
        if (!larger) {
            pp_platform_fatal("the checking build has run out of memory");
        }
        program.variables = larger;
    }
    program.variables[program.count++] = found;
}

static void add_variables_in(Dwarf_Die *scope) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        int tag = dwarf_tag(&child);
        if (tag == DW_TAG_variable) {
            add_variable(&child);
        } else if (tag == DW_TAG_subprogram || tag == DW_TAG_lexical_block) {
            add_variables_in(&child);
        }
    }
}

static int by_address(const void *left, const void *right) {
    uintptr_t a = ((const variable *)left)->start, b = ((const variable *)right)->start;
    return (a > b) - (a < b);
}

static bool open_program(void) {
    static bool tried;
    if (tried) {
        return program.dwarf != NULL;
    }
    tried = true;
    program.bias = __executable_start.e_type == ET_DYN ? (uintptr_t)&__executable_start : 0;
    program.dwarf = dwarf_begin(open("/proc/self/exe", O_RDONLY | O_CLOEXEC), DWARF_C_READ);
    if (!program.dwarf) {
        pp_platform_warn("only declared pools are checked: this program has no debug information "
                         "(%s)",
                         dwarf_errmsg(-1));
        return false;
    }
    Dwarf_CU *unit = NULL;
    Dwarf_Die die;
    while (dwarf_get_units(program.dwarf, unit, &unit, NULL, NULL, &die, NULL) == 0) {
        add_variables_in(&die);
    }
    if (program.count > 0) {
        qsort(program.variables, program.count, sizeof(variable), by_address);
    }
    return true;
}

static int holds(const void *key, const void *element) {
    uintptr_t address = *(const uintptr_t *)key;
    const variable *candidate = element;
    return address < candidate->start ? -1 : address - candidate->start >= candidate->size;
}

bool pp_debug_static_at(uintptr_t address, pp_block *block, Dwarf_Die *type) {
    const variable *found =
        open_program() && program.count > 0
            ? bsearch(&address, program.variables, program.count, sizeof(variable), holds)
            : NULL;
    if (!found) {
        return false;
    }
    *block = (pp_block){.kind = PP_BLOCK_STATIC, .start = found->start, .size = found->size};
    snprintf(block->name, sizeof block->name, "%s", found->name);
    *type = found->type;
    return true;
}

// Searches a function and all the scopes in it, since an inlined call's are part of its frame.
static bool find_local(Dwarf_Die *scope, const pp_block *block, Dwarf_Die *type) {
    Dwarf_Die child;
    for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
        const char *name = dwarf_tag(&child) == DW_TAG_variable ? dwarf_diename(&child) : NULL;
        if (name ? strcmp(name, block->name) == 0 && pp_debug_type_of(&child, type) &&
                       pp_debug_size_of(type) == block->size
                 : find_local(&child, block, type)) {
            return true;
        }
    }
    return false;
}

static bool find_local_at(Dwarf_Addr code, const pp_block *block, Dwarf_Die *type) {
    Dwarf_CU *unit = NULL;
    Dwarf_Die file, function;
    while (dwarf_get_units(program.dwarf, unit, &unit, NULL, NULL, &file, NULL) == 0) {
        int end = dwarf_haspc(&file, code) == 1 ? dwarf_child(&file, &function) : 1;
        for (; !end; end = dwarf_siblingof(&function, &function)) {
            if (dwarf_tag(&function) == DW_TAG_subprogram && dwarf_haspc(&function, code) == 1) {
                return find_local(&function, block, type);
            }
        }
    }
    return false;
}

bool pp_debug_local_type(const pp_block *block, Dwarf_Die *type) {
    static pp_block last;
    static Dwarf_Die last_type;
    static bool last_found;
    if (block->start != last.start || block->size != last.size ||
        strcmp(block->name, last.name) != 0) {
        last = *block;
        last_found = false;
        pp_backtrace trace = pp_backtrace_here();
        for (size_t i = 0; i < trace.count && !last_found && open_program(); i++) {
            last_found = find_local_at(trace.code[i] - program.bias, block, &last_type);
        }
    }
    *type = last_type;
    return last_found;
}

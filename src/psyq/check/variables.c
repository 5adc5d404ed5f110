// Walks down a variable's type to the field or element at an address.
#include "psyq/check/variables.h"

#include <dwarf.h>
#include <inttypes.h>
#include <libgpu.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <string.h>

#include "psyq/check/debug_info.h"

// A larger struct is a packet only if it says so, by a first field named as Sony's are.
enum { LARGEST_UNNAMED_PACKET = 256 };

typedef struct search {
    uintptr_t address;
    size_t size;
} search;

static void descend(Dwarf_Die *type, pp_span object, search wanted, pp_spot *spot);

pp_block pp_block_near(uintptr_t address) {
#ifdef PP_LAYOUT_CONSOLE
    extern char pp_console_heap_start[], pp_console_heap_end[];
    uintptr_t heap = (uintptr_t)pp_console_heap_start, heap_end = (uintptr_t)pp_console_heap_end;
    if (address >= heap && address < heap_end) {
        return (pp_block){PP_BLOCK_HEAP, heap, heap_end - heap, "the heap"};
    }
#endif
    pp_block block = {0};
    void *start = NULL;
    const char *kind =
        __asan_locate_address((void *)address, block.name, sizeof block.name, &start, &block.size);
    block.start = (uintptr_t)start;
    if (strcmp(kind, "heap") == 0) {
        block.kind = PP_BLOCK_HEAP;
    } else if (strcmp(kind, "stack") == 0) {
        block.kind = PP_BLOCK_STACK;
    } else if (strcmp(kind, "global") == 0) {
        block.kind = PP_BLOCK_STATIC;
    }
    if (!block.name[0] || block.name[0] == '*' || block.name[0] == '<') {
        snprintf(block.name, sizeof block.name, "%s",
                 block.kind == PP_BLOCK_HEAP     ? "a block from malloc"
                 : block.kind == PP_BLOCK_STATIC ? "a string literal"
                                                 : "an object");
    }
    return block;
}

static size_t number_of(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr(die, name, &attribute), &value);
    return (size_t)value;
}

static bool is_record(Dwarf_Die *type) {
    return dwarf_tag(type) == DW_TAG_structure_type || dwarf_tag(type) == DW_TAG_union_type;
}

static bool begins_with_a_tag(Dwarf_Die *record) {
    bool small = pp_debug_size_of(record) <= LARGEST_UNNAMED_PACKET;
    Dwarf_Die member, type;
    for (int end = dwarf_child(record, &member); !end; end = dwarf_siblingof(&member, &member)) {
        if (dwarf_tag(&member) != DW_TAG_member || !pp_debug_type_of(&member, &type)) {
            continue;
        }
        const char *name = dwarf_diename(&member);
        bool named = name && (strcmp(name, "tag") == 0 || strcmp(name, "addr") == 0);
        size_t size = pp_debug_size_of(&type);
        bool word = dwarf_tag(&type) == DW_TAG_base_type
                        ? size == sizeof(long)
                        : dwarf_tag(&type) == DW_TAG_array_type && size <= sizeof(pp_tag);
        if (named || (small && (word || (is_record(&type) && begins_with_a_tag(&type))))) {
            return true;
        }
        if (dwarf_tag(record) == DW_TAG_structure_type) {
            break;
        }
    }
    return false;
}

static bool has_room(const pp_spot *spot, search wanted) {
    uintptr_t end = spot->kind == PP_SPOT_WORDS ? spot->array.end : spot->element.end;
    return spot->kind != PP_SPOT_OTHER && wanted.address + wanted.size <= end;
}

// Of a union's members it takes the first that has room.
static void descend_members(Dwarf_Die *record, pp_span object, search wanted, pp_spot *spot) {
    const pp_spot outer = *spot;
    Dwarf_Die member, type;
    for (int end = dwarf_child(record, &member); !end; end = dwarf_siblingof(&member, &member)) {
        if (dwarf_tag(&member) != DW_TAG_member || !pp_debug_type_of(&member, &type)) {
            continue;
        }
        uintptr_t start = object.start + number_of(&member, DW_AT_data_member_location) +
                          number_of(&member, DW_AT_data_bit_offset) / 8;
        size_t size = pp_debug_size_of(&type);
        pp_span field = {start, size ? start + size : object.end};
        if (wanted.address < field.start || wanted.address >= field.end) {
            continue;
        }
        *spot = outer;
        if (outer.array.end) {
            spot->earlier_owners = (pp_span){outer.array.start, object.start};
        }
        spot->array = (pp_span){0};
        spot->field = dwarf_dieoffset(&member);
        const char *name = dwarf_diename(&member);
        size_t length = strlen(spot->name);
        if (name) {
            snprintf(spot->name + length, sizeof spot->name - length, ".%s", name);
        }
        descend(&type, field, wanted, spot);
        if (has_room(spot, wanted)) {
            return;
        }
    }
}

static void descend_record(Dwarf_Die *record, pp_span object, search wanted, pp_spot *spot) {
    pp_spot whole = *spot;
    descend_members(record, object, wanted, spot);
    bool inner_will_do = has_room(spot, wanted) && dwarf_tag(record) == DW_TAG_structure_type;
    if (wanted.address == object.start && !inner_will_do && begins_with_a_tag(record)) {
        *spot = whole;
        spot->kind = PP_SPOT_PACKET;
    }
}

static void descend_array(Dwarf_Die *array, pp_span object, search wanted, pp_spot *spot) {
    Dwarf_Die element, range;
    size_t element_size = pp_debug_type_of(array, &element) ? pp_debug_size_of(&element) : 0;
    for (int end = dwarf_child(array, &range); !end; end = dwarf_siblingof(&range, &range)) {
        size_t count = dwarf_hasattr(&range, DW_AT_upper_bound)
                           ? number_of(&range, DW_AT_upper_bound) + 1
                           : number_of(&range, DW_AT_count);
        size_t stride = count ? (object.end - object.start) / count : element_size;
        if (stride == 0) {
            return;
        }
        size_t index = (wanted.address - object.start) / stride;
        size_t length = strlen(spot->name);
        snprintf(spot->name + length, sizeof spot->name - length, "[%zu]", index);
        spot->array_name_length = (int)length;
        spot->array = object;
        object.start += index * stride;
        object.end = object.start + stride;
    }
    if (element_size > 0) {
        descend(&element, object, wanted, spot);
    }
}

static void descend(Dwarf_Die *type, pp_span object, search wanted, pp_spot *spot) {
    spot->element = object;
    if (is_record(type)) {
        descend_record(type, object, wanted, spot);
    } else if (dwarf_tag(type) == DW_TAG_array_type) {
        descend_array(type, object, wanted, spot);
    } else if (dwarf_tag(type) == DW_TAG_base_type && spot->array.end) {
        spot->kind = PP_SPOT_WORDS;
    }
}

pp_spot pp_spot_in(const pp_block *block, uintptr_t address, size_t size) {
    pp_spot spot = {.block = *block};
    Dwarf_Die type;
    bool inside = address - block->start < block->size;
    if (block->kind == PP_BLOCK_STACK ? inside && pp_debug_local_type(block, &type)
                                      : pp_debug_static_at(address, &spot.block, &type)) {
        spot.kind = PP_SPOT_OTHER;
        snprintf(spot.name, sizeof spot.name, "%s", spot.block.name);
        pp_span object = {spot.block.start, spot.block.start + spot.block.size};
        descend(&type, object, (search){address, size}, &spot);
    }
    return spot;
}

pp_spot pp_spot_at(uintptr_t address, size_t size) {
    pp_block block;
    Dwarf_Die type;
    if (!pp_debug_static_at(address, &block, &type)) {
        block = pp_block_near(address); // which searches every static variable in turn
    }
    return pp_spot_in(&block, address, size);
}

pp_name pp_check_name(uintptr_t address) {
    pp_spot spot = pp_spot_at(address, 1);
    pp_name name;
    if (spot.kind != PP_SPOT_UNTYPED) {
        snprintf(name.text, sizeof name.text, "%s", spot.name);
    } else if (address - spot.block.start < spot.block.size) {
        snprintf(name.text, sizeof name.text, "byte %zu of %s",
                 (size_t)(address - spot.block.start), spot.block.name);
    } else {
        snprintf(name.text, sizeof name.text, "address %#" PRIxPTR, address);
    }
    return name;
}

#include "porting/exe/exe.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"

static void label_own(void *context, const char *library, const char *name, uint32_t address) {
    char text[600];
    snprintf(text, sizeof text, "%s%s", library ? "__imp_" : "", name);
    pp_labels_add(context, address, text);
}

bool pp_exe_open(pp_exe *exe, const char *path, pp_error *error) {
    pp_bytes file;
    *exe = (pp_exe){.path = path};
    if (!pp_file_read(path, PP_PE_MAX_SIZE, &file, error))
        return false;
    exe->file_size = file.size;
    SHA256Data(file.data, file.size, exe->sha256);
    bool ok = pp_pe_load(&exe->pe, file.data, file.size, error) || pp_fail_in(error, "%s", path);
    free(file.data);
    if (ok) {
        pp_pe_list_imports(&exe->pe, label_own, &exe->own);
        pp_pe_list_exports(&exe->pe, label_own, &exe->own);
        pp_labels_sort(&exe->own);
    }
    return ok;
}

// A thunk is a function that only jumps through an import's slot.
static void label_thunks(pp_exe *exe) {
    pp_labels thunks = {0};
    for (size_t i = 0; i < arrlenu(exe->functions); i++) {
        const pp_exe_instruction *only = &exe->instructions[exe->functions[i].first];
        const char *slot =
            only->flow == PP_EXE_STOP ? pp_labels_at(&exe->own, only->operands[0]) : NULL;
        if (slot && strncmp(slot, "__imp_", 6) == 0)
            pp_labels_add(&thunks, only->address, slot + 6);
    }
    pp_labels_merge(&exe->own, &thunks);
    pp_labels_free(&thunks);
}

bool pp_exe_study(pp_exe *exe, pp_error *error) {
    if (!pp_exe_decode(exe, error))
        return pp_fail_in(error, "%s", exe->path);
    pp_exe_find_functions(exe);
    label_thunks(exe);
    return true;
}

void pp_exe_close(pp_exe *exe) {
    pp_pe_free(&exe->pe);
    pp_labels_free(&exe->own);
    arrfree(exe->instructions);
    arrfree(exe->functions);
    arrfree(exe->uses);
}

size_t pp_exe_count_up_to(const void *records, size_t count, size_t size, uint32_t address) {
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (*(const uint32_t *)((const char *)records + middle * size) <= address)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

int pp_exe_by_address(const void *one, const void *other) {
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

ptrdiff_t pp_exe_function_holding(const pp_exe *exe, uint32_t address) {
    ptrdiff_t i = (ptrdiff_t)PP_EXE_UP_TO(exe->functions, address) - 1;
    return i >= 0 && address - exe->functions[i].address < exe->functions[i].size ? i : -1;
}

ptrdiff_t pp_exe_function_at(const pp_exe *exe, uint32_t address) {
    ptrdiff_t i = pp_exe_function_holding(exe, address);
    return i >= 0 && exe->functions[i].address == address ? i : -1;
}

#include <time.h>

#include "porting/exe/report.h"

static void add(cJSON *object, const char *key, double number) {
    cJSON_AddNumberToObject(object, key, number);
}

static void add_text(cJSON *object, const char *key, const char *text) {
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static uint32_t end_of(const pp_exe_function *function) {
    return function->address + function->size;
}

static void add_import(void *imports, const char *library, const char *name, uint32_t address) {
    cJSON *row = pp_json_add_row(imports);
    add_text(row, "library", library);
    add_text(row, "name", name);
    add(row, "address", address);
}

cJSON *pp_exe_info_json(const pp_exe *exe, const char *profile) {
    const pp_pe *pe = &exe->pe;
    cJSON *root = cJSON_CreateObject();
    char text[32];
    struct tm date;
    add(root, "size", (double)exe->file_size);
    add_text(root, "sha256", exe->sha256);
    strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S UTC", gmtime_r(&(time_t){pe->timestamp}, &date));
    add_text(root, "built", pe->timestamp ? text : NULL);
    snprintf(text, sizeof text, "%d.%d", pe->linker[0], pe->linker[1]);
    add_text(root, "linker", text);
    add(root, "base", pe->base);
    add(root, "entry", pe->entry);
    add_text(root, "profile", profile);
    cJSON *sections = cJSON_AddArrayToObject(root, "sections");
    for (const pp_pe_section *it = pe->sections; it < pe->sections + pe->section_count; it++) {
        cJSON *row = pp_json_add_row(sections);
        add_text(row, "name", it->name);
        add(row, "address", it->address);
        add(row, "size", it->size);
        add_text(row, "kind", it->code ? "code" : it->writable ? "variables" : "constants");
    }
    pp_pe_list_imports(pe, add_import, cJSON_AddArrayToObject(root, "imports"));
    return root;
}

static void add_stretch(cJSON *row, const pp_exe *exe, ptrdiff_t first, ptrdiff_t end) {
    uint32_t after = end > 0 ? end_of(&exe->functions[end - 1]) : 0;
    add(row, "start", first < end ? exe->functions[first].address : after);
    add(row, "end", after);
    add(row, "functions", (double)(end - first));
}

static void add_functions(cJSON *list, const pp_sources *sources, const pp_labels *labels) {
    const pp_source_stretch *stretch = sources->stretches;
    for (ptrdiff_t i = 0, at = 0; i < arrlen(sources->exe->functions); i++) {
        const pp_exe_function *function = &sources->exe->functions[i];
        at += at < arrlen(stretch) && stretch[at].end <= i;
        cJSON *row = pp_json_add_row(list);
        add(row, "address", function->address);
        add(row, "size", function->size);
        add_text(row, "file",
                 at < arrlen(stretch) && stretch[at].first <= i ? sources->paths[stretch[at].file]
                                                                : NULL);
        add_text(row, "name", pp_labels_at(labels, function->address));
    }
}

cJSON *pp_exe_sources_json(const pp_sources *sources, const pp_labels *labels,
                           const pp_disagreement *disagreements) {
    const pp_exe *exe = sources->exe;
    cJSON *root = cJSON_CreateObject(), *list = cJSON_AddArrayToObject(root, "files");
    for (size_t i = 0; i < arrlenu(sources->stretches); i++) {
        cJSON *row = pp_json_add_row(list);
        add_text(row, "file", sources->paths[sources->stretches[i].file]);
        add_stretch(row, exe, sources->stretches[i].first, sources->stretches[i].end);
    }
    list = cJSON_AddArrayToObject(root, "asserts");
    for (size_t i = 0; i < arrlenu(sources->asserts); i++) {
        cJSON *row = pp_json_add_row(list);
        add(row, "address", sources->asserts[i].address);
        add(row, "function", exe->functions[sources->asserts[i].function].address);
        add_text(row, "file", sources->paths[sources->asserts[i].file]);
        add(row, "line", sources->asserts[i].line);
    }
    add_functions(cJSON_AddArrayToObject(root, "functions"), sources, labels);
    list = cJSON_AddArrayToObject(root, "disagreements");
    for (size_t i = 0; i < arrlenu(disagreements); i++) {
        cJSON *row = pp_json_add_row(list);
        add_text(row, "file", sources->paths[disagreements[i].file]);
        add_stretch(row, exe, disagreements[i].first, disagreements[i].end);
        add(row, "names", (double)disagreements[i].names);
    }
    return root;
}

static cJSON *add_pair(cJSON *list, uint32_t a, uint32_t b, const pp_labels *labels) {
    cJSON *row = pp_json_add_row(list);
    add(row, "a", a);
    add(row, "b", b);
    add_text(row, "name", pp_labels_at(labels, b));
    return row;
}

static void add_pairs(cJSON *list, const pp_address_pair *pairs, const pp_labels *labels) {
    for (size_t i = 0; i < arrlenu(pairs); i++)
        add_pair(list, pairs[i].a, pairs[i].b, labels);
}

// The runs of the second build's functions that are paired.
static void add_library(cJSON *list, const pp_match *match) {
    const pp_exe *exe = match->builds[1];
    uint32_t *indices = NULL;
    for (size_t i = 0; i < arrlenu(match->pairs); i++)
        arrput(indices, (uint32_t)pp_exe_function_at(exe, match->pairs[i].b));
    PP_EXE_SORT(indices, pp_exe_by_address);
    for (size_t first = 0, end = 1; first < arrlenu(indices); first = end++) {
        while (end < arrlenu(indices) && indices[end] == indices[end - 1] + 1)
            end++;
        add_stretch(pp_json_add_row(list), exe, indices[first], indices[end - 1] + 1);
    }
    arrfree(indices);
}

cJSON *pp_exe_match_json(const pp_match *match, const pp_labels *labels) {
    static const char *const evidence[PP_EVIDENCES] = {"code",  "uses", "callers",
                                                       "shape", "text", "place"};
    cJSON *root = cJSON_CreateObject();
    add(root, "functions_a", (double)arrlen(match->builds[0]->functions));
    add(root, "functions_b", (double)arrlen(match->builds[1]->functions));
    cJSON *list = cJSON_AddArrayToObject(root, "pairs");
    for (size_t i = 0; i < arrlenu(match->pairs); i++) {
        cJSON *row = add_pair(list, match->pairs[i].a, match->pairs[i].b, labels);
        add_text(row, "by", evidence[match->pairs[i].by]);
        cJSON_AddBoolToObject(row, "changed", match->pairs[i].changed);
    }
    add_pairs(cJSON_AddArrayToObject(root, "globals"), match->globals, labels);
    add_pairs(cJSON_AddArrayToObject(root, "calls"), match->calls, labels);
    list = cJSON_AddArrayToObject(root, "ambiguous");
    for (size_t i = 0; i < arrlenu(match->ambiguous); i++) {
        cJSON *row = pp_json_add_row(list);
        for (int side = 0; side < 2; side++) {
            cJSON *addresses = cJSON_AddArrayToObject(row, side ? "b" : "a");
            for (size_t j = 0; j < arrlenu(match->ambiguous[i].sides[side]); j++)
                cJSON_AddItemToArray(addresses,
                                     cJSON_CreateNumber(match->ambiguous[i].sides[side][j]));
        }
    }
    if (match->library)
        add_library(cJSON_AddArrayToObject(root, "library"), match);
    return root;
}

typedef struct progress {
    double functions, bytes, ported_functions, ported_bytes;
} progress;

static void count_ported(progress *sum, const pp_citations *citations, ptrdiff_t first,
                         ptrdiff_t end) {
    for (ptrdiff_t i = first; i < end; i++) {
        sum->functions++;
        sum->bytes += citations->exe->functions[i].size;
        sum->ported_functions += citations->cited[i];
        sum->ported_bytes += citations->cited[i] ? citations->exe->functions[i].size : 0;
    }
}

static void add_progress(cJSON *row, const char *file, progress sum) {
    add_text(row, "file", file);
    add(row, "functions", sum.functions);
    add(row, "ported_functions", sum.ported_functions);
    add(row, "bytes", sum.bytes);
    add(row, "ported_bytes", sum.ported_bytes);
}

cJSON *pp_exe_cite_json(const pp_citations *citations, const pp_sources *sources) {
    cJSON *root = cJSON_CreateObject();
    add(root, "citations", (double)citations->count);
    cJSON_AddBoolToObject(root, "pinned", citations->pinned);
    cJSON *list = cJSON_AddArrayToObject(root, "findings");
    for (size_t i = 0; i < arrlenu(citations->findings); i++) {
        cJSON *row = pp_json_add_row(list);
        add_text(row, "file", citations->findings[i].file);
        add(row, "line", (double)citations->findings[i].line);
        add_text(row, "message", citations->findings[i].message);
    }
    list = cJSON_AddArrayToObject(root, "files");
    for (ptrdiff_t file = 0; file < arrlen(sources->paths); file++) {
        progress sum = {0};
        for (size_t i = 0; i < arrlenu(sources->stretches); i++) {
            if (sources->stretches[i].file == file)
                count_ported(&sum, citations, sources->stretches[i].first,
                             sources->stretches[i].end);
        }
        if (sum.functions > 0)
            add_progress(pp_json_add_row(list), sources->paths[file], sum);
    }
    progress all = {0};
    count_ported(&all, citations, 0, arrlen(citations->cited));
    add_progress(cJSON_AddObjectToObject(root, "total"), NULL, all);
    return root;
}

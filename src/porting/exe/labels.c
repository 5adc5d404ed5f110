#include "porting/exe/labels.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "formats/words.h"
#include "porting/exe/exe.h"

enum { MAX_FILE_SIZE = 64 << 20 };

static void add(pp_labels *labels, uint32_t address, const char *name, size_t length) {
    pp_label label = {address, (uint32_t)arrlenu(labels->list), strndup(name, length)};
    if (!label.name)
        abort();
    for (char *letter = label.name; *letter; letter++) // or the line would not read back
        *letter = (unsigned char)*letter <= ' ' || strchr("#,;", *letter) ? '_' : *letter;
    arrput(labels->list, label);
}

void pp_labels_add(pp_labels *labels, uint32_t address, const char *name) {
    add(labels, address, name, strlen(name));
}

static int by_address(const void *one, const void *other) {
    const pp_label *a = one, *b = other;
    return a->address != b->address ? pp_exe_by_address(a, b)
                                    : pp_exe_by_address(&a->order, &b->order);
}

void pp_labels_sort(pp_labels *labels) {
    PP_EXE_SORT(labels->list, by_address);
}

static const char *find(const pp_label *list, size_t count, uint32_t address) {
    size_t first = address ? pp_exe_count_up_to(list, count, sizeof *list, address - 1) : 0;
    return first < count && list[first].address == address ? list[first].name : NULL;
}

const char *pp_labels_at(const pp_labels *labels, uint32_t address) {
    return find(labels->list, arrlenu(labels->list), address);
}

void pp_labels_merge(pp_labels *labels, const pp_labels *more) {
    size_t sorted = arrlenu(labels->list);
    for (size_t i = 0; i < arrlenu(more->list); i++) {
        if (!find(labels->list, sorted, more->list[i].address))
            pp_labels_add(labels, more->list[i].address, more->list[i].name);
    }
    pp_labels_sort(labels);
}

void pp_labels_free(pp_labels *labels) {
    for (size_t i = 0; i < arrlenu(labels->list); i++)
        free(labels->list[i].name);
    arrfree(labels->list);
}

static bool read_line(pp_labels *labels, pp_words *words, const pp_exe *exe, pp_error *error) {
    pp_word name, digits, kind = {"l", 1}, more;
    uint64_t address;
    if (!pp_words_next(words, &name) || !pp_words_next(words, &digits))
        return pp_fail(error, "expected NAME ADDRESS, and perhaps f or l");
    if (!pp_word_number(digits, 16, UINT32_MAX, &address) &&
        !pp_word_integer(digits, UINT32_MAX, &address))
        return pp_fail(error, "\"%.*s\" is not an address; the name comes first",
                       PP_WORD_SHOWN(digits));
    pp_words_next(words, &kind);
    if ((!pp_word_is(kind, "f") && !pp_word_is(kind, "l")) || pp_words_next(words, &more))
        return pp_fail(error, "only f or l may follow the address");
    if ((uint32_t)address - exe->pe.base >= exe->pe.size)
        return pp_fail(error, "0x%x is not in %s; are these another build's labels?",
                       (unsigned)address, exe->path);
    add(labels, (uint32_t)address, name.text, name.length);
    return true;
}

bool pp_labels_read(pp_labels *labels, const char *path, const pp_exe *exe, pp_error *error) {
    pp_bytes text;
    pp_words words;
    if (!pp_file_read(path, MAX_FILE_SIZE, &text, error))
        return false;
    bool ok = pp_words_open(&words, text.data, text.size, error) || pp_fail_in(error, "%s", path);
    while (ok && pp_words_next_line(&words))
        ok = read_line(labels, &words, exe, error) || pp_fail_in(error, "%s:%zu", path, words.line);
    free(text.data);
    pp_labels_sort(labels);
    return ok;
}

bool pp_labels_write(const pp_labels *labels, const char *path, const pp_exe *exe,
                     pp_error *error) {
    pp_output file;
    if (!pp_output_open(&file, path, error))
        return false;
    for (const pp_label *label = labels->list; label && label < labels->list + arrlen(labels->list);
         label++)
        fprintf(file.stream, "%s 0x%08x %c\n", label->name, (unsigned)label->address,
                pp_exe_function_at(exe, label->address) >= 0 ? 'f' : 'l');
    return pp_output_commit(&file, error);
}

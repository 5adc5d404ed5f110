#include "porting/exe/cite.h"

#include <ctype.h>
#include <errno.h>
#include <fts.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bits.h"
#include "base/file.h"
#include "formats/words.h"
#include "platform/disc/paths.h"

enum { MAX_FILE_SIZE = 32 << 20, MAX_NAME = 256, HASH_DIGITS = 64 };
static const char hex_digits[] = "0123456789abcdefABCDEF";

typedef struct place {
    pp_citations *all;
    const char *file;
    size_t line;
} place;

static PP_PRINTF(2, 3) void find(const place *at, const char *format, ...) {
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    pp_cite_finding finding = {strdup(at->file), strdup(message), at->line};
    if (!finding.file || !finding.message)
        abort();
    arrput(at->all->findings, finding);
}

static int by_name(const void *one, const void *other) {
    return strcmp(((const pp_label *)one)->name, ((const pp_label *)other)->name);
}

// Static functions of several files may share a name, so this prefers the one at `address`.
static const pp_label *label_named(const pp_citations *all, const char *name, uint32_t address) {
    const pp_label key = {.name = (char *)name}, *first = all->by_name;
    const pp_label *found =
        first ? bsearch(&key, first, arrlenu(first), sizeof key, by_name) : NULL;
    while (found && found > first && by_name(found - 1, &key) == 0)
        found--;
    for (const pp_label *it = found; it && it < first + arrlen(first) && by_name(it, &key) == 0;
         it++) {
        if (it->address == address)
            return it;
    }
    return found;
}

static void check_citation(const place *at, uint32_t address, const char *name,
                           const pp_label *named) {
    const pp_exe *exe = at->all->exe;
    const pp_pe_section *section = pp_pe_section_at(&exe->pe, address);
    const char *there = pp_labels_at(at->all->labels, address);
    ptrdiff_t function = pp_exe_function_holding(exe, address);
    ptrdiff_t its = named ? pp_exe_function_at(exe, named->address) : -1;
    char truth[MAX_NAME + 64] = "";
    if (named)
        snprintf(truth, sizeof truth, "; %s is %sat 0x%x", name,
                 there && function >= 0 && its >= 0 && labs(its - function) == 1 ? "its neighbour, "
                                                                                 : "",
                 (unsigned)named->address);
    at->all->count++;
    bool starts = function >= 0 && exe->functions[function].address == address;
    if (named ? named->address == address : !there && section && (starts || !section->code)) {
        if (starts)
            at->all->cited[function] = true;
    } else if (there) {
        find(at, "0x%x is %s, not %s%s", (unsigned)address, there, name, truth);
    } else if (!section) {
        find(at, "0x%x is not in the executable%s", (unsigned)address, truth);
    } else if (section->code && !starts) {
        find(at, "no function starts at 0x%x%s", (unsigned)address, truth);
    } else {
        find(at, "0x%x is not %s%s", (unsigned)address, name, truth);
    }
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) ||
           (text[length] && strchr("_$@?~", text[length])) ||
           (length > 0 && strncmp(text + length, "::", 2) == 0) ||
           (length > 0 && text[length] == ':' && text[length - 1] == ':') ||
           (length > 0 && text[length] == '.' && isalnum((unsigned char)text[length + 1])))
        length++;
    return isdigit((unsigned char)text[0]) ? 0 : length;
}

// An address and a word are a citation if the word is a label, or if they lead the comment's line
// and the address is near the executable's. In a sentence they are left alone.
static void check_address(const place *at, const char *digits, bool leads) {
    size_t count = strspn(digits, hex_digits), gap = strspn(digits + count, " \t:");
    size_t length = name_length(digits + count + gap);
    uint64_t address;
    if (count < 5 || gap == 0 || length == 0 || length >= MAX_NAME ||
        !pp_word_number((pp_word){digits, count}, 16, UINT32_MAX, &address))
        return;
    char name[MAX_NAME] = "";
    memcpy(name, digits + count + gap, length);
    const pp_label *named = label_named(at->all, name, (uint32_t)address);
    const char *rest = digits + count + gap + length;
    bool in_sentence = rest[0] == ' ' && isalpha((unsigned char)rest[1]) &&
                       strspn(name, "abcdefghijklmnopqrstuvwxyz") == length;
    if (named || (leads && !in_sentence && address - at->all->exe->pe.base < PP_PE_MAX_SIZE / 16))
        check_citation(at, (uint32_t)address, name, named);
}

static void check_pin(const place *at, const char *rest) {
    const char *digits = rest + strspn(rest, " \t:=");
    if (strspn(digits, hex_digits) != HASH_DIGITS)
        return;
    at->all->pinned = true;
    if (strncasecmp(digits, at->all->exe->sha256, HASH_DIGITS) != 0)
        find(at, "this port is of another build: %s has the SHA-256 %s", at->all->exe->path,
             at->all->exe->sha256);
}

static bool ends_line(const char *text) {
    return text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
}

// Returns the comment's last byte.
static const char *read_comment(place *at, const char *text) {
    bool is_block = text[1] == '*', leads = true;
    for (text += 2; *text && (is_block ? strncmp(text, "*/", 2) != 0 : !ends_line(text)); text++) {
        if (!isalnum((unsigned char)text[-1]) && strncasecmp(text, "0x", 2) == 0)
            check_address(at, text + 2, leads);
        else if (strncasecmp(text, "sha256", 6) == 0 || strncasecmp(text, "sha-256", 7) == 0)
            check_pin(at, text + 6 + (text[3] == '-'));
        at->line += ends_line(text);
        leads = ends_line(text) || (leads && !isalnum((unsigned char)*text));
    }
    return is_block && *text ? text + 1 : text - 1;
}

static bool read_source(pp_citations *all, const char *path, pp_error *error) {
    pp_bytes file;
    pp_words words;
    if (!pp_file_read(path, MAX_FILE_SIZE, &file, error))
        return false;
    bool ok = pp_words_open(&words, file.data, file.size, error) || pp_fail_in(error, "%s", path);
    place at = {all, path, 1};
    char quote = 0;
    for (const char *text = (char *)file.data; ok && *text; text++) {
        if (ends_line(text))
            at.line++, quote = 0;
        else if (quote && text[0] == '\\' && (text[1] == '\\' || text[1] == quote))
            text++;
        else if (quote ? *text == quote : *text == '"' || *text == '\'')
            quote = quote ? 0 : *text;
        else if (!quote && text[0] == '/' && (text[1] == '/' || text[1] == '*'))
            text = read_comment(&at, text);
    }
    free(file.data);
    return ok;
}

static bool is_source(const char *name) {
    static const char *const endings[] = {".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".inl"};
    bool found = false;
    for (size_t i = 0; i < PP_COUNT(endings); i++)
        found |= pp_path_ends_with(name, endings[i]);
    return found;
}

static int by_entry_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

bool pp_citations_check(pp_citations *citations, const char *path, pp_error *error) {
    for (size_t i = 0; i < arrlenu(citations->exe->functions); i++)
        arrput(citations->cited, false);
    for (size_t i = 0; i < arrlenu(citations->labels->list); i++)
        arrput(citations->by_name, citations->labels->list[i]);
    PP_EXE_SORT(citations->by_name, by_name);

    FTS *walk = fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL, by_entry_name);
    bool ok = walk || pp_fail(error, "%s: %s", path, strerror(errno));
    for (FTSENT *entry; ok && (entry = fts_read(walk));) {
        bool is_root = entry->fts_level == FTS_ROOTLEVEL;
        if (!is_root && entry->fts_name[0] == '.')
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_NS || entry->fts_info == FTS_DNR ||
                 entry->fts_info == FTS_ERR)
            ok = pp_fail(error, "%s: %s", entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_F && (is_root || is_source(entry->fts_name)))
            ok = read_source(citations, entry->fts_path, error);
    }
    if (walk)
        fts_close(walk);
    return ok;
}

void pp_citations_free(pp_citations *citations) {
    for (size_t i = 0; i < arrlenu(citations->findings); i++) {
        free(citations->findings[i].file);
        free(citations->findings[i].message);
    }
    arrfree(citations->findings);
    arrfree(citations->cited);
    arrfree(citations->by_name);
}

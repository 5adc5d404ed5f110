#include "porting/doctor/symbols.h"

#include <ctype.h>
#include <locale.h>
#include <stb_ds.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/bits.h"

struct pp_symbols {
    struct {
        char *key;
        pp_symbol *value;
    } * table;
    char *spelling; // room to put a zero after a name
    locale_t utf8;
};

static const char *const keywords[] = {
    [PP_QUALIFIER] = "const static register auto inline __inline __inline__ restrict __restrict",
    [PP_VOLATILE] = "volatile __volatile __volatile__",
    [PP_EXTERN] = "extern",
    [PP_TYPEDEF] = "typedef",
    [PP_ATTRIBUTE] = "__attribute__ __declspec _Alignas",
    [PP_INT] = "int signed unsigned",
    [PP_LONG] = "long",
    [PP_OTHER_TYPE] = "void char short float double _Bool",
    [PP_RECORD] = "struct union",
    [PP_ENUM] = "enum",
    [PP_ASM] = "asm __asm __asm__",
    [PP_SIZEOF] = "sizeof",
    [PP_IF] = "if switch",
    [PP_DO] = "do",
    [PP_WHILE] = "while",
    [PP_FOR] = "for",
    [PP_JUMP] = "break return goto",
    [PP_OTHER_STATEMENT] = "else case default continue",
};

pp_symbols *pp_symbols_new(void) {
    pp_symbols *symbols = calloc(1, sizeof *symbols);
    if (!symbols)
        abort();
    symbols->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    for (pp_keyword keyword = PP_QUALIFIER; keyword < PP_COUNT(keywords); keyword++) {
        for (const char *word = keywords[keyword]; *word; word += strspn(word, " ")) {
            size_t length = strcspn(word, " ");
            pp_symbol_of(symbols, word, length)->keyword = keyword;
            word += length;
        }
    }
    return symbols;
}

void pp_symbols_free(pp_symbols *symbols) {
    if (!symbols)
        return;
    for (size_t i = 0; i < shlenu(symbols->table); i++)
        free(symbols->table[i].value);
    shfree(symbols->table);
    arrfree(symbols->spelling);
    if (symbols->utf8)
        freelocale(symbols->utf8);
    free(symbols);
}

static char *spell(pp_symbols *symbols, const char *text, size_t length) {
    arrsetlen(symbols->spelling, length + 1);
    if (!symbols->spelling)
        abort();
    memcpy(symbols->spelling, text, length);
    symbols->spelling[length] = 0;
    return symbols->spelling;
}

pp_symbol *pp_symbol_named(pp_symbols *symbols, const char *name) {
    ptrdiff_t index = shgeti(symbols->table, name);
    if (index >= 0)
        return symbols->table[index].value;
    size_t size = strlen(name) + 1;
    pp_symbol *symbol = calloc(1, sizeof *symbol + size);
    if (!symbol)
        abort();
    memcpy(symbol->text, name, size);
    shput(symbols->table, symbol->text, symbol);
    return symbol;
}

pp_symbol *pp_symbol_of(pp_symbols *symbols, const char *text, size_t length) {
    return pp_symbol_named(symbols, spell(symbols, text, length));
}

pp_symbol *pp_symbol_folded(pp_symbols *symbols, const char *name) {
    char *folded = spell(symbols, name, strlen(name));
    for (char *at = folded; *at; at++)
        *at = *at == '\\' ? '/' : (char)tolower((unsigned char)*at);
    return pp_symbol_named(symbols, folded);
}

const char *pp_symbols_printable(pp_symbols *symbols, const char *text) {
    size_t length = strlen(text);
    char *copy = spell(symbols, text, length);
    locale_t before = uselocale(symbols->utf8);
    for (size_t at = 0; at < length;) {
        wchar_t letter;
        size_t size = mbrtowc(&letter, copy + at, length - at, &(mbstate_t){0});
        if (size > length - at || letter > 0x10FFFF || iswcntrl((wint_t)letter))
            copy[at++] = '?';
        else
            at += size;
    }
    uselocale(before);
    return pp_symbol_named(symbols, copy)->text;
}

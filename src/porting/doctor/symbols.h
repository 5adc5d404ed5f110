// One record for each distinct name in a game, with all that has been learnt of it.
#ifndef PP_PORTING_DOCTOR_SYMBOLS_H
#define PP_PORTING_DOCTOR_SYMBOLS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum pp_keyword {
    PP_NO_KEYWORD,
    PP_QUALIFIER, // const, static, inline and so on
    PP_VOLATILE,
    PP_EXTERN,
    PP_TYPEDEF,
    PP_ATTRIBUTE,
    PP_INT, // with signed and unsigned
    PP_LONG,
    PP_OTHER_TYPE,
    PP_RECORD,
    PP_ENUM,
    PP_ASM,
    PP_SIZEOF,
    PP_IF,
    PP_DO,
    PP_WHILE,
    PP_FOR,
    PP_JUMP, // break, return and goto
    PP_OTHER_STATEMENT,
} pp_keyword;

typedef struct pp_type {
    struct pp_symbol *base; // NULL if it is not known
    int level;              // of pointers and arrays; of the result, for a function
    bool is_function, is_volatile;
    bool declared, disputed; // disputed: declarations of the name differ in their level
    uint32_t stamp;          // the file or function that it holds in
} pp_type;

typedef enum pp_truth { PP_UNKNOWN, PP_FALSE, PP_TRUE } pp_truth;

typedef struct pp_symbol {
    pp_keyword keyword;
    bool in_kit;          // our headers have it, or it is one of them
    bool in_game;         // the game defines it
    bool is_macro;        // the game's or ours
    bool inert, active;   // a body of this name neither calls nor stores; one does
    bool is_file;         // the game has a file of this name
    bool is_file_folded;  // or of this one in another letter case
    bool looked_up;       // in the catalogue, which gave:
    const char *lacking;  // the words that say whose it is
    pp_truth defined;     // for #if
    pp_truth is_not_zero; // likewise
    bool alias_is_the_kits;
    pp_type alias, global, member, in_file, local;
    char text[];
} pp_symbol;

typedef struct pp_symbols pp_symbols;

// It starts with C's keywords.
pp_symbols *pp_symbols_new(void);
void pp_symbols_free(pp_symbols *symbols);
pp_symbol *pp_symbol_of(pp_symbols *symbols, const char *text, size_t length);
pp_symbol *pp_symbol_named(pp_symbols *symbols, const char *name);
// The same for the text in lower case, with / for \.
pp_symbol *pp_symbol_folded(pp_symbols *symbols, const char *name);
// A copy that lasts, with ? for each byte that is a control character or not UTF-8.
const char *pp_symbols_printable(pp_symbols *symbols, const char *text);

#endif

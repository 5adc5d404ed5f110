// A C file as tokens, without its comments and the branches of #if that are known to be off.
#ifndef PP_PORTING_DOCTOR_TOKENS_H
#define PP_PORTING_DOCTOR_TOKENS_H

#include <string.h>

#include "porting/doctor/symbols.h"

typedef enum pp_token_kind {
    PP_TOKEN_END, // of a directive, or of the file
    PP_TOKEN_NAME,
    PP_TOKEN_NUMBER, // or a character
    PP_TOKEN_STRING,
    PP_TOKEN_MARK,
    PP_TOKEN_MACRO,   // the name after #define
    PP_TOKEN_INCLUDE, // the name after #include
} pp_token_kind;

// What the nearest braces round a token hold.
typedef enum pp_scope {
    PP_SCOPE_FILE,
    PP_SCOPE_BLOCK,
    PP_SCOPE_RECORD,
    PP_SCOPE_ENUM,
    PP_SCOPE_INITIALIZER
} pp_scope;

typedef struct pp_token {
    const char *text;
    pp_symbol *symbol; // of a name, a macro or an include
    uint32_t length, line;
    int32_t partner; // from a bracket to its other half, or 0
    uint8_t kind, scope, keyword;
    char mark; // the character of a mark that has only one
} pp_token;

// So many PP_TOKEN_END stand at each end of a list, to make a token's neighbours safe to look at.
enum { PP_TOKEN_MARGIN = 4 };

// These are stb_ds arrays.
typedef struct pp_tokens {
    pp_token *code;
    pp_token *directives; // #define, #include and #pragma
    uint32_t *excused;    // the lines with a comment that says "doctor: ok", in order
} pp_tokens;

// Lines end in \n. The tokens point into the text.
pp_tokens pp_tokens_read(const char *text, pp_symbols *symbols);
void pp_tokens_free(pp_tokens *tokens);

// What follows #if, up to a PP_TOKEN_END.
pp_truth pp_condition(const pp_token *first);

static inline bool pp_token_is(const pp_token *token, const char *text) {
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}

static inline bool pp_token_is_one_of(const pp_token *token, const char *marks) {
    return token->mark && strchr(marks, token->mark);
}

static inline bool pp_token_is_identifier(const pp_token *token) {
    return token->kind == PP_TOKEN_NAME && !token->keyword;
}

static inline bool pp_token_is_member(const pp_token *name) {
    return name[-1].mark == '.' || pp_token_is(name - 1, "->");
}

// The next token, or the one after the other half of an opening bracket.
static inline const pp_token *pp_token_skip(const pp_token *token) {
    return token + 1 + (token->partner > 0 ? token->partner : 0);
}

// =, +=, ++ and their like.
bool pp_token_stores(const pp_token *token);
// False for anything but an integer.
bool pp_token_value(const pp_token *token, uint64_t *value);

#endif

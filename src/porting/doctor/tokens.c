#include "porting/doctor/tokens.h"

#include <ctype.h>
#include <stb_ds.h>
#include <stdlib.h>

typedef struct bracket {
    int32_t token, outer; // indices: in the list, and of the bracket round this one or -1
    pp_scope scope;       // of what it holds
} bracket;

// A list that is being made. Closed brackets stay in `brackets`, so that #else can reopen them.
typedef struct list {
    pp_token *tokens;
    bracket *brackets;
    int32_t open;
    pp_scope outermost;
} list;

typedef struct branch {
    bool live;
    bool settled; // an earlier branch was certain, or the whole #if is in dead code
    int32_t open; // the code's bracket at the #if
} branch;

typedef struct lexer {
    const char *at;
    uint32_t line;
    pp_symbols *symbols;
    list code, directives;
    branch *branches;
    uint32_t *excused;
} lexer;

bool pp_token_stores(const pp_token *token) {
    if (token->kind != PP_TOKEN_MARK)
        return false;
    if (token->length == 2 && token->text[1] == '=')
        return !strchr("=!<>", token->text[0]);
    return token->text[token->length - 1] == '=' || pp_token_is(token, "++") ||
           pp_token_is(token, "--");
}

bool pp_token_value(const pp_token *token, uint64_t *value) {
    if (token->kind != PP_TOKEN_NUMBER || !isdigit((unsigned char)token->text[0]))
        return false;
    char *end;
    *value = strtoull(token->text, &end, 0);
    return end + strspn(end, "uUlL") == token->text + token->length;
}

// Steps over a backslash that ends its line.
static bool skip_splice(lexer *lex) {
    if (*lex->at != '\\')
        return false;
    const char *next = lex->at + 1 + strspn(lex->at + 1, " \t");
    if (*next != '\n')
        return false;
    lex->at = next + 1;
    lex->line++;
    return true;
}

static void skip_comment(lexer *lex) {
    static const char excuse[] = "doctor: ok";
    bool block = lex->at[1] == '*';
    lex->at += 2;
    while (*lex->at && (block ? lex->at[0] != '*' || lex->at[1] != '/' : *lex->at != '\n')) {
        if (*lex->at == excuse[0] && strncmp(lex->at, excuse, sizeof excuse - 1) == 0)
            arrput(lex->excused, lex->line);
        if (!skip_splice(lex))
            lex->line += *lex->at++ == '\n';
    }
    lex->at += block && *lex->at ? 2 : 0;
}

// Stops at a line's end. Outside strings and comments, what is not ASCII means nothing.
static void skip_space(lexer *lex) {
    while (*lex->at && *lex->at != '\n') {
        if (lex->at[0] == '/' && (lex->at[1] == '*' || lex->at[1] == '/'))
            skip_comment(lex);
        else if (!isgraph((unsigned char)*lex->at))
            lex->at++;
        else if (!skip_splice(lex))
            return;
    }
}

// An open quote ends with its line. That bounds the harm of an apostrophe in prose under #if 0, and
// of a Shift JIS letter whose second byte is a backslash.
static void skip_quoted(lexer *lex) {
    char quote = *lex->at++;
    while (*lex->at && *lex->at != '\n' && *lex->at != quote) {
        if (!skip_splice(lex))
            lex->at += lex->at[0] == '\\' && lex->at[1] ? 2 : 1;
    }
    lex->at += *lex->at == quote;
}

static size_t mark_length(const char *at) {
    if ((at[0] == '<' || at[0] == '>') && at[1] == at[0])
        return at[2] == '=' ? 3 : 2;
    bool pair = (at[1] == '=' && strchr("=!<>+-*/%&|^", at[0])) ||
                (at[1] == at[0] && strchr("+-&|#:", at[0])) || (at[0] == '-' && at[1] == '>');
    return pair ? 2 : 1;
}

static bool is_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

// At a line's end it gives PP_TOKEN_END, and stays there.
static pp_token next_token(lexer *lex) {
    skip_space(lex);
    pp_token token = {.text = lex->at, .line = lex->line};
    char first = *lex->at;
    if (is_letter(first)) {
        token.kind = isdigit((unsigned char)first) ? PP_TOKEN_NUMBER : PP_TOKEN_NAME;
        while (is_letter(*lex->at) || (token.kind == PP_TOKEN_NUMBER && *lex->at == '.'))
            lex->at++;
    } else if (first == '"' || first == '\'') {
        token.kind = first == '"' ? PP_TOKEN_STRING : PP_TOKEN_NUMBER;
        skip_quoted(lex);
    } else if (first && first != '\n') {
        token.kind = PP_TOKEN_MARK;
        lex->at += mark_length(lex->at);
        token.mark = lex->at == token.text + 1 ? first : 0;
    }
    token.length = (uint32_t)(lex->at - token.text);
    if (token.kind == PP_TOKEN_NAME) {
        token.symbol = pp_symbol_of(lex->symbols, token.text, token.length);
        token.keyword = token.symbol->keyword;
    }
    return token;
}

static pp_scope scope_of_brace(const pp_token *brace) {
    const pp_token *before = brace - 1;
    const pp_token *keyword = pp_token_is_identifier(before) ? before - 1 : before;
    if (before->mark == '=' || brace->scope == PP_SCOPE_INITIALIZER)
        return PP_SCOPE_INITIALIZER;
    if (keyword->keyword == PP_RECORD || keyword->keyword == PP_ENUM)
        return keyword->keyword == PP_ENUM ? PP_SCOPE_ENUM : PP_SCOPE_RECORD;
    bool linkage = before->kind == PP_TOKEN_STRING || pp_token_is(keyword, "namespace");
    return linkage ? PP_SCOPE_FILE : PP_SCOPE_BLOCK;
}

static void append(list *to, pp_token token) {
    token.scope = to->open < 0 ? to->outermost : to->brackets[to->open].scope;
    int32_t index = (int32_t)arrlen(to->tokens);
    arrput(to->tokens, token);
    if (pp_token_is_one_of(&token, "([{")) {
        pp_scope inside = token.mark == '{' ? scope_of_brace(&to->tokens[index]) : token.scope;
        arrput(to->brackets, ((bracket){index, to->open, inside}));
        to->open = (int32_t)arrlen(to->brackets) - 1;
    } else if (pp_token_is_one_of(&token, ")]}") && to->open >= 0) {
        int32_t opener = to->brackets[to->open].token;
        to->tokens[opener].partner = index - opener;
        to->tokens[index].partner = opener - index;
        to->open = to->brackets[to->open].outer;
    }
}

static void append_margin(list *to) {
    to->open = -1;
    for (int i = 0; i < PP_TOKEN_MARGIN; i++)
        append(to, (pp_token){.text = ""});
}

static bool is_live(const lexer *lex) {
    return arrlen(lex->branches) == 0 || arrlast(lex->branches).live;
}

static pp_truth read_condition(lexer *lex, const pp_token *word) {
    if (pp_token_is(word, "else"))
        return PP_TRUE;
    if (pp_token_is(word, "ifdef") || pp_token_is(word, "ifndef")) {
        pp_token name = next_token(lex);
        if (!name.symbol || name.symbol->defined == PP_UNKNOWN)
            return PP_UNKNOWN;
        return (name.symbol->defined == PP_TRUE) == pp_token_is(word, "ifdef") ? PP_TRUE : PP_FALSE;
    }
    pp_token *tokens = NULL;
    do
        arrput(tokens, next_token(lex));
    while (arrlast(tokens).kind != PP_TOKEN_END);
    pp_truth truth = pp_condition(tokens);
    arrfree(tokens);
    return truth;
}

// Both sides of a condition that is not known are read, each from the brackets that were open at
// its #if.
static void follow_conditional(lexer *lex, const pp_token *word) {
    if (word->text[0] == 'i') {
        branch opened = {.settled = !is_live(lex), .open = lex->code.open};
        arrput(lex->branches, opened);
    }
    if (arrlen(lex->branches) == 0)
        return;
    if (pp_token_is(word, "endif")) {
        arrsetlen(lex->branches, arrlenu(lex->branches) - 1);
        return;
    }
    branch *last = &arrlast(lex->branches);
    pp_truth truth = last->settled ? PP_FALSE : read_condition(lex, word);
    last->live = truth != PP_FALSE;
    last->settled |= truth == PP_TRUE;
    if (last->live)
        lex->code.open = last->open;
}

static void read_include(lexer *lex) {
    skip_space(lex);
    if (*lex->at != '"' && *lex->at != '<')
        return;
    pp_token token = {.kind = PP_TOKEN_INCLUDE, .text = lex->at + 1, .line = lex->line};
    token.length = (uint32_t)strcspn(token.text, "\">\n");
    token.symbol = pp_symbol_of(lex->symbols, token.text, token.length);
    append(&lex->directives, token);
    lex->at = token.text + token.length;
    lex->at += *lex->at == '"';
}

static void read_directive(lexer *lex) {
    pp_token word = next_token(lex);
    bool defines = pp_token_is(&word, "define");
    bool kept = is_live(lex) && (defines || pp_token_is(&word, "pragma"));
    if (strncmp(word.text, "if", 2) == 0 || strncmp(word.text, "el", 2) == 0 ||
        pp_token_is(&word, "endif"))
        follow_conditional(lex, &word);
    else if (is_live(lex) && pp_token_is(&word, "include"))
        read_include(lex);
    for (pp_token token; (token = next_token(lex)).kind != PP_TOKEN_END; defines = false) {
        if (defines && token.kind == PP_TOKEN_NAME)
            token.kind = PP_TOKEN_MACRO;
        if (kept)
            append(&lex->directives, token);
    }
    lex->directives.open = -1;
    append(&lex->directives, (pp_token){.text = ""});
}

pp_tokens pp_tokens_read(const char *text, pp_symbols *symbols) {
    lexer lex = {.at = text, .line = 1, .symbols = symbols, .directives.outermost = PP_SCOPE_BLOCK};
    append_margin(&lex.code);
    append_margin(&lex.directives);
    while (*lex.at) {
        pp_token token = next_token(&lex);
        if (token.mark == '#') {
            read_directive(&lex);
        } else {
            for (; token.kind != PP_TOKEN_END; token = next_token(&lex)) {
                if (is_live(&lex))
                    append(&lex.code, token);
            }
        }
        lex.at += *lex.at == '\n';
        lex.line++;
    }
    append_margin(&lex.code);
    append_margin(&lex.directives);
    arrfree(lex.code.brackets);
    arrfree(lex.directives.brackets);
    arrfree(lex.branches);
    return (pp_tokens){lex.code.tokens, lex.directives.tokens, lex.excused};
}

void pp_tokens_free(pp_tokens *tokens) {
    arrfree(tokens->code);
    arrfree(tokens->directives);
    arrfree(tokens->excused);
}

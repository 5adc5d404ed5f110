// Reads declarations by their shape alone, since a type's header may not have been seen. Members go
// by name whatever their struct, and a name with two meanings is taken to have none.
#include "porting/doctor/exam.h"

enum { MAX_TYPEDEF_CHAIN = 16 };

typedef struct specifiers {
    pp_type type;
    bool is_typedef, is_extern;
} specifiers;

typedef struct declarator {
    const pp_token *name, *parameters;
    pp_type type;
} declarator;

pp_type pp_type_resolved(pp_type type) {
    for (int i = 0; i < MAX_TYPEDEF_CHAIN && type.base && type.base->alias.declared; i++) {
        // It is a word in one layout and a struct in the other, and is right in both.
        if (strcmp(type.base->text, "OT_TYPE") == 0)
            break;
        pp_type alias = type.base->alias;
        type.base = alias.base;
        type.level += alias.level;
        type.disputed |= alias.disputed;
        type.is_volatile |= alias.is_volatile;
    }
    return type;
}

pp_type pp_exam_type_of(const pp_exam *exam, const pp_token *name) {
    const pp_symbol *symbol = name->symbol;
    if (pp_token_is_member(name))
        return pp_type_resolved(symbol->member);
    if (symbol->local.declared && symbol->local.stamp == exam->function_stamp)
        return pp_type_resolved(symbol->local);
    bool in_file = symbol->in_file.declared && symbol->in_file.stamp == exam->file_stamp;
    return pp_type_resolved(in_file ? symbol->in_file : symbol->global);
}

static const pp_token *read_tag(const pp_token *keyword, pp_type *type) {
    type->base = keyword->symbol;
    const pp_token *at = keyword + 1;
    at += pp_token_is_identifier(at);
    return at->mark == '{' ? pp_token_skip(at) : at;
}

// Gives the token after them. Of "unsigned long int" the base is "long", and `long long` has none.
static const pp_token *read_specifiers(const pp_token *at, specifiers *found) {
    pp_type *type = &found->type;
    bool long_long = false;
    while (at->kind == PP_TOKEN_NAME && at->keyword < PP_ASM) {
        if (at->keyword == PP_RECORD || at->keyword == PP_ENUM) {
            type->declared = true;
            at = read_tag(at, type);
            continue;
        }
        // Where three names stand in a row, the first is a macro such as STATIC.
        if (!at->keyword && type->declared &&
            (!type->base || type->base->keyword || at->symbol->alias.declared == false))
            break;
        long_long |= at->keyword == PP_LONG && at[-1].keyword == PP_LONG;
        if (!at->keyword || at->keyword > PP_INT ||
            (at->keyword == PP_INT && !(type->base && type->base->keyword)))
            type->base = at->symbol;
        type->declared |= type->base != NULL;
        type->is_volatile |= at->keyword == PP_VOLATILE;
        found->is_typedef |= at->keyword == PP_TYPEDEF;
        found->is_extern |= at->keyword == PP_EXTERN;
        at = at->keyword == PP_ATTRIBUTE && at[1].mark == '(' ? pp_token_skip(at + 1) : at + 1;
    }
    if (long_long)
        type->base = NULL;
    return at;
}

static const pp_token *read_stars(const pp_token *at, pp_type *type) {
    for (; at->mark == '*' || at->keyword == PP_QUALIFIER || at->keyword == PP_VOLATILE; at++)
        type->level += at->mark == '*';
    return at;
}

static const pp_token *read_dimensions(const pp_token *at, pp_type *type) {
    for (; at->mark == '['; at = pp_token_skip(at))
        type->level++;
    return at;
}

// Gives the token after it, or NULL if there is none here.
static const pp_token *read_declarator(const pp_token *at, declarator *found) {
    at = read_stars(at, &found->type);
    if (at->mark == '(' && at[1].mark == '*') { // a pointer to a function or to an array
        const pp_token *after = pp_token_skip(at);
        found->type = (pp_type){.declared = true};
        found->name = read_stars(at + 1, &found->type);
        if (!pp_token_is_identifier(found->name) || !pp_token_is_one_of(after, "(["))
            return NULL;
        read_dimensions(found->name + 1, &found->type);
        return pp_token_skip(after);
    }
    if (!pp_token_is_identifier(at))
        return NULL;
    found->name = at;
    if (at[1].mark != '(')
        return read_dimensions(at + 1, &found->type);
    found->parameters = at + 1;
    found->type.is_function = true;
    return pp_token_skip(at + 1);
}

bool pp_exam_cast(const pp_token *open, pp_type *type) {
    const pp_token *before = open - 1;
    if (open->mark != '(' || open[1].kind != PP_TOKEN_NAME || pp_token_is_identifier(before) ||
        before->keyword == PP_SIZEOF)
        return false;
    specifiers found = {0};
    const pp_token *close = read_stars(read_specifiers(open + 1, &found), &found.type);
    const pp_symbol *base = found.type.base;
    if (close->mark != ')' || !base || !(base->keyword || base->alias.declared || found.type.level))
        return false;
    *type = pp_type_resolved(found.type);
    return true;
}

static void merge(pp_type *known, pp_type type) {
    if (!known->declared) {
        *known = type;
        return;
    }
    known->disputed |= known->level != type.level || known->is_function != type.is_function;
    known->is_volatile |= type.is_volatile;
    if (known->base != type.base)
        known->base = NULL;
}

// The game's meaning replaces ours. Of two of its own, one is usually for the console and `long`.
static void note_alias(const pp_exam *exam, pp_symbol *symbol, pp_type type) {
    const pp_symbol *former = symbol->alias.base;
    if (type.base == symbol)
        return;
    if (!former || former->keyword == PP_LONG || symbol->alias_is_the_kits)
        symbol->alias = type;
    symbol->alias_is_the_kits = exam->pass == PP_PASS_KIT;
}

static void note(pp_exam *exam, const specifiers *shared, const declarator *found, pp_scope scope) {
    pp_symbol *symbol = found->name->symbol;
    pp_type type = found->type;
    if (exam->pass == PP_PASS_CHECK) {
        type.stamp = scope == PP_SCOPE_FILE ? exam->file_stamp : exam->function_stamp;
        if (shared->is_typedef)
            pp_check_typedef(exam, found->name, type);
        else if (scope != PP_SCOPE_RECORD)
            *(scope == PP_SCOPE_FILE ? &symbol->in_file : &symbol->local) = type;
        return;
    }
    symbol->in_game |= exam->pass == PP_PASS_LEARN && !shared->is_extern &&
                       (shared->is_typedef || !type.is_function);
    if (shared->is_typedef)
        note_alias(exam, symbol, type);
    else if (scope != PP_SCOPE_BLOCK)
        merge(scope == PP_SCOPE_FILE ? &symbol->global : &symbol->member, type);
}

bool pp_token_calls(const pp_token *name) {
    return pp_token_is_identifier(name) &&
           (name[1].mark == '(' || (name->symbol->is_macro && name->symbol->active));
}

static void begin_body(pp_exam *exam, pp_symbol *symbol, const pp_token *first,
                       const pp_token *end) {
    exam->function = symbol;
    exam->function_stamp++;
    if (exam->pass == PP_PASS_CHECK)
        return;
    symbol->in_game |= exam->pass == PP_PASS_LEARN;
    bool acts = false;
    for (const pp_token *at = first; at != end && at->kind != PP_TOKEN_END && !acts; at++)
        acts = pp_token_calls(at) || pp_token_stores(at) || at->keyword == PP_ASM;
    *(acts ? &symbol->active : &symbol->inert) = true;
}

static void begin_function(pp_exam *exam, const declarator *function, const pp_token *body) {
    begin_body(exam, function->name->symbol, body, pp_token_skip(body));
    const pp_token *close = function->parameters + function->parameters->partner;
    for (const pp_token *at = function->parameters; at < close;) {
        specifiers shared = {0};
        at = read_specifiers(at + 1, &shared);
        declarator found = {.type = shared.type};
        if (shared.type.declared && read_declarator(at, &found))
            note(exam, &shared, &found, PP_SCOPE_BLOCK);
        while (at < close && at->mark != ',')
            at = pp_token_skip(at);
    }
}

// Its parameters hide what their names mean elsewhere.
static void begin_macro(pp_exam *exam, const pp_token *name) {
    const pp_token *open = name + 1;
    bool has_parameters = open->mark == '(' && open->text == name->text + name->length;
    const pp_token *body = has_parameters ? pp_token_skip(open) : open;
    name->symbol->is_macro = true;
    begin_body(exam, name->symbol, body, NULL);
    for (const pp_token *at = open; at < body; at++) {
        if (at->symbol)
            at->symbol->local =
                (pp_type){.declared = true, .disputed = true, .stamp = exam->function_stamp};
    }
}

// Gives the comma before the next declarator, or whatever else ends this one.
static const pp_token *skip_initializer(const pp_token *at) {
    while (at->kind != PP_TOKEN_END && !pp_token_is_one_of(at, ",;)}") &&
           (at->mark != '{' || at[-1].mark == '='))
        at = pp_token_skip(at);
    return at;
}

static void read_declaration(pp_exam *exam, const pp_token *first) {
    specifiers shared = {0};
    const pp_token *at = read_specifiers(first, &shared);
    if (first->scope == PP_SCOPE_FILE && at->mark == '(' && at[1].mark != '*' &&
        pp_token_is_identifier(at - 1) && pp_token_skip(at)->mark == '{') {
        shared.type = (pp_type){.declared = true}; // old C lets a function leave its type out
        at--;
    }
    while (shared.type.declared) {
        declarator found = {.type = shared.type};
        at = read_declarator(at, &found);
        if (!at || !(pp_token_is_one_of(at, ";,={:") || at->kind == PP_TOKEN_NAME))
            return;
        note(exam, &shared, &found, first->scope);
        // Old C declares the parameters between the brackets and the body.
        bool old_style = at->kind == PP_TOKEN_NAME && at->keyword != PP_ATTRIBUTE &&
                         at->keyword != PP_ASM && !pp_token_is_one_of(at + 1, ";(");
        if (found.parameters && first->scope == PP_SCOPE_FILE && (at->mark == '{' || old_style)) {
            begin_function(exam, &found, at);
            found.name->symbol->active |= old_style;
            return;
        }
        at = skip_initializer(at);
        if (at++->mark != ',')
            return;
    }
}

static bool starts_statement(const pp_token *token) {
    const pp_token *before = token - 1;
    if (before->mark == '(')
        return before[-1].keyword == PP_FOR;
    if (before->mark == '}')
        return before->scope == PP_SCOPE_BLOCK || before->scope == PP_SCOPE_FILE;
    // The last is what follows a macro that stands alone on its line, with no semicolon.
    return before->kind == PP_TOKEN_END || pp_token_is_one_of(before, ";{") ||
           (before->mark == ')' && token->scope == PP_SCOPE_FILE && before->line < token->line);
}

void pp_exam_declare(pp_exam *exam, const pp_token *token) {
    if (token->kind == PP_TOKEN_MACRO)
        begin_macro(exam, token);
    else if (token->kind != PP_TOKEN_NAME || token->scope == PP_SCOPE_INITIALIZER)
        return;
    else if (token->scope == PP_SCOPE_ENUM || token[-1].keyword == PP_RECORD ||
             token[-1].keyword == PP_ENUM)
        token->symbol->in_game |= exam->pass == PP_PASS_LEARN &&
                                  (pp_token_is_one_of(token - 1, "{,") || token[1].mark == '{');
    else if (starts_statement(token))
        read_declaration(exam, token);
}

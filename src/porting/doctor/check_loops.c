// Loops that only a callback can end. The console's time stands still in them, so it never comes.
#include "porting/doctor/exam.h"

enum { MAX_LOOP = 128 }; // tokens; a longer loop is doing work

typedef struct span {
    const pp_token *first, *end;
} span;

static span inside(const pp_token *open) {
    return (span){open + 1, open + open->partner};
}

// The token after a block or a plain statement, or NULL if that is far.
static const pp_token *end_of_statement(const pp_token *first) {
    const pp_token *at = first;
    while (at->kind != PP_TOKEN_END && at < first + MAX_LOOP && !pp_token_is_one_of(at, ";{"))
        at = pp_token_skip(at);
    return at->mark == ';' || (at->mark == '{' && at->partner) ? pp_token_skip(at) : NULL;
}

// The second of the three parts of a `for`.
static span middle_of(span header) {
    const pp_token *first = header.first;
    while (first < header.end && first++->mark != ';') {
    }
    const pp_token *end = first;
    while (end < header.end && end->mark != ';')
        end++;
    return (span){first, end};
}

static bool find_loop(const pp_token *keyword, span *loop, span *test) {
    if (keyword->keyword == PP_DO) {
        const pp_token *closing = end_of_statement(keyword + 1);
        if (!closing || closing->keyword != PP_WHILE || closing[1].mark != '(')
            return false;
        *test = inside(closing + 1);
        *loop = (span){keyword + 1, test->end};
    } else {
        const pp_token *before = keyword - 1;
        bool ends_do = before->mark == '}' && before[before->partner - 1].keyword == PP_DO;
        for (const pp_token *at = before - 1; before->mark == ';' && at > keyword - MAX_LOOP &&
                                              at->kind && !pp_token_is_one_of(at, ";{}");
             at--)
            ends_do |= at->keyword == PP_DO;
        if ((ends_do && keyword->keyword == PP_WHILE) || keyword[1].mark != '(' ||
            keyword[1].partner > MAX_LOOP)
            return false;
        *test = keyword->keyword == PP_FOR ? middle_of(inside(keyword + 1)) : inside(keyword + 1);
        if (keyword->keyword == PP_FOR && test->end->mark != ';')
            return false; // C++'s kind, over a range
        *loop = (span){test->first, end_of_statement(pp_token_skip(keyword + 1))};
    }
    return loop->end && loop->end - loop->first <= MAX_LOOP &&
           loop->end->keyword != PP_OTHER_STATEMENT;
}

// A function or macro of the game's that only reads does not count.
static bool has_call(span loop) {
    for (const pp_token *at = loop.first; at < loop.end; at++) {
        pp_type cast;
        bool indirect = at[1].mark == '(' && pp_token_is_one_of(at, ")]") &&
                        !pp_exam_cast(at + at->partner, &cast) && !at[at->partner - 1].keyword;
        if (indirect || at->keyword == PP_ASM)
            return true;
        if (pp_token_calls(at) && (at->symbol->active || !at->symbol->inert || at->symbol->in_kit ||
                                   pp_token_is_member(at)))
            return true;
    }
    return false;
}

// `copy = flag;` brings the loop no nearer to its end than testing the flag would.
static bool copies_a_volatile(const pp_exam *exam, const pp_token *store) {
    return store->mark == '=' && pp_token_is_identifier(store + 1) && store[2].mark == ';' &&
           pp_exam_type_of(exam, store + 1).is_volatile;
}

// Part of such as (*a)->b[c].d, and not the end of a condition.
static bool is_path(const pp_token *token) {
    if (token->mark == ')' && token[token->partner - 1].keyword)
        return false;
    return pp_token_is_identifier(token) || pp_token_is_one_of(token, ".*()[]") ||
           pp_token_is(token, "->");
}

// Whether the name is part of what a store in the loop writes to.
static bool is_stored(const pp_exam *exam, span loop, const pp_symbol *name) {
    for (const pp_token *at = loop.first; at < loop.end; at++) {
        if (at->symbol != name)
            continue;
        const pp_token *before = at - 1, *after = at + 1;
        while (before >= loop.first && is_path(before))
            before--;
        while (after < loop.end && is_path(after))
            after = pp_token_skip(after);
        if (pp_token_is(before, "++") || pp_token_is(before, "--") ||
            (pp_token_stores(after) && !copies_a_volatile(exam, after)))
            return true;
    }
    return false;
}

// False if the loop changes what the test reads. Notes the first variable that it reads.
static bool only_waits(const pp_exam *exam, span loop, span test, bool stores,
                       const pp_symbol **awaited) {
    for (const pp_token *at = test.first; at < test.end && at < loop.end; at++) {
        if (!pp_token_is_identifier(at))
            continue;
        // Behind a macro or a function may be any variable.
        bool opaque = at[1].mark == '(' || (at->symbol->is_macro && !at->symbol->in_kit);
        if (stores && (opaque || is_stored(exam, loop, at->symbol)))
            return false;
        if (!*awaited && !at->symbol->alias.declared && !pp_token_is(at, "true"))
            *awaited = at->symbol;
    }
    return true;
}

void pp_check_loop(pp_exam *exam, const pp_token *keyword) {
    span loop, test;
    uint64_t constant;
    if (!find_loop(keyword, &loop, &test) || has_call(loop) ||
        (pp_token_value(test.first, &constant) && constant == 0 && test.first + 1 == test.end) ||
        pp_token_is(test.first, "false") || pp_token_is(test.first, "FALSE"))
        return;
    bool stores = false, leaves = false, branches = false;
    for (const pp_token *at = loop.first; at < loop.end; at++) {
        stores |= pp_token_stores(at);
        leaves |= at->keyword == PP_JUMP;
        branches |= at->keyword == PP_IF;
    }
    const pp_symbol *awaited = NULL;
    if ((leaves && !branches) || !only_waits(exam, loop, test, stores, &awaited))
        return;
    for (const pp_token *at = loop.first; leaves && at < loop.end; at++) {
        if (at->keyword == PP_IF && !only_waits(exam, loop, inside(at + 1), stores, &awaited))
            return;
    }
    if (awaited)
        pp_exam_report(exam, PP_FINDING_LOOP, keyword->line, awaited->text,
                       "only a callback can change it; call pp_yield() in the loop", false);
    else if (!leaves)
        pp_exam_report(exam, PP_FINDING_LOOP, keyword->line, keyword->symbol->text,
                       "never ends, and stops callbacks and the window; call pp_yield() in it",
                       false);
}

// The logic of #if, with a third value for names that the user has said nothing of. Arithmetic and
// comparisons have that value too.
#include "porting/doctor/tokens.h"

enum { MAX_DEPTH = 32 };

static pp_truth read_chain(const pp_token **at, bool any, int depth);

static bool ends_term(const pp_token *token) {
    return token->kind == PP_TOKEN_END || token->mark == ')' || pp_token_is(token, "&&") ||
           pp_token_is(token, "||");
}

static pp_truth read_operand(const pp_token **at, int depth) {
    const pp_token *token = *at;
    if (ends_term(token) || depth > MAX_DEPTH)
        return PP_UNKNOWN;
    ++*at;
    uint64_t value;
    if (pp_token_value(token, &value))
        return value ? PP_TRUE : PP_FALSE;
    if (token->mark == '!') {
        pp_truth truth = read_operand(at, depth + 1);
        return truth == PP_UNKNOWN ? truth : truth == PP_TRUE ? PP_FALSE : PP_TRUE;
    }
    if (token->mark == '(') {
        pp_truth truth = read_chain(at, true, depth + 1);
        *at += (*at)->mark == ')';
        return truth;
    }
    if (pp_token_is(token, "defined")) {
        bool bracketed = token[1].mark == '(';
        const pp_token *name = token + 1 + bracketed;
        if (!name->symbol)
            return PP_UNKNOWN;
        *at = name + 1 + (bracketed && name[1].mark == ')');
        return name->symbol->defined;
    }
    return token->symbol ? token->symbol->is_not_zero : PP_UNKNOWN;
}

static pp_truth read_term(const pp_token **at, int depth) {
    pp_truth truth = read_operand(at, depth);
    for (int open = 0; (*at)->kind != PP_TOKEN_END && (open > 0 || !ends_term(*at)); ++*at) {
        open += ((*at)->mark == '(') - ((*at)->mark == ')');
        truth = PP_UNKNOWN;
    }
    return truth;
}

// Parts joined by || if `any`, or else by &&.
static pp_truth read_chain(const pp_token **at, bool any, int depth) {
    pp_truth decisive = any ? PP_TRUE : PP_FALSE, truth = any ? PP_FALSE : PP_TRUE;
    for (;; ++*at) {
        pp_truth part = any ? read_chain(at, false, depth) : read_term(at, depth);
        if (truth != decisive && (part == decisive || part == PP_UNKNOWN))
            truth = part;
        if (!pp_token_is(*at, any ? "||" : "&&"))
            return truth;
    }
}

pp_truth pp_condition(const pp_token *first) {
    pp_truth truth = read_chain(&first, true, 0);
    return first->kind == PP_TOKEN_END ? truth : PP_UNKNOWN;
}

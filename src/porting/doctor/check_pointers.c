// What breaks when pointers, `long` and tags grow: all that tells the two layouts apart.
#include "porting/doctor/exam.h"

enum { MAX_DEPTH = 8, MAX_STATEMENT = 64, LINK_MASK = 0xFFFFFF, MAX_ALIGNMENT_MASK = 0xFFFF };

static pp_type read_operand(const pp_exam *exam, const pp_token **at, int depth);

static bool is_known(pp_type type) {
    return type.declared && !type.disputed;
}

static bool is_pointer(pp_type type) {
    return is_known(type) && (type.level > 0 || type.is_function);
}

static bool is_scalar(pp_type type, pp_keyword keyword) {
    return is_known(type) && !is_pointer(type) && type.base && type.base->keyword == keyword;
}

static pp_type dereferenced(pp_type type) {
    type.declared &= type.level-- > 0;
    return type;
}

// A sum is a pointer if one part is, and an `int` if all are. Nothing else is followed.
static pp_type read_brackets(const pp_exam *exam, const pp_token *open, int depth) {
    const pp_token *at = open + 1;
    pp_type sum = read_operand(exam, &at, depth);
    while (pp_token_is_one_of(at, "+-")) {
        bool minus = at++->mark == '-', number = at->kind == PP_TOKEN_NUMBER;
        pp_type part = read_operand(exam, &at, depth);
        if (number || (is_pointer(sum) && !minus))
            continue;
        if (is_pointer(part) && !minus)
            sum = part;
        else if (!is_scalar(part, PP_INT))
            return (pp_type){0};
    }
    return at->mark == ')' ? sum : (pp_type){0};
}

static pp_type read_suffixes(const pp_exam *exam, const pp_token **at, pp_type type) {
    for (;; *at = pp_token_skip(*at)) {
        const pp_token *token = *at;
        if (token->mark == '[') {
            type = dereferenced(type);
        } else if (token->mark == '(') {
            type.declared &= type.is_function;
            type.is_function = false;
        } else if (pp_token_is_identifier(token + 1) && pp_token_is_member(token + 1)) {
            type = pp_exam_type_of(exam, ++*at);
        } else if (!pp_token_is(token, "++") && !pp_token_is(token, "--")) {
            return type;
        }
    }
}

// The type of the unary expression at `*at`, which is moved past as much as was understood.
static pp_type read_operand(const pp_exam *exam, const pp_token **at, int depth) {
    const pp_token *token = *at;
    pp_type type = {0};
    if (depth > MAX_DEPTH || token->kind == PP_TOKEN_END)
        return type;
    *at = pp_token_skip(token);
    if (pp_token_is_one_of(token, "&*")) {
        type = read_operand(exam, at, depth + 1);
        if (token->mark == '*')
            return dereferenced(type);
        return (pp_type){
            .base = type.base, .level = is_known(type) ? type.level + 1 : 1, .declared = true};
    }
    if (pp_exam_cast(token, &type)) {
        read_operand(exam, at, depth + 1);
        return type;
    }
    if (token->mark == '(')
        type = read_brackets(exam, token, depth + 1);
    else if (token->kind == PP_TOKEN_STRING)
        type = (pp_type){.level = 1, .declared = true};
    else if (pp_token_is_identifier(token) && !token->symbol->is_macro)
        type = pp_exam_type_of(exam, token);
    return read_suffixes(exam, at, type);
}

// Whether the expression that starts here is known to be a pointer.
static bool is_known_pointer(const pp_exam *exam, const pp_token *first) {
    return is_pointer(read_operand(exam, &first, 0));
}

// The name that an expression comes down to: its last outside any index or arguments.
static const char *subject_of(const pp_token *at, const pp_token *end) {
    const char *name = "a value";
    while (at < end && !pp_token_is_one_of(at, "+-")) {
        pp_type cast;
        if (pp_token_is_identifier(at))
            name = at->symbol->text;
        bool groups =
            at->mark == '(' && !pp_token_is_identifier(at - 1) && !pp_exam_cast(at, &cast);
        at = groups ? at + 1 : pp_token_skip(at);
    }
    return name;
}

static bool is_cast_pointer(const pp_exam *exam, const pp_token *open) {
    pp_type type;
    return pp_exam_cast(open, &type) && is_known_pointer(exam, pp_token_skip(open));
}

// A distance between two pointers, and a test of alignment, come out right from the low bits.
static bool needs_low_bits_only(const pp_exam *exam, const pp_token *open, const pp_token *end) {
    uint64_t mask;
    if (pp_token_is_one_of(end, "&%") && pp_token_value(end + 1, &mask))
        return mask <= MAX_ALIGNMENT_MASK;
    return open[-1].mark == '-' || (end->mark == '-' && is_cast_pointer(exam, end + 1));
}

// offsetof, as it used to be written: &((T *)0)->member.
static bool is_offset(const pp_token *first, const pp_token *end) {
    for (const pp_token *at = first; at < end && at < first + MAX_STATEMENT; at++) {
        if (at[-2].mark == '*' && at[-1].mark == ')' &&
            (pp_token_is(at, "0") || pp_token_is(at, "NULL")))
            return true;
    }
    return false;
}

void pp_check_cast(pp_exam *exam, const pp_token *open) {
    pp_type to;
    if (!pp_exam_cast(open, &to))
        return;
    const pp_token *first = pp_token_skip(open), *end = first;
    pp_type from = read_operand(exam, &end, 0);
    const char *problem = NULL;
    if (is_scalar(to, PP_INT) && is_pointer(from) && !needs_low_bits_only(exam, open, end) &&
        !is_offset(first, end))
        problem = "a pointer is cut to 32 bits";
    else if (is_pointer(to) && is_scalar(from, PP_INT))
        problem = "a 32-bit integer becomes a pointer";
    if (problem)
        pp_exam_report(exam, PP_FINDING_POINTER, open->line, subject_of(first, end), problem, true);
}

void pp_check_table(pp_exam *exam, const pp_token *name) {
    if (!(pp_token_is(name, "ClearOTag") || pp_token_is(name, "ClearOTagR")) ||
        name[1].mark != '(' || name->scope != PP_SCOPE_BLOCK)
        return;
    const pp_token *first = name + 2;
    pp_type table;
    while (pp_exam_cast(first, &table))
        first = pp_token_skip(first);
    const pp_token *end = first;
    table = read_operand(exam, &end, 0);
    if (is_pointer(table) && table.base &&
        (table.base->keyword == PP_LONG || table.base->keyword == PP_INT))
        pp_exam_report(exam, PP_FINDING_LAYOUT, name->line, subject_of(first, end),
                       "an ordering table of integers; the wide layout needs OT_TYPE", true);
}

// 0xFFFFFF is also white, so the statement must deal in a tag or a pointer's bits as well.
static bool statement_has_link(const pp_exam *exam, const pp_token *from, int step) {
    const pp_token *at = from;
    bool in_operand = true; // the search has not left the brackets round the mask
    for (int i = 0; i < MAX_STATEMENT && at->kind && !pp_token_is_one_of(at, ";{}"); i++) {
        pp_type to;
        in_operand &= at->partner * step >= 0 || (at + at->partner - from) * step > 0;
        if (pp_token_is(at, "tag") || pp_token_is(at, "ot") ||
            (in_operand && pp_exam_cast(at, &to) && !is_pointer(to) && is_cast_pointer(exam, at)))
            return true;
        at += step;
    }
    return false;
}

void pp_check_link_mask(pp_exam *exam, const pp_token *number) {
    uint64_t value;
    bool masks = number[-1].mark == '&' || number[1].mark == '&' || pp_token_is(number - 1, "&=");
    if (masks && pp_token_value(number, &value) && value == LINK_MASK &&
        (statement_has_link(exam, number, -1) || statement_has_link(exam, number, 1)))
        pp_exam_report(exam, PP_FINDING_LAYOUT, number->line, "0xFFFFFF",
                       "a link is masked by hand; addPrim, setaddr and nextPrim suit both layouts",
                       true);
}

void pp_check_typedef(pp_exam *exam, const pp_token *name, pp_type type) {
    const pp_symbol *symbol = name->symbol;
    if (strstr(symbol->text, "32") && is_scalar(pp_type_resolved(type), PP_LONG) &&
        is_scalar(pp_type_resolved(symbol->alias), PP_LONG))
        pp_exam_report(exam, PP_FINDING_LAYOUT, name->line, symbol->text,
                       "is a long, which has 64 bits on a desktop in the wide layout", true);
}

// Numbers that are places in the console's memory map.
#include <inttypes.h>

#include "base/bits.h"
#include "porting/doctor/exam.h"

typedef struct region {
    uint32_t first, last;
    bool needs_cast; // flags and GPU commands have these values too
    bool wide_only;
    const char *problem;
} region;

static const char main_memory[] = "the console's main memory; use an array, or malloc";
static const char port[] = "a hardware register; use the SDK's call";

static const region regions[] = {
    {0x1F800000, 0x1F800400, false, true, "the scratchpad; getScratchAddr suits every target"},
    {0x1F801000, 0x1F802FFF, false, false, port},
    {0x80000000, 0x8000FFFF, true, false, "the kernel's memory, or the base of a pointer"},
    {0x80010000, 0x80200000, false, false, main_memory},
    {0x80200001, 0x80800000, true, false, "a development kit's memory; use an array, or malloc"},
    {0xA0000000, 0xA0800000, true, false, main_memory},
    {0xBF801000, 0xBF802FFF, false, false, port},
    {0xBFC00000, 0xBFC7FFFF, false, false, "the BIOS"},
};

static bool is_cast_to_pointer(const pp_token *number) {
    const pp_token *close = number[-1].mark == '(' ? number - 2 : number - 1;
    pp_type type;
    return close->mark == ')' && pp_exam_cast(close + close->partner, &type) && type.level > 0;
}

static bool is_bit_operator(const pp_token *token) {
    return token->kind == PP_TOKEN_MARK && strchr("&|^~", token->text[0]) &&
           !pp_token_is(token, "&&") && !pp_token_is(token, "||");
}

// With no cast to go by: it is not a word of data, a set of bits, or named as such.
static bool may_be_address(const pp_exam *exam, const pp_token *number) {
    const pp_token *before = number[-1].mark == '(' ? number - 2 : number - 1;
    bool in_list = number->scope == PP_SCOPE_FILE && pp_token_is_one_of(number + 1, ",");
    if (number->scope == PP_SCOPE_INITIALIZER || number->scope == PP_SCOPE_ENUM || in_list ||
        is_bit_operator(before) || is_bit_operator(number + 1) || pp_token_is(before, "case"))
        return false;
    static const char *const words[] = {"FLAG", "MASK", "ERR", "flag", "mask", "Flag", "Mask"};
    const pp_symbol *name = before->mark == '=' ? before[-1].symbol : before->symbol;
    if (exam->function && exam->function->is_macro)
        name = exam->function;
    for (size_t i = 0; name && i < PP_COUNT(words); i++) {
        if (strstr(name->text, words[i]))
            return false;
    }
    return true;
}

void pp_check_address(pp_exam *exam, const pp_token *number) {
    uint64_t value;
    if (number->length < 9 || !pp_token_value(number, &value))
        return;
    for (const region *in = regions; in < regions + PP_COUNT(regions); in++) {
        if (value < in->first || value > in->last)
            continue;
        char subject[16];
        snprintf(subject, sizeof subject, "0x%08" PRIX64, value);
        if (is_cast_to_pointer(number) || (!in->needs_cast && may_be_address(exam, number)))
            pp_exam_report(exam, PP_FINDING_ADDRESS, number->line, subject, in->problem,
                           in->wide_only);
    }
}

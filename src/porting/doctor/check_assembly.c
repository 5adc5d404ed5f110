// MIPS assembly: in files of its own, in asm statements, and where a decompilation has a gap.
#include <ctype.h>
#include <strings.h>

#include "base/path.h"
#include "porting/doctor/exam.h"

typedef struct word {
    const char *text;
    size_t length;
} word;

// Only those that x86, ARM and SuperH lack.
static const char mnemonics[] = "addi addiu addu andi beqz bgez bgtz blez bltz bnez cfc2 ctc2 jalr "
                                "jr la lb lbu lh lhu li lui lw lwc2 lwl lwr mfc0 mfc2 mfhi mflo "
                                "move mtc0 mtc2 mult multu ori sb sh sll slt sltu sra srl subu sw "
                                "swc2 swl swr";
static const char registers[] = "zero at v0 v1 a0 a1 a2 a3 t0 t1 t2 t3 t4 t5 t6 t7 t8 t9 s0 s1 s2 "
                                "s3 s4 s5 s6 s7 s8 k0 k1 gp sp fp ra";

static bool is_among(word sought, const char *list) {
    for (; *list; list += strspn(list, " ")) {
        size_t length = strcspn(list, " ");
        if (length == sought.length && strncasecmp(list, sought.text, length) == 0)
            return true;
        list += length;
    }
    return false;
}

static bool is_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || letter == '%';
}

// It is empty at the end. An escape such as \n parts two words.
static word next_word(const char **at, const char *end) {
    while (*at < end && !is_letter(**at))
        *at += **at == '\\' && *at + 1 < end ? 2 : 1;
    word found = {*at, 0};
    for (; *at < end && is_letter(**at); ++*at)
        found.length++;
    return found;
}

static bool is_register(word operand) {
    return operand.length > 1 && (strchr("$%", operand.text[0]) || is_among(operand, registers));
}

// One of `enough` counts with any operand.
static bool has_instruction(const char *at, const char *end, const char *enough) {
    word before = next_word(&at, end);
    for (word next; (next = next_word(&at, end)).length > 0; before = next) {
        // Code may be given as numbers, and then has `jr ra` among them.
        if ((is_register(next) && is_among(before, mnemonics)) || is_among(before, enough) ||
            is_among(next, "0x03E00008"))
            return true;
    }
    return false;
}

static void note_label(pp_exam *exam, const char *at, const char *end) {
    word first = next_word(&at, end);
    bool is_label = *at == ':';
    word name = is_label ? first : next_word(&at, end);
    if (name.length > 0 && (is_label || is_among(first, "glabel dlabel globl global xdef")))
        pp_symbol_of(exam->symbols, name.text, name.length)->in_game = true;
}

void pp_check_assembly_file(pp_exam *exam, const char *text) {
    for (uint32_t line = 1; *text; line++) {
        const char *end = text + strcspn(text, ";#\n");
        if (exam->pass == PP_PASS_LEARN) {
            note_label(exam, text, end);
        } else if (has_instruction(text, end, "jal cop2")) {
            pp_exam_report(exam, PP_FINDING_ASSEMBLY, line, pp_path_name(exam->source->shown),
                           "a file of MIPS code; write it in C", false);
            return;
        }
        text = end + strcspn(end, "\n");
        text += *text == '\n';
    }
}

static const char *problem_of_statement(const pp_exam *exam, const pp_token *keyword) {
    const pp_token *open = keyword + 1 + (keyword[1].keyword == PP_VOLATILE);
    if (open->mark != '(')
        return NULL;
    // The code comes before the first colon.
    for (const pp_token *at = open + 1; at->kind && !pp_token_is_one_of(at, ":()"); at++) {
        if (at->kind != PP_TOKEN_STRING)
            continue;
        const char *text = at->text, *end = text + at->length;
        word first = next_word(&text, end);
        if (is_register(first) && next_word(&text, end).length == 0 && open->partner == 2)
            return "a variable is tied to a MIPS register; remove the asm";
        if (!has_instruction(at->text, end,
                             "jal cop2 break syscall word")) // GTE commands are words
            continue;
        bool ours = exam->function && exam->function->in_kit && exam->function->is_macro;
        return ours ? "MIPS code in a macro that the kit has; remove this copy"
                    : "MIPS code; write it in C";
    }
    return NULL;
}

void pp_check_inline_assembly(pp_exam *exam, const pp_token *name) {
    if (name->keyword == PP_ASM) {
        const char *problem = problem_of_statement(exam, name);
        bool named = exam->function && name->scope == PP_SCOPE_BLOCK;
        if (problem)
            pp_exam_report(exam, PP_FINDING_ASSEMBLY, name->line,
                           named ? exam->function->text : name->symbol->text, problem, false);
    } else if (name[1].mark == '(' &&
               (pp_token_is(name, "INCLUDE_ASM") || pp_token_is(name, "GLOBAL_ASM"))) {
        const pp_token *last = name + name[1].partner;
        pp_exam_report(exam, PP_FINDING_ASSEMBLY, name->line,
                       (last->symbol ? last : name)->symbol->text, "is not decompiled yet", false);
    }
}

// The lines are those of ESP-IDF 5.5's panic handler.
#include "porting/monitor/decoder.h"

#include <dwarf.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_HASH = 8, NULL_REACH = 0x10000 };

void pp_decoder_close(pp_decoder *decoder) {
    dwfl_end(decoder->session);
    decoder->session = NULL;
    decoder->program = NULL;
}

// Only the file itself is read for debugging information: no other is looked for, here or online.
static int find_no_other(Dwfl_Module *module, void **user, const char *name, Dwarf_Addr base,
                         const char *file, const char *link, GElf_Word sum, char **found) {
    (void)module, (void)user, (void)name, (void)base, (void)file, (void)link, (void)sum,
        (void)found;
    return -1;
}

bool pp_decoder_open(pp_decoder *decoder, pp_error *error) {
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_no_other,
                                             .section_address = dwfl_offline_section_address};
    if (!decoder->elf)
        return true;
    if (!SHA256File(decoder->elf, decoder->hash))
        return pp_fail(error, "%s: %s", decoder->elf, strerror(errno));
    pp_decoder_close(decoder);
    decoder->session = dwfl_begin(&callbacks);
    decoder->program = dwfl_report_offline(decoder->session, "firmware", decoder->elf, -1);
    dwfl_report_end(decoder->session, NULL, NULL);
    return decoder->program ||
           pp_fail(error, "%s is not an ELF file; give the firmware's build/NAME.elf",
                   decoder->elf);
}

// The innermost function there, which may have been inlined.
static const char *function_at(Dwfl_Module *program, uint32_t address) {
    Dwarf_Addr bias;
    Dwarf_Die *unit = dwfl_module_addrdie(program, address, &bias), *scopes = NULL;
    int count = unit ? dwarf_getscopes(unit, address - bias, &scopes) : 0;
    const char *name = NULL;
    for (int i = 0; i < count && !name; i++) {
        int tag = dwarf_tag(&scopes[i]);
        if (tag == DW_TAG_inlined_subroutine || tag == DW_TAG_subprogram)
            name = dwarf_diename(&scopes[i]);
    }
    free(scopes);
    return name ? name : dwfl_module_addrname(program, address);
}

static void explain_code(const pp_decoder *decoder, const char *digits) {
    uint32_t address = (uint32_t)strtoul(digits, NULL, 16);
    const char *function = function_at(decoder->program, address), *file = NULL;
    Dwfl_Line *place = dwfl_module_getsrc(decoder->program, address);
    int line = 0;
    if (place)
        file = dwfl_lineinfo(place, NULL, &line, NULL, NULL, NULL);
    fprintf(decoder->out, "    0x%08x: %s", (unsigned)address, function ? function : "?");
    if (file)
        fprintf(decoder->out, " at %s:%d", file, line);
    fputs(decoder->foreign ? " (in another build)\n" : "\n", decoder->out);
}

static void explain_data(const pp_decoder *decoder, const char *digits) {
    uint32_t address = (uint32_t)strtoul(digits, NULL, 16);
    GElf_Off offset;
    GElf_Sym symbol;
    const char *name =
        dwfl_module_addrinfo(decoder->program, address, &offset, &symbol, NULL, NULL, NULL);
    if (address >= NULL_REACH && name && offset < symbol.st_size)
        fprintf(decoder->out, "    0x%08x: byte %u of `%s`\n", (unsigned)address, (unsigned)offset,
                name);
}

static bool is_that_build(const pp_decoder *decoder, const char *digits, size_t count) {
    return decoder->program && strncmp(digits, decoder->hash, count) == 0;
}

static void check_build(pp_decoder *decoder, const char *digits) {
    size_t count = strspn(digits, "0123456789abcdef");
    pp_error unused;
    if (count < SHORTEST_HASH)
        return;
    if (!is_that_build(decoder, digits, count)) // it may have been built again since
        pp_decoder_open(decoder, &unused);
    decoder->foreign = !is_that_build(decoder, digits, count);
    if (decoder->foreign)
        fprintf(decoder->out,
                "pocketport: warning: %s is not the build that was flashed (its hash starts %.*s), "
                "so the names and lines that it gives may be wrong\n",
                decoder->elf, (int)count, decoder->hash);
}

static void check_board(const pp_decoder *decoder) {
    for (size_t i = 0; decoder->board && pp_board_at(i); i++) {
        if (pp_board_at(i) != decoder->board && strstr(decoder->line, pp_board_at(i)->title))
            fprintf(decoder->out, "pocketport: warning: this firmware is for %s, not %s\n",
                    pp_board_at(i)->name, decoder->board->name);
    }
}

// What follows the words and any spaces, or NULL.
static const char *after(const char *line, const char *words) {
    const char *found = strstr(line, words);
    return found ? found + strlen(words) + strspn(found + strlen(words), " ") : NULL;
}

static void explain_line(pp_decoder *decoder) {
    const char *line = decoder->line, *rest;
    bool panics = after(line, "Guru Meditation Error") || after(line, "abort() was called") ||
                  after(line, "assert failed:") || after(line, "***ERROR*** A stack overflow");
    if (panics && !decoder->elf && !decoder->panicked)
        fputs("pocketport: give the firmware's ELF file, to see a panic's lines\n", decoder->out);
    decoder->panicked |= panics;
    check_board(decoder);
    if (decoder->elf && (rest = after(line, "ELF file SHA256:")))
        check_build(decoder, rest);
    if (!decoder->program)
        return;
    if ((rest = after(line, "PC      :")) || (rest = after(line, "called at PC")))
        explain_code(decoder, rest);
    if ((rest = after(line, "EXCVADDR:")))
        explain_data(decoder, rest);
    // Each entry is CODE:STACK.
    for (rest = after(line, "Backtrace:"); rest && rest[0] == '0'; rest = after(rest, " "))
        explain_code(decoder, rest);
}

void pp_decoder_feed(pp_decoder *decoder, const char *bytes, size_t size) {
    for (const char *next = bytes; next < bytes + size; next++) {
        if (*next == '\r' || *next == 0)
            continue;
        fputc(*next, decoder->out);
        if (*next == '\n') {
            decoder->line[decoder->length] = 0;
            decoder->length = 0;
            explain_line(decoder);
        } else if (decoder->length < sizeof decoder->line - 1) {
            decoder->line[decoder->length++] = *next;
        }
    }
    fflush(decoder->out);
}

void pp_decoder_finish_line(pp_decoder *decoder) {
    if (decoder->length > 0)
        pp_decoder_feed(decoder, "\n", 1);
}

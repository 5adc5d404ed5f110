// What a segmentation fault meant: an unloaded stage, a constant, a null or a wild pointer.
#define _GNU_SOURCE
#include "psyq/check/faults.h"

#include <setjmp.h>
#include <signal.h>
#include <sys/mman.h>
#include <unwind.h>

#include "psyq/check/report.h"
#include "psyq/check/stages.h"
#include "psyq/check/variables.h"

enum { FAULT_STACK_SIZE = 1 << 20, NULL_PAGE_SIZE = 0x10000 };

extern const char __executable_start[], _end[];

static _Thread_local sigjmp_buf *peeking;

bool pp_check_peek(void *to, uintptr_t from, size_t size) {
    sigjmp_buf escape;
    if (sigsetjmp(escape, 0)) {
        peeking = NULL;
        return false;
    }
    *(sigjmp_buf *volatile *)&peeking = &escape;
    for (size_t i = 0; i < size; i++) {
        ((char *)to)[i] = ((const volatile char *)from)[i];
    }
    *(sigjmp_buf *volatile *)&peeking = NULL;
    return true;
}

static void report_stage(const pp_stage *stage, uintptr_t address, pp_backtrace trace) {
    pp_check_note_unloading(stage);
    if (address != trace.code[0]) {
        pp_check_print(PP_RULE_STAGE, &trace, "this uses %s of stage '%s', which is not loaded",
                       pp_check_name(address).text, stage->name);
        return;
    }
    if ((uintptr_t)_Unwind_FindEnclosingFunction((char *)address + 1) != address) {
        trace.code[0]--; // a return address
        pp_check_print(PP_RULE_STAGE, &trace,
                       "this call returns into stage '%s', which was unloaded meanwhile",
                       stage->name);
        return;
    }
    pp_source_line callee = {.function = "a function"};
    pp_backtrace_lines(&(pp_backtrace){.code = {address}, .count = 1}, &callee, 1);
    trace.code[0] = 0; // the callee is the victim
    pp_check_print(PP_RULE_STAGE, &trace, "this calls %s in stage '%s', which is not loaded",
                   callee.function, stage->name);
}

// A jump to nowhere leaves the unwinder nothing to go by, but the call left its return address.
static pp_backtrace trace_of_fault(uintptr_t address, ucontext_t *context) {
#if defined(__x86_64__)
    greg_t *code = &context->uc_mcontext.gregs[REG_RIP];
    greg_t *stack = &context->uc_mcontext.gregs[REG_RSP];
#elif defined(__i386__)
    greg_t *code = &context->uc_mcontext.gregs[REG_EIP];
    greg_t *stack = &context->uc_mcontext.gregs[REG_ESP];
#else
    uintptr_t *code = NULL, *stack = NULL;
    (void)context;
#endif
    if (code && (uintptr_t)*code == address && !pp_check_unloaded_stage_at(address)) {
        *code = *(const greg_t *)*stack - 1;
        *stack += sizeof(uintptr_t);
    }
    return pp_backtrace_interrupted();
}

static void on_fault(int signal_number, siginfo_t *details, void *context) {
    (void)signal_number;
    if (peeking) {
        siglongjmp(*peeking, 1);
    }
    signal(SIGSEGV, SIG_DFL); // should the report itself fault
    uintptr_t address = (uintptr_t)details->si_addr;
    pp_backtrace trace = trace_of_fault(address, context);
    const pp_stage *stage = pp_check_unloaded_stage_at(address);
    pp_check_open_stages();

    if (stage) {
        report_stage(stage, address, trace);
    } else if (details->si_code == SEGV_ACCERR && address >= (uintptr_t)__executable_start &&
               address < (uintptr_t)_end) {
        pp_check_print(PP_RULE_CONST, &trace, "this writes to %s, which is constant",
                       pp_check_name(address).text);
    } else if (details->si_code == SEGV_MAPERR && address < NULL_PAGE_SIZE) {
        pp_check_print(PP_RULE_NULL, &trace, "this follows a null pointer, to address %#x",
                       (unsigned)address);
    } else {
        // The address is of no help: the fault is usually in the sanitizer's look at its shadow.
        pp_check_print(PP_RULE_WILD, &trace,
                       "this follows a pointer to no memory of the program's");
    }
    pp_check_stop();
}

void pp_check_catch_faults(void) {
    struct sigaction action = {.sa_sigaction = on_fault,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
}

void pp_check_give_fault_stack(void) {
    // Mapped, since AddressSanitizer unmaps whatever it finds here when the thread ends.
    stack_t stack = {.ss_size = FAULT_STACK_SIZE};
    stack.ss_sp =
        mmap(NULL, stack.ss_size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (stack.ss_sp != MAP_FAILED) {
        sigaltstack(&stack, NULL);
    }
}

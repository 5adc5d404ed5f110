// A plug-in for qemu-arm: -plugin count.so,to=FILE. At each of the program's marks it writes a
// line: the mark's three numbers, and the instructions since the last.
#include <stdio.h>
#include <string.h>

#include "platform/qemu/qemu.h"
#include "porting/model/plugin/qemu.h"

enum { QEMU_ADD = 0 };

typedef void at_call(uint64_t id, unsigned processor, int64_t number, uint64_t first,
                     uint64_t second, uint64_t third, uint64_t, uint64_t, uint64_t, uint64_t,
                     uint64_t);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, at_call *call);
void qemu_plugin_register_vcpu_tb_exec_inline(qemu_block *block, int operation, void *total,
                                              uint64_t amount);

int qemu_plugin_version = 1;
static uint64_t count;
static FILE *file;

static void translate(uint64_t id, qemu_block *block) {
    (void)id;
    qemu_plugin_register_vcpu_tb_exec_inline(block, QEMU_ADD, &count,
                                             qemu_plugin_tb_n_insns(block));
}

static void mark(uint64_t id, unsigned processor, int64_t number, uint64_t first, uint64_t second,
                 uint64_t third, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    static const char *const kinds[] = {"other", "frame", "wait"};
    (void)id, (void)processor, (void)d, (void)e, (void)f, (void)g, (void)h;
    if (number != PP_QEMU_MARK || first > PP_MARK_WAIT)
        return;
    fprintf(file, "%s %u %u %llu\n", kinds[first], (unsigned)second, (unsigned)third,
            (unsigned long long)count);
    fflush(file);
    count = 0;
}

int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv) {
    (void)info;
    if (argc != 1 || strncmp(argv[0], "to=", 3) != 0 || !(file = fopen(argv[0] + 3, "w")))
        return 1;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    qemu_plugin_register_vcpu_syscall_cb(id, mark);
    return 0;
}

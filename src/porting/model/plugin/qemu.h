// The part of QEMU's interface for plug-ins that the model uses, at its first version. Debian 12
// packages no header for it.
#ifndef PP_PORTING_MODEL_PLUGIN_QEMU_H
#define PP_PORTING_MODEL_PLUGIN_QEMU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define QEMU_EXPORT __attribute__((__visibility__("default")))

typedef struct qemu_block qemu_block;
typedef struct qemu_instruction qemu_instruction;
enum { QEMU_NO_REGISTERS = 0, QEMU_LOADS_AND_STORES = 3 };

QEMU_EXPORT extern int qemu_plugin_version;
QEMU_EXPORT int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv);

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*call)(uint64_t, qemu_block *));
void qemu_plugin_register_vcpu_tb_exec_cb(qemu_block *block, void (*call)(unsigned, void *),
                                          int flags, void *argument);
void qemu_plugin_register_vcpu_mem_cb(qemu_instruction *instruction,
                                      void (*call)(unsigned, uint32_t, uint64_t, void *), int flags,
                                      int kinds, void *argument);

uint64_t qemu_plugin_tb_vaddr(const qemu_block *block);
size_t qemu_plugin_tb_n_insns(const qemu_block *block);
qemu_instruction *qemu_plugin_tb_get_insn(const qemu_block *block, size_t index);
const void *qemu_plugin_insn_data(const qemu_instruction *instruction);
size_t qemu_plugin_insn_size(const qemu_instruction *instruction);
uint64_t qemu_plugin_insn_vaddr(const qemu_instruction *instruction);
bool qemu_plugin_mem_is_store(uint32_t access);

#endif

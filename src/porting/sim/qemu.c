#define _GNU_SOURCE
#include "porting/sim/qemu.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/bits.h"
#include "model_plugin.h"

// QEMU gets its files as descriptors, from PP_SIM_REQUESTS_FD up, so no path needs quoting.
enum { REQUESTS, REPLIES, LEDGER, PLUGIN, PROGRAM, FILES, PIPE_SIZE = 1 << 20 };
_Static_assert(PP_SIM_REQUESTS_FD + PLUGIN == 43, "the command below has these numbers");

// The machine's RAM starts at 0, and must reach past the code in flash.
static const char command[] =
    "qemu-system-xtensa -M sim -cpu de233_fpu -m 1100M -display none -monitor none -serial none "
    "-nic none -semihosting -device loader,file=/proc/self/fd/44,cpu-num=0 "
    "-plugin /proc/self/fd/43";

bool pp_qemu_open(pp_qemu *qemu, pp_error *error) {
    *qemu = (pp_qemu){.ledger_file = memfd_create("ledger", MFD_CLOEXEC)};
    void *memory = MAP_FAILED;
    if (qemu->ledger_file >= 0 && ftruncate(qemu->ledger_file, sizeof(pp_ledger)) == 0)
        memory =
            mmap(NULL, sizeof(pp_ledger), PROT_READ | PROT_WRITE, MAP_SHARED, qemu->ledger_file, 0);
    if (memory == MAP_FAILED)
        return pp_fail(error, "no memory for the model: %s", strerror(errno));
    qemu->ledger = memory;
    return true;
}

static _Noreturn void become_qemu(int files[FILES], bool with_model) {
    char text[sizeof command], *words[32] = {0};
    size_t count = 0;
    memcpy(text, command, sizeof text);
    for (char *word = strtok(text, " "); word; word = strtok(NULL, " "))
        words[count++] = word;
    if (!with_model)
        words[count - 2] = NULL;
    for (int i = 0; i < FILES; i++) // first out of the way of where they are going
        files[i] = fcntl(files[i], F_DUPFD_CLOEXEC, PP_SIM_REQUESTS_FD + FILES);
    for (int i = 0; i < FILES; i++)
        dup2(files[i], PP_SIM_REQUESTS_FD + i);
    setpgid(0, 0); // Ctrl-C is for the command, which ends the run at the next frame
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execvp(words[0], words);
    fprintf(stderr, "pocketport: cannot start %s: %s. On Debian it is in qemu-system-misc.\n",
            words[0], strerror(errno));
    _exit(EXIT_FAILURE);
}

bool pp_qemu_start(pp_qemu *qemu, int program, bool with_model, pp_error *error) {
    int up[2] = {-1, -1}, down[2] = {-1, -1}, plugin = memfd_create("model", MFD_CLOEXEC);
    bool ok = write(plugin, pp_model_plugin, pp_model_plugin_size) == (long)pp_model_plugin_size &&
              pipe2(up, O_CLOEXEC) == 0 && pipe2(down, O_CLOEXEC) == 0;
    if (ok) {
        fcntl(up[0], F_SETPIPE_SZ, PIPE_SIZE); // so that a picture goes in one turn
        fflush(NULL);
        qemu->process = fork();
        if (qemu->process == 0)
            become_qemu((int[]){up[1], down[0], qemu->ledger_file, plugin, program}, with_model);
        qemu->requests = fdopen(up[0], "rb");
        qemu->replies = fdopen(down[1], "wb");
        ok = qemu->process > 0 && qemu->requests && qemu->replies;
    }
    if (!ok)
        pp_error_set(error, "cannot start QEMU: %s", strerror(errno));
    const int its_own[] = {up[1], down[0], plugin};
    for (size_t i = 0; i < PP_COUNT(its_own); i++) {
        if (its_own[i] >= 0)
            close(its_own[i]);
    }
    return ok;
}

int pp_qemu_stop(pp_qemu *qemu) {
    int status = 0;
    if (qemu->process > 0) {
        kill(qemu->process, SIGKILL);
        while (waitpid(qemu->process, &status, 0) < 0 && errno == EINTR)
            continue;
    }
    qemu->process = 0;
    return status;
}

void pp_qemu_close(pp_qemu *qemu) {
    pp_qemu_stop(qemu);
    if (qemu->requests)
        fclose(qemu->requests);
    if (qemu->replies)
        fclose(qemu->replies);
    if (qemu->ledger)
        munmap(qemu->ledger, sizeof(pp_ledger));
    if (qemu->ledger_file > 0)
        close(qemu->ledger_file);
    *qemu = (pp_qemu){0};
}

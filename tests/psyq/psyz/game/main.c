// A game in psyz's dialect, with both kinds of overlay. It counts its runs in a save.
#include <common.h>
#include <dlfcn.h>
#include <libapi.h>
#include <libetc.h>
#include <psyz/module.h>
#include <stdbool.h>
#include <sys/file.h>

bool InitPlatform(void);
void ResetPlatform(void);

// A stand-in for a call that psyz lacks and we have.
long SpuSetMute(long on) {
    return on + 40;
}

static void say_goodbye(void) {
    printf("quit requested: %d\n", Psyz_QuitRequested());
}

static int count_this_run(void) {
    static u8 save[8192];
    close(open("bu00:RUNS", FCREAT | 1 << 16));
    int fd = open("bu00:RUNS", FREAD | FWRITE);
    read(fd, save, sizeof save);
    memset(save, save[0] + 1, sizeof save);
    lseek(fd, 0, SEEK_SET);
    write(fd, save, sizeof save);
    close(fd);
    return save[0];
}

int main(int argc, char **argv) {
    void *overlay = argc > 1 ? dlopen(argv[1], RTLD_NOW) : NULL;
    if (!overlay || !InitPlatform()) {
        ERRORF("no overlay: %s", dlerror());
        return 1;
    }
    s32 (*enter)(void), visits = 0;
    *(void **)&enter = dlsym(overlay, "InitStage");
    for (int i = 0; i < 2; i++)
        Psyz_ModuleClose(Psyz_ModuleOpen("cellar", &visits));
    printf("%s: overlay %d, stand-in %ld, visits %d, run %d\n", __FILE__, enter(), SpuSetMute(2),
           visits, count_this_run());
    ResetPlatform();
    atexit(say_goodbye);
    for (;;)
        VSync(0);
}

#include "card_fixture.h"

#include <dirent.h>
#include <libapi.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "psyq/console/console.h"

static const long specs[] = {EvSpIOE, EvSpERROR, EvSpTIMOUT, EvSpNEW};
static long events[2][PP_COUNT(specs)];
static uint8_t bytes[15 * BLOCK];

static void remove_folder(const char *name) {
    DIR *folder = opendir(name);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        char path[512];
        snprintf(path, sizeof path, "%s/%s", name, entry->d_name);
        remove(path);
    }
    if (folder)
        closedir(folder);
    rmdir(name);
}

int empty_the_cards(void **state) {
    (void)state;
    StopCARD();
    remove_folder("bu00");
    remove_folder("bu10");
    InitCARD(1);
    StartCARD();
    _bu_init();
    assert_true(format("bu00:") && format("bu10:"));
    for (size_t i = 0; i < 2 * PP_COUNT(specs); i++) {
        long *event = &events[i % 2][i / 2];
        CloseEvent(*event);
        *event = OpenEvent(i % 2 ? SwCARD : HwCARD, specs[i / 2], EvMdNOINTR, NULL);
        EnableEvent(*event);
    }
    return 0;
}

// As games do, this clears the other source's events too.
long await_event(unsigned long source) {
    for (int turn = 0; turn < 1000; turn++) {
        pp_console_wait(PP_CLOCK_HZ / 1000);
        for (size_t i = 0; i < PP_COUNT(specs); i++) {
            if (!TestEvent(events[source == SwCARD][i]))
                continue;
            for (size_t other = 0; other < PP_COUNT(specs); other++)
                TestEvent(events[source != SwCARD][other]);
            return specs[i];
        }
    }
    return 0;
}

void wait_seconds(int seconds) {
    pp_console_wait((pp_cycles)seconds * PP_CLOCK_HZ);
}

void fill_the_disk(bool full) {
#ifdef _WIN32
    if (full)
        skip();
#else
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = full ? BLOCK : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

void put_file(const char *path, int byte, size_t size) {
    pp_error error;
    memset(bytes, byte, size);
    assert_ok(pp_file_write(path, bytes, size, &error), &error);
}

int filling_of(const char *path, size_t size) {
    pp_error error;
    pp_bytes file;
    if (!pp_file_read(path, sizeof bytes, &file, &error))
        return NO_FILE;
    bool even = file.size == size && memcmp(file.data, file.data + 1, size - 1) == 0;
    int filling = even ? file.data[0] : MIXED;
    free(file.data);
    return filling;
}

void make_save(const char *path, int blocks, int byte) {
    int fd = open(path, FCREAT | blocks << 16);
    assert_true(fd >= 0);
    assert_int_equal(close(fd), fd);
    fd = open(path, FWRITE);
    memset(bytes, byte, (size_t)blocks * BLOCK);
    assert_int_equal(write(fd, bytes, (size_t)blocks * BLOCK), blocks * BLOCK);
    assert_int_equal(close(fd), fd);
}

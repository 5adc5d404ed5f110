// A game on the bare platform. Its picture shows the frame and the buttons, and it prints the pads
// when they change. Its arguments are how it ends, and at which frame: `exit 10`, `crash 10`...
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/platform.h"

enum { WIDTH = 320, HEIGHT = 240 };

static uint16_t vram[PP_VRAM_HEIGHT][PP_VRAM_WIDTH];

static void draw(int frame) {
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            vram[y][x] = (uint16_t)(x / 10 | y / 8 << 5 | (x + y) % 2 * 31 << 10);
    }
    vram[0][0] = (uint16_t)frame;
    vram[0][1] = pp_platform_pad(0).buttons;
}

static void print_changes(int frame) {
    static char before[PP_PAD_PORTS][64];
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        pp_pad pad = pp_platform_pad(port);
        char now[sizeof before[port]] = "absent";
        if (pad.connected)
            snprintf(now, sizeof now, "%04x %d,%d %d,%d", pad.buttons, pad.left.x, pad.left.y,
                     pad.right.x, pad.right.y);
        if (strcmp(now, before[port]) != 0)
            printf("frame %d port %d: %s\n", frame, port, now);
        memcpy(before[port], now, sizeof now);
    }
    fflush(stdout);
}

static bool say_goodbye(pp_error *error) {
    (void)error;
    puts("cleaned up");
    if (pp_platform_dump_stream())
        fputs("the dump's end\n", pp_platform_dump_stream());
    return true;
}

static bool fail_to_clean_up(pp_error *error) {
    return pp_fail(error, "the clean-up failed");
}

static void end(const char *how) {
    if (strcmp(how, "crash") == 0)
        raise(SIGKILL);
    if (strcmp(how, "fatal") == 0)
        pp_platform_fatal("the game is broken");
    if (strcmp(how, "unclean") == 0)
        pp_platform_at_exit(fail_to_clean_up);
    if (strcmp(how, "hang") == 0) {
        puts("hanging");
        fflush(stdout);
        for (;;)
            pause();
    }
    exit(strcmp(how, "exit") == 0 ? 7 : 0);
}

int main(int argc, char **argv) {
    pp_platform_at_exit(say_goodbye);
    pp_picture picture = {
        .vram = vram[0], .stride = PP_VRAM_WIDTH, .width = WIDTH, .height = HEIGHT};
    for (int frame = 0;; frame++) {
        print_changes(frame);
        if (argc > 2 && frame == strtol(argv[2], NULL, 10))
            end(argv[1]);
        draw(frame + 1);
        if (!pp_platform_present(&picture, PP_REFRESH_NTSC))
            pp_platform_quit(0);
    }
}

#include "gs_fixture.h"

#include <string.h>

#include "psx/gpu/gpu.h"
#include "psyq/console/video.h"

GsOT ot;
sorted_packet sorted[MOST_PACKETS];
static GsOT_TAG entries[1 << OT_BITS];
static PACKET work[MOST_PACKETS * sizeof(POLY_GT4)];

void start_frame(void) {
    ot = (GsOT){.length = OT_BITS, .org = entries};
    GsClearOt(0, 0, &ot);
    GsSetWorkBase(work);
}

void start_screen(int mode) {
    GsInitGraph(320, 240, mode, 0, 0);
    GsDefDispBuff(0, 0, 0, 240);
    start_frame();
}

int start_libgs(void **state) {
    (void)state;
    SetVideoMode(MODE_NTSC);
    start_screen(GsOFSGPU);
    ClearImage(&(RECT){0, 0, 640, 480}, 0, 0, 0);
    return 0;
}

uint16_t pixel_at(int x, int y) {
    return pp_gpu_row(pp_video_gpu(), y)[x];
}

int list_packets(void) {
    int count = 0, entry = -1;
    for (GsOT_TAG *p = ot.tag; (uintptr_t)p != PP_END_OF_LIST; p = nextPrim(p)) {
        if ((uintptr_t)p - (uintptr_t)entries < sizeof entries)
            entry = (int)(p - entries);
        if (getlen(p) == 0)
            continue;
        uint32_t words[PP_PACKET_MAX_WORDS];
        assert_true(count < MOST_PACKETS);
        sorted_packet *packet = &sorted[count++];
        *packet = (sorted_packet){p, entry, pp_packet_words(p, words), {0}};
        assert_true(packet->count <= PP_COUNT(packet->words)); // the length of the GPU's queue
        memcpy(packet->words, words, packet->count * sizeof *words);
    }
    return count;
}

bool took_only(const uint32_t *words, size_t count) {
    int packets = list_packets();
    start_frame();
    if (packets == 1 && sorted->count == count && !memcmp(sorted->words, words, count * 4))
        return true;
    print_error("%d packets\n", packets);
    for (size_t i = 0; packets && i < sorted->count; i++)
        print_error("word %zu is %08x\n", i, (unsigned)sorted->words[i]);
    return false;
}

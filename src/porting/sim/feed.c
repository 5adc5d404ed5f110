#include "porting/sim/feed.h"

#include <string.h>

enum { WORD = sizeof(uint32_t) };

// Every dump gets one "trace begin", where `replay` takes it to be.
static bool take_packet(pp_sim *sim) {
    pp_replay *dump = sim->setup.dump;
    while (sim->trace_begun || dump->next.offset < dump->trace_begin) {
        if (!pp_dump_next(&dump->next, &sim->packet))
            return false;
        if (sim->packet.type < PP_DUMP_TRACE_BEGIN)
            return true;
        sim->packet.count = 0;
    }
    sim->packet = (pp_dump_packet){.type = PP_DUMP_TRACE_BEGIN};
    sim->trace_begun = sim->measure_next = true;
    return true;
}

size_t pp_sim_feed(pp_sim *sim, size_t room) {
    if (sim->measure_next)
        pp_sim_measure_start(&sim->measure, sim->qemu.ledger);
    sim->measure_next = false;
    room = room < PP_SIM_MAX_BYTES ? room : PP_SIM_MAX_BYTES;
    pp_dump_packet *packet = &sim->packet;
    size_t size = 0;
    while (sim->setup.dump && !sim->measure_next && size + 2 * WORD <= room &&
           (packet->count > 0 || take_packet(sim))) {
        size_t fits = (room - size) / WORD - 1, count = packet->count < fits ? packet->count : fits;
        if (packet->type == PP_DUMP_VSYNC)
            count = packet->count = 0;
        uint32_t header = packet->type << 24 | (uint32_t)count;
        memcpy(sim->bytes + size, &header, WORD);
        size += WORD;
        if (count == 0)
            continue;
        memcpy(sim->bytes + size, packet->words, count * WORD);
        size += count * WORD;
        packet->words += count * WORD;
        packet->count -= count;
    }
    return size;
}

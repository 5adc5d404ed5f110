#include "formats/psxgpu.h"

#include <string.h>

#include "base/bits.h"

enum { WORD = sizeof(uint32_t), VERSION_NEW_GPU = 2, VERSION_2_MB = 3 };

// The standard's magic is "PSXGPUDUMPv1r1" and two zeros. DuckStation leaves out the "r1".
static bool read_magic(pp_cursor *dump, pp_error *error) {
    if (!pp_cursor_match(dump, "PSXGPUDUMPv"))
        return pp_fail(error, "not a .psxgpu dump: there is no \"PSXGPUDUMPv\" at offset 0");
    size_t offset = dump->offset;
    bool first_version = pp_cursor_match(dump, "1");
    uint8_t next = pp_cursor_u8(dump);
    pp_cursor_take(dump, next == 'r' ? 3 : 1);
    if (dump->overrun)
        return pp_fail(error, "the dump is cut short in its magic, at offset %zu", dump->size);
    if (!first_version || (next != 'r' && next != 0))
        return pp_fail(error, "the format's version, at offset %zu, is not 1", offset);
    return true;
}

bool pp_dump_next(pp_cursor *dump, pp_dump_packet *packet) {
    if (pp_cursor_left(dump) == 0)
        return false;
    uint32_t header = pp_cursor_le32(dump);
    packet->type = header >> 24;
    packet->count = pp_bits(header, 0, 24);
    packet->words = pp_cursor_take(dump, packet->count * WORD);
    return !dump->overrun;
}

static bool check_packet(const pp_dump_packet *packet, size_t offset, pp_error *error) {
    if (packet->type != PP_DUMP_DISCARD && packet->type != PP_DUMP_READBACK &&
        packet->type != PP_DUMP_GPU_VERSION)
        return true;
    if (packet->count != 1)
        return pp_fail(error, "the packet of type %u at offset %zu has %zu words, not 1",
                       (unsigned)packet->type, offset, packet->count);
    pp_cursor payload = pp_cursor_over(packet->words, WORD);
    if (packet->type == PP_DUMP_GPU_VERSION && pp_cursor_le32(&payload) >= VERSION_2_MB)
        return pp_fail(error,
                       "the packet at offset %zu asks for a GPU other than a console's, "
                       "which has 1 MB of VRAM",
                       offset);
    return true;
}

bool pp_dump_open(pp_cursor *dump, pp_error *error) {
    if (!read_magic(dump, error))
        return false;
    for (pp_cursor walk = *dump; pp_cursor_left(&walk) > 0;) {
        size_t offset = walk.offset;
        pp_dump_packet packet;
        if (!pp_dump_next(&walk, &packet))
            return pp_fail(error,
                           "the dump is cut short: the packet at offset %zu runs past its "
                           "end, at %zu",
                           offset, walk.size);
        if (!check_packet(&packet, offset, error))
            return false;
    }
    return true;
}

static void write_packet(FILE *stream, pp_dump_type type, const void *words, size_t count) {
    uint32_t header = (uint32_t)type << 24 | (uint32_t)count;
    fwrite(&header, WORD, 1, stream);
    if (count > 0)
        fwrite(words, WORD, count, stream);
}

void pp_dump_start(pp_dump_writer *writer, FILE *stream) {
    static const char magic[16] = "PSXGPUDUMPv1r1";
    writer->stream = stream;
    writer->held_count = 0;
    fwrite(magic, sizeof magic, 1, stream);
    write_packet(stream, PP_DUMP_GPU_VERSION, &(uint32_t){VERSION_NEW_GPU}, 1);
    write_packet(stream, PP_DUMP_TRACE_BEGIN, NULL, 0);
}

void pp_dump_finish(pp_dump_writer *writer) {
    if (writer->held_count > 0)
        write_packet(writer->stream, PP_DUMP_GP0, writer->held, writer->held_count);
    writer->held_count = 0;
}

void pp_dump_write(pp_dump_writer *writer, pp_dump_type type, const void *words, size_t count) {
    if (type != PP_DUMP_GP0) {
        pp_dump_finish(writer);
        write_packet(writer->stream, type, words, count);
        return;
    }
    for (const uint8_t *next = words; count > 0;) {
        size_t room = PP_COUNT(writer->held) - writer->held_count;
        size_t taken = count < room ? count : room;
        memcpy(writer->held + writer->held_count, next, taken * WORD);
        writer->held_count += taken;
        next += taken * WORD;
        count -= taken;
        if (taken == room)
            pp_dump_finish(writer);
    }
}

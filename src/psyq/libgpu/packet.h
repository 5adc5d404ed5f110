// A packet in a game's memory, read as the GPU's words. pocketport_packets.h describes the layouts.
#ifndef PP_PSYQ_LIBGPU_PACKET_H
#define PP_PSYQ_LIBGPU_PACKET_H

#include <libgpu.h>
#include <stdbool.h>

enum { PP_PACKET_MAX_WORDS = 255 };

// Copies a packet's words out and gives their count.
size_t pp_packet_words(const void *packet, uint32_t words[PP_PACKET_MAX_WORDS]);
// Sends them to the GPU.
void pp_packet_send(const void *packet);
// While set, it does the sending. It is for psyz's own commands.
extern void (*pp_packet_filter)(const void *packet);

// Calls `visit` for each packet of a list that has words. False, with a warning in the name of
// `call`, if the list loops or has a null link.
bool pp_packet_walk(const void *first, void (*visit)(const void *packet), const char *call);

#endif

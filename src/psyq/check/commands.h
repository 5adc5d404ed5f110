// What a packet's words say of its length.
#ifndef PP_PSYQ_CHECK_COMMANDS_H
#define PP_PSYQ_CHECK_COMMANDS_H

#include "psyq/check/variables.h"

// The bytes that a packet is sure to take, tag included. It is just the tag if the packet has not
// been filled in, and only the first part of a merged one.
size_t pp_least_packet_size(uintptr_t packet);
// Whether its length covers its commands exactly. If not, `fault` says how. Its tag must be
// readable.
bool pp_packet_length_is_right(uintptr_t packet, pp_name *fault);

#endif

// What the readers of maps and of models share.
#ifndef PP_FORMATS_PC_MESH_H
#define PP_FORMATS_PC_MESH_H

#include "formats/pc/readers.h"

// Adds a strip of u16 indices to INDX as triangles, leaving out those that repeat an index.
void pp_pc_read_strip(pp_pc_input *in, uint64_t at, uint32_t length, uint32_t vertex_count,
                      pp_pack_writer *out);
// Scales to a length of 127. One that has no length, or is not a number, points up.
void pp_pc_store_normal(const float normal[3], int8_t to[4]);

#endif

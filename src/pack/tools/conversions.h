// What `pocketport convert` does with the packer's readers and encoders.
#ifndef PP_PACK_TOOLS_CONVERSIONS_H
#define PP_PACK_TOOLS_CONVERSIONS_H

#include "formats/pc/readers.h"
#include "formats/tools/convert.h"

pp_conversion pp_convert_png_to_t3x, pp_convert_t3x_to_png;
pp_conversion pp_convert_png_to_pkm, pp_convert_pkm_to_png;
pp_conversion pp_convert_tex_to_png;
pp_conversion pp_convert_wav_to_adx, pp_convert_adx_to_wav;
pp_conversion pp_convert_map_to_gltf, pp_convert_model_to_gltf;

// One of the game's files, and what its reader made of it. Zeroed, it is closed.
typedef struct pp_pc_file {
    pp_bytes bytes;
    pp_pack_writer sections;
} pp_pc_file;

bool pp_pc_file_open(pp_pc_file *file, const char *path, pp_pc_reader *read, pp_error *error);
void pp_pc_file_close(pp_pc_file *file);

#endif

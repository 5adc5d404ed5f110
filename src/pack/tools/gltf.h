// Builds a glTF 2.0 file with one scene and one buffer.
#ifndef PP_PACK_TOOLS_GLTF_H
#define PP_PACK_TOOLS_GLTF_H

#include <cJSON.h>

#include "formats/pack/writer.h"

enum { PP_GLTF_U8 = 5121, PP_GLTF_U16 = 5123, PP_GLTF_FLOAT = 5126 };
enum { PP_GLTF_NO_TARGET, PP_GLTF_VERTICES = 34962, PP_GLTF_INDICES };

typedef struct pp_gltf {
    cJSON *root;
    pp_pack_writer buffer;
} pp_gltf;

pp_gltf pp_gltf_start(void);
// Adds an object to one of the file's lists, such as "nodes". `number` may be NULL.
cJSON *pp_gltf_add(pp_gltf *gltf, const char *list, int *number);
// Each of these returns a number. `width` is the components in an element: 1 to 4, or 16.
int pp_gltf_add_accessor(pp_gltf *gltf, const void *elements, size_t count, int width, int type,
                         int target);
int pp_gltf_add_texture(pp_gltf *gltf, const uint8_t *rgba, int width, int height, bool clamped);
// As .glb if the name ends so, and else as JSON with the buffer in it. It releases the builder.
bool pp_gltf_finish(pp_gltf *gltf, const char *path, pp_error *error);

#endif

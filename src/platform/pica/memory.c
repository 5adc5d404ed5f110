// How a 3DS's linear memory is shared out.
#include <string.h>

#include "platform/pica/pica.h"

enum {
    // Two buffers for each eye and two for the lower screen, at three bytes a pixel.
    SCREENS = 3 * PP_PICA_LINES * (4 * PP_PICA_UPPER_WIDTH + 2 * PP_PICA_LOWER_WIDTH),
    // Each side of a movie's texture is under twice that of its picture.
    FILM = 3 * 4 * PP_PICA_LINES * PP_PICA_UPPER_WIDTH,
    ODDS_AND_ENDS = 256 << 10, // the sound, the fog and the font
    // All the uniforms, all the state and three of the lights' tables come to 7 KB.
    LARGEST_DRAW = 16 << 10,
    KEPT_FOR_THE_SCREEN = 192 << 10,
};

size_t pp_pica_engine_share(size_t linear_free) {
    const size_t rest = SCREENS + FILM + ODDS_AND_ENDS + PP_PICA_COMMANDS_SIZE + PP_PICA_FRESH_SIZE;
    return linear_free > rest ? linear_free - rest : 0;
}

bool pp_pica_has_room(size_t bytes_left, const pp_draw *draw) {
    return bytes_left >= (draw->flags & PP_DRAW_ON_SCREEN ? LARGEST_DRAW : KEPT_FOR_THE_SCREEN);
}

pp_render_mesh pp_pica_copy_mesh(pp_pica_fresh *to, const pp_render_mesh *mesh) {
    size_t vertices = mesh->vertex_count * sizeof(pp_plain_vertex),
           indices = mesh->index_count * sizeof *mesh->indices;
    if (vertices + indices > PP_PICA_FRESH_SIZE - to->used)
        return (pp_render_mesh){.kind = mesh->kind};
    uint8_t *at = to->bytes + to->used;
    to->used += (vertices + indices + 15) / 16 * 16;
    return (pp_render_mesh){mesh->kind,
                            memcpy(at, mesh->vertices, vertices),
                            memcpy(at + vertices, mesh->indices, indices),
                            mesh->vertex_count,
                            mesh->index_count,
                            {0}};
}

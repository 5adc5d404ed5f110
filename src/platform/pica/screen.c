// A movie's picture as a draw.
#include "platform/pica/pica.h"

static int side_for(int pixels) {
    int side = PP_TILE_SIDE;
    while (side < pixels)
        side *= 2;
    return side;
}

bool pp_pica_make_screen(const pp_film *film, pp_pica_screen *it) {
    static const uint16_t indices[] = {0, 2, 1, 1, 2, 3};
    int width = side_for(film->stride), height = side_for((film->height + 15) / 16 * 16);
    float shape =
        (float)(film->width * PP_PICA_LINES) / (float)(film->height * PP_PICA_UPPER_WIDTH);
    *it = (pp_pica_screen){
        film->width,
        film->height,
        {NULL, PP_RGB8, width, height, 1, 0},
        .mesh = {PP_MESH_PLAIN, it->corners, indices, 4, 6, {0}},
        .draw = {&it->mesh, .index_count = 6, .texture = &it->texture, .flags = PP_DRAW_ON_SCREEN}};
    for (int i = 0; i < 4; i++) {
        float right = (float)(i % 2), down = (float)(i >> 1);
        it->corners[i] = (pp_plain_vertex){
            {(2 * right - 1) * fminf(shape, 1), (1 - 2 * down) * fminf(1 / shape, 1), 0},
            {right * (float)film->width / (float)width,
             1 - down * (float)film->height / (float)height},
            {255, 255, 255, 255}};
    }
    return width <= PP_TILED_MAX_SIDE && height <= PP_TILED_MAX_SIDE;
}
